"""One terminal at a time for each game."""

import sqlite3
from contextlib import suppress

from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError


class GameLock:
    """An open transaction on an empty file: the system lets go of it when a process dies."""

    def __init__(self, database: Database, game: int) -> None:
        self._path = database.path and database.path.with_name("locks") / str(game)
        self._connection: sqlite3.Connection | None = None
        if not self._path:
            return
        try:
            self._path.parent.mkdir(exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=0.1, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise StoreError(
                    f"Game {game} is open in another terminal: leave it there first."
                ) from None
            # Without its lock, two terminals could write over each other's game.
            database.leave_disk("the folder cannot be written")

    def release(self) -> None:
        if self._connection:
            self._connection.close()

    def discard(self) -> None:
        """For a deleted game, whose number never comes again."""
        self.release()
        if self._path:
            with suppress(OSError):
                self._path.unlink()
