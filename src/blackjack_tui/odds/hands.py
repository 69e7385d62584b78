"""This module values every hand that a starting hand can become, all in one array."""

from functools import cached_property, lru_cache

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import TEN
from blackjack_tui.odds.bonuses import Trios, sure_odds
from blackjack_tui.odds.draws import Flags, Floats, Ints
from blackjack_tui.odds.reachable import ReachableHands, with_a_bust
from blackjack_tui.odds.situation import (
    SURRENDER_VALUE,
    doubles_free,
    returns_on_standing,
    size_matters,
    stands_on_21,
)


@lru_cache(maxsize=64)
def _returns(rules: Rules, money: int, stake: int) -> Floats:
    """[total, the dealer's end]."""
    totals = range(22)
    return np.array([returns_on_standing(rules, t, money, stake) for t in totals], dtype=float)


@lru_cache(maxsize=64)
def _sure_odds(rules: Rules) -> Floats:
    """[total, size]."""
    return np.array([[sure_odds(rules, total, size) for size in range(22)] for total in range(22)])


class HandValues:
    """These are the values of standing, hitting and doubling, for every reachable hand.

    The arrays are indexed as in `ReachableHands`, and every layer is played as layer 0 is. A `free`
    hand has a marker and no money. With `late_doubles`, a hit may be followed by a double.
    """

    def __init__(
        self,
        reachable: ReachableHands,
        trios: Trios,
        free: bool = False,
        late_doubles: bool = False,
    ) -> None:
        self._reachable = reachable
        self._money = int(not free)
        rules, draws = reachable.rules, reachable.draws
        self.has_turn: Flags = (reachable.totals < 21) | (not stands_on_21(rules))

        # These count what comes back with the money, so a bust is 0 and needs no row but the last.
        self._waiting = self._stand = self._on_standing(self._money, 1)
        if size_matters(rules):
            self._pay_at_once(trios)
        self._hit = np.zeros_like(self._stand)
        best = self._stand.copy()
        may_hit = self.has_turn[:, None]
        if late_doubles:
            double = self.double(slice(None)) + reachable.weight
            may_double = may_hit & (reachable.sizes >= 2)[:, None]
            np.copyto(best[:, :-1], double, where=(double[0] > best[0, :-1]) & may_double)
        for room, level in enumerate(reversed(draws.levels[:-1]), start=1):
            safe = slice(min(room, TEN))
            after = best[:, draws.next[level, safe]]
            hit = self._hit[:, level] = (reachable.next_card[:, level, None, safe] @ after)[:, :, 0]
            np.copyto(best[:, level], hit, where=(hit[0] > best[0, level]) & may_hit[level])

    def stand(self, sets: Ints) -> Floats:
        return self._stand[:, sets] - self._money * self._reachable.weight[:, sets]

    def hit(self, sets: Ints) -> Floats:
        """Value a hit, with the best play after it."""
        return self._hit[:, sets] - self._money * self._reachable.weight[:, sets]

    def double(self, sets: Ints | slice, rescues: Flags | None = None) -> Floats:
        """Value a double, with the rescue after it where the table has one.

        `rescues` says which sets are rescued. Without it, they are those for which it is best.
        """
        reachable, money = self._reachable, self._money
        doubled = self._best_doubled if rescues is None else self._doubled(rescues)
        paid = 2 * reachable.after_a_card(doubled, sets) - (money + 1) * reachable.weight[:, sets]
        if not reachable.rules.variant_rules.free_doubles:
            return paid
        free = reachable.after_a_card(self._on_standing(money, 2), sets)
        free -= money * reachable.weight[:, sets]
        return np.where(self.doubles_free(sets)[:, None], free, paid)

    def doubles_free(self, sets: Ints | slice) -> Flags:
        """Say which of these two-card hands double for free."""
        rules, totals = self._reachable.rules, self._reachable.totals[sets]
        return np.array([doubles_free(rules, total) for total in totals.tolist()])

    @cached_property
    def _best_doubled(self) -> Floats:
        return self._doubled(None)

    def _doubled(self, rescues: Flags | None) -> Floats:
        """What comes back of each half of a paid double, once it has its card."""
        reachable = self._reachable
        if not self._money:
            return self._on_standing(1, 2) / 2
        if not reachable.rules.variant_rules.rescue:
            return self._waiting
        rescued = with_a_bust((1 + SURRENDER_VALUE) * reachable.weight)
        if rescues is None:
            chosen = rescued[0] > self._waiting[0]
        else:
            chosen = np.append(rescues, False)[:, None]
        doubled: Floats = np.where(chosen, rescued, self._waiting)
        return doubled

    def _on_standing(self, money: int, stake: int) -> Floats:
        reachable = self._reachable
        returns = _returns(reachable.rules, money, stake)[
            reachable.totals, : reachable.ends.shape[2]
        ]
        layers, sets, ups = reachable.weight.shape
        back = np.zeros((layers, sets + 1, ups))
        np.matmul(returns[:, None], reachable.ends, out=back[:, :sets, None])
        return back

    def _pay_at_once(self, trios: Trios) -> None:
        reachable = self._reachable
        odds = _sure_odds(reachable.rules)[reachable.totals, reachable.sizes]
        for needed, mean in trios.items():
            odds[reachable.set_of(needed)] = mean
        won = np.flatnonzero(odds)
        unbeaten = (
            reachable.weight if reachable.rules.peek else reachable.weight - reachable.natural
        )
        self._stand = self._waiting.copy()
        self._stand[:, won] = (1 + odds[won, None]) * unbeaten[:, won]
        self.has_turn[won] = False
