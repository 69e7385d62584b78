"""Every saved game, to continue or delete."""

import asyncio

from textual.app import ComposeResult

from blackjack_tui.engine import InputError
from blackjack_tui.narration.records import last_played, summary
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import Listing, delete_game, list_games
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.screens.dialogs import Confirm
from blackjack_tui.ui.widgets.header import Title
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer
from blackjack_tui.ui.widgets.rows import Row, Rows

_FOOTER = (("up", "Up"), ("down", "Down"), ("q", "Leave"))


class SavedGames(KeyScreen[int | None]):
    """Dismissed with the number of the game to continue."""

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Listing] = []
        self._rows = Rows("There is no saved game.")
        self._footer = Footer(_FOOTER)

    def compose(self) -> ComposeResult:
        yield Title(("Saved games", "the latest first"))
        yield self._rows
        yield Buttons([("enter", "Continue"), ("x", "Delete"), ("escape", "Back")])
        yield self._footer

    async def on_mount(self) -> None:
        await self._list()

    async def press(self, key: str) -> None:
        self._footer.show(_FOOTER)
        if key in ("escape", "s"):
            self.dismiss(None)
        elif key == "q":
            self.casino.ask_to_leave()
        elif not self._games or self._rows.move(key):
            return
        elif key == "enter":
            self.dismiss(self._picked.id)
        elif key in ("x", "delete"):
            detail = f"{summary(self._picked)}. Its chips and history go for good."
            confirm = Confirm(f"Delete game {self._picked.id}?", detail, "Delete", "Keep")
            self.app.push_screen(confirm, self._delete)

    @property
    def _picked(self) -> Listing:
        return self._games[self._rows.cursor]

    async def _list(self) -> None:
        database = self.casino.database
        self._games = await asyncio.to_thread(lambda: list(list_games(database)))
        self._rows.show([Row(f"{g.id:>3}  {summary(g)}", last_played(g)) for g in self._games])
        self._rows.pick(self._rows.cursor)

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            try:
                await asyncio.to_thread(delete_game, self.casino.database, self._picked.id)
            except (StoreError, InputError) as error:
                self._footer.show(str(error))
            await self._list()
