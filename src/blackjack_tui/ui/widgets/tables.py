"""A table's sign: who it is for, its rules in brief and its house edge."""

import asyncio
from typing import NamedTuple

from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.rules import in_brief, who_it_is_for
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.painted import Painted


class Sign(NamedTuple):
    table: TableChoice
    house_edge: float | None = None


class TableCard(Painted[Sign]):
    def paint(self, canvas: Canvas, model: Sign) -> None:
        (title, rules), width = model.table, canvas.width - 4
        canvas.frame(canvas.area, ink(colours.FELT_LINE))
        canvas.write(2, 0, f" {title} ", ink(colours.GOLD, bold=True))
        if model.house_edge is not None:
            edge = f" {edge_words(model.house_edge)} "
            canvas.right(canvas.width - 2, 0, (edge, ink(colours.SKY)))
        each = (*in_brief(rules), *(SIDE_BETS[key].name for key in rules.side_bets))
        facts = " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in each)
        lines = [(line, colours.CREAM) for line in wrapped(who_it_is_for(title, rules), width)]
        lines += [(line.strip("· "), colours.MUTED) for line in wrapped(facts, width)]
        for y, (line, colour) in enumerate(lines[: canvas.height - 2], 1):
            canvas.write(2, y, shortened(line, width), ink(colour))


class TablePicker(Choice):
    """The shelf's tables, and `first` too if it is none of them."""

    def __init__(self, shelf: SavedTables, first: TableChoice, indent: int) -> None:
        super().__init__(Offer("Table", [first.title]), indent)
        self._shelf = shelf
        self._tables = [first]

    @property
    def table(self) -> TableChoice:
        return self._tables[self.offer.chosen]

    async def on_mount(self) -> None:
        await self.offer_shelf(self.table)

    async def offer_shelf(self, chosen: TableChoice) -> None:
        tables = await asyncio.to_thread(self._shelf.tables)
        self._tables = tables if chosen in tables else [*tables, chosen]
        titles = [table.title for table in self._tables]
        self.show(Offer("Table", titles, self._tables.index(chosen)))
