"""Home knows who you are, and every place is one key away."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.app.house import House, Welcome
from blackjack_tui.daily.score import daily_line
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import TableChoice, named
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import career_line, summary
from blackjack_tui.text.terms import counted, listed
from blackjack_tui.ui.place import Bindings, key
from blackjack_tui.ui.setup_screen import MenuScreen
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.menu import Entry


def company(setup: Setup) -> str:
    people = listed(setup.seat_names()[: setup.likely_players], "and")
    computers = f", with {counted(setup.computers, 'computer')}" if setup.computers else ""
    return f"{people} at {setup.table.title}{computers}"


class Home(MenuScreen):
    BINDINGS: ClassVar[Bindings] = [
        key("c", "continue"),
        key("p", "play"),
        key("n", "new_game"),
        key("y", "daily"),
        key("f", "friends"),
        key("l", "school"),
        key("a", "lab"),
        key("s", "records"),
        key("d", "school('drill')", "Strategy drill"),
        key("k", "school('running')", "Counting drill"),
        key("g", "school('chart')", "Chart"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, house: House, welcome: Welcome, changes: Mapping[str, Any]) -> None:
        """`changes` are the options that flags have set."""
        super().__init__(house)
        self._changes = changes
        self._marquee = Marquee()
        self._welcome = welcome
        self._studies = "from your first hand to counting cards"
        self._show(welcome)

    def compose(self) -> ComposeResult:
        yield from (self._marquee, Vertical(self.menu, self.card, classes="form"), self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "studies", self._show_studies)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        latest, table = self._welcome.latest, self._welcome.setup.table
        continuing = latest and self.menu.picked.key == "c"
        self.show_table(
            TableChoice(latest.title, latest.view.rules) if latest and continuing else table
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "continue" or bool(self._welcome.latest)

    async def action_continue(self) -> None:
        if latest := self._welcome.latest:
            await self.sit_down(partial(self.house.resume, latest.id, self._changes, True))

    async def action_play(self) -> None:
        options = self._welcome.options._replace(**self._changes)
        await self.sit_down(partial(self.house.start, self._welcome.setup, options, True))

    def action_new_game(self) -> None:
        from blackjack_tui.ui.home.new_game import NewGame

        options = self._welcome.options._replace(**self._changes)
        self.app.push_screen(NewGame(self.house, self._welcome.setup, options), self._back)

    async def action_daily(self) -> None:
        # Asked again, since home may have stood open past midnight.
        today = (await asyncio.to_thread(self.house.welcome)).daily
        if today.game and today.score is not None:
            await self.sit_down(partial(self.house.resume, today.game, self._changes, True))
        else:
            await self.sit_down(partial(self.house.daily, None, None, self._changes, True))

    def action_friends(self) -> None:
        from blackjack_tui.ui.home.new_game import Friends

        setup = self._welcome.setup._replace(names=self._welcome.setup.names[:1])
        options = self._welcome.options._replace(**self._changes)
        self.app.push_screen(Friends(self.house, setup, options), self._back)

    def action_school(self, going_to: str = "") -> None:
        from blackjack_tui.ui.school.screen import SchoolScreen

        self.app.push_screen(SchoolScreen(self.house, self._welcome, going_to), self._back)

    def action_lab(self) -> None:
        from blackjack_tui.ui.lab.screen import LabScreen

        # A shuffle before every round leaves nothing to count.
        table = self._welcome.setup.table
        table = table if table.rules.penetration else named("vegas")
        self.app.push_screen(LabScreen(self.house, self._welcome.player, table), self._back)

    def action_records(self) -> None:
        from blackjack_tui.ui.records.saved_games import SavedGames

        self.app.push_screen(SavedGames(self.house, self._changes), self._back)

    def action_help(self) -> None:
        from blackjack_tui.ui.help import help_sheet

        self.app.push_screen(help_sheet(*self._welcome.setup.table, at_home=True))

    async def _show_studies(self) -> None:
        """After the first frame, which does not wait for the school or for the grades."""

        def look_up() -> str:
            from blackjack_tui.school import path

            table = path.table_to_study(self._welcome.setup.table)
            school = self.house.school(self._welcome.player)
            school.catch_up(self._welcome.setup.table.rules)
            return path.in_brief(path.progress(school, table.rules))

        with suppress(StoreError):
            self._studies = await asyncio.to_thread(look_up)
            self._show(await asyncio.to_thread(self.house.welcome))

    async def _back(self, _: None) -> None:
        self._show(await asyncio.to_thread(self.house.welcome))
        self.work_on("studies", self._show_studies)
        self.on_option_list_option_highlighted()

    def _show(self, welcome: Welcome) -> None:
        self._welcome, known = welcome, welcome.games > 0
        greeting = (
            f"Welcome back, {welcome.player}" if known else "Play money · press Enter to deal"
        )
        self._marquee.show(greeting)
        entries = [Entry("c", "Continue", summary(welcome.latest))] if welcome.latest else []
        entries += [
            Entry("p", "Play afresh" if welcome.latest else "Play", company(welcome.setup)),
            Entry("n", "New game", "choose the players, the table and the coach"),
            Entry("y", "Daily shoe", daily_line(welcome.daily)),
            Entry("f", "Friends", "host a table over SSH"),
            Entry("l", "School", self._studies),
            Entry("a", "Lab", "what would counting earn?"),
            Entry("s", "Records", career_line(welcome.career) if known else "no game yet"),
        ]
        self.menu.show(entries)
