"""This widget is a list to walk through, of rows with a figure each."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.table import Table
from rich.text import Text
from textual import events
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.widgets.painted import KeyClicked


class Row(NamedTuple):
    """One line of a list, with a figure at its right end."""

    text: str
    tail: str = ""
    tail_colour: str = colours.MUTED
    detail: str = ""  # A quieter second line.


class Rows(OptionList):
    """A list of rows. A click picks a row, and a click on the picked row stands for Enter."""

    def __init__(self, empty: str) -> None:
        super().__init__(compact=True)
        self._empty = empty

    def show(self, rows: Iterable[Row], picked: int = 0) -> None:
        self.clear_options()
        self.add(rows)
        if self.option_count:
            self.highlighted = min(picked, self.option_count - 1)
        else:
            self.add_option(Option(Text(f" {self._empty}"), disabled=True))

    def add(self, rows: Iterable[Row]) -> None:
        self.add_options([_laid_out(row) for row in rows])

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked == self.highlighted:
            self.post_message(KeyClicked("enter"))
        elif clicked is not None and not self.options[clicked].disabled:
            self.highlighted = clicked


def _laid_out(row: Row) -> Table:
    grid = Table.grid(expand=True, padding=(0, 1), pad_edge=True)
    grid.add_column(ratio=1, overflow="fold")
    grid.add_column(justify="right", no_wrap=True)
    detail = (f"\n{row.detail}" if row.detail else "", colours.MUTED)
    grid.add_row(Text.assemble(row.text, detail), Text(row.tail, row.tail_colour))
    return grid
