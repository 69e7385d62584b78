"""Whatever is dealt, every hand's total and every balance stays in view."""

import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import Phase, apply, new_game, view
from blackjack_tui.engine.hand import Status
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT
from blackjack_tui.ui.table.hands import HandPainter
from blackjack_tui.ui.table.layout import layout_for
from blackjack_tui.ui.table.player_panel import PlayerModel, PlayerPanel
from blackjack_tui.ui.table.scene import Scene
from tests.support import any_action, play, rule_sets, start

NAMED = (Status.NATURAL, Status.EVEN_MONEY, Status.WON)


@given(rule_sets(), st.integers(1, 5), st.integers(80, 220), st.integers(16, 46), st.integers())
def test_every_total_is_drawn_in_its_box(rules, seats, width, height, seed):
    random, state = Random(seed), new_game(rules, list("ABCDE"[:seats]), seed=seed)
    for _ in range(40):
        if state.phase is Phase.OVER:
            break
        state, _ = apply(state, any_action(state, random))
        scene = Scene(view(state))
        counts = [scene.boxes_of(seat) for seat in range(seats)]
        felt = layout_for(width, height, sum(counts))
        for seat in range(seats):
            layout = felt.seat(sum(counts[:seat]), counts[seat])
            canvas = Canvas(*layout.region.size, FELT)
            PlayerPanel.draw(canvas, PlayerModel.of(scene, seat, layout))
            rows = [canvas.strip(y).text for y in range(canvas.height)]
            assert {len(row) for row in rows} == {layout.region.width}
            for hand in scene.view.hands[seat]:
                if hand.cards and not hand.hidden and hand.status not in NAMED:
                    whole = layout.boxes[hand.box].whole
                    box = "\n".join(row[max(0, whole.x - 1) : whole.right + 1] for row in rows)
                    assert re.search(rf"(?<![$\d]){hand.total}(?![\d♠♣♥♦])", box), box


def test_the_results_of_split_hands_do_not_run_together():
    state = start("vegas", "8S 10H 8D 9C 8H 8C 7S KS 7H KH 7D KD 7C KC")
    state, _ = play(state, 79.63, "split", "split", "split", *["hit"] * 4)
    hands = view(state).hands[0]
    for width in range(40, 70):
        canvas = Canvas(width, 5, FELT)
        HandPainter(canvas, state.rules, SIZES[-2], False).split(canvas.area, hands, None)
        text = "\n".join(canvas.strip(y).text for y in range(canvas.height))
        assert len(re.findall(r"(?<!\S)25\b", text)) == 4, text


def test_large_amounts_shrink_without_rounding_up():
    assert [brief(c) for c in (999_99, 1_299_00, -1_999_999_00)] == ["$999.99", "$1.2k", "-$1.9M"]
