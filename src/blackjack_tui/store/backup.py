"""A whole copy of the saves in one file, even while games are being played."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack_tui.store import inspection
from blackjack_tui.store.errors import StoreError, cause


def back_up(live: Path, copy: Path) -> int:
    """The copy keeps the live file's format. Returns how many games it holds."""
    if not os.path.isfile(live) or not os.path.getsize(live):
        raise StoreError("There is nothing to back up yet.")
    try:
        with closing(inspection.reader(live)) as source, closing(sqlite3.connect(copy)) as target:
            inspection.inspect(source, live, thorough=True)
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # Reading it then makes no other file.
            games: int = target.execute("SELECT count(*) FROM games").fetchone()[0]
    except sqlite3.Error as error:
        raise StoreError(f"No backup was made: {cause(error)}.") from None
    return games
