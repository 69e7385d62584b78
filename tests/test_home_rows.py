"""What home's rows say, whichever front end shows them."""

from contextlib import closing

import pytest

from blackjack_tui.app.home import Destination, full_overview, home_rows
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.school.course import progress
from blackjack_tui.school.course.lessons import lessons_at
from blackjack_tui.store.database import Database
from tests.support import run


@pytest.fixture
def services():
    with closing(Services(Database.open(), Calculator())) as services:
        yield services


def test_someone_new_has_three_choices_and_a_way_to_the_rest(services):
    *choices, rest = home_rows(services.overview())
    assert [row.title for row in choices] == ["Quick game", "Casino game", "Learn"]
    assert (len(rest.rows), rest.rows[0].goes_to) == (8, Destination.PLAY)


def test_after_a_game_eight_rows_say_what_is_waiting(services):
    flags = ("--table", "vegas", "--players", 1, "--name", "Ann", "--seed", 1, "--pace", "instant")
    run(*flags, answers=["10", "stand"])
    about = {row.title: row.about for row in home_rows(full_overview(services))}
    assert len(about) == 8
    assert about["Continue"].startswith("Vegas, round 1")
    assert "1 hand due" in about["School"]
    assert about["Records"] == "last game: 1 mistake to review"


def test_someone_who_has_only_taken_a_lesson_sees_the_next(services):
    rules = TABLES["vegas"]
    assert home_rows(full_overview(services))[2].about.startswith("Never played?")
    done = progress.CourseProgress(frozenset({lessons_at(rules)[0].key}))
    progress.keep(services.players.school(), rules, done)
    assert "lesson 2 of" in home_rows(full_overview(services))[2].about


def test_a_refused_name_is_asked_for_again(services):
    for name in (("--name", "Ann"), ()):
        run("--players", 1, *name, "--seed", 1, "--pace", "instant", answers=["10", "stand"])
    with pytest.raises(InputError, match="already a player"):
        services.players.take_name("ann")
    assert services.players.lacks_name()
    services.players.take_name(" Bo ")
    assert (services.players.usual(), services.players.lacks_name()) == ("Bo", False)
