"""Home is the first screen. It knows who played last, and every place is one key away."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.app.games import Changes
from blackjack_tui.app.services import Overview, Services
from blackjack_tui.circuit.words import circuit_line
from blackjack_tui.daily.score import daily_line
from blackjack_tui.school import path
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.records import career_line, summary
from blackjack_tui.text.terms import counted, listed
from blackjack_tui.ui import places
from blackjack_tui.ui.help import help_dialog
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.setup_screen import MenuScreen
from blackjack_tui.ui.widgets.banner import Banner
from blackjack_tui.ui.widgets.lists import MenuEntry


class HomeRow(NamedTuple):
    """A row of home's menu opens either a place or a game."""

    key: str
    title: str
    about: str | Callable[[Overview], str]
    place: Callable[[Services, Overview, Changes], Place[None]] | None = None
    game: Callable[[Services, Changes], Viewer] | None = None

    def entry(self, overview: Overview) -> MenuEntry:
        about = self.about if isinstance(self.about, str) else self.about(overview)
        return MenuEntry(self.key, self.title, about)


# These follow Continue and Play.
_ROWS = (
    HomeRow("n", "New game", "choose the players, the table and the coach", places.new_game),
    HomeRow("r", "Circuit", lambda overview: circuit_line(overview.runs), places.circuit),
    HomeRow(
        "y",
        "Daily shoe",
        lambda overview: daily_line(overview.daily),
        game=lambda services, changes: services.daily.open_today(changes, animated=True),
    ),
    HomeRow("f", "Friends", "host a table over SSH", places.friends),
    HomeRow(
        "l",
        "School",
        lambda overview: overview.studies or "from your first hand to counting cards",
        places.school,
    ),
    HomeRow("w", "Ask", "what is the right play of any hand?", places.ask),
    HomeRow("a", "Lab", "what would counting earn?", places.lab),
    HomeRow(
        "s",
        "Records",
        lambda overview: career_line(overview.career) if overview.games else "no game yet",
        places.records,
    ),
)


def _who_and_where(setup: Setup) -> str:
    people = listed(setup.seat_names()[: setup.likely_players], "and")
    computers = f", with {counted(setup.computers, 'computer')}" if setup.computers else ""
    return f"{people} at {setup.table.title}{computers}"


class Home(MenuScreen):
    """This screen is the main menu. It holds all the services, in order to hand them on."""

    BINDINGS: ClassVar[Bindings] = [
        key("c", "continue"),
        key("p", "play"),
        *(key(row.key, f"open({index})") for index, row in enumerate(_ROWS)),
        key("d", "school('strategy')", "Strategy drill"),
        key("k", "school('running')", "Counting drill"),
        key("g", "school('chart')", "Chart"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, services: Services, overview: Overview, changes: Changes) -> None:
        super().__init__(services.calculator)
        self._services = services
        self._changes = changes
        self._marquee = Banner()
        self._show(overview)

    def compose(self) -> ComposeResult:
        yield from (self._marquee, Vertical(self.menu, self.card, classes="form"), self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "studies", self._show_studies)
        self.each_new_day("studies", self._show_studies)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        latest, table = self._overview.latest, self._overview.setup.table
        continuing = latest and self.menu.picked.key == "c"
        self.show_table(
            TableChoice(latest.title, latest.view.rules) if latest and continuing else table
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "continue" or bool(self._overview.latest)

    async def action_continue(self) -> None:
        if latest := self._overview.latest:
            await self.sit_down(
                partial(self._services.games.resume, latest.id, self._changes, True)
            )

    async def action_play(self) -> None:
        setup, options = self._overview.setup, self._overview.options._replace(**self._changes)
        await self.sit_down(partial(self._services.games.start, setup, options, True))

    async def action_open(self, index: int) -> None:
        row = _ROWS[index]
        if row.game:
            await self.sit_down(partial(row.game, self._services, self._changes))
        elif row.place:
            place = row.place(self._services, self._overview, self._changes)
            self.app.push_screen(place, self._back)

    def action_school(self, going_to: str) -> None:
        place = places.school(self._services, self._overview, self._changes, going_to)
        self.app.push_screen(place, self._back)

    def action_help(self) -> None:
        self.app.push_screen(help_dialog(*self._overview.setup.table, at_home=True))

    async def _show_studies(self) -> None:
        """This runs after the first frame, which waits neither for the school nor for grades."""

        def look_up() -> str:
            table = path.table_to_study(self._overview.setup.table)
            school = self._services.players.school(self._overview.player)
            school.catch_up(self._overview.setup.table.rules)
            return path.in_brief(path.progress(school, table.rules))

        with suppress(StoreError):
            await self._refresh_overview(await asyncio.to_thread(look_up))

    async def _back(self, _: None) -> None:
        await self._refresh_overview(self._overview.studies)
        self.work_on("studies", self._show_studies)
        self.on_option_list_option_highlighted()

    async def _refresh_overview(self, studies: str) -> None:
        self._show((await asyncio.to_thread(self._services.overview))._replace(studies=studies))

    def _show(self, overview: Overview) -> None:
        self._overview, latest = overview, overview.latest
        back = f"Welcome back, {overview.player}"
        self._marquee.show(back if overview.games else "Play money · press Enter to deal")
        entries = [MenuEntry("c", "Continue", summary(latest))] if latest else []
        entries += [
            MenuEntry("p", "Play afresh" if latest else "Play", _who_and_where(overview.setup))
        ]
        self.menu.show([*entries, *(row.entry(overview) for row in _ROWS)])
