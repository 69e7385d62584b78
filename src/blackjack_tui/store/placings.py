"""How tournaments ended, and so who has beaten whom."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine import View
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.standings import standings
from blackjack_tui.engine.tournament import has_ended, has_rivals, places
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER

_MINE = f"(SELECT * FROM placings JOIN seats USING (game, seat) WHERE player = {PLAYER})"
_ENTERED = f"SELECT count(*), count(CASE WHEN place = 1 AND balance > 0 THEN 1 END) FROM {_MINE}"
# A person goes by the name that they have now. A computer has no row among the players.
_RIVALS = f"""
    SELECT CAST(ifnull(players.name, other.name) AS TEXT), other.computer,
        sum(mine.place < other.place), sum(mine.place > other.place)
    FROM {_MINE} AS mine
    JOIN placings AS other ON other.game = mine.game AND other.seat != mine.seat
    LEFT JOIN seats ON seats.game = other.game AND seats.seat = other.seat
    LEFT JOIN players ON players.id = seats.player
    WHERE other.computer OR players.id NOT NULL
    GROUP BY 1, 2 ORDER BY 2, count(*) DESC, 1
"""


class Rivalry(NamedTuple):
    """How often a player has finished above and below one other player."""

    name: str
    computer: bool
    ahead: int  # Tournaments that the player finished above this rival.
    behind: int


class Honours(NamedTuple):
    """A player's results over all the tournaments that they finished."""

    entered: int = 0
    won: int = 0
    rivals: tuple[Rivalry, ...] = ()  # People first, and the most often met.


def placings_of(view: View) -> Iterator[tuple[object, ...]]:
    """The rows for a round that has ended a tournament. Playing alone beats nobody."""
    if has_ended(view) and has_rivals(view):
        place = places(view)
        for row in standings(view):
            yield row.seat, row.name, view.seats[row.seat].computer, place[row.seat], row.balance


def honours_of(database: Database, name: str) -> Honours:
    key = (player_key(name),)
    with database.reading() as connection:
        entered, won = connection.execute(_ENTERED, key).fetchone()
        rows = connection.execute(_RIVALS, key).fetchall()
    rivals = (Rivalry(name, bool(computer), *score) for name, computer, *score in rows)
    return Honours(entered, won, tuple(rivals))
