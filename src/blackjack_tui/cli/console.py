"""These functions print a command's output and warnings, and tell whether it has a screen."""

import os
import sys

import click
from rich.console import Console, RenderableType


def warn(message: str) -> None:
    click.echo(f"blackjack-tui: {message}", err=True)


def has_screen() -> bool:
    """Textual spins without a terminal, and pays no heed to a dumb one."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def show(*renderables: RenderableType) -> None:
    """Print with Rich, treating no text as markup."""
    # Rich takes a pipe on Windows for an old console, and leaves its last column empty.
    legacy = None if sys.stdout.isatty() else False
    console = Console(markup=False, emoji=False, highlight=False, legacy_windows=legacy)
    for renderable in renderables:
        console.print(renderable)


def tell_of_default_table(table: str | None) -> None:
    """End an answer by saying how to choose its table, if `--table` was not given."""
    if table is None:
        show("That is the default table. Choose another with --table, such as --table vegas.")
