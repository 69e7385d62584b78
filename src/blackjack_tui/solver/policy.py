"""Given what each end of a hand is worth, this module finds the best way to play the hand.

It solves many such problems at once: every array has one column for each of them.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.solver.hand_graph import HandEnd, HandGraph, SplitEnd

Floats = NDArray[np.floating[Any]]  # Of single precision, which halves the time.
Cents = NDArray[np.int64]

FORBIDDEN = np.float32(-100)  # The worth of an end that the seat cannot pay for.


class _Layer(NamedTuple):
    """Choices that lead only to earlier layers, and so can be made together."""

    nodes: Cents
    targets: Cents
    chances: Floats  # [branch, node, target]. A node with few branches repeats its first.


class HandSolver:
    """A hand graph with the chance of each card, which does not change as cards are drawn."""

    def __init__(self, graph: HandGraph, cards: Floats) -> None:
        self.graph, self.cards = graph, cards
        ends = {n: end for n, end in enumerate(graph.nodes) if not graph.branches(n)}
        order = sorted(ends, key=lambda number: _rank_of(ends[number]))
        #: From the worst to the best, so that evenly spread samples of them are fair.
        self.ends = [ends[number] for number in order]
        self.end_nodes = np.array(order)
        self._layers = [self._layer(nodes) for nodes in _by_depth(graph)]
        #: [first card, node]: where the second card leads.
        self.second_card = np.stack([self.spread(tuple(nodes)) for nodes in graph.starts])

    def spread(self, nodes: tuple[int, ...]) -> Floats:
        """The chance of each node, for a branch that leads to these."""
        weights = self.cards if len(nodes) > 1 else None
        return np.bincount(nodes, weights, len(self.graph.nodes)).astype(np.float32)

    def barred(self, up: int) -> Floats:
        """For each end, 0, or `FORBIDDEN` if the rules bar it against this upcard."""
        gives_up = np.array([isinstance(end, HandEnd) and end.surrendered for end in self.ends])
        return gives_up * (up not in self.graph.surrender_upcards) * FORBIDDEN

    def values(self, worth: Floats) -> Floats:
        """What each node is worth with the best play, from what each end is worth."""
        values = np.empty((len(self.graph.nodes), worth.shape[1]), np.float32)
        values[self.end_nodes] = worth
        for layer in self._layers:
            values[layer.nodes] = (layer.chances @ values[layer.targets]).max(axis=0)
        return values

    def play(self, worth: Floats, start: Floats) -> Floats:
        """The chance of each end with the best play, from the chance of each node at the start."""
        values = self.values(worth)
        reached = np.broadcast_to(start, values.shape).copy()
        for layer in reversed(self._layers):
            branches, waiting = layer.chances @ values[layer.targets], reached[layer.nodes]
            best = branches.max(axis=0)
            for chances, branch in zip(layer.chances, branches, strict=True):
                taken = waiting * (branch == best)
                waiting -= taken
                reached[layer.targets] += chances.T @ taken
        return reached[self.end_nodes]

    def _layer(self, nodes: list[int]) -> _Layer:
        branches = [self.graph.branches(node) for node in nodes]
        chances = np.zeros((max(map(len, branches)), len(nodes), len(self.graph.nodes)), np.float32)
        for column, own in enumerate(branches):
            rows = [self.spread(branch.nodes) for branch in own]
            chances[:, column] = rows + rows[:1] * (len(chances) - len(rows))
        targets = np.flatnonzero(chances.any(axis=(0, 1)))
        return _Layer(np.array(nodes), targets, np.ascontiguousarray(chances[:, :, targets]))


def _rank_of(end: object) -> tuple[int, ...]:
    if isinstance(end, SplitEnd):
        return 1, *end
    assert isinstance(end, HandEnd)
    return 0, sum(end.nets), *end.nets


def _by_depth(graph: HandGraph) -> list[list[int]]:
    """The choices, in layers. Those to which nothing leads share the last one."""
    depths: list[int] = []
    led_to: set[int] = set()
    for node in range(len(graph.nodes)):
        targets = {target for branch in graph.branches(node) for target in branch.nodes}
        depths.append(1 + max(depths[target] for target in targets) if targets else 0)
        led_to |= targets
    layers: list[list[int]] = [[] for _ in range(max(depths))]
    for node, depth in enumerate(depths):
        if depth:
            layers[depth - 1 if node in led_to else -1].append(node)
    return [layer for layer in layers if layer]
