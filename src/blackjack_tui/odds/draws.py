"""This module lists every set of cards that a hand can go on to draw.

The pips of a set are its total with aces counted as 1.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import ACE, best_total
from blackjack_tui.odds.situation import RANKS

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

_SHIFTS: Ints = 5 * np.arange(len(RANKS), dtype=np.int64)
KEYS: Ints = 1 << _SHIFTS  # A set of cards is the sum of its cards' keys.


def counts_of(keys: Ints) -> Ints:
    return keys[:, None] >> _SHIFTS & 31


def best_totals(pips: Ints, has_ace: Flags) -> Ints:
    """The engine's `best_total`, for many hands."""
    return np.where(has_ace, _WITH_AN_ACE[pips], pips)


_WITH_AN_ACE = np.array([best_total((ACE, pips - ACE))[0] for pips in range(23)])


class Draws:
    """This numbers the sets of cards that have at most `room` pips, in order of their pips.

    Set 0 is empty, and a level holds the sets that have the same pips.
    """

    def __init__(self, room: int) -> None:
        keys = pips = np.zeros(1, dtype=np.int64)
        # From the top rank down, the keys come out sorted.
        for rank in reversed(RANKS[:room]):
            rows, copies = np.nonzero(pips[:, None] + rank * np.arange(room + 1) <= room)
            keys, pips = keys[rows] + KEYS[rank - 1] * copies, pips[rows] + rank * copies
        order = np.argsort(pips, kind="stable")
        self.keys: Ints = keys[order]
        self.counts = counts_of(self.keys)
        self.pips: Ints = pips[order]
        self.levels = [
            slice(*ends) for ends in pairwise(np.searchsorted(self.pips, range(room + 2)))
        ]

        # [set, rank]: the set with one more card. A bust leads one past the last.
        self.next: Ints = np.full(self.counts.shape, len(keys))
        sets, ranks = np.nonzero(self.pips[:, None] + np.array(RANKS) <= room)
        places = np.searchsorted(keys, self.keys[sets] + KEYS[ranks])
        self.next[sets, ranks] = np.argsort(order)[places]


draws_within = cache(Draws)


@cache
def with_extra(room: int, rank: int, layers: int) -> tuple[Ints, Ints]:
    """Each set with 0, 1, ... more of `rank`: the distinct results, and [extra, set] into them."""
    draws = draws_within(room)
    if layers == 1:
        return draws.counts, np.arange(len(draws.keys))[None]
    every = draws.keys + np.arange(layers)[:, None] * KEYS[rank - 1]
    keys, places = np.unique(every, return_inverse=True)
    return counts_of(keys), places.reshape(layers, -1)
