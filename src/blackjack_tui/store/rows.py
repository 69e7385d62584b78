"""Read one game's rows, so that a bad one is that game's trouble alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import UnreadableGameError
from blackjack_tui.store.saved import Saved


@contextmanager
def reading_game(database: Database, game: int) -> Iterator[sqlite3.Connection]:
    with database.reading() as connection:
        try:
            yield connection
        except UnicodeDecodeError:
            raise UnreadableGameError(game, "some of its text is not UTF-8") from None
        except ValueError as error:
            raise UnreadableGameError(game, str(error)) from None


def named(table: str, cursor: sqlite3.Cursor) -> list[Saved]:
    """The rows, with their values by column."""
    columns = [column[0] for column in cursor.description]
    return [Saved(dict(zip(columns, row, strict=True)), table) for row in cursor]


def count_seats(connection: sqlite3.Connection, game: int) -> int:
    """The state alone knows, since a seat has no rows until it has played."""
    query = "SELECT json_array_length(state, '$.seats') FROM games WHERE id = ?"
    (seats,) = connection.execute(query, (game,)).fetchone() or (0,)
    return seats or 0
