"""What a learner has shown in the drills."""

import sqlite3
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.rules import STRATEGY_KEYS
from blackjack_tui.store.database import Database

# Format 3 filed progress under all of these, so they are named even at their defaults.
_ALWAYS_NAMED = frozenset((
    "decks", "soft17", "blackjack", "peek", "double", "double_after_split",
    "max_hands", "resplit_aces", "surrender", "auto_stand",
))  # fmt: skip
_DEFAULTS = Rules()


class Progress(NamedTuple):
    """Of one cell of the chart. Time is counted in questions asked."""

    level: int = 0
    due: int = 0
    last_asked: int = 0


class CountRecord(NamedTuple):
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


def load_progress(database: Database, rules: Rules) -> dict[str, Progress]:
    with database.reading() as connection:
        query = "SELECT cell, level, due, last_asked FROM progress WHERE rules = ?"
        return {
            cell: Progress(*rest) for cell, *rest in connection.execute(query, (rule_set(rules),))
        }


def save_progress(database: Database, rules: Rules, cells: dict[str, Progress]) -> None:
    key = rule_set(rules)
    with database.writing() as connection:
        rows = [(key, cell, *progress) for cell, progress in cells.items()]
        connection.executemany("REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", rows)


def note_miss(connection: sqlite3.Connection, rules: Rules, cell: str) -> None:
    """A mistake at the table puts its cell at the head of the drill."""
    connection.execute(
        "INSERT INTO progress VALUES (?, ?, 0, 0, 0) "
        "ON CONFLICT (rules, cell) DO UPDATE SET level = 0, due = 0",
        (rule_set(rules), cell),
    )


def load_count_record(database: Database, at_a_time: str) -> CountRecord:
    with database.reading() as connection:
        query = "SELECT * FROM count_records WHERE at_a_time = ?"
        row = connection.execute(query, (at_a_time,)).fetchone()
    return CountRecord(*row[1:]) if row else CountRecord()


def save_count_record(database: Database, at_a_time: str, record: CountRecord) -> None:
    with database.writing() as connection:
        connection.execute(
            "REPLACE INTO count_records VALUES (?, ?, ?, ?, ?, ?)", (at_a_time, *record)
        )
