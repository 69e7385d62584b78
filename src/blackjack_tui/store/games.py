"""This module lists, finds and deletes saved games."""

import json
import time
from collections.abc import Callable, Collection, Iterator
from datetime import date
from typing import NamedTuple

from blackjack_tui.engine import InputError, Phase, View, view
from blackjack_tui.engine.state import DEALER, can_play_on, seen_by
from blackjack_tui.engine.tournament import has_ended
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.daily import day_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.lock import GameLock
from blackjack_tui.store.rows import load_game


class ListedGame(NamedTuple):
    """A saved game as it appears in a list, with a view of where it stands."""

    id: int
    title: TableTitle
    played_at: float
    view: View
    day: date | None = None  # Of a daily shoe.

    @property
    def finished(self) -> bool:
        return self.view.phase is Phase.OVER if self.day else is_finished(self.view)

    @property
    def untouched(self) -> bool:
        """Whether no card has been dealt in it."""
        return self.view.round == 1 and not self.view.dealer.cards

    @property
    def broken_off(self) -> bool:
        """Whether it was left in the middle of a hand or of a tournament."""
        view = self.view
        in_play = any(hand.outcome is None for hands in view.hands[:DEALER] for hand in hands)
        return not (self.finished or self.untouched) and (in_play or bool(view.rules.rounds))


class UnreadableGame(NamedTuple):
    """A saved game that cannot be read. Nothing touches it, unless it is deleted."""

    id: int
    title: str
    played_at: float
    why: str


def is_finished(view: View) -> bool:
    """A tournament has ended, or no person has chips and the table sells none."""
    broke = not can_play_on(view.seats) and not view.rules.rebuy
    return view.phase is Phase.OVER and (broke or has_ended(view))


def all_games(
    database: Database, skip: int = 0, without: Collection[int] = ()
) -> Iterator[ListedGame | UnreadableGame]:
    """The latest first. Each is read only when it is reached."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, CAST(title AS BLOB), CAST(played_at AS REAL) FROM games "
            "WHERE id NOT IN (SELECT value FROM json_each(?)) "
            "ORDER BY 3 DESC, id DESC LIMIT -1 OFFSET ?",
            (json.dumps(list(without)), skip),
        ).fetchall()
    for game, title, played_at in rows:
        try:
            yield find_game(database, game)
        except UnreadableGameError as error:
            when = min(max(played_at, 0), time.time())
            yield UnreadableGame(game, title.decode(errors="replace"), when, error.why)
        except InputError:
            continue  # Another terminal has just deleted it.


def count_games(database: Database) -> int:
    with database.reading() as connection:
        count: int = connection.execute("SELECT count(*) FROM games").fetchone()[0]
    return count


def game_numbers(database: Database) -> set[int]:
    with database.reading() as connection:
        return {game for (game,) in connection.execute("SELECT id FROM games")}


def list_games(database: Database) -> Iterator[ListedGame]:
    return (game for game in all_games(database) if isinstance(game, ListedGame))


def latest_to_continue(database: Database) -> ListedGame | None:
    latest = next((game for game in list_games(database) if not game.finished), None)
    return latest and _or_broken_off(database, latest)


def latest_to_resume(database: Database, warn: Callable[[str], None]) -> ListedGame:
    return _or_broken_off(database, find_game(database, None, warn))


def _or_broken_off(database: Database, latest: ListedGame) -> ListedGame:
    """A game that was only opened gives way to the last one played, if that was broken off."""
    if not latest.untouched:
        return latest
    played = next((game for game in list_games(database) if not game.untouched), None)
    return played if played and played.broken_off else latest


def latest_dealt(database: Database, warn: Callable[[str], None]) -> ListedGame:
    """The latest game in which a card has been dealt, or else the latest of all."""
    latest = find_game(database, None, warn)
    games = list_games(database)
    return next((game for game in games if not game.untouched), latest)


def find_game(
    database: Database, game: int | None, warn: Callable[[str], None] = lambda line: None
) -> ListedGame:
    """A game by its number, or the latest that can be read. `warn` hears of those passed over."""
    if game is None:
        which = "yet"
        for found in all_games(database):
            if isinstance(found, ListedGame):
                return found
            warn(str(UnreadableGameError(found.id, found.why)))
            which = "that can be read"
        raise InputError(f"There is no saved game {which}: run blackjack-tui to start one.")
    title, played_at, _, state = load_game(database, game)
    public = seen_by(view(state), ())  # Whoever lists a game may hold none of its cards.
    return ListedGame(game, title, played_at, public, day_of(database, game))


def delete_game(database: Database, game: int) -> None:
    lock = GameLock(database, game)
    try:
        if database.trouble:
            raise StoreError(f"Game {game} cannot be deleted: {database.trouble}.")
        with database.writing() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", (game,))
        lock.discard()
    finally:
        lock.release()
