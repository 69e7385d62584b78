"""What several commands have in common."""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from blackjack_tui.cli import signals
from blackjack_tui.engine import TABLES
from blackjack_tui.engine.errors import quoted
from blackjack_tui.settings.setup import PACES
from blackjack_tui.settings.tables import TableChoice, choose_table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from blackjack_tui.settings.saved_tables import SavedTables

F = TypeVar("F", bound=Callable[..., Any])


class Number(click.IntRange):
    """Click's own refusals speak of an "integer range" and of "1<=x<=5"."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            most = "up" if self.max is None else f"to {self.max}"
            self.fail(f"{quoted(str(value))} is not a whole number from {self.min} {most}.", param)


def table_flags(command: F) -> F:
    table = click.option(
        "--table", metavar="NAME|FILE", help=f"{', '.join(TABLES)}, a saved table or a rules file."
    )
    rule = click.option(
        "--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Change a rule. Repeatable."
    )
    return table(rule(command))


pace_flag = click.option(
    "--pace",
    type=click.Choice(list(PACES), case_sensitive=False),
    default="normal",
    help="Scale every pause.",
)
plain_flag = click.option(
    "--plain", is_flag=True, help="Go line by line, for screen readers, pipes and scripts."
)
game_flag = click.option("--game", type=int, metavar="ID", help="A game other than the latest.")
no_save_flag = click.option("--no-save", is_flag=True, help="Read and write no file.")
seed_flag = click.option("--seed", type=int, metavar="N", help="Repeat the same shuffles.")


def open_shelf() -> "SavedTables":
    from blackjack_tui.settings.saved_tables import FOLDER_NAME, SavedTables
    from blackjack_tui.store.database import data_folder

    return SavedTables(data_folder() / FOLDER_NAME)


def read_table(table: str | None, rules: Iterable[str]) -> TableChoice:
    choice, notes = choose_table(table, rules, lambda name: open_shelf().file_of(name))
    for note in notes:
        warn(note)
    return choice


def warn(message: str) -> None:
    click.echo(f"blackjack-tui: {message}", err=True)


def has_screen() -> bool:
    """Textual spins without a terminal, and pays no heed to a dumb one."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def imports_done() -> None:
    gc.freeze()
    # A frame's objects die by themselves, and should start no collection. The older generations
    # come round about as often as by default, so closed screens do not pile up.
    gc.set_threshold(10_000, 2, 2)
    gc.enable()
    signals.interrupt_the_work()


def show(*renderables: "RenderableType") -> None:
    """Print with Rich, treating no text as markup."""
    from rich.console import Console

    # Rich takes a pipe on Windows for an old console, and leaves its last column empty.
    legacy = None if sys.stdout.isatty() else False
    console = Console(markup=False, emoji=False, highlight=False, legacy_windows=legacy)
    for renderable in renderables:
        console.print(renderable)
