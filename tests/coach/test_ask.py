import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from blackjack_tui.coach.ask.answers import answer_about, checked_hand
from blackjack_tui.coach.ask.sentences import read_question
from blackjack_tui.engine import TABLES, InputError, Move
from tests.support import run

VEGAS = TABLES["vegas"]


def answer(question, rules=VEGAS):
    return answer_about(rules, checked_hand(rules, question))


def understood(asked):
    hand = " ".join(asked.cards) or f"{'soft' if asked.soft else 'hard'} {asked.total}"
    return f"{hand} v {asked.up} {asked.move or ''}".strip()


QUESTIONS = [
    line.split(" | ")
    for line in Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(("question", "meaning"), [each for each in QUESTIONS if " v " in each[1]])
def test_a_hand_is_read_as_people_tell_it(question, meaning):
    assert understood(read_question(question)) == meaning


@pytest.mark.parametrize(
    ("question", "cause"), [each for each in QUESTIONS if " v " not in each[1]]
)
def test_a_question_that_is_only_half_understood_is_refused(question, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_question(question)


def test_any_jumble_of_known_words_is_read_or_refused():
    words, random = " ".join(question for question, _ in QUESTIONS).split(), Random(1)
    read = 0
    for _ in range(3000):
        with suppress(InputError):
            checked_hand(VEGAS, " ".join(random.choices(words, k=random.randint(1, 6))))
            read += 1
    assert 100 < read < 1000


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("", "Give one hand"),
        ("3 v 6", "No two cards make a hard 3"),
        ("K Q 5 v 6", "bust with 25"),
        ("16 v 10 split", "only two cards of equal value"),
        ("K 4 2 v 10 surrender", "only your first two cards"),
        ("A K v 6 hit", "no choice"),
        (f"hard {'9' * 5000} v 6", "bust"),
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
    assert answer("A K v 6").heading == "A-K against 6: stand."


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
    assert (first["hand"], first["up"]) == ("hard 16", "10")
    assert second == {
        "question": "A7 vs 9 stand",
        "table": "vegas",
        "hand": "A 7",
        "up": "9",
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
