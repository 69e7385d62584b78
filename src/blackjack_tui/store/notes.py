"""Notes are small values kept as JSON, for everyone, for one player or for one game.

What is missing or is not JSON reads as None. The caller checks the rest, as with `StoredValue`.
"""

import json
import sqlite3
from typing import Any

from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER, enrol


def player_note(database: Database, name: str, key: str) -> Any:
    query = f"SELECT CAST(value AS BLOB) FROM player_notes WHERE player = {PLAYER} AND key = ?"
    return read_note(database, query, player_key(name), key)


def keep_player_note(database: Database, name: str, key: str, value: object) -> None:
    """It follows the player through a rename, and is deleted with them."""
    with database.writing() as connection:
        row = (enrol(connection, name), key, json.dumps(value))
        connection.execute("REPLACE INTO player_notes VALUES (?, ?, ?)", row)


def shared_note(database: Database, key: str) -> Any:
    return read_note(database, "SELECT CAST(value AS BLOB) FROM house_notes WHERE key = ?", key)


def keep_shared_note(connection: sqlite3.Connection, key: str, value: object) -> None:
    connection.execute("REPLACE INTO house_notes VALUES (?, ?)", (key, json.dumps(value)))


def game_options(database: Database, game: int) -> Any:
    return read_note(database, "SELECT CAST(options AS BLOB) FROM games WHERE id = ?", game)


def keep_game_options(connection: sqlite3.Connection, game: int, value: object) -> None:
    connection.execute("UPDATE games SET options = ? WHERE id = ?", (json.dumps(value), game))


def read_note(database: Database, query: str, *values: object) -> Any:
    with database.reading() as connection:
        (text,) = connection.execute(query, values).fetchone() or (None,)
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None
