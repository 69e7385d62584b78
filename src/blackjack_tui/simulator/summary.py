"""This module works out what a ramp earns and risks, from a sample."""

import math
from typing import Any, NamedTuple

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.simulator.job import UNIT, CountSums, Sample
from blackjack_tui.simulator.risk import ROUNDS_AN_HOUR, chance_of_at_most, risk_of_ruin

BANKROLL = 10_000_00
HOURS = 100
_A_DOLLAR = UNIT * 100  # What a dollar comes to when a simulated net is multiplied by cents.


class AtCount(NamedTuple):
    """These are the results of the rounds that began at one count."""

    count: int  # type: ignore[assignment]  # It hides the tuple's method.
    frequency: float
    edge_percent: float
    sd: float  # In first bets.


class Figures(NamedTuple):
    """These are the win and the risk of one ramp, as `simulate --json` prints them.

    Amounts are dollars, chances run from 0 to 1, and edges are the player's.
    """

    rounds: int
    average_bet: float
    win_per_round: float
    sd_per_round: float
    standard_error: float
    win_per_hour: float
    error_per_hour: float
    edge_percent: float
    n0: float | None
    score: float | None
    risk_of_ruin: float
    trip_risk: float
    by_count: tuple[AtCount, ...]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"by_count": [row._asdict() for row in self.by_count]}


def figures(
    sample: Sample, rules: Rules, ramp: Ramp, bankroll: int = BANKROLL, hours: float = HOURS
) -> Figures:
    """Work out what a ramp earns and risks on a sample. `bankroll` is in cents."""
    if not (rounds := sample.rounds):
        raise InputError("The sample has no rounds: pass one that simulate gave.")
    bets = [(ramp.bet(rules, count), sums) for count, sums in sample.by_count.items()]
    average_bet = sum(bet * sums.rounds for bet, sums in bets) / rounds / 100
    net = sum(bet * sums.net for bet, sums in bets)
    squares = sum(bet**2 * sums.squares for bet, sums in bets)
    win, sd = _mean_and_sd(CountSums(rounds, net, squares), _A_DOLLAR)
    error, dollars = sd / math.sqrt(rounds), bankroll / 100
    n0 = (sd / win) ** 2 if win > 0 and sd else None
    return Figures(
        rounds=rounds,
        average_bet=average_bet,
        win_per_round=win,
        sd_per_round=sd,
        standard_error=error,
        win_per_hour=win * ROUNDS_AN_HOUR,
        error_per_hour=error * ROUNDS_AN_HOUR,
        edge_percent=100 * win / average_bet if average_bet else 0.0,
        n0=n0,
        score=1e6 / n0 if n0 else None,
        risk_of_ruin=risk_of_ruin(win, sd, dollars),
        trip_risk=chance_of_at_most(0, win, sd, dollars, hours * ROUNDS_AN_HOUR),
        by_count=tuple(_at_count(*each, rounds) for each in sorted(sample.by_count.items())),
    )


def _at_count(count: int, sums: CountSums, rounds: int) -> AtCount:
    edge, sd = _mean_and_sd(sums, UNIT)
    return AtCount(count, sums.rounds / rounds, 100 * edge, sd)


def _mean_and_sd(sums: CountSums, unit: int) -> tuple[float, float]:
    rounds, net, squares = sums
    return net / (rounds * unit), math.sqrt(squares * rounds - net**2) / (rounds * unit)
