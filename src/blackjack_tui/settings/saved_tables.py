"""A saved table is a set of rules that a player has named, kept as a rules file."""

import os
import re
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, unquote

from blackjack_tui.engine import TABLES, InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.settings.names import seat_names
from blackjack_tui.settings.tables import (
    CHANGED,
    TableChoice,
    TableTitle,
    as_file,
    read_table_file,
    tables_on_offer,
)

FOLDER_NAME = "tables"  # In the data folder.

_SUFFIX = ".toml"
# The standard library has no test for these names that works on every supported Python.
_WINDOWS_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|(COM|LPT)[1-9¹²³]) *", re.IGNORECASE)


class SavedTables:
    """These are the tables in one folder, which it lists after the built-in ones.

    All methods but `is_saved` block on the disk, so a screen calls them from a thread.
    """

    def __init__(self, folder: Path | None) -> None:
        """`folder` holds the files. Without one, saved tables are kept only in memory."""
        self.folder = folder
        self.troubles: list[str] = []  # A line for each file that `tables` last left out.
        self._saved: dict[str, TableChoice] | None = None

    def tables(self) -> list[TableChoice]:
        return [*tables_on_offer(), *self.saved()]

    def saved(self) -> list[TableChoice]:
        return [table for _, table in sorted(self._read().items())]

    def is_saved(self, title: str) -> bool:
        """Whether the folder had this table when it was last read."""
        return _key(title) in (self._read() if self._saved is None else self._saved)

    def is_taken(self, name: str) -> bool:
        """Saving under this name would replace something, if only an unreadable file."""
        return self.is_saved(name) if self.folder is None else bool(self._paths(name))

    def file_of(self, name: str) -> tuple[str, Path] | None:
        """The name as it was saved, and its file."""
        return next(((_title(path), path) for path in self._paths(name)), None)

    def save(self, name: str, rules: Rules, base: str | None = None) -> TableChoice:
        """Replaces a table of that name, in any letter case."""
        table = TableChoice(TableTitle(checked_name(name), base=base), rules)
        if self.folder:
            try:
                self._write(self.folder, table)
            except OSError as error:
                raise InputError(f"The table cannot be saved: {_cause(error)}.") from None
        self._saved = self._read() | {_key(table.title.name): table}
        return table

    def delete(self, name: str) -> None:
        if not self.is_taken(name):
            raise InputError(f"There is no saved table called {quoted(name)}.")
        try:
            for path in self._paths(name):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"The table cannot be deleted: {_cause(error)}.") from None
        self._read().pop(_key(name), None)

    def _write(self, folder: Path, table: TableChoice) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / _file_name(table.title.name)
        old = next(iter(self._paths(table.title.name)), path)
        with TemporaryDirectory(dir=folder, prefix=".draft-") as drafts:
            draft = Path(drafts, "draft")
            with draft.open("w", encoding="utf-8") as file:
                file.write(as_file(table))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(old)  # Two steps, since a disk may take both spellings for one file.
        old.replace(path)

    def _read(self) -> dict[str, TableChoice]:
        if self.folder is None:
            self._saved = self._saved or {}
            return self._saved
        saved: dict[str, TableChoice] = {}
        troubles = []
        try:
            files = self._files()
        except OSError as error:
            files, troubles = [], [f"{self.folder} cannot be read: {_cause(error)}."]
        for path in files:
            try:
                title = _own_title(path, saved)
                saved[_key(title)] = read_table_file(path, title)
            except InputError as error:
                troubles.append(str(error))
        self._saved, self.troubles = saved, troubles
        return saved

    def _files(self) -> list[Path]:
        if not (self.folder and self.folder.exists()):
            return []
        paths = sorted(self.folder.iterdir())
        # What starts with a dot is an editor's or the system's.
        paths = [path for path in paths if not path.name.startswith(".")]
        return [path for path in paths if path.suffix.lower() == _SUFFIX and path.is_file()]

    def _paths(self, name: str) -> list[Path]:
        try:
            return [path for path in self._files() if _key(_title(path)) == _key(name)]
        except OSError:
            return []


def checked_name(name: str) -> str:
    if not name.strip():
        raise InputError("A table needs a name: type one.")
    (name,) = seat_names([name], 1)  # What fits as a player's name fits a list of tables.
    if _key(name) in TABLES:
        raise InputError(f"{quoted(name)} is a built-in table: choose another name.")
    if _key(name).endswith(_key(CHANGED)):
        raise InputError(f"'{CHANGED.strip()}' marks a table that is not saved: leave it out.")
    return name


def _own_title(path: Path, others: dict[str, TableChoice]) -> str:
    try:
        title = checked_name(_title(path))
    except InputError as error:
        raise InputError(f"{str(path)!r}: {error}") from None
    if _key(title) in others:
        raise InputError(f"{str(path)!r}: another file has this table's name: rename one.")
    return title


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def _title(path: Path) -> str:
    return unquote(path.stem)


def _file_name(title: str) -> str:
    """Whatever could mean something in a path is spelt as in a URL."""
    stem = "".join(c if c.isalnum() else quote(c, safe=" '+").replace(".", "%2E") for c in title)
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"%{ord(stem[0]):X}{stem[1:]}"
    return stem + _SUFFIX


def _cause(error: OSError) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):  # Windows raises the first.
        return "a file stands where its folder should be"
    return str(error.strerror or error).lower()
