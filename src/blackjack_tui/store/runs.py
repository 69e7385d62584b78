"""This module keeps the players' runs of the Circuit, each as one JSON text."""

import sqlite3
from typing import NamedTuple

from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.players import enrol


class RunRow(NamedTuple):
    """A run's row in the database."""

    id: int
    player: str
    state: bytes
    game: int | None  # Of the stop that is being played, unless that has been deleted.


def runs_of(database: Database, name: str) -> list[RunRow]:
    """The oldest first."""
    return _select(database, "key = ?", player_key(name))


def all_runs(database: Database) -> list[RunRow]:
    return _select(database, "runs.id > ?", 0)


def runs_at(database: Database, game: int) -> list[RunRow]:
    """The run, if there is one, whose stop is being played as this game."""
    return _select(database, "game = ?", game)


def find_run(database: Database, run: int) -> RunRow:
    for row in _select(database, "runs.id = ?", run):
        return row
    raise StoreError("This run has been deleted with its player.")


def add_run(database: Database, name: str, state: bytes) -> RunRow:
    with database.writing() as connection:
        query = "INSERT INTO runs (player, state) VALUES (?, CAST(? AS TEXT))"
        cursor = connection.execute(query, (enrol(connection, name), state))
    return find_run(database, cursor.lastrowid or 0)


def keep_run(connection: sqlite3.Connection, was: RunRow, state: bytes, game: int | None) -> None:
    """Refuse if the row is no longer as it `was`, so that no comp is spent or earned twice."""
    changed = connection.execute(
        "UPDATE runs SET state = CAST(? AS TEXT), game = ? "
        "WHERE id = ? AND CAST(state AS BLOB) = ?",
        (state, game, was.id, was.state),
    )
    if not changed.rowcount:
        raise StoreError("Another terminal has played this run on.")


def _select(database: Database, which: str, value: object) -> list[RunRow]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT runs.id, CAST(name AS TEXT), CAST(state AS BLOB), game "
            f"FROM runs JOIN players ON players.id = player WHERE {which} ORDER BY runs.id",
            (value,),
        )
        return [RunRow(*row) for row in rows]
