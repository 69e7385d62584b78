"""This module estimates what may become of a bankroll.

A trip is replayed from the logged shoes. Over a lifetime, or a trip too long for the logs, the
bankroll moves as a Brownian motion does that stops when it reaches zero.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

PERCENTILES = (5, 25, 50, 75, 95)
_PLOT_STEPS = 80
_HALVINGS = 20


class _Prospects(NamedTuple):
    """These are an outlook's results, which are found together because they share a replay."""

    risk: float
    curves: list[list[float]]


@dataclass(frozen=True)
class Outlook:
    """An outlook says how a bankroll may fare on a trip. It is worked out when it is first read."""

    win: float  # Dollars a round, as `sd` is.
    sd: float
    bankroll: int  # In cents.
    rounds: int
    bets: Mapping[int, int] = field(default_factory=dict, repr=False)  # Cents, by count.
    logs: tuple[bytes, ...] = field(default=(), repr=False)

    @property
    def risk(self) -> float:
        """The chance of being down by the whole bankroll at some time."""
        return self._prospects.risk

    @property
    def curves(self) -> list[list[float]]:
        """For each of `PERCENTILES`, the bankroll in dollars at even steps from start to end."""
        return self._prospects.curves

    @cached_property
    def _prospects(self) -> _Prospects:
        times = [self.rounds * step // _PLOT_STEPS for step in range(_PLOT_STEPS + 1)]
        motion = (self.win, self.sd, self.bankroll / 100)
        if self.logs and self.sd:
            from blackjack_tui.simulator.replay import Replay

            if replay := Replay.of(self.logs, self.bets, self.win, self.sd, self.rounds):
                risk = min(replay.risk(self.bankroll, self.rounds), risk_of_ruin(*motion))
                return _Prospects(risk, replay.percentiles(self.bankroll, times, PERCENTILES))
        curves = [[_quantile(each / 100, *motion, time) for time in times] for each in PERCENTILES]
        return _Prospects(chance_of_at_most(0, *motion, self.rounds), curves)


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
