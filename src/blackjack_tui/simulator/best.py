"""This module finds the best bet ramp: that with the highest SCORE, or the best within a risk.

Either ramp bets in proportion to each count's net / squares, as far as the limits and the chips
allow. That leaves one number to search for, the scale of the bets.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.counting.plan import BANKROLL
from blackjack_tui.counting.ramps import Ramp, bet_step
from blackjack_tui.engine import Rules
from blackjack_tui.simulator.job import UNIT, CountSums, Sample
from blackjack_tui.simulator.risk import bankroll_for

SPREAD = 12
_TRIALS = 400
_THRESHOLDS = (
    4  # So many of the lowest winning counts are tried as the first with two boxes, or a bet.
)
_WITHIN_RISK = 2  # The first part of the merit of bets that keep to a risk.
_ROUND_AMOUNTS = (10, 12.5, 15, 20, 25, 30, 40, 50, 60, 75, 80)  # And ten times these, and so on.


class RampLimits(NamedTuple):
    """These are the limits that the best ramp must keep to, as `best_ramp` explains them."""

    spread: float = SPREAD
    steps: int | None = None
    risk: float | None = None
    bankroll: int = BANKROLL


class _PooledCounts(NamedTuple):
    """These are neighbouring counts, from `first` up, with their sums for a bet of 1 on a box."""

    first: int
    boxes: int
    net: float
    squares: float

    @classmethod
    def of(cls, count: int, sums: CountSums, boxes: int) -> "_PooledCounts":
        """Rounds that were dealt to two boxes also tell what one box would do."""
        dealt, weight = sums.rounds + sums.second_boxes, boxes * max(0, sums.precise_rounds)
        square = (sums.squares - 2 * sums.products) / dealt
        square += sums.products / sums.second_boxes if boxes > 1 else 0
        return cls(
            count, boxes, weight * sums.precise_net / dealt / UNIT, weight * square / UNIT**2
        )

    @property
    def worth(self) -> float:
        return self.net / (self.squares or 1)

    def plus(self, above: "_PooledCounts") -> "_PooledCounts":
        return self._replace(net=self.net + above.net, squares=self.squares + above.squares)


_Bets = tuple[tuple[_PooledCounts, int], ...]  # Cents for each pool, from the lowest counts up.
Merit = tuple[int, float]  # Of some bets. The higher is the better.


def best_ramp(
    sample: Sample,
    rules: Rules,
    spread: float = SPREAD,
    steps: int | None = None,
    risk: float | None = None,
    bankroll: int = BANKROLL,
) -> Ramp:
    """Find the best ramp that bets from the table's minimum to `spread` times it on a box.

    It has the sample's boxes, and at most so many `steps`. With a `risk` from 0 to 1, it is the
    one that wins most within that risk of losing the bankroll, or failing that the safest.
    If no ramp wins, it is the one that loses least.
    """
    search = _Search(rules, RampLimits(spread, steps, risk, bankroll))
    rises = search.rises(search.best(_as_played(sample)))
    two_boxes = frozenset(pool.first for pool, _ in rises if pool.boxes > 1)
    return Ramp(tuple((pool.first, bet) for pool, bet in rises), two_boxes)


def best_merit(sample: Sample, rules: Rules, limits: RampLimits) -> Merit:
    """Rank a sample among others, by what its best ramp makes of the same time."""
    search, time = _Search(rules, limits), sample.precise_rounds
    counts = [
        pool._replace(net=pool.net / time, squares=pool.squares / time)
        for pool in _as_played(sample)
    ]
    return search.merit(search.best(counts))


def sitting_out_count(sample: Sample, rules: Rules, limits: RampLimits) -> int | None:
    """Find the lowest count such that a ramp which bets only from there up keeps to the risk."""
    search, counts = _Search(rules, limits), _as_played(sample)
    winning = [pool.first for pool in _rising(counts) if pool.worth > 0]
    for least in winning[:_THRESHOLDS]:
        bets = search.best([each for each in counts if each.first >= least])
        if search.merit(bets)[0] == _WITHIN_RISK:
            return least
    return None


def best_boxes(sample: Sample, rules: Rules, limits: RampLimits) -> tuple[tuple[int, int], ...]:
    """Choose the count from which to play two boxes, if any, as a `Job` takes it.

    The sample must have two boxes at every count.
    """
    search = _Search(rules, limits)

    def counts(least: float) -> list[_PooledCounts]:
        by_count = sorted(sample.by_count.items())
        return [_PooledCounts.of(at, sums, 2 if at >= least else 1) for at, sums in by_count]

    winning = [pool.first for pool in _rising(counts(math.inf)) if pool.worth > 0]
    tried = (math.inf, *winning[:_THRESHOLDS])
    least = max(tried, key=lambda least: search.merit(search.best(counts(least))))
    return () if least == math.inf else ((int(least), 2),)


class _Search:
    """This is a search for the best bets within some limits."""

    def __init__(self, rules: Rules, limits: RampLimits) -> None:
        spread, self._steps, self._risk, self._bankroll = limits
        self._chip, self._least = bet_step(rules), rules.min_bet
        most = min(self._least * spread, rules.max_bet or math.inf) // self._chip * self._chip
        self._most = max(self._least, int(most))
        dollars = (each * 10**power for each in _ROUND_AMOUNTS for power in range(-1, 7))
        self._round = sorted({self._least, self._most, *(self._in_chips(100 * d) for d in dollars)})

    def best(self, counts: list[_PooledCounts]) -> _Bets:
        pools = _rising(counts)
        worths = [pool.worth for pool in pools if pool.worth > 0] or [1]
        # From a scale that bets the least everywhere, to one that bets the most wherever it wins.
        low, high = self._least / max(worths), self._most / min(worths)
        trials = _TRIALS if self._steps is None else _TRIALS // 4
        scales = (low * (high / low) ** (trial / trials) for trial in range(trials + 1))
        return max((self._at_scale(pools, scale) for scale in scales), key=self.merit)

    def merit(self, bets: _Bets) -> Merit:
        """Rank bets that keep to the risk above others that win, and those above the losers."""
        net = sum(bet * pool.net for pool, bet in bets)
        sd = math.sqrt(sum(bet**2 * pool.squares for pool, bet in bets))
        if net <= 0:
            return 0, net
        if self._risk is None:
            return 1, net / (sd or 1)
        needed = bankroll_for(self._risk, net, sd) or 0
        return (_WITHIN_RISK, net) if needed <= self._bankroll else (1, -needed)

    def rises(self, bets: _Bets) -> _Bets:
        """Keep only the pools at which the bet or the boxes change."""
        before = [(1, self._least), *((pool.boxes, bet) for pool, bet in bets)]
        pairs = zip(bets, before, strict=False)
        return tuple((pool, bet) for (pool, bet), below in pairs if (pool.boxes, bet) != below)

    def _at_scale(self, pools: list[_PooledCounts], scale: float) -> _Bets:
        if self._steps is None:
            return tuple((pool, self._in_chips(scale * pool.worth)) for pool in pools)
        alike = groupby(pools, lambda pool: (pool.boxes, self._rounded(scale * pool.worth)))
        return self._in_steps([reduce(_PooledCounts.plus, own) for _, own in alike], scale)

    def _in_steps(self, pools: Sequence[_PooledCounts], scale: float) -> _Bets:
        """Divide the pools among the steps in the way that loses least."""

        def value(bets: _Bets) -> float:
            return sum(bet * (pool.net - bet * pool.squares / (2 * scale)) for pool, bet in bets)

        def runs(start: int) -> Iterator[tuple[int, _PooledCounts]]:
            run = pools[start]
            for end in range(start + 1, len(pools) + 1):
                yield end, run
                if end == len(pools) or pools[end].boxes != run.boxes:
                    return
                run = run.plus(pools[end])

        @cache
        def divided(start: int, steps: int) -> _Bets | None:
            if start == len(pools):
                return ()
            ways = [
                ((run, self._rounded(scale * run.worth)), *rest)
                for end, run in (runs(start) if steps else ())
                if (rest := divided(end, steps - 1)) is not None
            ]
            return max(ways, key=value, default=None)

        # The minimum bet below the first step is no step. Every change of boxes needs one.
        changes = len(list(groupby((1, *(pool.boxes for pool in pools))))) - 1
        steps = max(self._steps or 0, changes)
        ways = [divided(0, steps)] + [
            ((run, self._least), *rest)
            for end, run in (runs(0) if pools else ())
            if run.boxes == 1 and (rest := divided(end, steps)) is not None
        ]
        return max((way for way in ways if way is not None), key=value)

    def _in_chips(self, cents: float) -> int:
        chip, least = self._chip, self._least
        chips = min(self._most, max(round(cents / chip), least // chip + 1) * chip)
        return chips if cents > (least + chips) / 2 else least

    def _rounded(self, cents: float) -> int:
        return min(self._round, key=lambda amount: abs(amount - cents))


def _as_played(sample: Sample) -> list[_PooledCounts]:
    by_count = sorted(sample.by_count.items())
    return [_PooledCounts.of(at, sums, 2 if sums.second_boxes else 1) for at, sums in by_count]


def _rising(counts: list[_PooledCounts]) -> list[_PooledCounts]:
    """Pool each count with those below it until the worth rises, so luck makes no ramp dip."""
    pools: list[_PooledCounts] = []
    for count in counts:
        pool = count
        while pools and pools[-1].boxes == pool.boxes and pools[-1].worth >= pool.worth:
            pool = pools.pop().plus(pool)
        pools.append(pool)
    return pools
