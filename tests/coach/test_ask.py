import json

import pytest

from blackjack_tui.coach.ask import answer_about, checked_hand
from blackjack_tui.engine import TABLES, InputError, Move
from blackjack_tui.odds.asked_hand import AskedHand, read_asked_hand
from tests.support import run

VEGAS = TABLES["vegas"]


def answer(question, rules=VEGAS):
    return answer_about(rules, checked_hand(rules, question))


def cards(text, up, move=None):
    return AskedHand(up, tuple(text.split()), move=move)


@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("16 v 10", AskedHand("10", total=16)),
        ("16v10", AskedHand("10", total=16)),
        ("Hard 16 vs. K?", AskedHand("k", total=16)),
        ("sixteen against a ten", AskedHand("10", total=16)),
        ("I stood on a 16 against the dealer's 10", AskedHand("10", total=16, move=Move.STAND)),
        ("11 A", AskedHand("a", total=11)),
        ("11 v 11 double down", AskedHand("a", total=11, move=Move.DOUBLE)),
        ("9 v 3 h", AskedHand("3", total=9, move=Move.HIT)),
        ("a soft 18 against a 9", AskedHand("9", total=18, soft=True)),
        ("s17 v an ace", AskedHand("a", total=17, soft=True)),
        ("A7 vs 9 stand", cards("a 7", "9", Move.STAND)),
        ("A 7 v A", cards("a 7", "a")),
        ("A 10 v 6", cards("a 10", "6")),
        ("8,8 v 10", cards("8 8", "10")),
        ("88 10", cards("8 8", "10")),
        ("8s v 10", cards("8 8", "10")),
        ("106 v T", cards("10 6", "t")),
        ("K 4 2 v 7", cards("k 4 2", "7")),
        ("K42 7", cards("k 4 2", "7")),
        ("QH 8S v 6D", cards("qh 8s", "6d")),
        ("a king and a six against an eight", cards("k 6", "8")),
        ("pair of aces against a six", cards("a a", "6")),
        ("a pair of 9s v 7, split", cards("9 9", "7", Move.SPLIT)),
        ("two sixes v 2", cards("6 6", "2")),
        ("A♠ 7♥ v 9♦", cards("as 7h", "9d")),
        ("blackjack v a face card", cards("a k", "k")),
        ("I had a 16 and the dealer had a 10", AskedHand("10", total=16)),
        ("The dealer shows a 6 and I have 11", AskedHand("6", total=11)),
        ("against an ace, with 8 8", cards("8 8", "a")),
        ("What should I do with 12 v 3?", AskedHand("3", total=12)),
        ("I doubled a 9 against a 2", AskedHand("2", total=9, move=Move.DOUBLE)),
        ("I had A 9 against a 2", cards("a 9", "2")),
        ("a 9 and a 7 v 10", cards("9 7", "10")),
    ],
)
def test_a_hand_is_read_as_people_tell_it(question, asked):
    assert read_asked_hand(question) == asked


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("", "Give one hand"),
        ("16", "Give one hand"),
        ("16 v 10 v 9", "Give one hand"),
        ("dealer 6 10", "Give one hand"),
        ("16 v 12", "'12' is not a dealer's card"),
        ("banana v 6", "'banana' is not a hand"),
        ("K v 6", "'k' is not a hand"),
        ("25 v 6", "over 21"),
        ("3 v 6", "No two cards make a hard 3"),
        ("K Q 5 v 6", "bust with 25"),
        ("16 v 10 hit stand", "two moves"),
        ("16 v 10 split", "only two cards of equal value"),
        ("K 4 2 v 10 surrender", "only your first two cards"),
        ("A K v 6 hit", "no choice"),
        (f"hard {'9' * 5000} v 6", "over 21"),
    ],
)
def test_a_question_without_an_answer_is_told_why(question, cause):
    with pytest.raises(InputError, match=cause):
        answer(question)


def test_a_total_is_the_average_of_its_two_card_hands():
    one_deck = VEGAS.changed(decks=1)
    ten_six, nine_seven = (answer(f"{held} v 9", one_deck).odds.values for held in ("T6", "97"))
    # With a nine showing, one deck deals 10-6 in 16 × 4 ways and 9-7 in 3 × 4.
    wanted = {move: (64 * ten_six[move] + 12 * nine_seven[move]) / 76 for move in ten_six}
    assert answer("16 v 9", one_deck).odds.values == pytest.approx(wanted)


def test_the_reason_for_a_natural_does_not_depend_on_the_dealer():
    assert answer("A K v 6").advice.reason.endswith("are a blackjack.")


def test_a_total_that_only_a_pair_makes_may_split():
    assert answer("soft 12 v 6").odds.best is Move.SPLIT


@pytest.mark.parametrize("table", TABLES)
def test_every_total_has_an_answer_at_every_table(table):
    for total in ("5", "11", "16", "20", "soft 13", "soft 18", "soft 21"):
        assert answer(f"{total} v A", TABLES[table]).advice.reason


def test_the_json_gives_values_and_costs_for_a_bet_of_one():
    first, second = json.loads(run("ask", "16 v 10", "A7 vs 9 stand", "--json").stdout)
    exact = json.loads(run("odds", "--table=vegas", "--hand=A 7", "--up=9", "--json").stdout)
    assert (first["best"], first["move"], first["cost"]) == ("surrender", None, None)
    assert second == {
        "question": "A7 vs 9 stand",
        "table": "vegas",
        "best": "hit",
        "values": exact["values"],
        "move": "stand",
        "cost": exact["values"]["hit"] - exact["values"]["stand"],
    }


def test_a_line_that_cannot_be_read_is_named_and_the_rest_are_added_up():
    done = run("ask", answers=["\ufeff11 v 6 double", "", "what?", "20 v 6 surrender\r"])
    assert done.returncode == 2
    assert "line 3: 'what?' has no answer" in done.stderr
    assert "Hard 11 against 6: double." in done.stdout
    cost = 100 * (answer("20 v 6").odds.values[Move.STAND] + 0.5)
    assert done.stdout.endswith(f"${cost:.2f} at $100 a hand, with 1 of 2 moves right.\n")


def test_it_takes_the_last_table_with_naturals_and_says_which(home):
    assert run("ask", "11 A").stdout.startswith("At Vegas (the default; --table chooses another)")
    assert not home.exists()
    for table in ("europe", "classic"):
        run("--table", table, "--players", 1, "--pace", "instant", answers=["10"])
    run("daily", "--plain", "--pace", "instant")
    assert run("ask", "11 A").stdout.startswith("At Europe (your last table;")
    assert run("ask", "11 A", "--rule", "decks=1").stdout.startswith("At Europe (changed) (")
    assert run("ask", "11 A", "--table", "strip").stdout.startswith("At Strip, from")
