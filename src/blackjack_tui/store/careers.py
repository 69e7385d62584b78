"""A career is a player's figures over all their games, and whom they have beaten."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine import View
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.standings import standings
from blackjack_tui.engine.tournament import has_ended, has_rivals, places
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import PLAYER
from blackjack_tui.store.stats import TALLY_COLUMNS, Tally

_RECORDS = ("biggest_win", "longest_streak")  # The best of any game; the others add up.
_FIGURES = ", ".join(
    f"CAST(ifnull({'max' if column in _RECORDS else 'total'}({column}), 0) AS INTEGER)"
    for column in TALLY_COLUMNS
)
_CAREERS = f"""
    SELECT CAST(name AS TEXT), count(games.id), {_FIGURES} FROM players
    LEFT JOIN seats ON player = players.id
    LEFT JOIN tallies USING (game, seat)
    LEFT JOIN games ON games.id = seats.game
    WHERE :key IS NULL OR key = :key
    GROUP BY players.id ORDER BY max(played_at) DESC, min(seats.seat), players.id DESC
"""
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


class TournamentRecord(NamedTuple):
    """A player's results over all the tournaments that they finished."""

    entered: int = 0
    won: int = 0
    rivals: tuple[Rivalry, ...] = ()  # People first, and the most often met.


class Career(NamedTuple):
    """One player's totals over all their games, and their results in tournaments."""

    name: str
    games: int = 0
    tally: Tally = Tally()  # Its net includes the side bets, which it does not list.
    tournaments: TournamentRecord = TournamentRecord()


def all_careers(database: Database) -> list[Career]:
    """Whoever played last comes first."""
    return _careers(database, None)


def career_of(database: Database, name: str) -> Career | None:
    return next(iter(_careers(database, player_key(name))), None)


def _careers(database: Database, key: str | None) -> list[Career]:
    with database.reading() as connection:
        rows = connection.execute(_CAREERS, {"key": key}).fetchall()
    return [
        Career(
            name,
            games,
            Tally(**dict(zip(TALLY_COLUMNS, figures, strict=True))),
            tournament_record_of(database, name),
        )
        for name, games, *figures in rows
    ]


def placings_of(view: View) -> Iterator[tuple[object, ...]]:
    """The rows for a round that has ended a tournament. Playing alone beats nobody."""
    if has_ended(view) and has_rivals(view):
        place = places(view)
        for row in standings(view):
            yield row.seat, row.name, view.seats[row.seat].computer, place[row.seat], row.balance


def tournament_record_of(database: Database, name: str) -> TournamentRecord:
    key = (player_key(name),)
    with database.reading() as connection:
        entered, won = connection.execute(_ENTERED, key).fetchone()
        rows = connection.execute(_RIVALS, key).fetchall()
    rivals = (Rivalry(name, bool(computer), *score) for name, computer, *score in rows)
    return TournamentRecord(entered, won, tuple(rivals))
