"""This module works out exactly how often each count comes at the checkpoints of a shoe.

The checkpoints are evenly spaced places up to the cut card. The kernel notes the count at each,
so a run that met a count more often than it should have can be corrected.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.simulator.layout import COUNTS, POINT


class CountFrequencies(NamedTuple):
    """These are the exact averages of one shoe, by the slot of the count."""

    visits: NDArray[np.float64]  # How many of its checkpoints have that count.
    tilts: NDArray[np.float64]  # There, by how much the average tag left is below a fresh shoe's.
    slots: slice  # Those that can come at any place up to the cut card.


def count_frequencies(game: Any) -> CountFrequencies:
    size, cut = int(game["size"]), int(game["cut"])
    cards = np.resize(game["pack"][: game["pack_size"]], size)
    tags = betting_tags(game, cards).tolist()
    start = game["start"] + game["ace_weight"] * np.count_nonzero(game["ranks"][cards] == 0)
    ways, sums = _ways_to_deal(tags, cut)
    visits, tilts = np.zeros(COUNTS), np.zeros(COUNTS)
    lowest, highest = COUNTS, 0
    for dealt in range(cut + 1):
        chances = ways[dealt] / float(math.comb(size, dealt))
        weight, offset = game["weights"][size - dealt], game["bet_offsets"][size - dealt]
        slots = ((start + sums) * weight + offset >> POINT) % COUNTS
        possible = slots[chances > 0]
        lowest, highest = min(lowest, int(possible.min())), max(highest, int(possible.max()))
        if dealt % game["checkpoint_gap"] == 0:
            np.add.at(visits, slots, chances)
            np.add.at(tilts, slots, chances * (sums - dealt * sum(tags) / size) / (size - dealt))
    tilts /= np.where(visits, visits, 1)
    return CountFrequencies(visits, tilts, slice(lowest, highest + 1))


def betting_tags(game: Any, cards: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Give what each card adds to the count for bets, with any side count of aces."""
    tags: NDArray[np.int64] = game["tags"][cards] - game["ace_weight"] * (game["ranks"][cards] == 0)
    return tags


def _ways_to_deal(tags: list[int], most: int) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """Count the sets of cards by their size and by the sum of their tags, and list those sums."""
    step = math.gcd(*tags) or 1
    ways, lowest = np.ones((1, 1)), 0
    for tag in sorted(
        (tag // step for tag in tags), key=abs
    ):  # The table stays narrow for longest.
        sizes, width = ways.shape
        more = np.zeros((min(sizes, most) + 1, width + abs(tag)))
        more[:sizes, max(-tag, 0) :][:, :width] = ways
        more[1:, max(tag, 0) :][:, :width] += ways[:most]
        ways, lowest = more, lowest + min(tag, 0)
    return ways, step * (lowest + np.arange(ways.shape[1]))
