"""This module values every hand that a starting hand can become, all in one array."""

from functools import cached_property, lru_cache

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import TEN
from blackjack_tui.odds.bonuses import Trios, sure_odds
from blackjack_tui.odds.draws import Flags, Floats, Ints
from blackjack_tui.odds.reachable import ReachableHands, with_a_bust
from blackjack_tui.odds.situation import doubles_free, returns_on_standing, stands_on_21


@lru_cache(maxsize=64)
def _returns(rules: Rules, money: int, doubled: bool) -> Floats:
    """[total, the dealer's end]."""
    totals = range(22)
    return np.array([returns_on_standing(rules, t, money, doubled) for t in totals], dtype=float)


@lru_cache(maxsize=64)
def _sure_odds(rules: Rules) -> Floats:
    """[total, size]."""
    return np.array([[sure_odds(rules, total, size) for size in range(22)] for total in range(22)])


class HandValues:
    """These are the values of standing, hitting and doubling, for every reachable hand.

    The arrays are indexed as in `ReachableHands`, and every layer is played as layer 0 is. A `free`
    hand has a marker and no money. With `late_doubles`, a hit may be followed by a double: by any
    if the seat `can_pay`, and otherwise by a free one.
    """

    def __init__(
        self,
        reachable: ReachableHands,
        trios: Trios,
        free: bool = False,
        late_doubles: bool = False,
        can_pay: bool = True,
    ) -> None:
        self._reachable = reachable
        self._money = int(not free)
        rules, draws = reachable.rules, reachable.draws
        self.has_turn: Flags = (reachable.totals < 21) | (not stands_on_21(rules))
        self._bust_refund = float(rules.seat.bust_refund)
        self._won = np.zeros(0, np.int64)  # The sets that win at once.

        # These count what comes back with the money, so a bust is 0 and needs no row but the last.
        self._stand = self._on_standing(self._money, doubled=False)
        if rules.seat.has_sure_wins:
            self._pay_at_once(trios)
        self._hit = np.zeros_like(self._stand)
        best = self._stand.copy()
        may_hit = self.has_turn[:, None]
        if late_doubles:
            double = self.double(slice(None)) + self._money * reachable.weight
            may_double = (self.may_double(slice(None), can_pay) & (reachable.sizes >= 2))[:, None]
            np.copyto(best[:, :-1], double, where=(double[0] > best[0, :-1]) & may_double)
        for room, level in enumerate(reversed(draws.levels[:-1]), start=1):
            safe = slice(min(room, TEN))
            after = best[:, draws.next[level, safe]]
            hit = self._hit[:, level] = (reachable.next_card[:, level, None, safe] @ after)[:, :, 0]
            if self._bust_refund:
                hit = self._hit[:, level] = hit + self._refund(self._money, level)
            np.copyto(best[:, level], hit, where=(hit[0] > best[0, level]) & may_hit[level])
        if self._bust_refund:  # The last level has no room, so any card busts it.
            self._hit[:, draws.levels[-1]] = self._refund(self._money, draws.levels[-1])

    def stand(self, sets: Ints) -> Floats:
        return self._stand[:, sets] - self._money * self._reachable.weight[:, sets]

    def stand_doubled(self, sets: Ints) -> Floats:
        """Value standing on a hand that the seat has paid to double, for each of its two bets."""
        return self._on_doubling(2)[:, sets] / 2 - self._reachable.weight[:, sets]

    def hit(self, sets: Ints) -> Floats:
        """Value a hit, with the best play after it."""
        return self._hit[:, sets] - self._money * self._reachable.weight[:, sets]

    def double(self, sets: Ints | slice, rescues: Flags | None = None) -> Floats:
        """Value a double, with the rescue after it where the seat has one.

        `rescues` says which sets are rescued. Without it, they are those for which it is best.
        """
        doubled = self._best_doubled if rescues is None else self._doubled(rescues)
        paid = self._after_doubling(doubled, self._money + 1, sets)
        if not self._reachable.rules.seat.free_doubles:
            return paid
        free = self._after_doubling(self._on_doubling(self._money), self._money, sets)
        return np.where(self.doubles_free(sets)[:, None], free, paid)

    def may_double(self, sets: Ints | slice, can_pay: bool) -> Flags:
        """Say which of these hands may double, where their number of cards does not bar it."""
        rules, totals = self._reachable.rules, self._reachable.totals[sets]
        allowed: Flags = (
            self.has_turn[sets] & np.array(list(map(rules.may_double, range(22))))[totals]
        )
        return allowed if can_pay else allowed & self.doubles_free(sets)

    def doubles_free(self, sets: Ints | slice) -> Flags:
        """Say which of these hands double for free."""
        reachable = self._reachable
        free = np.array([doubles_free(reachable.rules, total, False) for total in range(22)])
        flags: Flags = free[reachable.totals[sets]] & ~reachable.soft[sets]
        return flags

    @cached_property
    def _best_doubled(self) -> Floats:
        return self._doubled(None)

    def _doubled(self, rescues: Flags | None) -> Floats:
        """What comes back of a double that the seat pays for, once it has its card."""
        reachable = self._reachable
        waiting, seat = self._on_doubling(self._money + 1), reachable.rules.seat
        if not (self._money and seat.rescue):
            return waiting
        rescued = with_a_bust(2 * float(seat.surrender_refund) * reachable.weight)
        chosen = rescued[0] > waiting[0] if rescues is None else np.append(rescues, False)[:, None]
        doubled: Floats = np.where(chosen, rescued, waiting)
        return doubled

    def _after_doubling(self, back: Floats, money: int, sets: Ints | slice) -> Floats:
        reachable = self._reachable
        value = reachable.after_a_card(back, sets) - money * reachable.weight[:, sets]
        return value + self._refund(money, sets) if self._bust_refund else value

    def _refund(self, money: int, sets: Ints | slice) -> Floats:
        """What comes back of the busts that one more card brings."""
        return money * self._bust_refund * self._busts[:, sets]

    @cached_property
    def _busts(self) -> Floats:
        return self._reachable.bust(slice(None))

    def _on_doubling(self, money: int) -> Floats:
        seat = self._reachable.rules.seat
        if not seat.has_sure_wins and money == 2 * self._money and seat.double_pays == 1:
            return 2 * self._stand  # This spares an ordinary table most of the work.
        back = self._on_standing(money, doubled=True)
        back[:, self._won] = (money + 2 * float(seat.double_pays)) * self._unbeaten()
        return back

    def _on_standing(self, money: int, doubled: bool) -> Floats:
        reachable = self._reachable
        returns = _returns(reachable.rules, money, doubled)[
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
        self._won = won = np.flatnonzero(odds)
        self._stand[:, won] = (self._money + odds[won, None]) * self._unbeaten()
        self.has_turn[won] = False

    def _unbeaten(self) -> Floats:
        """The weight of each set that wins at once, without the dealer's naturals."""
        reachable, won = self._reachable, self._won
        return reachable.weight[:, won] - (0 if reachable.rules.peek else reachable.natural[:, won])
