"""Cards as they are drawn in a hand."""

import pytest

from blackjack_tui.engine.cards import parse_card
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES, draw_fan, fan_steps
from blackjack_tui.ui.art.palette import FELT


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize("hand", ["2H 3D AS", "AH 10D 4C 3S", "KH 2C 7D"])
def test_every_card_shows_its_rank_and_suit_however_they_overlap(size, sideways, hand):
    cards = [parse_card(word) for word in hand.split()]
    suits = str.maketrans("SCHD", "♠♣♥♦")
    wanted = [part for word in hand.translate(suits).split() for part in (word[:-1], word[-1])]
    for width in range(size.width, 5 * size.width):
        if fan_steps(cards, size, width) is not None:
            canvas = Canvas(width, size.height, FELT)
            draw_fan(canvas, canvas.area, cards, size, sideways)
            drawn = "\n".join("".join(row) for row in canvas._glyphs)
            assert all(part in drawn for part in wanted), drawn
