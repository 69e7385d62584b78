"""These are the errors that the store raises. Each message is one line."""

import sqlite3
from pathlib import Path

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class StoreError(Exception):
    """The saves could not be read or written. The message is fit to show to a player."""


class UnusableFileError(StoreError):
    """The whole file is damaged, is another program's, or is from a newer release."""

    def __init__(self, path: Path | None, why: str, remedy: str = "move the file away") -> None:
        super().__init__(
            f"{path} {why}. It has been left as it is. To play on, add --no-save, or {remedy}."
        )


class UnreadableGameError(StoreError):
    """One game cannot be read, though the rest of the file is sound."""

    def __init__(self, game: int, why: str) -> None:
        self.why = why.removesuffix(".")
        super().__init__(f"Game {game} cannot be read ({self.why}). It has been left as it is.")


def is_damage(error: BaseException) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith(_DAMAGE)


def is_busy(error: BaseException) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")


def cause(error: sqlite3.Error | OSError | OverflowError) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


class NoPlaysError(StoreError):
    """A counter's file of index plays can no longer be read."""
