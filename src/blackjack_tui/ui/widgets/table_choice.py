"""A form's row of tables."""

import asyncio

from blackjack_tui.choices.shelf import Shelf
from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.ui.widgets.choice import Choice, Offer


class TablePicker(Choice):
    """The shelf's tables, and `first` too if it is none of them."""

    def __init__(self, shelf: Shelf, first: TableChoice, indent: int) -> None:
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
