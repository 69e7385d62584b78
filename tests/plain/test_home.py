"""Home in lines, as a person at a keyboard finds it."""

import io
from contextlib import closing

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES
from blackjack_tui.plain.home import PlainHome
from blackjack_tui.plain.lines import Lines
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database, data_folder
from tests.support import run

ELSE = "4"  # A new player's row for everything else.


@pytest.fixture(autouse=True)
def at_keyboard(monkeypatch):
    monkeypatch.setattr(Lines, "at_keyboard", True)


def typed(*answers, flags=()):
    done = run("--plain", "--pace", "instant", *flags, answers=answers)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_quick_game_is_first_and_asks_for_the_number_of_players():
    text = typed("", "2", "5", "quit")
    assert "1. Quick game: Get nearer to 21" in text
    assert "How many players (1 to 5)? [1]" in text
    assert "Player 2, you have $100." in text
    assert text.count("Home:") == 1


@pytest.mark.parametrize(("number", "table"), list(enumerate(TABLES, 1)))
def test_every_table_is_reached(number, table):
    assert f"\n{named(table).title}: " in typed(ELSE, "2", str(number), "1", "0", "quit")


@pytest.mark.parametrize(
    ("answers", "shown"),
    [
        (["2"], "Vegas: 6 decks"),
        (["3"], "The course, Vegas"),
        ([ELSE, "1"], "Player 1, you have $100."),
        ([ELSE, "3"], "The Circuit: Player 1"),
        ([ELSE, "4"], "Round 1 of 20"),
        ([ELSE, "5", "2"], "Strategy drill, Vegas"),
        ([ELSE, "5", "3", "7", "1"], "hi-lo"),
        ([ELSE, "6", "16 v 10"], "Hard 16 against 10: surrender."),
        ([ELSE, "8"], "There is no saved game yet"),
    ],
)
def test_every_place_is_reached_and_no_save_goes_along(answers, shown):
    assert shown in typed(*answers, flags=["--no-save"])
    assert not list(data_folder().glob("*"))


def test_the_lab_and_hosting_are_opened_by_their_commands():
    commands = []
    lines = Lines(io.StringIO(f"{ELSE}\n7\n3\n{ELSE}\n2\n11\n5\n"), io.StringIO())
    with closing(Services(Database(), Calculator())) as services:
        PlainHome(lines, services, {}, commands.append).run()
    assert [list(words[:3]) for words in commands] == [
        ["simulate", "--table", "vegas"],
        ["host", "--table", "strip"],
    ]


def test_home_remembers_the_last_game_and_comes_back_from_its_records():
    run("--table", "vegas", "--players", 1, "--name", "Ann")
    text = typed("8", "2", "9", "8", "0", "", "quit")
    assert "1. Continue: Vegas, round 1: Ann $500" in text
    assert "Net, Ann: +$0." in text
    assert "'9' is not an answer here: type a number from 1 to 8." in text
    assert text.count("Home:") == 3
    assert "Ann, you have $500." in text


def test_the_school_folds_counting_into_one_row():
    text = typed(ELSE, "5", "quit")
    assert "3. Counting cards: 7 more steps" in text
    assert "True count" not in text


@pytest.mark.parametrize(("answer", "name"), [("McKay", "McKay"), ("", "Player 1")])
def test_a_name_is_asked_once_when_there_is_a_round_to_keep(answer, name):
    typed("5", "s", "quit", flags=["--players", 1, "--seed", 1])
    text = typed("x" * 21, answer, "quit")
    assert "is too long" in text
    assert f"1. Continue: Classic, round 1: {name} $" in text
    assert "your name" not in typed("quit")
