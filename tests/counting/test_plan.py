import json

import pytest

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.side_count import SideCount, count_for_bets
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, InputError, Move
from blackjack_tui.store.index_cache import plays_for, with_plays_read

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
        (Plan(enter=2, leave=2), "before you entered"),
        (Plan(enter=2, abandon=0), "abandon at -1 or lower"),
        (Plan(enter=-3, abandon=-2), "abandon a shoe before"),
        (Plan(abandon=-2), "count to enter at"),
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


@pytest.mark.parametrize(
    ("plan", "count"),
    [
        (Plan(enter=2, leave=0), None),
        (Plan(enter=2, leave=0, abandon=-1), -1),
        (Plan(enter=2, leave=-2), -2),
        (Plan(enter=2, leave=-2, abandon=-1), -1),
        (Plan(leave=-2), None),
    ],
)
def test_a_watched_shoe_is_given_up_at_its_own_count_or_else_at_a_leave_below_zero(plan, count):
    plan.check(VEGAS)
    assert plan.abandons_at(VEGAS) == count


def test_a_kept_plan_holds_its_plays_and_needs_no_file(tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("hand,up,move,below,index\nhard 16,10,stand,hit,0")
    named = Plan(plays=str(file), enter=2, abandon=-1, side_count=SideCount.ACE, bankroll=5000_00)
    whole = with_plays_read(named, VEGAS, None)
    file.unlink()
    kept = Plan.from_json(json.loads(json.dumps(whole.to_json())))
    assert kept == whole == named._replace(plays=kept.plays)
    [play] = plays_for(VEGAS, kept.system, kept.plays, None)
    assert (str(kept.plays), play.move, play.index) == (str(file), Move.STAND, 0)


@pytest.mark.parametrize(
    ("system", "aces", "count"),
    [
        ("hi-opt-2", 8, 2),
        ("hi-opt-2", 11, 5),
        ("hi-opt-2", 5, -1),
        ("hi-opt-1", 10, 3),
        ("hi-lo", 12, 2),
    ],
)
def test_each_surplus_ace_counts_as_a_ten_for_the_bet(system, aces, count):
    assert count_for_bets(SYSTEMS[system], VEGAS, 4, aces, cards_unseen=104) == count


def test_a_ramp_may_be_written_as_books_print_it():
    assert str(read_ramp("+2:$50, 4+:$150", VEGAS)) == "2:50,4:150"
