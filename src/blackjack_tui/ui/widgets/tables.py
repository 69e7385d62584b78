"""These widgets let a player choose a table, and describe the chosen one."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.rules import in_brief, table_line, who_it_is_for
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.lists import Rows
from blackjack_tui.ui.widgets.painted import Painted

_LONGEST_TITLE = 22


class TableSummary(NamedTuple):
    """A table, with its house edge once that is known."""

    table: TableChoice
    house_edge: float | None = None


class TableCard(Painted[TableSummary]):
    """A framed card that says who a table is for, its rules in brief and its house edge."""

    def paint(self, canvas: Canvas, model: TableSummary) -> None:
        (title, rules), width = model.table, canvas.width - 4
        canvas.frame(canvas.area, ink(colours.FELT_LINE))
        canvas.write(2, 0, f" {title} ", ink(colours.GOLD, bold=True))
        if model.house_edge is not None:
            edge = f" {edge_words(model.house_edge)} "
            canvas.right(canvas.width - 2, 0, (edge, ink(colours.SKY)))
        each = (*in_brief(rules), *(SIDE_BETS[key].name for key in rules.side_bets))
        facts = " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in each)
        lines = [(line, colours.CREAM) for line in wrapped(who_it_is_for(model.table), width)]
        lines += [(line.strip("· "), colours.MUTED) for line in wrapped(facts, width)]
        for y, (line, colour) in enumerate(lines[: canvas.height - 2], 1):
            canvas.write(2, y, shortened(line, width), ink(colour))


class TableList(Rows):
    """A list of tables, each with a line on what sets it apart."""

    def __init__(self) -> None:
        super().__init__("")

    def show_tables(self, tables: Sequence[TableChoice], picked: TableChoice) -> None:
        width = min(_LONGEST_TITLE, max(cell_len(str(table.title)) for table in tables))
        self.set_options(
            Content.assemble(
                (f" {set_cell_size(shortened(str(table.title), width), width)}   ", "bold"),
                table_line(table),
            )
            for table in tables
        )
        self.highlighted = tables.index(picked)


class TablePicker(Choice):
    """A form's row of the built-in and saved tables, and of `first` if it is none of them."""

    def __init__(self, shelf: SavedTables, first: TableChoice, indent: int) -> None:
        super().__init__(ChoiceValues("Table", [str(first.title)]), indent)
        self._shelf = shelf
        self.tables = [first]

    @property
    def table(self) -> TableChoice:
        return self.tables[self.offer.chosen]

    async def on_mount(self) -> None:
        await self.offer_tables(self.table)

    async def offer_tables(self, chosen: TableChoice) -> None:
        tables = await asyncio.to_thread(self._shelf.tables)
        self.tables = tables if chosen in tables else [*tables, chosen]
        titles = [str(table.title) for table in self.tables]
        self.show(ChoiceValues("Table", titles, self.tables.index(chosen)))
