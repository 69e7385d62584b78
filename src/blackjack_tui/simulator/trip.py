"""This module turns a sample into the forecast for a trip: its ramp, its win and its risks."""

from typing import Any, NamedTuple

from blackjack_tui.counting.plan import ROUNDS_AN_HOUR
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import Rules
from blackjack_tui.simulator.best import SPREAD, RampLimits, best_ramp
from blackjack_tui.simulator.job import Sample
from blackjack_tui.simulator.risk import bankroll_for
from blackjack_tui.simulator.summary import BANKROLL, HOURS, Figures, figures

USUAL_RISK = 0.05
# Rounds an hour with one to five seats taken, from Jim Kilby's Casino Operations Management.
TABLE_SPEEDS = (209, 139, 105, 84, 70)


class Trip(NamedTuple):
    """A trip is a counter's money and time, with the limits that the best ramp must keep to."""

    bankroll: int = BANKROLL  # In cents.
    hours: int = HOURS
    speed: int = ROUNDS_AN_HOUR
    risk: float | None = None  # The largest risk of ruin that the counter accepts, from 0 to 1.
    spread: int = SPREAD
    steps: int | None = None
    boxes: int = 1

    @property
    def limits(self) -> RampLimits:
        return RampLimits(self.spread, self.steps, self.risk, self.bankroll)


class Forecast(NamedTuple):
    """A forecast is what one ramp earns and risks on a trip."""

    sample: Sample
    rules: Rules
    trip: Trip
    ramp: Ramp
    is_best: bool  # The ramp was found, and not given.
    found: Figures

    @classmethod
    def of(cls, sample: Sample, rules: Rules, ramp: Ramp | None, trip: Trip) -> "Forecast":
        """Without a ramp, it is the forecast for the best one."""
        bets = ramp or best_ramp(sample, rules, *trip.limits)
        found = figures(sample, rules, bets, trip.bankroll, trip.hours, trip.speed)
        return cls(sample, rules, trip, bets, ramp is None, found)

    @property
    def bankroll_needed(self) -> float | None:
        """The dollars that bring the risk of ruin down to the trip's, or else to the usual one."""
        found = self.found
        return bankroll_for(self.trip.risk or USUAL_RISK, found.win_per_round, found.sd_per_round)

    @property
    def is_within_risk(self) -> bool:
        return self.found.risk_of_ruin <= (self.trip.risk or USUAL_RISK)

    def as_json(self) -> dict[str, Any]:
        return self.found.as_json() | {
            "ramp": str(self.ramp),
            "speed": self.trip.speed,
            "bankroll_needed": self.bankroll_needed,
            "within_risk": self.is_within_risk,
        }
