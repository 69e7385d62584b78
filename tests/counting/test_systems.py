import json

import pytest

from blackjack_tui.counting.correlations import (
    betting_correlation,
    insurance_correlation,
    playing_efficiency,
)
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import SYSTEMS, read_system, the_count
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.engine.cards import count_each, parse_cards
from tests.counting import reference

VEGAS, SPANISH, HI_LO = TABLES["vegas"], TABLES["spanish21"], SYSTEMS["hi-lo"]


@pytest.mark.parametrize("row", reference.systems(), ids=lambda row: row["system"])
def test_a_system_is_as_published(row):
    system, usual = read_system(row["system"]), VEGAS.changed(soft17="stand", surrender=False)
    for rank, written in enumerate(list(row.values())[1:11], 1):
        assert system.tags_of(rank) == ([1, 0] if "red" in written else [float(written)])
    assert system.start(VEGAS) == {"0": 0, "4 - 4 x decks": -20, "-2 x decks": -12}[row["start"]]
    for name, found in (("betting", betting_correlation), ("insurance", insurance_correlation)):
        assert found(usual, system) == pytest.approx(float(row[f"{name}_correlation"]), abs=0.02)


@pytest.mark.parametrize(
    ("name", "published"), [("hi-lo", 0.51), ("hi-opt-1", 0.61), ("hi-opt-2", 0.67)]
)
def test_playing_efficiency_is_as_published(name, published):
    usual = VEGAS.changed(soft17="stand", surrender=False)
    assert playing_efficiency(usual, SYSTEMS[name]) == pytest.approx(published, abs=0.015)


def test_a_side_count_of_aces_mends_only_the_bets_of_a_system_that_ignores_them():
    usual = VEGAS.changed(soft17="stand", surrender=False)
    assert betting_correlation(usual, SYSTEMS["hi-opt-2"], counts_aces=True) > 0.97
    assert betting_correlation(usual, HI_LO, True) == betting_correlation(usual, HI_LO)


@pytest.mark.parametrize(("name", "running"), [("hi-lo", 0), ("red-7", -11), ("halves", 1.5)])
def test_the_running_count_is_that_of_the_cards_seen(name, running):
    left = list(VEGAS.all_cards)
    for card in parse_cards("7H 7S 5C KD"):
        left.remove(card)
    assert SYSTEMS[name].running(VEGAS, count_each(left)) == running


def test_balance_goes_by_the_pack():
    assert HI_LO.is_balanced(VEGAS)
    assert (HI_LO.is_balanced(SPANISH), HI_LO.start(SPANISH)) == (False, -24)
    assert the_count(HI_LO, SPANISH, -7, 100) == -7
    spanish = read_system("-1,0,1,1,1,1,0,0,0,-1")
    assert the_count(spanish, SPANISH, 4, 96) == 2


@pytest.mark.parametrize(
    ("running", "unseen", "step", "count"),
    [
        (6, 156, 0, 2),
        (6, 157, 0, 1),
        (6, 157, 0.5, 2),
        (-1, 300, 0, -1),
        (2, 5, 0.5, 4),
        (1, 0, 0, 52),
        (3, 16, 0.1, 10),
        (6, 65, 0.5, 4),
    ],
)
def test_the_count_is_floored(running, unseen, step, count):
    assert the_count(HI_LO, VEGAS, running, unseen, step) == count


@pytest.mark.parametrize(
    "text", ["", "hi-low", "1,2", "0," * 10, "1," * 9 + "nan", "1," * 9 + "0.3", "1," * 9 + "99"]
)
def test_a_bad_system_is_refused(text):
    with pytest.raises(InputError):
        read_system(text)


def test_a_ramp():
    ramp = read_ramp("+2: $40, 4:1,000, -2:0, 0:12.50", VEGAS)
    assert str(ramp) == "-2:0,0:12.50,2:40,4:1000"
    assert [ramp.bet(VEGAS, n) for n in (-3, -1, 0, 3, 9)] == [10_00, 0, 12_50, 40_00, 1000_00]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1:5", "minimum"),
        ("1:5000", "limit"),
        ("1:12", "chip"),
        ("1:20,1:40", "two bets"),
        ("1.5:20", "not a step"),
        ("", "not a step"),
        ("1:-20", "not an amount"),
    ],
)
def test_a_bad_ramp_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_ramp(text, SPANISH)


def test_a_plan_is_kept_as_json():
    own = Plan(read_system("-1 .5 1 1 1 1 0 0 0 -1"), Ramp(((-1, 0), (2, 40_00))), "all", 0.5)
    for plan in (Plan(), Plan(read_system("Red 7")), own):
        assert Plan.from_json(json.loads(json.dumps(plan.to_json()))) == plan
    for damage in ({"ramp": [[1]]}, {"system": 3}, {"deck_step": -1}):
        with pytest.raises(InputError):
            Plan.from_json(own.to_json() | damage)
