"""This module records which games are daily shoes, and the tries that make a streak."""

import sqlite3
from datetime import date
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER, enrol
from blackjack_tui.store.rows import named, reading_game

# For a query on `games`.
UNDER_WAY = (
    "day NOT NULL AND CASE WHEN json_valid(state) THEN json_extract(state, '$.phase') != 'over' END"
)


class DailyStanding(NamedTuple):
    """A player's progress with one day's shoe, and their streak up to that day."""

    begun: bool = False
    score: int | None = None
    game: int | None = None  # The try that counts, unless it has been deleted.
    streak: int = 0  # A day that is still to be played does not break it.


def today() -> date:
    return date.today()


def day_of(database: Database, game: int) -> date | None:
    with reading_game(database, game) as connection:
        cursor = connection.execute("SELECT day FROM games WHERE id = ? AND day NOT NULL", (game,))
        rows = named("games", cursor)
        return rows[0]["day"].parsed(date.fromisoformat) if rows else None


def begin(
    connection: sqlite3.Connection, game: int, name: str, day: date, on_the_day: bool
) -> None:
    connection.execute("UPDATE games SET day = ? WHERE id = ?", (str(day), game))
    if on_the_day:
        row = (enrol(connection, name), str(day), game)
        connection.execute("INSERT OR IGNORE INTO first_tries VALUES (?, ?, ?, NULL)", row)


def is_practice(database: Database, game: int) -> bool:
    with database.reading() as connection:
        query = (
            "SELECT 1 FROM games WHERE id = ? "
            "AND NOT EXISTS (SELECT * FROM first_tries WHERE game = games.id)"
        )
        return bool(connection.execute(query, (game,)).fetchone())


def keep_score(database: Database, game: int, score: int) -> None:
    with database.writing() as connection:
        query = "UPDATE first_tries SET score = ? WHERE game = ? AND score IS NULL"
        connection.execute(query, (score, game))


def under_way(database: Database, name: str, day: date) -> int | None:
    """The player's latest unfinished game of that day's shoe."""
    with database.reading() as connection:
        query = (
            f"SELECT max(id) FROM seats JOIN games ON id = game "
            f"WHERE player = {PLAYER} AND day = ? AND {UNDER_WAY}"
        )
        game: int | None = connection.execute(query, (player_key(name), str(day))).fetchone()[0]
    return game


def standing(database: Database, name: str, day: date) -> DailyStanding:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT CAST(julianday(?) - julianday(day) AS INTEGER), CAST(score AS INTEGER), game "
            f"FROM first_tries WHERE player = {PLAYER}",
            (str(day), player_key(name)),
        ).fetchall()
    tries = {days_ago: (score, game) for days_ago, score, game in rows}
    finished = {days_ago for days_ago, (score, _) in tries.items() if score is not None}
    last = 0 if 0 in finished else 1
    streak = next(days_ago for days_ago in count(last) if days_ago not in finished) - last
    score, game = tries.get(0, (None, None))
    return DailyStanding(0 in tries, score, game, streak)


def scores_of(database: Database, name: str) -> dict[date, int]:
    """The score of each first try that a player has finished."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT date(day), CAST(score AS INTEGER) FROM first_tries "
            f"WHERE player = {PLAYER} AND score NOT NULL AND date(day) NOT NULL",
            (player_key(name),),
        )
        return {date.fromisoformat(day): score for day, score in rows}
