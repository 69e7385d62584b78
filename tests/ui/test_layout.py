"""Whatever is dealt, every hand's total and every balance stays in view."""

import re
import sys
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import Phase, apply, new_game, view
from blackjack_tui.engine.hand import Status
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT
from blackjack_tui.ui.table.layout import layout_for
from blackjack_tui.ui.table.scene import Scene, Words
from blackjack_tui.ui.table.stage import Stage, talk_rows
from blackjack_tui.ui.widgets.prompt import Asking
from tests.support import any_action, rule_sets

NAMED = (Status.NATURAL, Status.EVEN_MONEY, Status.WON)


@given(rule_sets(), st.integers(1, 5), st.integers(80, 220), st.integers(21, 55), st.integers())
def test_every_total_is_drawn_in_its_box(rules, seats, width, height, seed):
    random, state = Random(seed), new_game(rules, list("ABCDE"[:seats]), seed=seed)
    stage = Stage()
    for _ in range(40):
        if state.phase is Phase.OVER:
            break
        state, _ = apply(state, any_action(state, random))
        scene, canvas = (
            Scene(view(state), Words("", (), None, Asking(""))),
            Canvas(width, height, FELT),
        )
        stage.paint(canvas, scene)
        rows = [canvas.strip(y).text for y in range(height)]
        assert {len(row) for row in rows} == {width}
        boxes = [(seat, box) for seat in range(seats) for box in range(scene.boxes_of(seat))]
        plan = layout_for(width, height - talk_rows(height), len(boxes))
        for (seat, box), station in zip(boxes, plan.stations, strict=True):
            left, right = station.whole.x - 1, station.whole.right + 1
            column = "\n".join(row[max(0, left) : right] for row in rows[plan.dealer.bottom - 1 :])
            for hand in state.hands[seat]:
                if hand.cards and hand.box == box and hand.status not in NAMED:
                    assert re.search(rf"(?<![$\d]){hand.total}(?![\d♠♣♥♦])", column), column


def test_large_amounts_shrink_without_rounding_up():
    assert [brief(c) for c in (999_99, 1_299_00, -1_999_999_00)] == ["$999.99", "$1.2k", "-$1.9M"]


def test_a_row_that_was_shown_is_freed_without_the_collector():
    row = Canvas(20, 1, "#000000").strip(0)
    held = sys.getrefcount(row)
    assert row.divide([20]) == [row]
    assert sys.getrefcount(row) == held
    assert [part.cell_length for part in row.divide([5, 20])] == [5, 15]
