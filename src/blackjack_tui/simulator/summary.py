"""This module works out what a ramp earns and risks, from a sample."""

import math
from typing import Any, NamedTuple

from blackjack_tui.counting.plan import BANKROLL, ROUNDS_AN_HOUR
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.simulator.job import FINE, UNIT, CountSums, Sample
from blackjack_tui.simulator.risk import Outlook, risk_of_ruin

HOURS = 100
_FEWEST_BATCHES = 8  # The spread of fewer says too little.
_PLACES = 10  # An average bet is rounded to these, so that a flat bet averages exactly itself.


class AtCount(NamedTuple):
    """These are the results of the rounds that were played at one count, for each box.

    A round that bets `b` on each of `n` boxes wins `n * b * edge_percent / 100`, with a variance of
    `n * b**2 * (sd**2 + (n - 1) * covariance)`. So rows from a job with two boxes also tell what
    one box would do, and a ramp can be chosen from them. But a second box uses up cards, which
    changes the frequencies: simulate `job.for_ramp(ramp)` for the chosen ramp's own figures.
    """

    count: int  # type: ignore[assignment]  # It hides the tuple's method.
    frequency: float  # Among all rounds, also those watched and walked.
    edge_percent: float
    sd: float  # In first bets.
    boxes: int = 1
    covariance: float | None = None  # Between two boxes, in first bets squared.


class Figures(NamedTuple):
    """These are the win and the risk of one ramp, as `simulate --json` prints them.

    Amounts are dollars, chances run from 0 to 1, and edges are the player's. A round is a
    round's time, whether it was played, watched or walked, but for `average_bet_played`.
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
    outlook: Outlook
    by_count: tuple[AtCount, ...]
    score_error: float | None = None
    share_played: float = 1.0
    average_bet_played: float = 0.0

    @property
    def trip_risk(self) -> float:
        return self.outlook.risk

    def as_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in self._asdict().items() if name != "outlook"}
        rows = [row._asdict() for row in self.by_count]
        return fields | {"trip_risk": self.trip_risk, "by_count": rows}


def at_counts(sample: Sample) -> tuple[AtCount, ...]:
    """Work out the precise frequency and edge of each count, from the lowest up, and its risk."""
    rounds = sample.precise_rounds
    return tuple(_at_count(*each, rounds) for each in sorted(sample.by_count.items()))


def figures(
    sample: Sample,
    rules: Rules,
    ramp: Ramp,
    bankroll: int = BANKROLL,
    hours: float = HOURS,
    speed: float = ROUNDS_AN_HOUR,
) -> Figures:
    """Work out what a ramp earns and risks on a sample.

    `bankroll` is in cents, and `speed` in rounds an hour. The sample must have the ramp's boxes.
    """
    if not sample.rounds:
        raise InputError("The sample has no rounds: pass one that simulate gave.")
    rows = at_counts(sample)
    cents = {row.count: ramp.bet(rules, row.count) for row in rows}
    bets = {count: bet / 100 for count, bet in cents.items()}
    played = [row for row in rows if bets[row.count]]
    if wrong := [row.count for row in played if row.boxes != ramp.boxes(row.count)]:
        raise InputError(
            f"The ramp and the sample differ in their boxes at {wrong[0]:+}: "
            "simulate job.for_ramp(ramp)."
        )
    average_bet = sum(row.frequency * row.boxes * bets[row.count] for row in played)
    idle = sum(row.frequency for row in rows if not bets[row.count])
    idle += (sample.watched + sample.walked) / sample.precise_rounds
    share_played = 1 - idle if played else 0.0
    estimate = _Estimate(sample, bets)
    win, sd, dollars = estimate.win, estimate.sd, bankroll / 100
    error = estimate.error(1, 0)
    logs = tuple(sample.logs.values())
    n0 = (sd / win) ** 2 if win > 0 and sd else None
    return Figures(
        rounds=sample.rounds,
        average_bet=round(average_bet, _PLACES),
        win_per_round=win,
        sd_per_round=sd,
        standard_error=error,
        win_per_hour=win * speed,
        error_per_hour=error * speed,
        edge_percent=100 * win / average_bet if average_bet else 0.0,
        n0=n0,
        score=1e6 / n0 if n0 else None,
        risk_of_ruin=risk_of_ruin(win, sd, dollars),
        outlook=Outlook(win, sd, bankroll, math.ceil(hours * speed), cents, logs),
        by_count=rows,
        score_error=1e6 / n0 * estimate.error(2 / win, -1 / sd**2) if n0 else None,
        share_played=share_played,
        average_bet_played=round(average_bet / share_played, _PLACES) if played else 0.0,
    )


def _at_count(count: int, sums: CountSums, all_rounds: float) -> AtCount:
    boxes = sums.rounds + sums.second_boxes
    variance = ((sums.squares - 2 * sums.products) * boxes - sums.net**2) / (boxes * UNIT) ** 2
    row = AtCount(
        count=count,
        frequency=sums.precise_rounds / all_rounds,
        edge_percent=100 * sums.precise_net / (boxes * UNIT),
        sd=math.sqrt(variance),
    )
    if not sums.second_boxes:
        return row
    covariance = (sums.products / sums.second_boxes - (sums.net / boxes) ** 2) / UNIT**2
    return row._replace(boxes=2, covariance=covariance)


class _Estimate:
    """This is the win of a round and its SD, in dollars, with the given bet at each count."""

    def __init__(self, sample: Sample, bets: dict[int, float]) -> None:
        self._sample, self._rounds = sample, sample.precise_rounds
        self._scales = {count: bet / UNIT for count, bet in bets.items()}
        self.win, self._square, real_win = (total / self._rounds for total in self._totals(sample))
        self.sd = math.sqrt(max(0, self._square - real_win**2))

    def error(self, by_win: float, by_square: float) -> float:
        """Give the standard error of a figure that moves so much with the win and its square."""
        batches = self._sample.batches.values()
        if len(batches) < _FEWEST_BATCHES:
            return by_win * self.sd / math.sqrt(self._rounds)
        mean, spread = by_win * self.win + by_square * self._square, 0.0
        for batch in batches:
            win, square, _ = self._totals(batch)
            spread += (by_win * win + by_square * square - mean * batch.precise_rounds) ** 2
        return math.sqrt(spread * len(batches) / (len(batches) - 1)) / self._rounds

    def _totals(self, part: Sample) -> tuple[float, float, float]:
        """Add up the precise win, the squares and the real win of the sample or one of its batches.

        Surplus rounds are taken out at what the sample's average round at their count gave.
        """
        win = square = real_win = 0.0
        for count, sums in part.by_count.items():
            whole, scale = self._sample.by_count[count], self._scales[count]
            surplus = sums.surplus / FINE / whole.rounds
            win += scale * (sums.precise_net - surplus * whole.precise_net)
            square += scale**2 * (sums.squares - surplus * whole.squares)
            real_win += scale * (sums.net - surplus * whole.net)
        return win, square, real_win
