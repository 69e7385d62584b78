"""Whatever is dealt, every hand's total and every balance stays in view."""

import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import Phase, apply, new_game
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT
from blackjack_tui.ui.table.felt import plan_for
from blackjack_tui.ui.table.player_panel import PlayerPanel, SeatSpot
from tests.support import any_action, rule_sets


@given(rule_sets(), st.integers(1, 5), st.integers(80, 220), st.integers(15, 45), st.integers())
def test_every_total_is_drawn_inside_its_seat(rules, seats, width, height, seed):
    random, state = Random(seed), new_game(rules, list("ABCDE"[:seats]), seed=seed)
    plan, panel = plan_for(width, height, seats, rules), PlayerPanel()
    for _ in range(60):
        if state.phase is Phase.OVER:
            break
        state, _ = apply(state, any_action(state, random))
        canvas = Canvas(width // seats, height - plan.dealer_rows, FELT)
        panel.paint(
            canvas, SeatSpot(rules, state.seats[0], state.hands[0], None, 0, plan.size, False)
        )
        rows = [strip.text for strip in canvas.strips()]
        assert all(row[0] == row[-1] == "│" for row in rows[1:-1])
        assert "$" in rows[-1]
        for hand in state.hands[0]:
            if hand.cards:
                assert re.search(rf"\b{hand.total}\b|Blackjack|even money|surrendered", str(rows))


def test_large_amounts_shrink_without_rounding_up():
    assert [brief(c) for c in (999_99, 1_299_00, -1_999_999_00)] == ["$999.99", "$1.2k", "-$1.9M"]
