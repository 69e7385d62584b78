"""A career is a player's figures over all their games."""

from typing import NamedTuple

from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.database import Database
from blackjack_tui.store.placings import Honours, honours_of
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


class Career(NamedTuple):
    """One player's totals over all their games, and their results in tournaments."""

    name: str
    games: int = 0
    tally: Tally = Tally()  # Its net includes the side bets, which it does not list.
    honours: Honours = Honours()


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
            honours_of(database, name),
        )
        for name, games, *figures in rows
    ]
