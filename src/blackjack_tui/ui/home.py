"""Home is the first screen. It knows who played last, and every place is one key away."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.app import home
from blackjack_tui.app.games import Changes
from blackjack_tui.app.home import Destination, HomeRow
from blackjack_tui.app.services import Overview, Services
from blackjack_tui.engine import InputError
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.ui import places
from blackjack_tui.ui.dialogs import AskText
from blackjack_tui.ui.help import home_dialog
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.setup_screen import MenuScreen
from blackjack_tui.ui.widgets.banner import Banner
from blackjack_tui.ui.widgets.menu import MenuEntry

# The other destinations are games, which `Home` deals by itself.
_PLACES: dict[Destination, Callable[[Services, Overview, Changes], Place[None]]] = {
    Destination.COURSE: places.next_lesson,
    Destination.NEW_GAME: places.new_game,
    Destination.FRIENDS: places.friends,
    Destination.CIRCUIT: places.circuit,
    Destination.SCHOOL: places.school,
    Destination.ASK: places.ask,
    Destination.LAB: places.lab,
    Destination.RECORDS: places.records,
}
_EVERYTHING_ELSE = "e"


def _keys_of(row: HomeRow) -> str:
    if row.goes_to is Destination.QUICK_GAME:
        return f"1-{MAX_SEATS}"
    return row.goes_to.value if row.goes_to else _EVERYTHING_ELSE


class Home(MenuScreen):
    """This screen is the main menu. It holds all the services, in order to hand them on.

    A destination's key works whether or not its row is shown.
    """

    BINDINGS: ClassVar[Bindings] = [
        key(Destination.CONTINUE.value, "continue"),
        key(Destination.PLAY.value, "play"),
        key(Destination.CASINO_GAME.value, "casino_game"),
        key(Destination.DAILY.value, "daily"),
        *(key(str(players), f"quick_game({players})") for players in range(1, MAX_SEATS + 1)),
        *(key(place.value, f"open({place.value!r})") for place in _PLACES),
        key(_EVERYTHING_ELSE, "everything_else"),
        key("escape", "fold", "Back"),
        key("d", "school('strategy')", "Strategy drill"),
        key("k", "school('running')", "Count drill"),
        key("g", "school('chart')", "Chart"),
        key("f2", "looks", "Looks"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self, services: Services, overview: Overview, changes: Changes, asks_name: bool = False
    ) -> None:
        super().__init__(services.calculator)
        self._services = services
        self._changes = changes
        self._asks_name = asks_name
        self._marquee = Banner()
        self._unfolded = False  # Whether a newcomer has asked for everything else.
        self._show(overview)

    def compose(self) -> ComposeResult:
        yield from (self._marquee, Vertical(self.menu, self.card, classes="form"), self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "overview", self._show_in_full)
        self.each_new_day("overview", self._show_in_full)
        self.on_menu_highlighted()
        if self._asks_name:
            self.app.push_screen(AskText(home.ASK_NAME, no="Go without"), self._take_name)

    def on_menu_highlighted(self) -> None:
        latest, table = self._overview.latest, self._overview.setup.table
        if latest and self._picked.goes_to is Destination.CONTINUE:
            table = TableChoice(latest.title, latest.view.rules)
        if self.card.display:
            self.show_table(table)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "continue": bool(self._overview.latest),
            "everything_else": self._has_first_choices,
            "fold": home.is_new(self._overview) and self._unfolded,
        }.get(action, True)

    def show_keys(self) -> None:
        """The drills' keys are listed only beside the full menu."""
        if not home.is_new(self._overview):
            super().show_keys()
        else:
            back = [("escape", "Back")] if self._unfolded else []
            self.footer.show([("enter", "Go"), *back, ("?", "Help"), ("q", "Leave")])

    async def action_pick(self) -> None:
        if not (destination := self._picked.goes_to):
            self.action_everything_else()
        elif active := self.active_bindings.get(destination.value):
            await self.run_action(active.binding.action)

    def action_everything_else(self) -> None:
        self._unfolded = True
        self._show(self._overview)
        self.menu.highlighted = 0

    def action_fold(self) -> None:
        self._unfolded = False
        self._show(self._overview)
        self.menu.highlighted = len(self._rows) - 1

    async def action_continue(self) -> None:
        if latest := self._overview.latest:
            await self.sit_down(
                partial(self._services.games.resume, latest.id, self._changes, True)
            )

    async def action_play(self) -> None:
        await self._deal(self._overview.setup)

    async def action_quick_game(self, players: int) -> None:
        await self._deal(home.quick_game(self._overview, players))

    async def action_casino_game(self) -> None:
        await self._deal(home.casino_game(self._overview))

    async def action_daily(self) -> None:
        await self.sit_down(partial(self._services.daily.open_today, self._changes, True))

    def action_open(self, destination: str) -> None:
        place = _PLACES[Destination(destination)](self._services, self._overview, self._changes)
        self.app.push_screen(place, self._back)

    def action_school(self, going_to: str) -> None:
        place = places.school(self._services, self._overview, self._changes, going_to)
        self.app.push_screen(place, self._back)

    def action_help(self) -> None:
        self.app.push_screen(home_dialog(*self._overview.setup.table))

    @property
    def _picked(self) -> HomeRow:
        return self._rows[self.menu.highlighted]

    @property
    def _has_first_choices(self) -> bool:
        return home.is_new(self._overview) and not self._unfolded

    async def _deal(self, setup: Setup) -> None:
        options = self._overview.options._replace(**self._changes)
        await self.sit_down(partial(self._services.games.start, setup, options, True))

    async def _take_name(self, name: str | None) -> None:
        try:
            await asyncio.to_thread(self._services.players.take_name, name or "")
        except (InputError, StoreError) as error:  # The next return from a table asks again.
            self.notice(str(error))
        else:
            await self._back(None)

    async def _show_in_full(self) -> None:
        """This runs after the first frame, which waits neither for the school nor for grades."""
        with suppress(StoreError):
            self._show(await asyncio.to_thread(home.full_overview, self._services))

    async def _back(self, _: None) -> None:
        overview = await asyncio.to_thread(self._services.overview)
        self._show(overview._replace(waiting=self._overview.waiting))
        self.work_on("overview", self._show_in_full)

    def _show(self, overview: Overview) -> None:
        self._overview = overview
        self._rows = (home.every_row if self._unfolded else home.home_rows)(overview)
        back = f"Welcome back, {overview.player}"
        self._marquee.show("Play money · press Enter to deal" if home.is_new(overview) else back)
        self.card.display = self._rows[0].goes_to in (Destination.CONTINUE, Destination.PLAY)
        self.menu.show([MenuEntry(_keys_of(row), row.title, row.about) for row in self._rows])
        self.set_class(self._has_first_choices, "-first-choices")
        if self.is_mounted:
            self.show_keys()
