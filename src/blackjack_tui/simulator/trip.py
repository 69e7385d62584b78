"""This module turns a sample into the forecast for a trip: its ramp, its win and its risks."""

import math
from typing import Any, NamedTuple

from blackjack_tui.counting.plan import BANKROLL, ROUNDS_AN_HOUR
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import Rules
from blackjack_tui.simulator.best import SPREAD, RampLimits, best_ramp, sitting_out_count
from blackjack_tui.simulator.job import Sample
from blackjack_tui.simulator.risk import bankroll_for
from blackjack_tui.simulator.summary import HOURS, Figures, figures

USUAL_RISK = 0.05
WALK = 6  # The rounds that it takes to reach a fresh shoe, where the next table has one.
LONG_WALK = 25  # The same where one must be waited for.
# Rounds an hour with one to five seats taken, from Jim Kilby's Casino Operations Management.
TABLE_SPEEDS = (209, 139, 105, 84, 70)
_MINIMUMS = (500_00, 200_00, 100_00, 50_00, 25_00, 15_00, 10_00, 5_00)  # As casinos post them.


class Trip(NamedTuple):
    """A trip is a counter's money and time, with the limits that the best ramp must keep to."""

    bankroll: int = BANKROLL  # In cents.
    hours: int = HOURS
    speed: int = ROUNDS_AN_HOUR
    risk: float | None = None  # The largest risk of ruin that the counter accepts, from 0 to 1.
    spread: int = SPREAD
    steps: int | None = None
    boxes: int = 1
    walk: int = WALK  # It is that of the job.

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

    @property
    def is_held_to_risk(self) -> bool:
        """Whether the ramp was fitted to a risk, and so need not have the game's highest SCORE."""
        return self.is_best and self.trip.risk is not None

    @property
    def changes_per_hour(self) -> float:
        """How often the counter walks to another table."""
        return self.sample.walks / self.sample.rounds * self.trip.speed

    def wins_by_walk(self) -> dict[int, float]:
        """Give the win an hour with the trip's own walk, a short one and a long one."""
        sample, own = self.sample, self.trip.walk
        return {
            walk: self.found.win_per_hour / (1 + (walk - own) * sample.walks / sample.rounds)
            if sample.walks * (own - walk) < sample.rounds  # A run may end during its only walk.
            else self.found.win_per_hour
            for walk in sorted({own, WALK, LONG_WALK})
        }

    def without_risk(self) -> Figures:
        """Give the figures of the best ramp for any bankroll, whose SCORE is the game's own."""
        return Forecast.of(self.sample, self.rules, None, self.trip._replace(risk=None)).found

    def sitting_out_count(self) -> int | None:
        """Find a count below which sitting out would let a ramp keep to the risk."""
        return sitting_out_count(self.sample, self.rules, self.trip.limits)

    def lower_minimum(self) -> int | None:
        """Find the highest minimum bet below the table's at which a ramp would keep to the risk."""
        for least in filter(self.rules.min_bet.__gt__, _MINIMUMS):
            lower = self.rules.changed(min_bet=least, chip=math.gcd(self.rules.chip, least))
            if Forecast.of(self.sample, lower, None, self.trip).is_within_risk:
                return least
        return None

    def as_json(self) -> dict[str, Any]:
        return self.found.as_json() | {
            "ramp": str(self.ramp),
            "speed": self.trip.speed,
            "bankroll_needed": self.bankroll_needed,
            "within_risk": self.is_within_risk,
            "best_score": self.without_risk().score,
            "table_changes_per_hour": self.changes_per_hour,
            "win_per_hour_by_walk": self.wins_by_walk(),
        }
