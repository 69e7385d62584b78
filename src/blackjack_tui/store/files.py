"""This module handles the database as a file: it checks it before use, and backs it up."""

import os
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

from blackjack_tui.store import schema
from blackjack_tui.store.errors import StoreError, UnusableFileError, cause, is_busy, is_damage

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


BUSY_SECONDS = 2
_ALWAYS_CHECKED = 1 << 20  # A file of up to this many bytes takes a few milliseconds.


def uri_of(path: Path) -> str:
    """SQLite refuses a host in a URI, so a Windows share's server goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def read_only(path: Path, immutable: bool = False) -> sqlite3.Connection:
    mode = "immutable=1" if immutable else "mode=ro"
    return sqlite3.connect(f"{uri_of(path.absolute())}?{mode}", uri=True, timeout=BUSY_SECONDS)


def reader(path: Path) -> sqlite3.Connection:
    """In a folder that cannot be written, SQLite reads a WAL file only as immutable."""
    connection = read_only(path)
    try:
        schema.version_of(connection)
    except sqlite3.Error as error:
        connection.close()
        log = with_companions(path)[1]
        if is_busy(error) or (log.exists() and log.stat().st_size):
            raise  # An immutable reader would miss the latest rounds.
        return read_only(path, immutable=True)
    return connection


def inspect_file(path: Path) -> None:
    """Refuse a file that is damaged, foreign or newer. Other troubles show when it is opened."""
    with suppress(OSError, sqlite3.Error), closing(read_only(path)) as connection:
        thorough = path.stat().st_size <= _ALWAYS_CHECKED or not _is_as_left(path)
        inspect(connection, path, thorough)


def inspect(connection: sqlite3.Connection, path: Path, thorough: bool) -> None:
    try:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > len(schema.MIGRATIONS):
            why = f"is from a newer release (format {version}, after {len(schema.MIGRATIONS)})"
            raise UnusableFileError(path, why, "upgrade blackjack-tui")
        if tables and (owner != schema.APPLICATION_ID or version < 1):
            raise UnusableFileError(path, "is another program's database")
        if thorough and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise UnusableFileError(path, "is damaged (it fails SQLite's check)")
    except sqlite3.Error as error:
        if is_damage(error):
            raise UnusableFileError(path, f"is damaged ({error})") from None
        raise


def note_as_left(path: Path) -> None:
    """A large file is slow to check, and needs no check while it is just as we closed it."""
    with suppress(OSError):
        if path.stat().st_size > _ALWAYS_CHECKED:
            _note(path).write_text(_stamp(path))


def forget_note(path: Path) -> None:
    with suppress(OSError):
        _note(path).unlink()


def _is_as_left(path: Path) -> bool:
    try:
        return _note(path).read_bytes() == _stamp(path).encode()
    except OSError:
        return False


def _note(path: Path) -> Path:
    return path.with_suffix(".checked")


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def back_up(live: Path, copy: Path) -> int:
    """The copy keeps the live file's format. Returns how many games it holds."""
    if not os.path.isfile(live) or not os.path.getsize(live):
        raise StoreError("There is nothing to back up yet.")
    try:
        with closing(reader(live)) as source, closing(sqlite3.connect(copy)) as target:
            inspect(source, live, thorough=True)
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # Reading it then makes no other file.
            games: int = target.execute("SELECT count(*) FROM games").fetchone()[0]
    except sqlite3.Error as error:
        raise StoreError(f"No backup was made: {cause(error)}.") from None
    return games
