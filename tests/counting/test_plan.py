import json

import pytest

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, InputError, Move
from blackjack_tui.store.index_cache import plays_for

DOWNTOWN, VEGAS = TABLES["downtown"], TABLES["vegas"]


@pytest.mark.parametrize("typed", ["2:75,4:2x100,6:150", "2:1x75 4: 2 X $100; 6:150"])
def test_a_step_of_a_ramp_may_bet_two_boxes(typed):
    ramp = read_ramp(typed, DOWNTOWN)
    assert [ramp.boxes(count) for count in range(1, 8)] == [1, 1, 1, 2, 2, 1, 1]
    assert (ramp.bet(DOWNTOWN, 5), str(ramp)) == (100_00, "2:75,4:2x100,6:150")


@pytest.mark.parametrize(
    ("typed", "rules", "why"), [("4:2x100", VEGAS, "boxes=2"), ("4:3x50", DOWNTOWN, "or two")]
)
def test_boxes_that_cannot_be_bet_are_refused(typed, rules, why):
    with pytest.raises(InputError, match=why):
        read_ramp(typed, rules)


def test_a_plan_is_kept_whole_and_an_older_one_still_opens():
    plan = Plan(ramp=read_ramp("2:75,4:2x100", DOWNTOWN), enter=0, leave=-2, keep_tens=True)
    assert Plan.from_json(json.loads(json.dumps(plan.to_json()))) == plan
    older = {"system": "hi-lo", "ramp": [[2, 7500]], "plays": "top", "deck_step": 0}
    assert Plan.from_json(older) == Plan(ramp=read_ramp("2:75", DOWNTOWN))


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        (Plan(leave=0), "-1 or lower"),
        (Plan(SYSTEMS["ko"], leave=-2), "-21 or lower"),
        (Plan(enter=-3, leave=-2), "before you entered"),
    ],
)
def test_a_plan_that_could_never_play_is_refused(plan, why):
    with pytest.raises(InputError, match=why):
        plan.check(VEGAS)


def test_i18_has_its_22_hands_and_keeping_tens_drops_two():
    plays = plays_for(VEGAS, SYSTEMS["hi-lo"], "i18", None)
    assert len(plays) == 22
    kept = plays_for(VEGAS, SYSTEMS["hi-lo"], "i18", None, keep_tens=True)
    assert [play.move for play in plays if play not in kept] == [Move.SPLIT] * 2
