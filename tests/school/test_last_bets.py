"""The lesson on tournaments, and the rated drill."""

from random import Random

import pytest

from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.drills.puzzles import new_puzzle
from blackjack_tui.school.drills.rating import Rating, difficulty_of
from blackjack_tui.store.database import Database
from tests.school.support import school_in
from tests.support import run

RULES = TABLES["tournament"]


def test_whoever_does_as_the_lesson_says_is_right_and_a_miss_comes_back():
    said = run("learn", "--tournament", answers=[300, 195, 10, 405, 255, 400]).stdout
    assert (said.count("\nRight: "), said.count("\nNo: ")) == (5, 1)
    assert "Mabel has $1,000, and bets $300." in said
    assert "Tournament lesson: 5 of 6 ideas" in run("school").stdout
    again = run("learn", "--tournament", answers=[205]).stdout
    assert "\n\nTake the high. " in again.split("Right: ")[0]
    assert "done Tournament lesson" in run("school").stdout


@pytest.mark.parametrize(("rating", "seats"), [(1000, {2}), (1800, {3, 4})])
def test_every_obvious_bet_is_clearly_wrong(rating, seats):
    puzzle = new_puzzle(RULES, 1, rating)
    assert len(puzzle.view.seats) in seats
    for bet in (10_00, 500_00, *puzzle.obvious_bets):
        assert puzzle.chances.chance_of(bet) <= puzzle.chances.chance - 0.03


def test_the_rating_rises_and_falls_and_is_kept():
    school, kind = school_in(Database()), drill_named("tournament")
    drill = kind.drill(school, RULES, DrillSettings(seed=1))
    question = drill.ask()
    with pytest.raises(InputError, match="outside the limits"):
        drill.answer(question, 5, 0)
    assert drill.answer(question, drill.puzzle.chances.best / 100, 0).right
    risen = drill.rating.points
    assert not drill.answer(question, 10, 0).right
    assert risen > max(1500, drill.rating.points)
    assert kind.drill.status(school, RULES).words == f"rating {drill.rating} after 2 bets"


def test_a_guesser_settles_at_the_guesser_s_rating():
    rating, luck = Rating(), Random(1)
    for _ in range(300):
        rating = rating.after(difficulty_of(0.2, guesser=1000), luck.random() < 0.2)
    assert rating.points == pytest.approx(1000, abs=150)
    assert not rating.is_provisional


def test_a_flag_of_another_drill_is_refused():
    refused = run("drill", "--tournament", "--only", "pairs")
    assert "--only does not go with --tournament" in refused.stderr
