"""This module finds the bet ramp with the highest SCORE.

SCORE rises with win / √squares. The best ramp for that bets in proportion to each count's net /
squares, as far as the limits and the chips allow. That leaves one number to search for.
"""

import math
from typing import NamedTuple

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import Rules
from blackjack_tui.simulator.job import CountSums, Sample

SPREAD = 12
_FIVE_DOLLARS = 5_00
_TRIALS = 400


class _PooledCounts(NamedTuple):
    """These are neighbouring counts, from `first` up, that get the same bet."""

    first: int
    sums: CountSums

    @property
    def worth(self) -> float:
        return self.sums.net / (self.sums.squares or 1)


def best_ramp(sample: Sample, rules: Rules, spread: float = SPREAD) -> Ramp:
    """Find the best ramp that bets from the table's minimum to `spread` times it.

    If no ramp wins, this is the one that loses least.
    """
    chip = rules.chip if rules.chip > _FIVE_DOLLARS else math.lcm(rules.chip, _FIVE_DOLLARS)
    least = rules.min_bet
    most = int(min(least * spread, rules.max_bet or math.inf) // chip * chip)
    steps = _rising_steps(sample)
    worths = [step.worth for step in steps if step.worth > 0]
    if not worths or most <= least:
        return Ramp(())

    def nearest(cents: float) -> int:
        chips = min(most, max(round(cents / chip), least // chip + 1) * chip)
        return chips if cents > (least + chips) / 2 else least

    def merit(bets: tuple[int, ...]) -> float:
        net = sum(bet * step.sums.net for bet, step in zip(bets, steps, strict=True))
        squares = sum(bet**2 * step.sums.squares for bet, step in zip(bets, steps, strict=True))
        return net / math.sqrt(squares) if net > 0 else net

    # From a scale that bets the least everywhere, to one that bets the most wherever it wins.
    low, high = least / max(worths), most / min(worths)
    scales = (low * (high / low) ** (trial / _TRIALS) for trial in range(_TRIALS + 1))
    trials = dict.fromkeys(tuple(nearest(scale * s.worth) for s in steps) for scale in scales)
    bets = max(trials, key=merit)
    rises = zip(steps, bets, (least, *bets), strict=False)
    return Ramp(tuple((step.first, bet) for step, bet, before in rises if bet > before))


def _rising_steps(sample: Sample) -> list[_PooledCounts]:
    """Pool each count with those below it until the worth rises, so luck makes no ramp dip."""
    steps: list[_PooledCounts] = []
    for count, sums in sorted(sample.by_count.items()):
        step = _PooledCounts(count, sums)
        while steps and steps[-1].worth >= step.worth:
            below = steps.pop()
            step = _PooledCounts(below.first, below.sums.plus(step.sums))
        steps.append(step)
    return steps
