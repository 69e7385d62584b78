"""These helpers read one game's rows, so that a bad row affects that game alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from blackjack_tui.engine import TABLES, InputError, State
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import UnreadableGameError
from blackjack_tui.store.stored_value import StoredValue


class GameRow(NamedTuple):
    """A game's row in the database, with its state decoded."""

    title: TableTitle
    played_at: float
    actions: int
    state: State


@contextmanager
def reading_game(database: Database, game: int) -> Iterator[sqlite3.Connection]:
    with database.reading() as connection:
        try:
            yield connection
        except UnicodeDecodeError:
            raise UnreadableGameError(game, "some of its text is not UTF-8") from None
        except ValueError as error:
            raise UnreadableGameError(game, str(error)) from None


def named(table: str, cursor: sqlite3.Cursor) -> list[StoredValue]:
    """The rows, with their values by column."""
    columns = [column[0] for column in cursor.description]
    return [StoredValue(dict(zip(columns, row, strict=True)), table) for row in cursor]


def load_game(database: Database, game: int) -> GameRow:
    with reading_game(database, game) as connection:
        query = "SELECT * FROM games WHERE id = ?"
        for row in named("games", connection.execute(query, (game,))) if 0 < game < 2**63 else ():
            state = codec.decode(row["state"].text())
            title = read_title(row["title"], bool(row["changed"].number()), row["base"])
            return GameRow(title, row["played_at"].time(), row["actions"].number(), state)
    raise InputError(f"There is no game {game}: blackjack-tui games lists them.")


def read_title(name: StoredValue, changed: bool, base: StoredValue) -> TableTitle:
    key = base.or_none(StoredValue.text)
    return TableTitle(name.text(), changed, key if key in TABLES else None)


def count_seats(connection: sqlite3.Connection, game: int) -> int:
    """The state alone knows, since a seat has no rows until it has played."""
    query = "SELECT json_array_length(state, '$.seats') FROM games WHERE id = ?"
    (seats,) = connection.execute(query, (game,)).fetchone() or (0,)
    return seats or 0
