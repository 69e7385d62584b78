"""What the places before a game share: a menu, a table's sign, and the way to a seat."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.message import Message

from blackjack_tui.app.house import House
from blackjack_tui.engine import InputError
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.menu import Menu
from blackjack_tui.ui.widgets.tables import Sign, TableCard

if TYPE_CHECKING:
    from blackjack_tui.table.viewer import Viewer


class Seated(Message):
    def __init__(self, viewer: "Viewer") -> None:
        super().__init__()
        self.viewer = viewer


class SetupScreen(Place[None]):
    def __init__(self, house: House) -> None:
        super().__init__()
        self.house = house
        self.card = TableCard()
        self._seated = False

    def show_table(self, table: TableChoice) -> None:
        async def add_edge() -> None:
            chart = await asyncio.wrap_future(self.house.calculator.chart(table.rules))
            if self.card.model and self.card.model.table == table:
                self.card.show(Sign(table, chart.house_edge))

        if not self.card.model or self.card.model.table != table:
            self.card.show(Sign(table))
            self.call_after_refresh(self.work_on, "edge", add_edge)

    async def sit_down(self, take_seat: Callable[[], "Viewer"]) -> None:
        if self._seated:  # A second Enter, typed before the table has opened.
            return
        try:
            viewer = await asyncio.to_thread(take_seat)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        else:
            self._seated = True
            self.post_message(Seated(viewer))


class MenuScreen(SetupScreen):
    """Enter stands for the key of the entry that is picked."""

    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "pick", "Go"),
        key("up", "move(-1)"),
        key("down", "move(1)"),
    ]

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.menu = Menu()

    def action_move(self, rows: int) -> None:
        self.menu.highlighted = ((self.menu.highlighted or 0) + rows) % self.menu.option_count

    async def action_pick(self) -> None:
        if active := self.active_bindings.get(self.menu.picked.key):
            await self.run_action(active.binding.action)
