"""The `history` command prints a game's rounds, `games` lists the saves, `backup` copies them."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from blackjack_tui.cli import console, export, flags
from blackjack_tui.cli.workbook import write_workbook
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.engine import InputError
from blackjack_tui.store.database import FILE_NAME, Database, data_folder
from blackjack_tui.store.errors import NoPlaysError, StoreError, cause
from blackjack_tui.store.files import back_up, identity, with_companions
from blackjack_tui.store.games import ListedGame, all_games, find_game
from blackjack_tui.store.history import all_plays, last_round
from blackjack_tui.text import records
from blackjack_tui.text.terms import counted

_RECENT_ROUNDS = 10
_GRADING_SECONDS = 10

_force_flag = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


@click.command()
@console.sentences_flag
def games() -> None:
    """List the saved games."""
    with closing(Database.open(create=False)) as database:
        lines = [
            f"{game.id:>3}  {records.last_played(game)}  {records.summary(game)}"
            for game in all_games(database)
        ]
    click.echo("\n".join(lines) or "There is no saved game yet.")


@click.command()
@flags.game_flag
@click.option("--json", "as_json", is_flag=True, help="Export every hand as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Export every hand as CSV.")
@click.option("--excel", metavar="FILE", help="Export every hand to an .xlsx workbook.")
@_force_flag
@console.sentences_flag
def history(game: int | None, as_json: bool, as_csv: bool, excel: str | None, force: bool) -> None:
    """Print the last rounds, or export them all."""
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    if excel is not None and (as_json or as_csv):
        raise click.UsageError("--excel goes with neither --json nor --csv.")
    if excel is not None and not excel.lower().endswith(".xlsx"):
        raise click.UsageError("Excel needs the file's name to end in .xlsx.")
    with closing(Database.open(create=False)) as database:
        found = find_game(database, game, console.warn)
        last = last_round(database, found.id)
        if excel:
            with _drafting(excel, force) as draft:
                _grade_for_export(database, found)
                write_workbook(draft, export.rows(found, all_plays(database, found.id)))
            click.echo(f"Exported game {found.id} to {click.format_filename(excel)}.")
            if not last:
                click.echo("No round has finished yet, so it holds only the headings.")
            return
        if as_json or as_csv:
            _grade_for_export(database, found)
            write = export.write_json if as_json else export.write_csv
            write(export.rows(found, all_plays(database, found.id)))
            return
        click.echo(f"Game {found.id}: {records.summary(found)}")
        if not last:
            click.echo("No round has finished yet.")
        first = max(1, last - _RECENT_ROUNDS + 1)
        for play in all_plays(database, found.id, first):
            click.echo(f"\nRound {play.round:,}, {found.view.seats[play.seat].name}")
            click.echo("\n".join(records.play_lines(found.view.rules, play)))


def _grade_for_export(database: Database, game: ListedGame) -> None:
    """An export does not wait for a very long game's grades, or fail for the lack of them."""
    try:
        review = GameReview(database, Calculator(), game)
        review.may_leave_disk = True
        if not review.grade_all(_GRADING_SECONDS):
            console.warn("Some hands have no best moves yet: run stats --grade-all first.")
    except InputError:
        pass  # A daily shoe keeps its answers until it is finished.
    except NoPlaysError as error:
        console.warn(str(error))


@click.command()
@click.argument("file")
@_force_flag
def backup(file: str, force: bool) -> None:
    """Copy all the saves to FILE, even during a game."""
    with _drafting(file, force) as draft:
        count = back_up(data_folder() / FILE_NAME, draft)
    click.echo(f"Backed up {counted(count, 'game')} to {click.format_filename(file)}.")


@contextmanager
def _drafting(name: str, force: bool) -> Iterator[Path]:
    """Give a path to write to. It takes the name only once it is whole, and only if it may."""
    try:
        path = Path(os.path.realpath(os.path.expanduser(name)))
        if why := _refusal(path, force):
            raise StoreError(f"{name!r} cannot be written: {why}.")
        with TemporaryDirectory(dir=path.parent, prefix=".blackjack-") as folder:
            draft = Path(folder, "draft")
            yield draft
            with draft.open(
                "rb+"
            ) as written:  # Or a power cut could lose the old file and the new.
                os.fsync(written.fileno())
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"{name!r} cannot be written: {cause(error)}.") from None


def _refusal(path: Path, force: bool) -> str:
    live = with_companions(Path(os.path.realpath(data_folder() / FILE_NAME)))
    if path in live or (path.exists() and identity(path) in map(identity, live)):
        return "the games are saved in it"
    if path.exists() and not path.is_file():
        return "it is not a file"
    if os.path.exists(with_companions(path)[1]):
        return "a database of that name is in use, or has left its -wal file"
    if path.exists() and not force:
        return "it exists. Choose another name, or add --force"
    return ""
