"""The app: which screen is up, and how a game starts and ends."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.game import Game
from blackjack_tui.narration.story import THANKS
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import latest_to_continue
from blackjack_tui.ui.art.palette import CSS_COLOURS
from blackjack_tui.ui.key_guard import KeyGuard

if TYPE_CHECKING:
    from blackjack_tui.ui.calculator import Calculator

LEAST_SIZE = (80, 24)
_NO_COLOUR = (NoColor(),)


class BlackjackApp(App[None]):
    """Screens are imported as they are needed, which keeps the first frame early."""

    TITLE = "Blackjack"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, setup: Setup, options: Options, database: Database, game: Game | None = None
    ) -> None:
        super().__init__()
        self.theme = "textual-dark"
        self.setup = setup
        self.options = options
        self.database = database
        self.game = game
        self.guard = KeyGuard()
        self.only_screen: Callable[[], Screen[None]] | None = None  # In place of the lobby.
        self.last_words = THANKS  # Printed on leaving, where there are no standings.
        self._calculator: Calculator | None = None

    @property
    def calculator(self) -> "Calculator":
        from blackjack_tui.ui.calculator import Calculator

        self._calculator = self._calculator or Calculator()
        return self._calculator

    def on_unmount(self) -> None:
        self.workers.cancel_all()
        if self._calculator:
            self._calculator.close()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(CSS_COLOURS)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is greys, which are colours still, and dim ones.
        return _NO_COLOUR if self.no_color else ()

    async def on_mount(self) -> None:
        if not self.is_headless:
            for name in ("SIGINT", "SIGTERM", "SIGHUP"):
                with suppress(AttributeError, NotImplementedError):  # Windows has neither.
                    asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        if self.only_screen:
            self._go_to(self.only_screen())
        elif self.game:
            self._sit_down(self.game)
        elif self.setup.players:
            await self.start(self.setup)
        else:
            await self.show_lobby()

    def on_resize(self) -> None:
        self.call_later(self.check_size)

    def check_size(self) -> None:
        small = self.size.width < LEAST_SIZE[0] or self.size.height < LEAST_SIZE[1]
        if not small and len(self.screen_stack) <= 2:
            return
        from blackjack_tui.ui.screens.dialogs import TooSmall

        if small and not any(isinstance(screen, TooSmall) for screen in self.screen_stack):
            self.push_screen(TooSmall(LEAST_SIZE))
        elif not small and isinstance(self.screen, TooSmall):
            self.pop_screen()

    async def show_lobby(self) -> None:
        from blackjack_tui.ui.screens.lobby import Lobby

        if self.game:
            await asyncio.to_thread(self.game.save.close)
        self.game = None
        latest = await asyncio.to_thread(latest_to_continue, self.database)
        self._go_to(Lobby(self.setup, self.options, latest))

    async def start(self, setup: Setup) -> None:
        self._sit_down(await asyncio.to_thread(Game.start, setup, self.database))
        # A later game keeps the company and the table, but not the cards.
        self.setup = setup._replace(seed=None, stack="", described=False)

    async def resume(self, game: int) -> None:
        self._sit_down(await asyncio.to_thread(Game.resume, game, self.database))

    def _sit_down(self, game: Game) -> None:
        from blackjack_tui.ui.screens.table import TableScreen

        self.game = game
        self._go_to(TableScreen(game, self.options))
        if self._calculator and self.options.coach == "off":
            self._calculator.rest()

    def show_standings(self) -> None:
        from blackjack_tui.ui.screens.standings import StandingsScreen

        if self.game:
            self._go_to(StandingsScreen(self.game.view))

    def go_back(self) -> None:
        if self.only_screen:
            self.exit()
        else:
            self.last_words = THANKS
            self.pop_screen()

    def ask_to_leave(self) -> None:
        from blackjack_tui.ui.screens.dialogs import Confirm

        if not self.game:
            self.exit()
            return
        detail = "The game is saved, and will go on from right here."
        if self.game.save.trouble or not self.database.path:
            detail = "This game is not saved, so leaving ends it."
        confirm = Confirm("Leave the table?", detail, "Leave", "Stay")
        self.push_screen(confirm, lambda leave: self.exit() if leave else None)

    def _go_to(self, screen: Screen[None]) -> None:
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        self.call_later(self.check_size)

    @property
    def failure(self) -> Exception | None:
        return self._exception

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback here; `failure` is reported in a line instead."""
