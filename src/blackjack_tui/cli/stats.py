"""The `stats` command prints the figures of a game or of a player's career."""

import math
import time
from collections.abc import Iterable, Sequence
from contextlib import closing

import click
from rich import box
from rich.table import Table

from blackjack_tui.cli import console, flags
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import grade_some
from blackjack_tui.coach.luck import luck_of_seat
from blackjack_tui.coach.report_card import ReportCard
from blackjack_tui.coach.review_words import skill_and_luck
from blackjack_tui.engine import Rules
from blackjack_tui.settings.names import player_name
from blackjack_tui.store.careers import career_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import costliest, count_ungraded
from blackjack_tui.store.errors import (
    NoPlaysError,
    StoreError,
    UnreadableGameError,
    UnusableFileError,
)
from blackjack_tui.store.games import ListedGame, find_game
from blackjack_tui.store.players import no_such_player, seats_of
from blackjack_tui.store.skill_scores import plan_of
from blackjack_tui.store.stats import tallies
from blackjack_tui.text import records
from blackjack_tui.text.coaching import costly_lines
from blackjack_tui.text.terms import counted

_GRADING_SECONDS = 3


@click.command()
@flags.game_flag
@click.option("--player", metavar="NAME", help="One player's career, over all their games.")
@click.option("--grade-all", is_flag=True, help="Grade every decision, however long that takes.")
@console.sentences_flag
def stats(game: int | None, player: str | None, grade_all: bool) -> None:
    """Print each seat's figures, its mistakes and its luck."""
    if player is not None and game is not None:
        raise click.UsageError("Choose one of --player and --game.")
    seconds = math.inf if grade_all else _GRADING_SECONDS
    with closing(Database.open(create=False)) as database:
        if player is not None:
            _career(database, player_name(player), seconds)
            return
        found = find_game(database, game, console.warn)
        rules, names = found.view.rules, [seat.name for seat in found.view.seats]
        # These are ready at once; the rest needs the calculator.
        figures = (records.figures(rules, tally) for tally in tallies(database, found.id))
        console.show(f"Game {found.id}: {found.title}, {records.progress(found)}")
        console.show(_table("Results", names, figures))

        waiting = _grade(database, found.id, rules, time.monotonic() + seconds)
        cards = {} if waiting else _report_cards(database, found)
        by_count, skill = plan_of(database, found.id) is not None, []
        for seat, tally in enumerate(tallies(database, found.id)):
            own = found.view.rules_of(seat)
            luck = (
                None
                if waiting
                else luck_of_seat(database, Calculator(), found.id, own, seat, tally)
            )
            skill.append(skill_and_luck(tally, luck, by_count))
        console.show(_table("Skill and luck", names, skill))
        for index, name in enumerate(names):
            if lines := costly_lines(rules, costliest(database, found.id, index, 5)):
                console.show(f"Costliest for {name}:")
                console.show(*(f"  {cost:>10}  {what}" for what, cost in lines))
        for seat, card in cards.items():
            if not found.view.seats[seat].computer:
                # Rich would break the long lines, and a broken command cannot be pasted.
                click.echo("\n".join(["", *card.lines(names[seat])]))
        _tell_of(waiting)


def _report_cards(database: Database, game: ListedGame) -> dict[int, ReportCard]:
    """By seat, in a counter's game."""
    if not (plan := plan_of(database, game.id)):
        return {}
    return {
        index: ReportCard.of(
            database, game.id, index, seat.name, Calculator(), game.view.rules, plan
        )
        for index, seat in enumerate(game.view.seats)
    }


def _career(database: Database, name: str, seconds: float) -> None:
    deadline, waiting = time.monotonic() + seconds, 0
    for game, _ in seats_of(database, name):
        try:
            if count_ungraded(database, game):
                waiting += _grade(database, game, find_game(database, game).view.rules, deadline)
        except UnreadableGameError as error:
            console.warn(str(error))
    if not (career := career_of(database, name)):
        raise no_such_player(name)
    console.show(_table("Career", [career.name], [records.career_figures(career)]))
    _tell_of(waiting)


def _tell_of(waiting: int) -> None:
    if waiting:
        console.show(f"Still to grade: {counted(waiting, 'decision')}. Add --grade-all.")


def _grade(database: Database, game: int, rules: Rules, deadline: float) -> int:
    """Says how many decisions are left."""
    while time.monotonic() < deadline and _grade_some(database, game, rules):
        pass
    return count_ungraded(database, game)


def _grade_some(database: Database, game: int, rules: Rules) -> int:
    try:
        return grade_some(database, game, rules)
    except (UnreadableGameError, UnusableFileError, NoPlaysError):
        raise
    except StoreError as error:  # Grades that cannot be kept can still be shown.
        database.leave_disk(str(error))
        return grade_some(database, game, rules)


def _table(title: str, names: Sequence[str], columns: Iterable[list[tuple[str, str]]]) -> Table:
    grid = Table(title, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in names:
        grid.add_column(name, justify="right", overflow="fold")
    for row in zip(*columns, strict=True):
        grid.add_row(row[0][0], *(value for _, value in row))
    return grid
