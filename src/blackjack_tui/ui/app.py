"""The app: from home to a table, its standings and back."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack_tui.app.house import House
from blackjack_tui.settings.setup import Setup
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.widgets.painted import FOUR_COLOURS
from blackjack_tui.ui.window import Window

if TYPE_CHECKING:
    from blackjack_tui.daily.table import DailyViewer
    from blackjack_tui.table.viewer import Viewer
    from blackjack_tui.ui.setup_screen import Seated


class BlackjackApp(Window):
    """Screens are imported as they are needed, which keeps the first frame early."""

    def __init__(
        self, house: House, setup: Setup, changes: Mapping[str, Any], viewer: Viewer | None = None
    ) -> None:
        """`changes` are the options that flags have set; `viewer` is a resumed game."""
        super().__init__()
        self._house = house
        self._setup = setup
        self._changes = changes
        self._from_home = False
        self._to_paste: list[str] = []  # Of a daily shoe, kept for when the screen closes.
        self.viewer = viewer

    async def on_mount(self) -> None:
        options = await asyncio.to_thread(self._house.options_for, self._setup, self._changes)
        if not self.viewer and self._setup.players:
            self.viewer = await asyncio.to_thread(self._house.start, self._setup, options, True)
        if self.viewer:
            self._sit_down(self.viewer)
            return
        await self._go_home()
        if self._setup.described:
            from blackjack_tui.ui.home.new_game import NewGame

            self.push_screen(NewGame(self._house, self._setup, options))

    def last_words(self) -> list[str]:
        words = self.viewer.leave() if self.viewer else super().last_words()
        return [*words, *self._to_paste]

    def ask_to_leave(self) -> None:
        from blackjack_tui.hosting.host import PlayingHost

        if not self.viewer:
            self.exit()
            return
        detail = "This game is not saved, so leaving ends it."
        if self.viewer.is_saved:
            detail = "The game is saved, and will go on from right here."
        if isinstance(self.viewer, PlayingHost):
            detail = f"That closes it for your friends too. {detail}"
        self.push_screen(Confirm("Leave the table?", detail, "Leave", "Stay"), self._leave_table)

    def on_seated(self, message: Seated) -> None:
        self._from_home = True
        self._sit_down(message.viewer)

    async def on_table_screen_ended(self) -> None:
        from blackjack_tui.daily.table import DailyViewer
        from blackjack_tui.ui.table.standings import StandingsScreen

        if isinstance(self.viewer, DailyViewer):
            await self._end_daily(self.viewer)
        elif self.viewer and self.viewer.options.counter:
            from blackjack_tui.ui.table.report_card import ReportCardScreen

            await asyncio.to_thread(self.viewer.stand_up)
            card = partial(ReportCardScreen, self.viewer)
            self.go_to(StandingsScreen(self.viewer.view, self._from_home, card))
        elif self.viewer:
            await asyncio.to_thread(self.viewer.leave)
            self.go_to(StandingsScreen(self.viewer.view, self._from_home))

    async def on_standings_screen_closed(self) -> None:
        await self._go_home()

    async def _end_daily(self, viewer: DailyViewer) -> None:
        from blackjack_tui.ui.table.daily_score import ScoreScreen

        words = await asyncio.to_thread(viewer.leave)
        if viewer.score:
            self.viewer, self._to_paste = None, ["", *words]
            self.go_to(ScoreScreen(viewer.score))
        else:
            await self._go_home()

    async def _leave_table(self, sure: bool | None) -> None:
        if sure and self._from_home:
            await self.on_table_screen_ended()
        elif sure:
            self.exit()

    async def _go_home(self) -> None:
        from blackjack_tui.ui.home.screen import Home

        self.viewer = None
        welcome = await asyncio.to_thread(self._house.welcome)
        self.set_class(
            self._changes.get("four_colours", welcome.options.four_colours), FOUR_COLOURS
        )
        self.go_to(Home(self._house, welcome, self._changes))

    def _sit_down(self, viewer: Viewer) -> None:
        from blackjack_tui.ui.table.kinds import screen_for

        self.viewer = viewer
        self.set_class(viewer.options.four_colours, FOUR_COLOURS)
        self.go_to(screen_for(viewer, self._house.calculator))
