"""The one connection, and a stand-in in memory for when the disk will not do."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from blackjack_tui.store import inspection, schema
from blackjack_tui.store.errors import StoreError, UnusableFileError, cause, is_damage

FILE_NAME = "blackjack.db"
_BUSY_SECONDS = 2


def data_folder() -> Path:
    if home := os.environ.get("BLACKJACK_TUI_HOME"):
        return Path(os.path.expanduser(home))
    from platformdirs import user_data_path

    return user_data_path("blackjack-tui", appauthor=False)


class Database:
    """Any thread may use it, one at a time."""

    def __init__(self) -> None:
        """A database that touches no file."""
        self.path: Path | None = None
        self.trouble = ""  # Why it is in memory, if it was meant to be on disk.
        self._lock = threading.RLock()
        self._opened: sqlite3.Connection | None = None
        self._damage: UnusableFileError | None = None

    @classmethod
    def open(cls, create: bool = True) -> "Database":
        database, path = cls(), data_folder() / FILE_NAME
        if os.path.exists(path):
            inspection.inspect_file(path)
        elif not create:
            return database
        database.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database._opened = _connect(path)
        except (OSError, sqlite3.Error) as error:
            database.leave_disk(cause(error))
        return database

    def leave_disk(self, why: str) -> None:
        """Go on with a copy in memory, of as much as can still be read."""
        with self._lock:
            path = self.path
            if self._opened:
                self._opened.close()
            self._opened = _copy_in_memory(path) if path else None
            self.path, self.trouble = None, why

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def damaged(self, why: str) -> UnusableFileError:
        """From now on nothing reads or writes the file."""
        self._damage = UnusableFileError(self.path, f"is damaged ({why})")
        return self._damage

    def close(self) -> None:
        with self._lock:
            if not self._opened:
                return
            if self.path and self._damage:
                inspection.forget_note(self.path)
                # The last connection to close folds the log into the file, unless it only reads.
                with suppress(sqlite3.Error), closing(inspection.read_only(self.path)) as reader:
                    schema.version_of(reader)
                    self._opened.close()
            self._opened.close()
            if self.path and not self._damage:
                inspection.note_as_left(self.path)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._damage:
                raise self._damage
            connection = self._opened = self._opened or _prepared(_in_memory())
            try:
                with connection:
                    connection.execute(begin)
                    yield connection
            except UnicodeDecodeError:
                raise self.damaged("some of its text is not UTF-8") from None
            except (sqlite3.Error, OverflowError) as error:
                if is_damage(error) or str(error).startswith("no such"):
                    raise self.damaged(str(error)) from None
                raise StoreError(cause(error)) from None


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    schema.migrate(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    # Bad text then has an error of its own, and can be laid to the one game that holds it.
    connection.text_factory = bytes.decode
    return connection


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        inspection.inspect(connection, path, thorough=False)
        _switch_to_wal(connection)
        # A commit then outlives the process at once, and a power cut after the next checkpoint.
        connection.execute("PRAGMA synchronous = NORMAL")
        return _prepared(connection)
    except BaseException:
        connection.close()
        raise


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this one, and two terminals may be making the file at once.
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    # In a folder that cannot be written, SQLite reads a WAL file only as immutable.
    for immutable in (False, True) if os.path.isfile(path) else ():
        with suppress(sqlite3.Error), closing(inspection.read_only(path, immutable)) as source:
            inspection.inspect(source, path, thorough=True)
            copy = _in_memory()
            source.backup(copy)
            return _prepared(copy)
    return None
