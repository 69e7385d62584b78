"""This module makes trips out of logged shoes, by drawing them at random and joining them.

Shoes are independent of each other, but the rounds of one shoe are not: big bets come in runs. So
a shoe is always replayed as it was dealt, with a ramp's own bets.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.simulator.job import UNIT
from blackjack_tui.simulator.layout import COUNTS, LOGGED_ROUND

_Floats = NDArray[np.float64]
_SCALE = 100 * UNIT  # Cents times a net. In these a dollar is whole, so a bankroll is met exactly.
_PARTS_A_TRIP = 32  # A long trip is drawn in about so many parts, of several shoes each.
_SHORTEST_PART = 16  # Rounds.
_FEWEST_PARTS = 1000  # Fewer would be a worse guide than a Brownian motion.
_TRIPS_FOR_RISK = 20_000
_TRIPS_FOR_PLOT = 4000
_HALVINGS = 6


class _Trips(NamedTuple):
    """These are many trips at one moment."""

    bankrolls: _Floats  # Those that have once been lost stay at 0.
    odds: _Floats  # How much likelier a trip is at a real table than it was to be drawn.


class Replay:
    """A replay holds what a ramp wins in each logged round, divided into parts at shuffles."""

    def __init__(self, gains: _Floats, starts: NDArray[np.intp], win: float, variance: float):
        """It takes `gains` over. `win` and `variance` are what a round adds in the long run."""
        self._starts, self._lengths = starts, np.diff(starts, append=len(gains))
        self._nets = np.add.reduceat(gains, starts)
        self._win, self._variance = win, variance
        surprises = self._nets - win * self._lengths
        self._chances = _weights_to_cancel(surprises, surprises**2 - variance * self._lengths)
        # Each part starts far below the one before, so one pass finds the running low of them all.
        firsts = gains[starts]
        gains[starts] -= max(gains.max(), -gains.min()) * 2 * self._lengths.max()
        self._totals = np.cumsum(gains, out=gains)
        self._lows = np.minimum.accumulate(self._totals)
        self._zeros = self._totals[starts] - firsts

    @classmethod
    def of(
        cls, logs: Iterable[bytes], bets: Mapping[int, int], win: float, sd: float, rounds: int
    ) -> "Replay | None":
        """Prepare for trips of so many rounds, unless the logs are too short for them.

        `bets` are cents by count. `win` and `sd` are dollars a round, from the whole run.
        """
        logged = np.concatenate([_whole_shoes(log) for log in logs]).view(LOGGED_ROUND)
        shuffles = np.flatnonzero(logged["slot"] >= COUNTS)
        wanted = max(rounds / _PARTS_A_TRIP, _SHORTEST_PART)
        starts = shuffles[:: math.ceil(wanted * len(shuffles) / (len(logged) or 1)) or 1]
        if len(starts) < _FEWEST_PARTS:
            return None
        by_slot = np.zeros(COUNTS)
        by_slot[np.array(list(bets), int) + COUNTS // 2] = list(bets.values())
        gains = np.tile(by_slot, 2)[logged["slot"]]
        gains *= logged["net"]
        if not gains.any():
            return None
        return cls(gains, starts, win * _SCALE, (sd * _SCALE) ** 2 * _persistence(gains, shuffles))

    def risk(self, bankroll: int, rounds: int) -> float:
        """Give the chance of being down by so many cents at some time within the rounds."""
        chances = self._favouring_losses(bankroll * UNIT, rounds)
        (trips,) = self._play(chances, _TRIPS_FOR_RISK, bankroll * UNIT, [rounds])
        ruined = trips.bankrolls == 0
        if ruined.all():
            return 1.0
        return float(trips.odds[ruined].sum() / _TRIPS_FOR_RISK)

    def percentiles(
        self, bankroll: int, times: Sequence[int], percents: Sequence[int]
    ) -> list[list[float]]:
        """Give a curve for each percent: the bankroll in dollars after each number of rounds."""
        moments = self._play(self._chances, _TRIPS_FOR_PLOT, bankroll * UNIT, times)
        found = np.percentile([trips.bankrolls for trips in moments], percents, axis=1)
        curves: list[list[float]] = (found / _SCALE).tolist()
        return curves

    def _play(
        self, chances: _Floats, size: int, bankroll: int, times: Sequence[int]
    ) -> Iterator[_Trips]:
        """Play so many trips, each from a fresh shoe, and yield them after each of the times."""
        random, ladder = np.random.default_rng(0), chances.cumsum()
        money, odds = np.full(size, float(bankroll)), np.ones(size)
        parts, began = np.zeros(size, int), np.zeros(size, int)

        def draw(who: NDArray[np.intp]) -> None:
            # Numbers that are in order are looked up several times faster.
            drawn = ladder.searchsorted(ladder[-1] * np.sort(random.random(len(who))))
            random.shuffle(drawn)
            parts[who] = drawn
            odds[who] *= self._chances[drawn] / chances[drawn]

        draw(np.arange(size))
        for time in times:
            while len(who := np.flatnonzero((began + self._lengths[parts] < time) & (money > 0))):
                lengths = self._lengths[parts[who]]
                money[who] = self._after(money[who], parts[who], lengths)
                began[who] += lengths
                draw(who[money[who] > 0])
            played = np.minimum(time - began, self._lengths[parts])
            yield _Trips(self._after(money, parts, played) if time else money.copy(), odds)

    def _after(self, money: _Floats, parts: NDArray[np.intp], rounds: NDArray[np.intp]) -> _Floats:
        """Give each bankroll after the first rounds of a part, or 0 if it was lost on the way."""
        last, start = self._starts[parts] + rounds - 1, money - self._zeros[parts]
        return np.where((money > 0) & (start + self._lows[last] > 0), start + self._totals[last], 0)

    def _favouring_losses(self, bankroll: int, rounds: int) -> _Floats:
        """Give chances by which about half of the trips are ruined, however rare that really is.

        This is importance sampling. `odds` undoes it, so a poor choice only leaves more noise.
        """

        def tilted(tilt: float) -> _Floats:
            chances: _Floats = self._chances * np.exp(-tilt * (self._nets - self._nets.min()))
            return chances / float(chances.sum())

        loss = max(bankroll / rounds, self._win)  # In each round of the likeliest way to ruin.
        low, high = 0.0, max(0.0, (self._win + loss) / self._variance)
        high = min(high, 100 / (np.ptp(self._nets) or 1))  # Any more would overflow.
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if tilted(middle) @ (self._nets + loss * self._lengths) > 0:
                low = middle
            else:
                high = middle
        return tilted(low)


def _whole_shoes(log: bytes) -> NDArray[np.uint32]:
    """Leave out the shoe in which a log ends. Plain numbers are quicker to join than records."""
    rounds = np.frombuffer(log, LOGGED_ROUND)
    shuffles = np.flatnonzero(rounds["slot"] >= COUNTS)
    return (
        rounds[shuffles[0] : shuffles[-1]].view(np.uint32) if len(shuffles) else np.zeros(0, "u4")
    )


def _persistence(gains: _Floats, shuffles: NDArray[np.intp]) -> float:
    """Give the variance of whole shoes over that of their rounds, which are not independent."""
    mean, lengths = gains.mean(), np.diff(shuffles, append=len(gains))
    surprises = np.add.reduceat(gains, shuffles) - mean * lengths
    return float(surprises @ surprises / (gains @ gains - len(gains) * mean**2))


def _weights_to_cancel(*errors: _Floats) -> _Floats:
    """Give the nearest to equal chances by which each of the errors averages zero.

    The logged shoes had their own luck, and this takes it out without changing any amount.
    """
    columns = np.stack([each / (each.std() or 1) for each in errors])
    means = columns.mean(axis=1)
    slopes = np.linalg.lstsq(np.cov(columns), means)[0]
    weights: _Floats = np.maximum(1 - slopes @ (columns - means[:, None]), 0.01)
    return weights / float(weights.sum())
