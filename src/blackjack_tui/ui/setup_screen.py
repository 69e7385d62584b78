"""The screens that lead to a game share these base classes, and these messages to the app."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.message import Message

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store import daily
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.menu import Menu
from blackjack_tui.ui.widgets.tables import TableCard, TableSummary

_DATE_CHECK_SECONDS = 20.0  # A timer for midnight itself would be late after the computer slept.


class Seated(Message):
    """A player has sat down, and the app should show their table."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self.viewer = viewer


class AskedForSchool(Message):
    """A screen that has no `School` asks the app to open another with this player's."""

    def __init__(self, player: str, screen: Callable[[School], Place[None]]) -> None:
        super().__init__()
        self.player = player
        self.screen = screen


class SeatingScreen(Place[None]):
    """This is a screen from which a player can sit down at a table."""

    _seated = False

    async def sit_down(self, take_seat: Callable[[], Viewer]) -> None:
        if self._seated:  # A second Enter, typed before the table has opened.
            return
        try:
            viewer = await asyncio.to_thread(take_seat)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        else:
            self._seated = True
            self.post_message(Seated(viewer))


class SetupScreen(SeatingScreen):
    """This is a seating screen that also shows a table's rules and its house edge."""

    def __init__(self, calculator: Calculator) -> None:
        super().__init__()
        self.calculator = calculator
        self.card = TableCard()

    def show_table(self, table: TableChoice) -> None:
        async def add_edge() -> None:
            chart = await asyncio.wrap_future(self.calculator.chart(table.rules))
            if self.card.model and self.card.model.table == table:
                self.card.show(TableSummary(table, chart.house_edge))

        if not self.card.model or self.card.model.table != table:
            self.card.show(TableSummary(table))
            self.call_after_refresh(self.work_on, "edge", add_edge)


class MenuScreen(SetupScreen):
    """This is a setup screen with a menu. Enter stands for the key of the entry that is picked."""

    BINDINGS: ClassVar[Bindings] = [
        key("enter", "pick", "Go"),
        key("up", "move(-1)"),
        key("down", "move(1)"),
    ]

    def __init__(self, calculator: Calculator) -> None:
        super().__init__(calculator)
        self.menu = Menu()

    def each_new_day(self, topic: str, job: Callable[[], Awaitable[object]]) -> None:
        """Run a job whenever the date changes, since scores and what is due change with it."""
        shown = daily.today()

        def check() -> None:
            nonlocal shown
            if shown != (today := daily.today()):
                shown = today
                self.work_on(topic, job)

        self.set_interval(_DATE_CHECK_SECONDS, check)

    def action_move(self, rows: int) -> None:
        self.menu.highlighted = (self.menu.highlighted + rows) % len(self.menu.entries)

    async def action_pick(self) -> None:
        if active := self.active_bindings.get(self.menu.picked.key):
            await self.run_action(active.binding.action)
