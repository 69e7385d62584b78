"""A player can carry their chips from one table to the next."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.standings import standing
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import UnreadableGameError
from blackjack_tui.store.players import PLAYER
from blackjack_tui.store.rows import load_game

_LAST_SEAT = f"""
    SELECT game, seat FROM seats JOIN games ON id = game
    WHERE player = {PLAYER} AND NOT carried
        AND CASE WHEN json_valid(state) THEN json_extract(state, '$.rules.rebuy') END
    ORDER BY played_at DESC, game DESC LIMIT 1
"""


class CarriedChips(NamedTuple):
    """The chips that a player may bring along, and the seat that they come from."""

    cents: int
    game: int
    seat: int


def purse_of(database: Database, name: str, rules: Rules) -> CarriedChips | None:
    """What the player last left a table with `rebuy` with, if a table of `rules` takes it."""
    if not rules.rebuy:
        return None
    with database.reading() as connection:
        found = connection.execute(_LAST_SEAT, (player_key(name),)).fetchone()
    if not found:
        return None
    game, seat = found
    try:
        cents = standing(load_game(database, game).state, seat).balance
    except (UnreadableGameError, InputError, IndexError):
        return None
    return CarriedChips(cents, game, seat) if cents >= rules.min_bet else None


def mark_carried(connection: sqlite3.Connection, purses: Iterable[CarriedChips]) -> None:
    """A seat's chips leave it once, so that resuming its game cannot mint them again."""
    rows = [(purse.game, purse.seat) for purse in purses]
    connection.executemany("UPDATE seats SET carried = 1 WHERE game = ? AND seat = ?", rows)
