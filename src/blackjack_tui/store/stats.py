"""This module reads a seat's statistics, in a time that does not grow with the game."""

from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.history import last_round
from blackjack_tui.store.rows import count_seats, named, reading_game
from blackjack_tui.store.stored_value import StoredValue

_PLOT_POINTS = 300


class Tally(NamedTuple):
    """A seat's running totals for one game.

    Wins, ties and losses count hands. The biggest win and the streak leave side bets out.
    `graded`, `mistakes` and their costs count moves and insurance, and bets are counted apart.
    A chance is in hundredths of a point.
    """

    rounds: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    naturals: int = 0
    busts: int = 0
    biggest_win: int = 0
    longest_streak: int = 0
    first_bets: int = 0
    net: int = 0
    side_nets: Mapping[str, int] = MappingProxyType({})  # By key, of those that it has placed.
    graded: int = 0
    mistakes: int = 0
    cost: int = 0
    open_cost: int = 0  # The part of `cost` from a round whose result is not in `net` yet.
    chance_lost: int = 0
    bets: int = 0  # Those that were judged.
    bet_mistakes: int = 0
    bet_cost: int = 0
    bet_chance_lost: int = 0

    @property
    def all_chance_lost(self) -> int:
        return self.chance_lost + self.bet_chance_lost


TALLY_COLUMNS = tuple(name for name in Tally._fields if name not in ("side_nets", "open_cost"))
GRADE_COLUMNS = TALLY_COLUMNS[TALLY_COLUMNS.index("graded") :]  # Those that grading fills in.


def tallies(database: Database, game: int) -> list[Tally]:
    """One for every seat, whether or not it has played."""
    open_costs = costs_since(database, game, last_round(database, game) + 1)
    with reading_game(database, game) as connection:
        if not (seats := count_seats(connection, game)):
            raise StoreError("This game has no figures, since it is not saved.")
        side_nets: dict[int, dict[str, int]] = defaultdict(dict)
        cursor = connection.execute("SELECT * FROM side_tallies WHERE game = ?", (game,))
        for row in named("side_tallies", cursor):
            side_nets[row["seat"].number()][row["key"].text()] = row["net"].net()
        cursor = connection.execute("SELECT * FROM tallies WHERE game = ?", (game,))
        rows = {row["seat"].number(): row for row in named("tallies", cursor)}
        return [
            _tally(rows[seat], side_nets[seat], open_costs.get(seat, 0))
            if seat in rows
            else Tally()
            for seat in range(seats)
        ]


def costs_since(database: Database, game: int, first_round: int) -> dict[int, int]:
    """What the wrong moves have cost, by seat."""
    with database.reading() as connection:
        query = (
            "SELECT seat, CAST(total(cost) AS INTEGER) FROM decisions "
            "WHERE game = ? AND round >= ? AND NOT is_bet GROUP BY seat"
        )
        return dict(connection.execute(query, (game, first_round)))


def _tally(row: StoredValue, side_nets: Mapping[str, int], open_cost: int) -> Tally:
    figures = {name: row[name].net() for name in TALLY_COLUMNS}
    return Tally(side_nets=side_nets, open_cost=open_cost, **figures)


def net_over_time(
    database: Database, game: int, seat: int, before: int | None = None
) -> list[tuple[int, int]]:
    """Rounds and the net after them, thinned to more points than a screen can show."""
    last = last_round(database, game, before)
    query = (
        "SELECT net_so_far FROM plays WHERE game = ? AND seat = ? AND round <= ? "
        "ORDER BY round DESC LIMIT 1"
    )
    points = []
    with reading_game(database, game) as connection:
        for number in sorted({last * step // _PLOT_POINTS for step in range(_PLOT_POINTS + 1)}):
            (net,) = connection.execute(query, (game, seat, number)).fetchone() or (0,)
            points.append((number, StoredValue(net, "plays.net_so_far").net()))
    return points
