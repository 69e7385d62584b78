import json

import pytest

from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.odds.typed import read_situation
from tests.support import run


def as_json(*flags):
    return json.loads(run(*flags, "--json").stdout)


def test_odds():
    found = as_json("odds", "--table", "casino", "--hand", "qh,6", "--up", "T", "--seen", "5 5 k")
    assert (found["best"], found["values"]["surrender"]) == ("surrender", -0.5)
    assert list(found["values"]) == ["hit", "stand", "double", "surrender"]
    assert as_json("odds", "--table", "vegas", "--hand", "A K", "--up", "5")["values"] == {
        "stand": 1.5
    }
    assert "hold (best)" in run("odds", "--table", "classic", "--hand", "10 9", "--up", "5").stdout


def test_edge_and_chart():
    edge = as_json("edge", "--table", "casino", "--rule", "blackjack=6:5")
    assert edge["house_edge_percent"] == pytest.approx(1.712747, abs=1e-4)
    chart = as_json("chart", "--table", "casino")
    assert (len(chart), chart["hard 16"]["2"], chart["hard 16"]["A"]) == (31, "S", "Rh")
    assert "4.2462%" in run("edge", "--table", "classic").stdout
    assert "S  hold" in run("chart", "--table", "classic").stdout


@pytest.mark.parametrize(
    ("hand", "up", "seen", "reason"),
    [
        ("10", "5", "", "two cards or more"),
        ("10 6", "5 5", "", "one upcard"),
        ("10 6 9", "5", "", "bust with 25"),
        ("10 11", "5", "", "'11' is not a card"),
        ("A A A", "A", "A", "5 cards worth A, and this table's shoe has 4"),
        ("QH 5", "qh", "", "2 of the Queen of Hearts"),
        ("K K", "K", "K KS", "5 Kings"),
        ("10 10", "10", "A 2 3 4 5 6 7 8 9 " * 4 + "T " * 13, "No card is left"),
    ],
)
def test_an_impossible_hand_or_shoe_is_refused(hand, up, seen, reason):
    with pytest.raises(InputError, match=reason):
        read_situation(TABLES["classic"], hand, up, seen)


def test_a_shoe_that_must_give_the_dealer_blackjack_is_refused():
    flags = ("--table", "casino", "--rule", "decks=1", "--hand", "A A", "--up", "A")
    done = run("odds", *flags, "--seen", "A " + "2 3 4 5 6 7 8 9 " * 4)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "gives the dealer blackjack" in done.stderr


def test_new_kinds_of_hand_are_further_rows_of_the_chart():
    spanish, free = (as_json("chart", "--table", table) for table in ("spanish21", "freebet"))
    assert list(spanish)[:31] == list(free)[:31] == list(as_json("chart"))
    assert (spanish["hard 14"]["4"], spanish["4-card hard 14"]["4"]) == ("S", "H")
    assert (spanish["doubled 16"]["7"], spanish["doubled 16"]["8"]) == ("S", "Rs")
    assert (free["hard 17"]["7"], free["free hard 17"]["7"]) == ("S", "H")
    text = run("chart", "--table", "spanish21").stdout
    assert all(words in text for words in ("S4", "6+ cards", "R  rescue"))


def test_side_bets_have_their_edges():
    wanted = {"perfect_pairs": 6.1093, "plus_three": 4.621}
    assert as_json("edge", "--table", "strip")["side_bets"] == pytest.approx(wanted, abs=1e-3)
    assert as_json("edge")["side_bets"] == {}


def test_a_rescue_and_a_free_hand_can_be_asked_about():
    rescue = run("odds", "--table", "spanish21", "--hand", "5 6 4", "--up", "K", "--doubled")
    assert "rescue (best)" in rescue.stdout
    free = as_json("odds", "--table", "freebet", "--hand", "8 9", "--up", "7", "--free")
    assert free["best"] == "hit"


def test_all_tables_and_their_edges_fit_80_columns():
    lines = run("tables").stdout.splitlines()
    columns = [name for name in TABLES if name not in ("tournament", "pitch")]
    assert lines[0].split() == ["rule", *columns]
    assert "vegas, with rebuy=no" in "".join(lines)
    assert "buster=2,2,4,12,50,250 (house edge 6.51%)" in "".join(lines)
    assert dict(zip(columns, lines[1].split()[2:], strict=True))["strip"] == "1.98%"
    assert all(len(line) <= 80 and "…" not in line for line in lines)
