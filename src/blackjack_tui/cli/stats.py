"""`blackjack-tui stats`."""

import math
import time
from collections.abc import Iterable, Sequence
from contextlib import closing

import click
from rich import box
from rich.table import Table

from blackjack_tui.cli import shared
from blackjack_tui.coach.grading import grade_some
from blackjack_tui.coach.report import costly_lines, skill_and_luck
from blackjack_tui.engine import Rules, Seat
from blackjack_tui.narration.terms import counted
from blackjack_tui.odds import chart_for
from blackjack_tui.records import words
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import costliest, count_ungraded
from blackjack_tui.store.errors import StoreError, UnreadableGameError, UnusableFileError
from blackjack_tui.store.games import find_game
from blackjack_tui.store.stats import tallies

_GRADING_SECONDS = 3


@click.command()
@shared.game_flag
@click.option("--grade-all", is_flag=True, help="Grade every decision, however long that takes.")
def stats(game: int | None, grade_all: bool) -> None:
    """Print each seat's figures, its mistakes and its luck."""
    with closing(Database.open(create=False)) as database:
        found = find_game(database, game, shared.warn)
        rules, seats = found.view.rules, found.view.seats
        # These are ready at once; the rest needs the calculator.
        figures = (words.figures(rules, tally) for tally in tallies(database, found.id))
        shared.show(f"Game {found.id}: {found.title}, {words.progress(found)}")
        shared.show(_table("Results", seats, figures))

        deadline = math.inf if grade_all else time.monotonic() + _GRADING_SECONDS
        while time.monotonic() < deadline and _grade_some(database, found.id, rules):
            pass
        waiting = count_ungraded(database, found.id)
        edge = None if waiting else chart_for(rules).house_edge
        skill = (skill_and_luck(tally, edge) for tally in tallies(database, found.id))
        shared.show(_table("Skill and luck", seats, skill))
        for index, seat in enumerate(seats):
            if lines := costly_lines(rules, costliest(database, found.id, index, 5)):
                shared.show(f"Costliest for {seat.name}:")
                shared.show(*(f"  {cost:>10}  {what}" for what, cost in lines))
        if waiting:
            shared.show(f"Still to grade: {counted(waiting, 'decision')}. Add --grade-all.")


def _grade_some(database: Database, game: int, rules: Rules) -> int:
    try:
        return grade_some(database, game, rules)
    except (UnreadableGameError, UnusableFileError):
        raise
    except StoreError as error:  # Grades that cannot be kept can still be shown.
        database.leave_disk(str(error))
        return grade_some(database, game, rules)


def _table(title: str, seats: Sequence[Seat], columns: Iterable[list[tuple[str, str]]]) -> Table:
    grid = Table(title, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for seat in seats:
        grid.add_column(seat.name, justify="right", overflow="fold")
    for row in zip(*columns, strict=True):
        grid.add_row(row[0][0], *(value for _, value in row))
    return grid
