"""A summary says how one seat played a game: how well, and how luckily."""

from typing import NamedTuple

from blackjack_tui.store.stats import Tally

LEAST_FOR_A_RANK = 20  # Decisions.

# Each rank, with the most that mistakes may cost as a share of the money bet.
RANKS = {"Master": 0.001, "Expert": 0.005, "Skilled": 0.015, "Casual": 0.04}
LOWEST_RANK = "Beginner"


class SeatSummary(NamedTuple):
    """One seat's figures in a game, with its rank and its luck."""

    seat: int
    name: str
    tally: Tally
    rank: str | None  # None after too few decisions.
    luck: float | None  # A percentile from 0 to 100. None until a round has been finished.

    @property
    def cost_share(self) -> float:
        return _cost_share(self.tally)


def rank_of(tally: Tally) -> str | None:
    """Name the rank of a game or a career. Neither the stakes nor the results move it."""
    if tally.graded < LEAST_FOR_A_RANK or not tally.first_bets:
        return None
    share = _cost_share(tally)
    return next((rank for rank, most in RANKS.items() if share <= most), LOWEST_RANK)


def net_without_mistakes(tally: Tally) -> int:
    """Give the net that luck is judged by: mistakes are paid back, and side bets are left out."""
    return tally.net - sum(tally.side_nets.values()) + tally.cost - tally.open_cost


def _cost_share(tally: Tally) -> float:
    """A round that is not finished counts in neither the cost nor the bets."""
    return (tally.cost - tally.open_cost + tally.bet_cost) / max(1, tally.first_bets)
