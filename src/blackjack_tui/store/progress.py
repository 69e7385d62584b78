"""Progress is what a learner has shown in the drills.

A function that is given no name uses the usual player.
"""

import sqlite3
import time
from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.rules import STRATEGY_KEYS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER, enrol, named_or_usual

# Format 3 filed progress under all of these, so they are named even at their defaults.
_ALWAYS_NAMED = frozenset((
    "decks", "soft17", "blackjack", "peek", "double", "double_after_split",
    "max_hands", "resplit_aces", "surrender", "auto_stand",
))  # fmt: skip
_DEFAULTS = Rules()
_NO_ANSWER = "?"
_COLUMNS = (
    "max(CAST(level AS INTEGER), 0), CAST(due AS INTEGER), CAST(last_asked AS INTEGER), "
    "CAST(asked_at AS REAL), answer"
)


class CellProgress(NamedTuple):
    """How well one topic of a drill is known, such as a cell of the chart."""

    level: int = 0
    due: int = 0  # This and the next are counted in questions asked.
    last_asked: int = 0
    asked_at: float = 0
    answer: str = ""  # Empty until the chart of its table has been asked.


class CountRecord(NamedTuple):
    """A player's runs, streaks and best speed in one counting drill."""

    runs: int = 0
    right: int = 0
    streak: int = 0
    longest_streak: int = 0
    fastest: float = 0  # Cards a second, in a run that was right.


def rule_set(rules: Rules) -> str:
    """What progress is filed under. A new rule key leaves the name of every older table alone."""
    return " ".join(
        f"{key}={RULE_KEYS[key].spell(getattr(rules, key))}"
        for key in STRATEGY_KEYS
        if key in _ALWAYS_NAMED or getattr(rules, key) != getattr(_DEFAULTS, key)
    )


def read_rule_set(filed: str) -> Rules:
    """Raises ValueError if `rule_set` did not write it."""
    spelt = dict(pair.split("=") for pair in filed.split())
    if not spelt.keys() <= RULE_KEYS.keys():
        raise ValueError(filed)
    return Rules().changed(**{key: RULE_KEYS[key].parse(text) for key, text in spelt.items()})


def load_progress(
    database: Database, rules: Rules, name: str | None = None
) -> dict[str, CellProgress]:
    """What was shown at this very table."""
    where = (player_key(named_or_usual(database, name)), rule_set(rules))
    query = f"SELECT cell, {_COLUMNS} FROM progress WHERE player = {PLAYER} AND rules = ?"
    with database.reading() as connection:
        return {cell: CellProgress(*rest) for cell, *rest in connection.execute(query, where)}


def carried_progress(
    database: Database, rules: Rules, answers: Mapping[str, str], name: str | None = None
) -> dict[str, CellProgress]:
    """For each topic, the latest from any table where it has the same answer."""
    values = (rule_set(rules), player_key(named_or_usual(database, name)))
    query = (
        f"SELECT rules = ? AS here, cell, {_COLUMNS} FROM progress WHERE player = {PLAYER} "
        "ORDER BY asked_at, here, last_asked"
    )
    with database.reading() as connection:
        rows = [
            (here, cell, CellProgress(*rest))
            for here, cell, *rest in connection.execute(query, values)
        ]
    return {
        cell: progress
        for here, cell, progress in rows
        if cell in answers and (progress.answer == answers[cell] or (here and not progress.answer))
    }


def unanswered_rule_sets(database: Database, name: str) -> list[str]:
    query = (
        f"SELECT DISTINCT CAST(rules AS TEXT) FROM progress WHERE player = {PLAYER} AND answer = ''"
    )
    with database.reading() as connection:
        return [filed for (filed,) in connection.execute(query, (player_key(name),))]


def fill_in_answers(database: Database, filed: str, answers: Mapping[str, str]) -> None:
    """A cell that has none, such as hard 19, is marked so that no chart is calculated again."""
    update = "UPDATE progress SET answer = ? WHERE rules = ? AND answer = ''"
    with database.writing() as connection:
        rows = [(answer, filed, cell) for cell, answer in answers.items()]
        connection.executemany(f"{update} AND cell = ?", rows)
        connection.execute(update, (_NO_ANSWER, filed))


def save_progress(
    database: Database, rules: Rules, cells: dict[str, CellProgress], name: str | None = None
) -> None:
    name, key = named_or_usual(database, name), rule_set(rules)
    with database.writing() as connection:
        player = enrol(connection, name)
        rows = [(player, key, cell, *progress) for cell, progress in cells.items()]
        connection.executemany("REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def note_miss(
    connection: sqlite3.Connection, game: int, seat: int, rules: Rules, cell: str, answer: str = ""
) -> None:
    """A mistake at the table puts its cell at the head of the drill of that seat's player."""
    connection.execute(
        "INSERT INTO progress SELECT player, ?, ?, 0, 0, 0, ?, ? FROM seats "
        "WHERE game = ? AND seat = ? ON CONFLICT (player, rules, cell) "
        "DO UPDATE SET level = 0, due = 0, asked_at = excluded.asked_at",
        (rule_set(rules), cell, time.time(), answer, game, seat),
    )


def load_count_record(database: Database, at_a_time: str, name: str | None = None) -> CountRecord:
    where = (player_key(named_or_usual(database, name)), at_a_time)
    with database.reading() as connection:
        query = f"SELECT * FROM count_records WHERE player = {PLAYER} AND at_a_time = ?"
        row = connection.execute(query, where).fetchone()
    return CountRecord(*row[2:]) if row else CountRecord()


def save_count_record(
    database: Database, at_a_time: str, record: CountRecord, name: str | None = None
) -> None:
    name = named_or_usual(database, name)
    with database.writing() as connection:
        row = (enrol(connection, name), at_a_time, *record)
        connection.execute("REPLACE INTO count_records VALUES (?, ?, ?, ?, ?, ?, ?)", row)
