"""The app: from the lobby to a table, its standings and back."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from blackjack_tui.choices.setup import Setup
from blackjack_tui.table.house import House
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.window import Window

if TYPE_CHECKING:
    from blackjack_tui.ui.home.lobby import Lobby


class BlackjackApp(Window):
    """Screens are imported as they are needed, which keeps the first frame early."""

    def __init__(
        self, house: House, setup: Setup, changes: Mapping[str, Any], viewer: Viewer | None = None
    ) -> None:
        """`viewer` is a game that has been resumed already."""
        super().__init__()
        self._house = house
        self._setup = setup
        self._options = house.options_for(setup, changes)
        self.viewer = viewer

    async def on_mount(self) -> None:
        if not self.viewer and self._setup.players:
            start = self._house.start
            self.viewer = await asyncio.to_thread(start, self._setup, self._options, animated=True)
        if self.viewer:
            self._sit_down(self.viewer)
        else:
            await self._go_home()

    def last_words(self) -> list[str]:
        return self.viewer.leave() if self.viewer else super().last_words()

    def ask_to_leave(self) -> None:
        if not self.viewer:
            self.exit()
            return
        detail = "This game is not saved, so leaving ends it."
        if self.viewer.is_saved:
            detail = "The game is saved, and will go on from right here."
        confirm = Confirm("Leave the table?", detail, "Leave", "Stay")
        self.push_screen(confirm, lambda leave: self.exit() if leave else None)

    def on_lobby_seated(self, message: "Lobby.Seated") -> None:
        self._setup, self._options = message.setup, message.viewer.options
        self._sit_down(message.viewer)

    def on_table_screen_ended(self) -> None:
        from blackjack_tui.ui.table.standings import StandingsScreen

        if self.viewer:
            self.go_to(StandingsScreen(self.viewer.view))

    async def on_standings_screen_closed(self) -> None:
        await self._go_home()

    async def _go_home(self) -> None:
        from blackjack_tui.ui.home.lobby import Lobby

        if self.viewer:
            await asyncio.to_thread(self.viewer.leave)
            self.viewer, self._setup = None, self._setup._replace(described=False)
        latest = await asyncio.to_thread(self._house.latest_to_continue)
        self.go_to(Lobby(self._house, self._setup, self._options, latest))

    def _sit_down(self, viewer: Viewer) -> None:
        from blackjack_tui.ui.table.screen import TableScreen

        self.viewer = viewer
        self.go_to(TableScreen(viewer, self._house.calculator))
