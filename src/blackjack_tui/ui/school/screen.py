"""The school's hall: what there is to practise, at which table."""

import asyncio
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.table.house import House, Welcome
from blackjack_tui.training.count_drill import CountPlan
from blackjack_tui.training.drill import DrillPlan
from blackjack_tui.ui.hall import MenuHall
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.chart import ChartScreen
from blackjack_tui.ui.school.count_drill import CountDrillScreen
from blackjack_tui.ui.school.drill import DrillScreen
from blackjack_tui.ui.widgets.menu import Entry
from blackjack_tui.ui.widgets.table_choice import TablePicker
from blackjack_tui.ui.widgets.title import Title


class SchoolScreen(MenuHall):
    BINDINGS: ClassVar[Bindings] = [
        key("d", "drill"),
        key("k", "count"),
        key("g", "chart"),
        key("escape", "close", "Home"),
        key("right", "table(1)", "Another table"),
        key("left", "table(-1)"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, house: House, welcome: Welcome, going_to: str = "") -> None:
        """With `going_to`, an action's name, it only passes the player through."""
        super().__init__(house)
        self._welcome = welcome
        self._going_to = going_to
        self._school = house.school(welcome.player)
        self._picker = TablePicker(house.shelf, welcome.setup.table, 9)
        self._picker.can_focus = False
        self.menu.show(
            [
                Entry("d", "Strategy drill", "the chart, until you know it"),
                Entry("k", "Counting drill", "keep the count as the cards go by"),
                Entry("g", "Chart", "the best move for every hand"),
            ]
        )

    def compose(self) -> ComposeResult:
        title = Title(("School", self._welcome.player))
        yield Vertical(title, self._picker, self.card, self.menu, classes="form")
        yield self.footer

    async def on_mount(self) -> None:
        self.show_table(self._picker.table)
        if self._going_to:
            await self.run_action(self._going_to)

    async def on_choice_changed(self) -> None:
        self.show_table(self._picker.table)
        await asyncio.to_thread(self.house.remember_table, self._picker.table)

    def action_table(self, step: int) -> None:
        self._picker.action_step(step)

    def action_drill(self) -> None:
        self._open(DrillScreen(self._school, self._picker.table, DrillPlan()))

    def action_count(self) -> None:
        self._open(CountDrillScreen(self._school, self._picker.table, CountPlan()))

    def action_chart(self) -> None:
        self._open(ChartScreen(self.house.calculator, *self._picker.table))

    def _open(self, place: Place[None]) -> None:
        self.app.push_screen(place, self._back)

    def _back(self, _: None) -> None:
        if self._going_to and self.on_top:
            self.dismiss()
