"""The records open with a list of every saved game."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.app.games import Changes, Games
from blackjack_tui.app.players import Players
from blackjack_tui.engine import InputError
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import ListedGame, UnreadableGame
from blackjack_tui.text.records import last_played, summary
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.place import Bindings, button, key
from blackjack_tui.ui.records.players import PlayersScreen
from blackjack_tui.ui.setup_screen import SeatingScreen
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.lists import Row, Rows


class SavedGames(SeatingScreen):
    """On this screen a saved game can be continued or deleted."""

    BINDINGS: ClassVar[Bindings] = [
        button("enter", "continue", "Continue"),
        button("x", "delete", "Delete"),
        button("p", "players", "Players"),
        button("escape", "close", "Home"),
        key("delete", "delete"),
        key("s", "close"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, games: Games, players: Players, changes: Changes) -> None:
        super().__init__()
        self._games, self._players = games, players
        self._changes = changes
        self._listed: list[ListedGame | UnreadableGame] = []
        self._rows = Rows("There is no saved game.")

    def compose(self) -> ComposeResult:
        yield Title(("Records", "saved games, the latest first"))
        yield from (self._rows, self.buttons, self.footer)

    async def on_mount(self) -> None:
        await self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("continue", "delete") or bool(self._listed)

    async def action_continue(self) -> None:
        await self.sit_down(partial(self._games.resume, self._picked.id, self._changes, True))

    def action_players(self) -> None:
        self.app.push_screen(PlayersScreen(self._players), self._back)

    async def _back(self, _: None) -> None:
        await self._list()

    def action_delete(self) -> None:
        detail = f"{summary(self._picked)}. Its chips and history go for good."
        confirm = Confirm(f"Delete game {self._picked.id}?", detail, "Delete", "Keep")
        self.app.push_screen(confirm, self._delete)

    @property
    def _picked(self) -> ListedGame | UnreadableGame:
        return self._listed[self._rows.highlighted or 0]

    async def _list(self) -> None:
        self._listed = await asyncio.to_thread(self._games.saved)
        rows = (Row(f"{game.id}. {summary(game)}", last_played(game)) for game in self._listed)
        self._rows.show(rows, self._rows.highlighted or 0)
        self.show_keys()

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            try:
                await asyncio.to_thread(self._games.delete, self._picked.id)
            except (StoreError, InputError) as error:
                self.notice(str(error))
            await self._list()
