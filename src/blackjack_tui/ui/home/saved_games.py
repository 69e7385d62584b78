"""Every saved game, to continue or delete."""

import asyncio
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.engine import InputError
from blackjack_tui.records.words import last_played, summary
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import Listing, Unreadable
from blackjack_tui.table.house import House
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.rows import Row, Rows
from blackjack_tui.ui.widgets.title import Title


class SavedGames(Place[int | None]):
    """Dismissed with the number of the game to continue."""

    BINDINGS: ClassVar[Bindings] = [
        button("enter", "continue", "Continue"),
        button("x", "delete", "Delete"),
        button("escape", "close", "Back"),
        key("delete", "delete"),
        key("s", "close"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, house: House) -> None:
        super().__init__()
        self._house = house
        self._games: list[Listing | Unreadable] = []
        self._rows = Rows("There is no saved game.")

    def compose(self) -> ComposeResult:
        yield Title(("Saved games", "the latest first"))
        yield from (self._rows, self.buttons, self.footer)

    async def on_mount(self) -> None:
        await self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("continue", "delete") or bool(self._games)

    def action_continue(self) -> None:
        self.dismiss(self._picked.id)

    def action_delete(self) -> None:
        detail = f"{summary(self._picked)}. Its chips and history go for good."
        confirm = Confirm(f"Delete game {self._picked.id}?", detail, "Delete", "Keep")
        self.app.push_screen(confirm, self._delete)

    @property
    def _picked(self) -> Listing | Unreadable:
        return self._games[self._rows.highlighted or 0]

    async def _list(self) -> None:
        self._games = await asyncio.to_thread(self._house.saved_games)
        rows = (Row(f"{game.id:>3}  {summary(game)}", last_played(game)) for game in self._games)
        self._rows.show(rows, self._rows.highlighted or 0)
        self.show_keys()

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            try:
                await asyncio.to_thread(self._house.delete, self._picked.id)
            except (StoreError, InputError) as error:
                self.notice(str(error))
            await self._list()
