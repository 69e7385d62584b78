"""The database's file, and the two that SQLite keeps beside it."""

import os
import stat
from contextlib import suppress
from pathlib import Path

Identity = tuple[int, int] | None


def with_companions(path: Path) -> tuple[Path, Path, Path]:
    """The file, its log and the log's index."""
    return path, Path(f"{path}-wal"), Path(f"{path}-shm")


def identity(path: Path) -> Identity:
    """An open file that is deleted still takes writes, and only this tells that it has gone."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_read_only(path: Path) -> bool:
    return os.path.exists(path) and not os.access(path, os.W_OK)


def free_companions(path: Path) -> None:
    """Those made while the file was read-only are read-only too, and would stay so for ever."""
    if not is_read_only(path):
        for companion in filter(is_read_only, with_companions(path)):
            with suppress(OSError):
                companion.chmod(stat.S_IMODE(path.stat().st_mode))
