"""This module ranks steps that improve a chart, by how much of the house edge each wins back.

One step can change what another is worth. So the steps are priced in turn, each with those before
it already taken, and their gains add up to the whole. They are then sorted and priced again. Two
steps that help each other never settle, because the later one always gains more, so after a few
passes the gains are kept as they are.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from blackjack_tui.engine import Rules
from blackjack_tui.odds import edges_of_charts
from blackjack_tui.odds.own_chart import OwnChart

_Step = TypeVar("_Step")

NOTHING = 1e-10  # Of a bet. A smaller gain is only the rounding of the arithmetic.
_PASSES = 2


class Improvement(NamedTuple):
    """An improvement is one sentence to learn, with what learning it is worth."""

    words: str
    wins_back: float  # A share of the first bet.
    house_edge: float  # With it and those above it.


def ranked(
    rules: Rules,
    steps: Sequence[_Step],
    charts_along: Callable[[Sequence[_Step]], list[OwnChart]],
    in_words: Callable[[_Step], str],
) -> list[Improvement]:
    """Sort the steps by their gains, and leave out those that gain nothing.

    `charts_along` gives the chart before any step, and then the chart after each.
    """

    def priced(order: Sequence[_Step]) -> list[tuple[_Step, float, float]]:
        edges = pairwise(edges_of_charts(rules, charts_along(order)))
        return [(step, old - new, new) for step, (old, new) in zip(order, edges, strict=True)]

    def by_gain(found: list[tuple[_Step, float, float]]) -> list[tuple[_Step, float, float]]:
        return sorted(found, key=lambda each: -max(each[1], NOTHING))

    found = priced(steps)
    for _ in range(_PASSES):
        found = priced([step for step, _, _ in by_gain(found)])
    gainful = [(step, gain) for step, gain, _ in by_gain(found) if gain > NOTHING]
    edges = edges_of_charts(rules, charts_along([step for step, _ in gainful]))[1:]
    return [
        Improvement(in_words(step), gain, edge)
        for (step, gain), edge in zip(gainful, edges, strict=True)
    ]
