"""These functions print a command's output and warnings, and tell whether it has a screen."""

import os
import sys
from collections.abc import Iterator
from functools import partial

import click
from rich.console import Console, RenderableType
from rich.table import Table

from blackjack_tui.text.terms import capitalised


def _note_flag(context: click.Context, flag: click.Parameter, is_given: bool) -> None:
    context.meta[flag.opts[0]] = is_given


def _is_given(flag: str) -> bool:
    context = click.get_current_context(silent=True)
    return bool(context and context.meta.get(flag))


# These flags change how things are printed. A command declares them, and need not read them.
_output_flag = partial(click.option, is_flag=True, expose_value=False, callback=_note_flag)
sentences_flag = _output_flag("--plain", help="Print no columns, for screen readers.")
brief_flag = _output_flag("--brief", help="As --plain, but tell a round in a few lines.")


def wants_sentences() -> bool:
    return _is_given("--plain")


def is_brief() -> bool:
    return _is_given("--brief")


def warn(message: str) -> None:
    click.echo(f"blackjack-tui: {message}", err=True)


def has_screen() -> bool:
    """Textual spins without a terminal, and pays no heed to a dumb one."""
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and os.environ.get("TERM") != "dumb" and not is_brief()


def show(*renderables: RenderableType) -> None:
    """Print with Rich, treating no text as markup. With `--plain`, a table becomes sentences."""
    # Rich takes a pipe on Windows for an old console, and leaves its last column empty.
    legacy = None if sys.stdout.isatty() else False
    console = Console(markup=False, emoji=False, highlight=False, legacy_windows=legacy)
    for renderable in renderables:
        if wants_sentences() and isinstance(renderable, Table):
            console.print(*_sentences(renderable), sep="\n", soft_wrap=True)
        else:
            console.print(renderable, soft_wrap=wants_sentences())


def _sentences(table: Table) -> Iterator[str]:
    """Give a sentence for each row, in which every cell follows its column's heading."""
    subject, *headings = (str(column.header) for column in table.columns)
    if subject[:1].isupper():  # It is the table's title, and not what each row is.
        yield f"{subject}:"
        subject = ""
    for row in zip(*(column.cells for column in table.columns), strict=True):
        name, *cells = ("; ".join(str(cell).strip().splitlines()) for cell in row)
        pairs = zip(headings, cells, strict=True)
        said = "; ".join(f"{heading}: {cell}".removeprefix(": ") for heading, cell in pairs if cell)
        lead = capitalised(f"{subject} {name}") if subject else name
        yield f"{lead}{',' if any(headings) else ':'} {said}."


def tell_of_default_table(table: str | None) -> None:
    """End an answer by saying how to choose its table, if `--table` was not given."""
    if table is None:
        show("That is the default table. Choose another with --table, such as --table downtown.")
