"""A seat's figures, at a cost that does not grow with the game."""

from typing import NamedTuple

from blackjack_tui.store.database import Database
from blackjack_tui.store.history import last_round

_PLOT_POINTS = 300


class Tally(NamedTuple):
    """Wins, ties and losses count hands. The biggest win and the streak leave the side bet out."""

    rounds: int
    wins: int
    ties: int
    losses: int
    naturals: int
    busts: int
    biggest_win: int
    longest_streak: int
    first_bets: int
    net: int
    ladies_net: int
    graded: int = 0
    mistakes: int = 0
    cost: int = 0


def tallies(database: Database, game: int) -> list[Tally]:
    with database.reading() as connection:
        query = f"SELECT {', '.join(Tally._fields)} FROM tallies WHERE game = ? ORDER BY seat"
        return [Tally(*row) for row in connection.execute(query, (game,))]


def net_over_time(database: Database, game: int, seat: int) -> list[tuple[int, int]]:
    """Rounds and the net after them, thinned to more points than a screen can show."""
    last = last_round(database, game)
    query = (
        "SELECT net_so_far FROM plays WHERE game = ? AND seat = ? AND round <= ? "
        "ORDER BY round DESC LIMIT 1"
    )
    numbers = sorted({last * step // _PLOT_POINTS for step in range(_PLOT_POINTS + 1)})
    with database.reading() as connection:
        return [
            (number, (connection.execute(query, (game, seat, number)).fetchone() or (0,))[0])
            for number in numbers
        ]
