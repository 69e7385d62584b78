"""The full-screen app leads from home to a table, to the game's ending, and back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from blackjack_tui.app.games import Changes
from blackjack_tui.app.services import Services
from blackjack_tui.engine import InputError
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui import places
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.home import Home
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.setup_screen import AskedForSchool, Seated
from blackjack_tui.ui.widgets.painted import FOUR_COLOURS
from blackjack_tui.ui.window import Window

if TYPE_CHECKING:  # Home opens without loading any table.
    from blackjack_tui.ui.circuit.ending import RunEnded
    from blackjack_tui.ui.table.hosted import NextGame


class BlackjackApp(Window):
    """This is the app of the players at the keyboard. A guest over SSH has a smaller one."""

    def __init__(
        self,
        services: Services,
        setup: Setup,
        changes: Changes,
        viewer: Viewer | None = None,
        first_place: Callable[[], Place[None]] | None = None,
    ) -> None:
        """`viewer` is a game that is open already. A `first_place` is shown instead of home."""
        super().__init__(services.preferences.looks)
        self._services = services
        self._setup = setup
        self._changes = changes
        self._first_place = first_place
        self._from_home = False
        self._to_paste: list[str] = []
        self._ended: Viewer | None = None
        self.viewer = viewer

    async def on_mount(self) -> None:
        services, setup = self._services, self._setup
        options = await asyncio.to_thread(services.preferences.options_for, setup, self._changes)
        self.appearance.pace = options.pace
        if not self.viewer and setup.players:
            self.viewer = await asyncio.to_thread(services.games.start, setup, options, True)
        if self.viewer:
            await self._sit_down(self.viewer)
            return
        if self._first_place:
            self.go_to(self._first_place())
            return
        await self._go_home()
        if setup.described:
            self.push_screen(places.new_game_from(services, setup, options))

    def last_words(self) -> list[str]:
        words = self.viewer.leave() if self.viewer else super().last_words()
        return [*words, *self._to_paste]

    def ask_to_leave(self) -> None:
        if not self.viewer or self.viewer is self._ended:
            self.exit()
            return
        detail = "This game is not saved, so leaving ends it."
        if self.viewer.is_saved:
            detail = "The game is saved, and will go on from right here."
        if warning := places.table_kind(self.viewer).warning:
            detail = f"{warning} {detail}"
        self.push_screen(Confirm("Leave the table?", detail, "Leave", "Stay"), self._leave_table)

    async def on_seated(self, message: Seated) -> None:
        self._from_home = True
        await self._sit_down(message.viewer)

    def on_next_game(self, message: "NextGame") -> None:
        self.viewer = message.guest
        self.go_to(message.screen)

    def on_run_ended(self, message: "RunEnded") -> None:
        self._to_paste = ["", *message.to_share]

    def on_asked_for_school(self, message: AskedForSchool) -> None:
        self.push_screen(message.screen(self._services.players.school(message.player)))

    async def on_table_screen_ended(self) -> None:
        if not self.viewer:
            return
        self._ended = self.viewer
        ending = await places.table_kind(self.viewer).end(self.viewer, self._from_home)
        if ending.to_paste is not None:
            self.viewer, self._to_paste = None, ["", *ending.to_paste]
        if ending.place:
            self.go_to(ending.place(self._services, self._changes))
        elif ending.screen:
            self.go_to(ending.screen)
        elif self._from_home:
            await self._go_home()
        else:
            self.exit()

    async def on_standings_screen_closed(self) -> None:
        await self._go_home()

    async def on_standings_screen_again(self) -> None:
        # A second press may come after the new table has opened.
        if not (last := self.viewer) or last is not self._ended:
            return
        carry = self._setup.carry
        if self._from_home or not self._setup.described:
            carry = (await asyncio.to_thread(self._services.overview)).setup.carry
        setup = Setup.like(last.title, last.view)._replace(carry=carry, practice=last.is_practice)
        try:
            viewer = await asyncio.to_thread(self._services.games.start, setup, last.options, True)
        except InputError as error:
            if isinstance(self.screen, Place):
                self.screen.notice(str(error))
        else:
            await self._sit_down(viewer)

    async def _leave_table(self, sure: bool | None) -> None:
        if sure:
            await self.on_table_screen_ended()

    async def _go_home(self) -> None:
        from_a_table, self.viewer = self._ended is not None, None
        asks_name = from_a_table and await asyncio.to_thread(self._services.players.lacks_name)
        overview = await asyncio.to_thread(self._services.overview)
        self.set_class(overview.options._replace(**self._changes).four_colours, FOUR_COLOURS)
        self.go_to(Home(self._services, overview, self._changes, asks_name))

    async def _sit_down(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.set_class(viewer.options.four_colours, FOUR_COLOURS)
        screen = places.table_kind(viewer).screen(viewer, self._services.calculator)
        # Whoever describes a game with flags, or plays as a counter, is no beginner.
        if self._from_home and not viewer.options.counter:
            with suppress(StoreError):
                name = viewer.view.seats[0].name
                career = await asyncio.to_thread(self._services.players.career, name)
                screen.introduce_keys(career.tally.rounds)
        self.go_to(screen)
