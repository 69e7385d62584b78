"""This module estimates what may become of a bankroll.

It treats the bankroll as a Brownian motion that stops when it reaches zero.
"""

import math
from typing import NamedTuple, Protocol

from blackjack_tui.counting.plan import ROUNDS_AN_HOUR

PERCENTILES = (5, 25, 50, 75, 95)
_HALVINGS = 20


class RoundFigures(Protocol):
    """These are the mean and the standard deviation of a round's win, in dollars."""

    @property
    def win_per_round(self) -> float: ...
    @property
    def sd_per_round(self) -> float: ...


class Fan(NamedTuple):
    """A fan holds the curves of a fan chart, which shows how a bankroll spreads over time."""

    hours: list[float]
    curves: dict[int, list[float]]  # By percentile: the bankroll in dollars at each of the hours.


def risk_of_ruin(win: float, sd: float, bankroll: float) -> float:
    if not sd:
        return float(win < 0)
    return math.exp(-2 * win * bankroll / sd**2) if win > 0 else 1.0


def bankroll_for(risk: float, win: float, sd: float) -> float | None:
    """Give the bankroll that has this risk of ruin. No bankroll saves a game that does not win."""
    return -math.log(risk) * sd**2 / (2 * win) if win > 0 else None


def kelly_risk(share: float) -> float:
    """Give the risk of ruin of bets that are set at a share of Kelly's, and never resized."""
    return math.exp(-2 / share)


def chance_of_at_most(
    dollars: float, win: float, sd: float, bankroll: float, rounds: float
) -> float:
    """Give the chance of having at most `dollars` after so many rounds.

    With `dollars` at 0, that is the chance of ruin on the way.
    """
    spread, drift = sd * math.sqrt(rounds), win * rounds
    if not spread:
        return float(bankroll + drift <= dollars)
    below = math.exp(_log_normal((dollars - bankroll - drift) / spread))
    # The paths that would have ended higher, had they not reached zero first.
    ruined = -2 * win * bankroll / sd**2 + _log_normal((drift - bankroll - dollars) / spread)
    return min(1.0, below + math.exp(min(0.0, ruined)))


def bankroll_fan(
    figures: RoundFigures, bankroll: int, hours: float, steps: int = 40, speed: int = ROUNDS_AN_HOUR
) -> Fan:
    """Find the percentiles of a bankroll over the hours. `bankroll` is in cents."""
    times = [hours * step / steps for step in range(steps + 1)]
    motion = (figures.win_per_round, figures.sd_per_round, bankroll / 100)
    curves = {
        percent: [_quantile(percent / 100, *motion, time * speed) for time in times]
        for percent in PERCENTILES
    }
    return Fan(times, curves)


def _quantile(share: float, win: float, sd: float, bankroll: float, rounds: float) -> float:
    if chance_of_at_most(0, win, sd, bankroll, rounds) >= share:
        return 0.0
    middle, reach = bankroll + win * rounds, 4 * sd * math.sqrt(rounds)
    low, high = (0.0 if reach else middle), middle + reach
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if chance_of_at_most(middle, win, sd, bankroll, rounds) < share:
            low = middle
        else:
            high = middle
    return high


def _log_normal(z: float) -> float:
    """The logarithm of the normal distribution, also where that is too small for a float."""
    if z > -30:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi))
