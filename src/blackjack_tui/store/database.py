"""The database is one SQLite connection, which moves to memory if the disk cannot be used."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from blackjack_tui.store import files, schema
from blackjack_tui.store.errors import StoreError, UnusableFileError, cause, is_busy, is_damage
from blackjack_tui.store.files import BUSY_SECONDS

FILE_NAME = "blackjack.db"


def data_folder() -> Path:
    if home := os.environ.get("BLACKJACK_TUI_HOME"):
        return Path(os.path.expanduser(home))
    return user_data_path("blackjack-tui", appauthor=False)


class Database:
    """The connection to the saves. Any thread may use it, one at a time."""

    def __init__(self) -> None:
        """A database that touches no file."""
        self.path: Path | None = None
        self.trouble = ""  # Why it is in memory, if it was meant to be on disk.
        self._lock = threading.RLock()
        self._opened: sqlite3.Connection | None = None
        self._damage: UnusableFileError | None = None
        self._files: dict[Path, files.Identity] = {}  # As they were opened. Empty until then.

    @classmethod
    def open(cls, create: bool = True) -> "Database":
        database, path = cls(), data_folder() / FILE_NAME
        if os.path.exists(path):
            files.free_companions(path)
            files.inspect_file(path)
        elif not create:
            return database
        database.path = path
        if files.is_read_only(path):
            database.leave_disk("the file is read-only")
            return database
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database._attach(path)
        except (OSError, sqlite3.Error) as error:
            if is_busy(error):  # That will pass: read a copy, and try again with each write.
                database._opened = _copy_in_memory(path)
            else:
                database.leave_disk(cause(error))
        return database

    @property
    def folder(self) -> Path | None:
        """The data folder, while saving goes there."""
        return self.path and self.path.parent

    def leave_disk(self, why: str) -> None:
        """Go on with a copy in memory, of as much as can still be read."""
        with self._lock:
            path = self.path
            if self._opened:
                self._opened.close()
            self._opened = _copy_in_memory(path) if path else None
            self.path, self.trouble, self._files = None, why, {}

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self, patient: bool = True, synced: bool = True) -> Iterator[sqlite3.Connection]:
        """A patient writer waits a little for another to finish.

        Every commit outlives the process. A synced one, and all before it, outlive a power cut too.
        """
        with self._lock:
            if self.path and not self._files:
                try:
                    self._attach(self.path)
                except sqlite3.Error as error:
                    raise StoreError(cause(error)) from None
            self.check_files()
            with self._transaction("BEGIN IMMEDIATE", patient, synced) as connection:
                yield connection

    def check_files(self) -> None:
        for path, opened in self._files.items():
            if files.identity(path) != opened:
                raise StoreError(f"{path.name} has been deleted or replaced")

    def damaged(self, why: str) -> UnusableFileError:
        """From now on nothing reads or writes the file."""
        self._damage = UnusableFileError(self.path, f"is damaged ({why})")
        return self._damage

    def close(self) -> None:
        with self._lock:
            if not self._opened:
                return
            if self.path and self._damage:
                files.forget_note(self.path)
                # The last connection to close folds the log into the file, unless it only reads.
                with suppress(sqlite3.Error), closing(files.read_only(self.path)) as reader:
                    schema.version_of(reader)
                    self._opened.close()
            self._opened.close()
            if self.path and self._files and not self._damage:
                files.note_as_left(self.path)

    def _attach(self, path: Path) -> None:
        stand_in, self._opened = self._opened, _connect(path)
        self._files = {each: files.identity(each) for each in files.with_companions(path)}
        if stand_in:
            stand_in.close()

    @contextmanager
    def _transaction(
        self, begin: str, patient: bool = True, synced: bool = True
    ) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._damage:
                raise self._damage
            connection = self._opened = self._opened or _prepared(_in_memory())
            try:
                wait = BUSY_SECONDS * 1000 if patient else 0
                connection.execute(f"PRAGMA busy_timeout = {wait}")
                connection.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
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
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        files.inspect(connection, path, thorough=False)
        _switch_to_wal(connection)
        # On macOS a plain sync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        return _prepared(connection)
    except BaseException:
        connection.close()
        raise


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this one, and two terminals may be making the file at once.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    # In a folder that cannot be written, SQLite reads a WAL file only as immutable.
    for immutable in (False, True) if os.path.isfile(path) else ():
        with suppress(sqlite3.Error), closing(files.read_only(path, immutable)) as source:
            files.inspect(source, path, thorough=True)
            copy = _in_memory()
            source.backup(copy)
            return _prepared(copy)
    return None
