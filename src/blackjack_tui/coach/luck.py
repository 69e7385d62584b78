"""Luck is where a game's result stands among all that the same bets might have brought.

docs/review.md gives the method.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import Any

from blackjack_tui.counting.bets import BOX_CORRELATION
from blackjack_tui.engine import Rules
from blackjack_tui.engine.payoffs import natural_odds

Chances = dict[float, float]  # The chance of each net.

_EXACT_BOXES = 12  # Beyond so many in the largest rounds, the rest add up to a normal curve.
_STEPS = 100  # Nets are rounded to this fraction of the game's standard deviation.

# How often basic strategy ends a box in each way, other than by winning or losing one bet.
_TIE = 0.088
_NATURAL = 0.045
_SURRENDER = 0.045
_DOUBLED: Chances = {-2: 0.036, 2: 0.052}
_SPLIT: Chances = {-3: 0.003, -2: 0.006, 2: 0.007, 3: 0.003}
_FREE: Chances = {-2: 0.004, 2: 0.085, 3: 0.006}  # The house pays for most doubles and splits.


def luck_percentile(
    rules: Rules, house_edge: float, rounds: Mapping[tuple[int, ...], int], net: float
) -> float:
    """Give the percentage of well-played games with these bets that end below `net`.

    `rounds` counts the rounds by the first bets on their boxes. Half of the ties count as below.
    """
    box = _box_chances(rules, house_edge)
    box_variance = sum(chance * (won + house_edge) ** 2 for won, chance in box.items())

    def variance_of(bets: tuple[int, ...]) -> float:
        apart = sum(bet**2 for bet in bets)
        return box_variance * (apart + BOX_CORRELATION * (sum(bets) ** 2 - apart))

    step = sqrt(sum(variance_of(bets) * times for bets, times in rounds.items())) / _STEPS
    largest: Chances = {0: 1}
    room, rest_mean, rest_variance = _EXACT_BOXES, 0.0, (2 * step) ** 2
    for bets in sorted(rounds, key=variance_of, reverse=True):
        exact = min(room // len(bets), rounds[bets])
        room -= exact * len(bets)
        for _ in range(exact):
            largest = _added(largest, _round_chances(box, bets, step))
        # Rounding moves the mean of an exact round, and the rest takes up the difference.
        rest_mean -= house_edge * sum(bets) * rounds[bets]
        rest_variance += variance_of(bets) * (rounds[bets] - exact)
    rest_mean -= step * sum(steps * chance for steps, chance in largest.items())
    rest = NormalDist(rest_mean, sqrt(rest_variance))
    return 100 * sum(chance * rest.cdf(net - steps * step) for steps, chance in largest.items())


def _box_chances(rules: Rules, house_edge: float) -> Chances:
    """Give the usual nets of a bet of 1, with plain wins and losses set to fit the house edge."""
    parts: list[Chances] = [{0: _TIE}]
    if rules.naturals:
        parts.append({float(natural_odds(rules)): _NATURAL})
    if rules.surrender or rules.early_surrender != "none":
        parts.append({-0.5: _SURRENDER})
    if rules.variant_rules.free_bets:
        parts.append(_FREE)
    else:
        parts += [_DOUBLED if rules.double != "none" else {}, _SPLIT if rules.max_hands > 1 else {}]
    rare = _mixed(*((part, 1) for part in parts))
    plain = 1 - sum(rare.values())
    lead = -house_edge - sum(won * chance for won, chance in rare.items())
    return _mixed((rare, 1), ({1: plain + lead, -1: plain - lead}, 0.5))


def _round_chances(box: Chances, bets: tuple[int, ...], step: float) -> Chances:
    """Boxes share the dealer's hand, so they are taken to end alike in some of the rounds."""

    def scaled(bet: int) -> Chances:
        return _mixed(*(({round(won * bet / step): 1.0}, chance) for won, chance in box.items()))

    apart: Chances = {0: 1}
    for bet in bets:
        apart = _added(apart, scaled(bet))
    return _mixed((scaled(sum(bets)), BOX_CORRELATION), (apart, 1 - BOX_CORRELATION))


def _mixed(*parts: tuple[Mapping[Any, float], float]) -> Chances:
    mixed: Chances = defaultdict(float)
    for chances, weight in parts:
        for won, chance in chances.items():
            mixed[won] += weight * chance
    return mixed


def _added(first: Chances, second: Chances) -> Chances:
    total: Chances = defaultdict(float)
    for more, weight in second.items():
        for won, chance in first.items():
            total[won + more] += weight * chance
    return total
