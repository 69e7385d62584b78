"""This module finds the chance of each way that the dealer can end, for many shoes at once.

The chance of drawing a set of cards in one order is the same for every order. So the dealer's
standing hands are listed once, as sets with their number of orders, and each shoe needs only one
product for each of them. A bust is whatever chance is left over.
"""

from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine import Rules
from blackjack_tui.odds.draws import KEYS, Floats, Ints, best_totals, counts_of
from blackjack_tui.odds.situation import BUST, ENDS, NATURAL, RANKS, TWENTY_TWO

_SIZE = len(RANKS)  # After a hand's count of each rank comes its size.
# How the factors are paired off. Hands share few distinct halves, so those are multiplied once.
_Tree = int | tuple["_Tree", "_Tree"]
_TREE: _Tree = (((0, 1), _SIZE), ((2, 3), ((4, 5), ((6, 7), (8, 9)))))
_BATCH_BYTES = 600_000  # Of products at a time, so that they stay in the processor's cache.

_Array = NDArray[np.floating[Any]]


class _Product:
    """This multiplies the factors of some columns, once for each distinct combination of them."""

    def __init__(self, hands: Ints, tree: _Tree, distinct: bool = True) -> None:
        self._tree = tree
        if isinstance(tree, int):
            self.places = hands[:, tree]  # Each hand's row in the result.
            return
        self._left, self._right = _Product(hands, tree[0]), _Product(hands, tree[1])
        pairs = self._left.places << 16 | self._right.places
        if distinct:
            pairs, self.places = np.unique(pairs, return_inverse=True)
        self._lefts, self._rights = pairs >> 16, pairs & 0xFFFF

    def __call__(self, factors: _Array, scratch: tuple[_Array, _Array] | None = None) -> _Array:
        if isinstance(self._tree, int):
            return factors[:, self._tree]
        into, other = scratch or (None, None)
        # With "clip", numpy writes straight to `out` and skips a check of every index.
        product: _Array = self._left(factors).take(self._lefts, 0, into, "clip")
        product *= self._right(factors).take(self._rights, 0, other, "clip")
        return product


class DealerOutcomes:
    """This lists the hands that the dealer can stand on, and finds their chances in any shoe.

    The hands begin with one of the upcards `ups`, and have a total of at most `most`.
    """

    def __init__(self, hits_soft_17: bool, naturals: bool, most: int, ups: tuple[int, ...]) -> None:
        self.columns = np.array(ups) - 1
        hands, orders, ends = _standing_hands(hits_soft_17, naturals, most, ups)
        self._orders = orders.T.copy()
        self._ends = ENDS if most == 22 else TWENTY_TWO  # Only Free Bet needs the last.
        bounds = pairwise(np.searchsorted(ends, range(ENDS + 1)))
        self._by_end = [(end, slice(*rows)) for end, rows in enumerate(bounds) if rows[0] < rows[1]]
        self._product = _Product(hands, _TREE, distinct=False)
        self._longest = int(hands[:, _SIZE].max())

    def chances(self, shoes: Floats, rough: bool = False) -> Floats:
        """[shoe, end, up]: the chance that a dealer turns `up` from the shoe, and ends so.

        `rough` works in single precision: twice as fast, and good to six digits.
        """
        kind = np.dtype(np.float32 if rough else np.float64)
        orders, hands = self._orders.astype(kind, copy=False), self._orders.shape[1]
        batch = min(len(shoes), _BATCH_BYTES // (hands * kind.itemsize))
        scratch = np.empty((2, hands * batch), kind)
        found = np.zeros((self._ends, len(self.columns), len(shoes)), kind)
        for start in range(0, len(shoes), batch):
            part = shoes[start : start + batch].astype(kind, copy=False)
            into, other = scratch[:, : hands * len(part)].reshape(2, hands, -1)
            products = self._product(self._factors(part), (into, other))
            for end, rows in self._by_end:
                found[end, :, start : start + batch] = orders[:, rows] @ products[rows]
        chances = np.ascontiguousarray(found.transpose(2, 0, 1), dtype=np.float64)
        turned = shoes[:, self.columns] / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
        chances[:, BUST] = np.maximum(turned - found.sum(axis=0).T, 0)
        return chances

    def _factors(self, shoes: _Array) -> _Array:
        """[k, rank, shoe]: ways to draw k of the rank; last, one over the ways to draw any k."""
        taken = np.arange(self._longest, dtype=shoes.dtype)[:, None]
        factors = np.empty((self._longest + 1, _SIZE + 1, len(shoes)), shoes.dtype)
        factors[0] = 1
        # Once a rank runs out its factor is 0, and keeps the product there.
        factors[1:, :_SIZE] = shoes.T - taken[:, None]
        factors[1:, _SIZE] = 1 / np.maximum(shoes.sum(axis=1) - taken, 1)
        for before, this in pairwise(factors[1:]):
            this *= before
        return factors


def dealer_for(rules: Rules, ups: tuple[int, ...]) -> DealerOutcomes:
    return _dealer(
        rules.soft17 == "hit", rules.naturals, 22 if rules.variant_rules.pushes_on_22 else 21, ups
    )


_dealer = cache(DealerOutcomes)


def _standing_hands(
    hits_soft_17: bool, naturals: bool, most: int, ups: tuple[int, ...]
) -> tuple[Ints, Floats, Ints]:
    """Sorted by their end: each hand's counts and size, its orders for each upcard, its end."""
    rules = Rules(soft17="hit" if hits_soft_17 else "stand")
    draws = np.array([[rules.dealer_draws(t, soft) for soft in (False, True)] for t in range(27)])
    keys, orders, pips = KEYS[np.array(ups) - 1], np.eye(len(ups)), np.array(ups)
    standing = []
    while len(keys):
        parents, ranks = np.nonzero(pips[:, None] + np.array(RANKS) <= most)
        longer = keys[parents] + KEYS[ranks]
        order = np.argsort(longer)
        firsts = np.flatnonzero(np.diff(longer[order], prepend=0))
        keys, orders = longer[order[firsts]], np.add.reduceat(orders[parents[order]], firsts)
        pips = (pips[parents] + ranks + 1)[order[firsts]]
        totals = best_totals(pips, keys % KEYS[1] > 0)
        on = draws[totals, (totals > pips).astype(int)]
        standing.append((keys[~on], orders[~on], totals[~on]))
        keys, orders, pips = keys[on], orders[on], pips[on]
    keys, orders, totals = map(np.concatenate, zip(*standing, strict=True))
    counts = counts_of(keys)
    sizes = counts.sum(axis=1)
    ends = np.where((totals == 21) & (sizes == 2) & naturals, NATURAL, totals - 17)
    ends[totals == 22] = TWENTY_TWO
    order = np.argsort(ends, kind="stable")
    return np.column_stack((counts, sizes))[order], orders[order], ends[order]
