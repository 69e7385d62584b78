"""This module keeps the players, who outlast their games, and the chips that they carry on."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.engine import InputError, Rules, Seat, seating
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.seating import player_key
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.lock import GameLock
from blackjack_tui.store.rows import load_game

NEWCOMER = "Player 1"
# For a query that has the player's key among its values.
PLAYER = "(SELECT id FROM players WHERE key = ?)"


def enrol(connection: sqlite3.Connection, name: str) -> int:
    """The player's number. A name keeps the spelling that it first had."""
    key = player_key(name)
    connection.execute("INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)", (key, name))
    player: int = connection.execute(f"SELECT {PLAYER}", (key,)).fetchone()[0]
    return player


def seat_players(
    connection: sqlite3.Connection,
    game: int,
    seats: Sequence[Seat],
    only: Sequence[str] | None,
    start: int = 0,
) -> None:
    """Link seats to their players. With `only`, the other people are guests, who get no link."""
    for index, seat in enumerate(seats[start:], start):
        if not seat.computer and (only is None or player_key(seat.name) in map(player_key, only)):
            row = (game, index, enrol(connection, seat.name))
            connection.execute("INSERT INTO seats (game, seat, player) VALUES (?, ?, ?)", row)


def keep_last_players(connection: sqlite3.Connection, names: Sequence[str]) -> None:
    connection.execute("UPDATE players SET place = NULL WHERE place NOT NULL")
    for place, name in enumerate(names):
        row = (place, enrol(connection, name))
        connection.execute("UPDATE players SET place = ? WHERE id = ?", row)


def make_usual(database: Database, name: str | None) -> str:
    """Name who is about to play, and make them the usual player. A full disk stops nothing."""
    usual = named_or_usual(database, None)
    if name and player_key(name) != player_key(usual):
        with suppress(StoreError), database.writing() as connection:
            keep_last_players(connection, [name])
    return name or usual


def last_players(database: Database) -> tuple[str, ...]:
    """Who sat down last, in seat order."""
    with database.reading() as connection:
        query = "SELECT CAST(name AS TEXT) FROM players WHERE place NOT NULL ORDER BY place"
        return tuple(name for (name,) in connection.execute(query)) or (NEWCOMER,)


def named_or_usual(database: Database, name: str | None) -> str:
    return name or last_players(database)[0]


def seats_of(database: Database, name: str) -> list[tuple[int, int]]:
    """Each game of the player's with their seat in it, the latest first."""
    with database.reading() as connection:
        return connection.execute(
            f"SELECT game, seat FROM seats JOIN games ON id = game WHERE player = {PLAYER} "
            "ORDER BY played_at DESC, game DESC",
            (player_key(name),),
        ).fetchall()


def player_seats(database: Database, game: int) -> list[int]:
    """The seats of a game that belong to players of this computer, and not to guests."""
    with database.reading() as connection:
        query = "SELECT seat FROM seats WHERE game = ? ORDER BY seat"
        return [seat for (seat,) in connection.execute(query, (game,))]


def no_such_player(name: str) -> InputError:
    return InputError(f"There is no player called {quoted(name)}: check the spelling.")


def rename_player(database: Database, old: str, new: str) -> None:
    _need_the_disk(database, f"{old} cannot be renamed")
    with database.writing() as connection:
        player = _known(connection, old)
        if connection.execute(f"SELECT {PLAYER} != ?", (player_key(new), player)).fetchone()[0]:
            raise InputError(f"There is already a player called {quoted(new)}: pick another name.")
        row = (player_key(new), new, player)
        connection.execute("UPDATE players SET key = ?, name = ? WHERE id = ?", row)
        # The newcomer is the usual player without having a place.
        placed = connection.execute("SELECT 1 FROM players WHERE place NOT NULL").fetchone()
        if not placed and player_key(old) == player_key(NEWCOMER):
            keep_last_players(connection, [new])
        for game, seat, saved in connection.execute(
            "SELECT game, seat, CAST(state AS BLOB) FROM seats JOIN games ON id = game "
            "WHERE player = ?",
            (player,),
        ).fetchall():
            GameLock(database, game).release()  # An open game would write the old name back.
            try:
                state = seating.renamed(codec.decode(saved.decode()), seat, new)
            except (ValueError, IndexError):
                continue  # A game that is set aside stays untouched.
            if sum(player_key(each.name) == player_key(new) for each in state.seats) > 1:
                raise InputError(
                    f"Game {game} has another seat called {quoted(new)}: pick another name."
                )
            renamed = codec.encode(state)
            connection.execute("UPDATE games SET state = ? WHERE id = ?", (renamed, game))


def delete_player(database: Database, name: str) -> None:
    """Their games stay, since others may have sat in them."""
    _need_the_disk(database, f"{name} cannot be deleted")
    with database.writing() as connection:
        connection.execute("DELETE FROM players WHERE id = ?", (_known(connection, name),))


def _known(connection: sqlite3.Connection, name: str) -> int:
    player: int | None = connection.execute(f"SELECT {PLAYER}", (player_key(name),)).fetchone()[0]
    if player is None:
        raise no_such_player(name)
    return player


def _need_the_disk(database: Database, refusal: str) -> None:
    if database.trouble:
        raise StoreError(f"{refusal}: {database.trouble}.")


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


def carried_chips_of(database: Database, name: str, rules: Rules) -> CarriedChips | None:
    """What the player last left a table with `rebuy` with, if a table of `rules` takes it."""
    if not rules.rebuy:
        return None
    with database.reading() as connection:
        found = connection.execute(_LAST_SEAT, (player_key(name),)).fetchone()
    if not found:
        return None
    game, seat = found
    try:
        cents = load_game(database, game).state.seats[seat].balance  # Stakes stay behind.
    except (UnreadableGameError, InputError, IndexError):
        return None
    return CarriedChips(cents, game, seat) if cents >= rules.min_bet else None


def mark_carried(connection: sqlite3.Connection, chips: Iterable[CarriedChips]) -> bool:
    """Mark that these chips have left their seats, and say whether they were all still there.

    A seat's chips leave it once, so that resuming its game cannot mint them again.
    """
    rows = [(each.game, each.seat) for each in chips]
    mark = "UPDATE seats SET carried = 1 WHERE game = ? AND seat = ? AND NOT carried"
    return sum(connection.execute(mark, row).rowcount for row in rows) == len(rows)
