"""The players' screen lists everyone who has played here, with the figures of their careers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.app.players import Players
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import signed
from blackjack_tui.store.careers import Career
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import career_figures, career_line
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.dialogs import AskText, Confirm
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.records.player_page import PlayerPage
from blackjack_tui.ui.widgets.labels import FigureList, Title
from blackjack_tui.ui.widgets.lists import Row, Rows


class PlayersScreen(Place[None]):
    """On this screen a player's career can be read, and the player renamed or deleted."""

    BINDINGS: ClassVar[Bindings] = [
        button("enter", "open", "Open"),
        button("r", "rename", "Rename"),
        button("x", "delete", "Delete"),
        button("escape", "close", "Back"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, players: Players) -> None:
        super().__init__()
        self._players = players
        self._careers: list[Career] = []
        self._rows = Rows("Nobody has played yet.")
        self._figures = FigureList()

    def compose(self) -> ComposeResult:
        yield Title(("Players", "the latest first"))
        yield from (Horizontal(self._rows, self._figures), self.buttons, self.footer)

    async def on_mount(self) -> None:
        await self._list()
        self.work_on("grades", self._grade)

    async def _grade(self) -> None:
        with suppress(StoreError):  # With a disk that takes no grades, the figures stay.
            while await asyncio.to_thread(self._players.grade_some):
                pass
            await self._list()

    def on_option_list_option_highlighted(self) -> None:
        self._figures.show(career_figures(self._picked) if self._careers else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("open", "rename", "delete") or bool(self._careers)

    def action_open(self) -> None:
        self.app.push_screen(PlayerPage(self._players, self._picked))

    def action_rename(self) -> None:
        async def rename(name: str | None) -> None:
            if name is not None:
                await self._change(partial(self._players.rename, self._picked.name, name))

        self.app.push_screen(AskText(f"Rename {self._picked.name}", self._picked.name), rename)

    def action_delete(self) -> None:
        async def delete(sure: bool | None) -> None:
            if sure:
                await self._change(partial(self._players.delete, self._picked.name))

        detail = "Their career and all that they have learnt go for good. Their games stay."
        self.app.push_screen(
            Confirm(f"Delete {self._picked.name}?", detail, "Delete", "Keep"), delete
        )

    @property
    def _picked(self) -> Career:
        return self._careers[self._rows.highlighted or 0]

    async def _change(self, change: Callable[[], object]) -> None:
        try:
            await asyncio.to_thread(change)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        await self._list()

    async def _list(self) -> None:
        self._careers = await asyncio.to_thread(self._players.careers)
        rows = (
            Row(
                each.name,
                signed(each.tally.net),
                colours.of_net(each.tally.net),
                career_line(each),
            )
            for each in self._careers
        )
        self._rows.show(rows, self._rows.highlighted or 0)
        self.on_option_list_option_highlighted()
        self.show_keys()
