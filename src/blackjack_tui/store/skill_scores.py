"""Skill scores record how well a card counter follows their plan in a game."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from blackjack_tui.counting.bets import CountedBet
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.store import notes
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER
from blackjack_tui.store.rows import named, reading_game
from blackjack_tui.store.stored_value import StoredValue


class Skill(StrEnum):
    """The parts of counting that are scored apart."""

    COUNTS = "counts"
    BETS = "bets"  # Side bets, and the rounds that call for no raise.
    RAISES = "raises"
    PLAYS = "plays"
    INSURANCE = "insurance"


class Aid(StrEnum):
    """These are the things that a counter may ask for, and that a casino would not give."""

    COUNT = "count"
    HINT = "hint"


class SkillScore(NamedTuple):
    """How often one skill was tested, how often it failed, and what the failures cost."""

    asked: int = 0
    wrong: int = 0
    cost: int = 0


Scores = dict[Skill, SkillScore]

SCORE = """
    INSERT INTO scores VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (game, seat, skill) DO UPDATE
    SET asked = asked + 1, wrong = wrong + excluded.wrong, cost = cost + excluded.cost
"""
BET = """
    INSERT INTO counted_bets VALUES (?, ?, ?, ?, ?, ?, 1)
    ON CONFLICT (game, seat, count, cents, wanted) DO UPDATE
    SET times = times + 1, tilts = tilts + excluded.tilts
"""


def plan_of(database: Database, game: int) -> Plan | None:
    """A damaged plan is as good as none."""
    match notes.game_options(database, game):
        case {"counter": kept}:
            with suppress(InputError):
                return Plan.from_json(kept)
    return None


def plan_key(rules: Rules) -> str:
    """Name the note of a table's plan. A rule at its default stays out, so new rules may come."""
    usual = Rules()
    changed = (key for key in sorted(RULE_KEYS) if getattr(rules, key) != getattr(usual, key))
    return " ".join(
        ["plan", *(f"{key}={RULE_KEYS[key].spell(getattr(rules, key))}" for key in changed)]
    )


def kept_plan(database: Database, name: str, rules: Rules) -> Plan | None:
    """Give the plan that a player keeps for this very table. A damaged one is as good as none."""
    kept = notes.player_note(database, name, plan_key(rules))
    with suppress(InputError):
        return None if kept is None else Plan.from_json(kept)
    return None


def record_quiz(database: Database, game: int, seats: Iterable[int], right: bool) -> None:
    with database.writing() as connection:
        connection.executemany(SCORE, [(game, seat, Skill.COUNTS, not right, 0) for seat in seats])


def record_aids(
    database: Database, game: int, seats: Iterable[int], aids: Iterable[tuple[Aid, int]]
) -> None:
    """Record each aid with the round in which it was asked for. Asking twice counts once."""
    rows = [(game, seat, aid, number) for seat, (aid, number) in product(seats, aids)]
    with database.writing() as connection:
        connection.executemany("INSERT OR IGNORE INTO aids VALUES (?, ?, ?, ?)", rows)


def aided_rounds(database: Database, game: int, seat: int) -> dict[Aid, int]:
    """Say in how many rounds each aid was asked for. One that never was is left out."""
    query = "SELECT aid, count(*) AS rounds FROM aids WHERE game = ? AND seat = ? GROUP BY aid"
    with reading_game(database, game) as connection:
        rows = named("aids", connection.execute(query, (game, seat)))
        return {row["aid"].parsed(Aid): row["rounds"].number() for row in rows}


def scores(database: Database, game: int, seat: int) -> Scores:
    with reading_game(database, game) as connection:
        return _scores(connection, game, seat)


def _scores(connection: sqlite3.Connection, game: int, seat: int) -> Scores:
    cursor = connection.execute("SELECT * FROM scores WHERE game = ? AND seat = ?", (game, seat))
    found = {
        row["skill"].parsed(Skill): SkillScore(*(row[name].number() for name in SkillScore._fields))
        for row in named("scores", cursor)
    }
    return {skill: found.get(skill, SkillScore()) for skill in Skill}


def counted_bets(database: Database, game: int, seat: int) -> list[tuple[CountedBet, int]]:
    """Each kind of bet with its mean richness, and how many times it was made."""
    query = "SELECT *, CAST(tilts AS REAL) AS total FROM counted_bets WHERE game = ? AND seat = ?"
    with reading_game(database, game) as connection:
        rows = named("counted_bets", connection.execute(query, (game, seat)))
        return [_bets(row) for row in rows]


def _bets(row: StoredValue) -> tuple[CountedBet, int]:
    times, cents, wanted = row["times"].number(1), row["cents"].number(), row["wanted"].number()
    return CountedBet(row["count"].net(), cents, wanted, row["total"].value / times), times


def counter_games(database: Database, name: str, most: int) -> list[tuple[int, Scores]]:
    """The games in which the player has been graded as a counter, the newest first."""
    query = (
        "SELECT DISTINCT game, seat FROM seats JOIN scores USING (game, seat) "
        f"WHERE player = {PLAYER} ORDER BY game DESC LIMIT ?"
    )
    games = []
    with database.reading() as connection:
        for game, seat in connection.execute(query, (player_key(name), most)).fetchall():
            with suppress(ValueError):  # That game's own statistics will name its trouble.
                games.append((game, _scores(connection, game, seat)))
    return games
