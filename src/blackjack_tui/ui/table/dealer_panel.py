"""The dealer's cards, between the words printed on the felt."""

from random import Random
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine import Hand, Rules
from blackjack_tui.narration.terms import has_hole_card
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span
from blackjack_tui.ui.art.cards import CardSize, Face, Hidden, draw_fan, largest_fit, tiles
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

Flank = tuple[str, ...]

_FLANK = 22  # Columns on either side that the cards leave free, so that the count stays in view.


class DealerSpot(NamedTuple):
    rules: Rules
    hand: Hand
    hole_hidden: bool
    caption: str
    active: bool
    size: CardSize
    left: Flank
    right: Flank
    hearts: int  # Each number above 0 is another shower of hearts.


class DealerPanel(Painted[DealerSpot]):
    ground = colours.FELT

    def paint(self, canvas: Canvas, model: DealerSpot) -> None:
        if model.hearts:
            _shower(canvas, model.hearts)
        top = max(0, (canvas.height - model.size.height - 1) // 2)
        gap = canvas.height - model.size.height >= 4
        canvas.centre(canvas.area, top - gap, _caption(model))
        faces = _faces(model)
        row = Region(_FLANK, top + 1, canvas.width - 2 * _FLANK, model.size.height)
        if size := largest_fit(faces, model.size, row.width, row.height):
            taken = draw_fan(canvas, row, faces, size, self.ground)
        else:
            taken = row
            canvas.centre(row, row.y, *tiles(model.hand.cards, row.width, self.ground))

        side = min(taken.x, (canvas.width - 2 * model.size.width - 1) // 2)
        style = ink(colours.PINK if model.hearts else colours.FELT_PRINT, self.ground, bold=True)
        for x, lines in ((0, model.left), (canvas.width - side, model.right)):
            if max(map(len, lines)) + 2 <= side:
                step = 1 + (row.height >= 2 * len(lines) + 3)
                y = row.y + (row.height - (len(lines) - 1) * step - 1) // 2
                for index, line in enumerate(lines):
                    canvas.centre(Region(x, 0, side, 1), y + index * step, (f" {line} ", style))


def _caption(model: DealerSpot) -> Span:
    text = f" {model.caption} "
    if model.hand.total > 21:
        return text, plaque(colours.PAPER, colours.RED)
    if model.active:
        return text, plaque(colours.BLACK, colours.GOLD)
    return text, ink(colours.CREAM, colours.FELT, bold=True)


def _faces(model: DealerSpot) -> list[Face]:
    hidden = Hidden.BACK if has_hole_card(model.rules) else Hidden.PLACE
    hole = [hidden] if model.hole_hidden else []
    faces: list[Face] = [*hole, *model.hand.cards]
    return faces + [Hidden.PLACE] * (2 - len(faces))


def _shower(canvas: Canvas, frame: int) -> None:
    scatter = Random(0)
    for _ in range(canvas.width * canvas.height // 9):
        x, y = scatter.randrange(canvas.width), scatter.randrange(canvas.height)
        colour = scatter.choice((colours.PINK, colours.GOLD, colours.LOSS))
        canvas.write(x, (y + frame) % canvas.height, "♥", ink(colour, colours.FELT))
