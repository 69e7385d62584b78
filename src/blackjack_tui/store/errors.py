"""What can go wrong with saves. Each message is one line."""

import sqlite3
from pathlib import Path

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class StoreError(Exception):
    pass


class UnusableFileError(StoreError):
    def __init__(self, path: Path | None, why: str, remedy: str = "move the file away") -> None:
        super().__init__(
            f"{path} {why}. It has been left as it is. To play on, add --no-save, or {remedy}."
        )


class UnreadableGameError(StoreError):
    """The file is sound, and one game in it is not."""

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
