"""The school's last stage is passed by a counter's game with few enough errors."""

import re
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import run

# Zoë has one counter's game there. A released folder never changes, and so neither does this SQL.
FOLDER = Path(__file__).parents[1] / "release" / "b1395aa" / "home"


@pytest.mark.parametrize(
    ("asked", "wrong", "passed"),
    [
        (50, {"counts": 5, "bets": 5, "raises": 5, "plays": 5}, True),
        (50, {"plays": 6}, False),
        (50, {"bets": 6}, False),
        (50, {"raises": 6}, False),
        (50, {"counts": 6}, False),
        (49, {}, False),
    ],
)
def test_it_takes_fifty_plays_and_nine_in_ten_right_at_each_skill(home, asked, wrong, passed):
    shutil.copytree(FOLDER, home, copy_function=shutil.copyfile)
    with closing(sqlite3.connect(home / "blackjack.db")) as connection, connection:
        connection.execute(
            "INSERT INTO scores SELECT DISTINCT game, seat, 'raises', 0, 0, 0 FROM scores"
        )
        connection.execute("UPDATE scores SET asked = ?, wrong = 0", [asked])
        for skill, times in wrong.items():
            connection.execute("UPDATE scores SET wrong = ? WHERE skill = ?", [times, skill])
    lines = run("school", "--table", "vegas", "--name", "Zoë").stdout.splitlines()
    (stage,) = (line for line in lines if "--counter" in line)
    assert stage.startswith("done") is passed


@pytest.mark.parametrize("table", ["vegas", "downtown"])
def test_the_printed_command_grades_every_skill_that_mastery_needs(table):
    (stage,) = (
        line for line in run("school", "--table", table).stdout.splitlines() if "--counter" in line
    )
    flags = shlex.split(stage.partition("(blackjack-tui ")[2].removesuffix(")"))
    more = ("--players", 1, "--seed", 1, "--pace", "instant", "--plays", "none")
    rounds = ["10", "stand", "0", "yes"] * 12
    card = run(*flags, *more, answers=rounds).stdout.partition("Report card")[2]
    for skill in ("Counts", "Bets", "Plays"):
        assert re.search(rf"{skill} right: [\d.]+% of", card)
