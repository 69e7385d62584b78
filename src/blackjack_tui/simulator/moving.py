"""This module chooses the counts at which the best ramp enters, leaves and abandons a shoe.

Those counts decide which cards are played, so each choice needs a run of its own. The search starts
from counts that are usual, and moves to a neighbouring choice for as long as that is better.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import accumulate, product
from typing import Any

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError
from blackjack_tui.simulator.best import Merit, RampLimits, best_merit
from blackjack_tui.simulator.job import MOVING_COUNTS, Job, Sample

# Systems differ in their counts, so those to try are named by the share of rounds below them.
_SHARES = (0.03, 0.07, 0.13, 0.22, 0.33, 0.45, 0.6, 0.72, 0.82, 0.89, 0.94, 0.97)
_USUAL_SHARES = {"enter": 0.82, "leave": 0.33, "abandon": 0.22}
_Places = tuple[int, ...]  # For each name, the place of its count among those to try.


def best_counts(
    job: Job, plan: Plan, names: Sequence[str], limits: RampLimits, play: Callable[[Job], Sample]
) -> Plan:
    """Give the plan with the best count, or None, for each of the names. Its other counts stay.

    `job` plays every round, and `play` makes a short run of a job.
    """
    every_round = play(job)
    given = (getattr(plan, name) for name in MOVING_COUNTS)
    tried = {_count_at(every_round, share) for share in _SHARES}
    counts = [None, *sorted(tried | {count + 1 for count in given if count is not None})]
    plans: dict[_Places, Plan] = {}
    for places in product(range(len(counts)), repeat=len(names)):
        chosen: dict[str, Any] = {name: counts[at] for name, at in zip(names, places, strict=True)}
        with suppress(InputError):
            (each := plan._replace(**chosen)).check(job.rules)
            plans[places] = each

    @cache
    def merit(places: _Places) -> Merit:
        moving = {name: getattr(plans[places], name) for name in MOVING_COUNTS}
        return best_merit(play(replace(job, **moving)), job.rules, limits)

    usual = [counts.index(_count_at(every_round, _USUAL_SHARES[name])) for name in names]
    best = min(plans, key=lambda places: sum(map(abs, _steps(usual, places))))
    while True:
        near = (places for places in plans if _are_neighbours(best, places))
        if (better := max((best, *near), key=merit)) == best:
            return plans[best]
        best = better


def _count_at(sample: Sample, share: float) -> int:
    counts = sorted(sample.by_count)
    below = list(accumulate(sample.by_count[count].rounds for count in counts))
    return counts[bisect(below, share * below[-1])]


def _steps(start: Sequence[int], end: Sequence[int]) -> list[int]:
    return [after - before for before, after in zip(start, end, strict=True)]


def _are_neighbours(start: _Places, end: _Places) -> bool:
    """Say whether some counts have moved one place the same way, or one has been given up."""
    moved = [(step, place) for step, place in zip(_steps(start, end), end, strict=True) if step]
    return {step for step, _ in moved} in ({1}, {-1}) or [place for _, place in moved] == [0]
