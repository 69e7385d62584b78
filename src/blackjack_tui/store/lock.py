"""A game's lock lets only one terminal play it at a time."""

import sqlite3
from contextlib import suppress

from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, is_busy
from blackjack_tui.store.files import Identity, identity


class _NoLockError(StoreError):
    """The lock's file cannot be made."""


class GameLock:
    """The lock on one game.

    It is an open transaction on an empty file, which the system ends when a process dies.
    """

    def __init__(self, database: Database, game: int) -> None:
        self._game = game
        self._path = database.path and database.path.with_name("locks") / str(game)
        self._connection: sqlite3.Connection | None = None
        self._held: Identity = None
        try:
            self.hold()
        except _NoLockError as error:
            # Without its lock, two terminals could write over each other's game.
            self._path = None
            database.leave_disk(str(error))

    def hold(self) -> None:
        """Take the lock, or take it again if its file has been deleted."""
        if not self._path or (self._held and self._held == identity(self._path)):
            return
        self.release()
        try:
            self._path.parent.mkdir(exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=0.1, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if is_busy(error):
                raise StoreError(
                    f"Game {self._game} is open in another terminal: leave it there first."
                ) from None
            raise _NoLockError("the folder cannot be written") from None
        self._held = identity(self._path)

    def release(self) -> None:
        self._held = None
        if self._connection:
            self._connection.close()

    def discard(self) -> None:
        """For a deleted game, whose number never comes again."""
        self.release()
        if self._path:
            with suppress(OSError):
                self._path.unlink()
