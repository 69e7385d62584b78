"""The value of every hand that a starting hand can become, as one array.

Cards that nobody has seen may be dealt in any order without changing a chance. So the dealer's
cards, the upcard too, are dealt last here, and every figure is weighted by the chance of that
upcard (and, after a peek, of no natural). Dividing by `weight` gives the usual value.
"""

from functools import lru_cache

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds.dealer import Dealer
from blackjack_tui.odds.draws import Floats, Ints, best_totals, draws_within, with_extra
from blackjack_tui.odds.situation import NATURAL, Counts, returns_on_standing


@lru_cache(maxsize=64)
def _returns(rules: Rules) -> Floats:
    """[total, the dealer's end]."""
    return np.array([returns_on_standing(rules, total) for total in range(22)], dtype=float)


class Hands:
    """Arrays run [variant, set drawn, upcard]. `shoe` lacks `cards`, and holds the upcard.

    Variant k has k more of the first card out of the shoe, and is played as variant 0 is.
    """

    def __init__(
        self, rules: Rules, dealer: Dealer, shoe: Counts, cards: tuple[int, ...], variants: int = 1
    ) -> None:
        hard = sum(cards)
        self.draws = draws = draws_within(21 - hard)
        gone, places = with_extra(21 - hard, cards[0] if variants > 1 else 0, variants)
        shoes = np.maximum(np.array(shoe, dtype=float) - gone, 0)
        shares = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
        ends = dealer.chances(shoes, rough=len(cards) == 1)  # A split is not exact to begin with.

        self.totals = best_totals(draws.pips + hard, (draws.counts[:, 0] > 0) | (ACE in cards))
        self.next_card: Floats = shares[places]
        self.first_ends: Floats = ends[places[0, 0]]
        self.natural: Floats = ends[:, NATURAL][places]
        self.weight: Floats = shares[:, dealer.columns][places]
        if rules.peek:
            self.weight -= self.natural

        # These count what comes back of a bet of 1, so a bust is 0 and needs no row but the last.
        sets = len(self.totals)
        self._stand = np.zeros((variants, sets + 1, len(dealer.columns)))
        self._stand[:, :sets] = (_returns(rules)[self.totals][:, None] @ ends[places])[:, :, 0]
        self._hit = np.zeros_like(self._stand)
        best = self._stand.copy()
        may_hit = (self.totals < 21)[:, None] | (not rules.auto_stand)
        for room, level in enumerate(reversed(draws.levels[:-1]), start=1):
            safe = slice(min(room, TEN))
            after = best[:, draws.next[level, safe]]
            hit = self._hit[:, level] = (self.next_card[:, level, None, safe] @ after)[:, :, 0]
            np.copyto(best[:, level], hit, where=(hit[0] > best[0, level]) & may_hit[level])

    def stand(self, sets: Ints) -> Floats:
        return self._stand[:, sets] - self.weight[:, sets]

    def hit(self, sets: Ints) -> Floats:
        """With the best play after it."""
        return self._hit[:, sets] - self.weight[:, sets]

    def double(self, sets: Ints) -> Floats:
        return 2 * (self._after_a_card(self._stand, sets) - self.weight[:, sets])

    def bust(self, sets: Ints) -> Floats:
        alive = np.zeros_like(self._stand)
        alive[:, :-1] = self.weight
        return self.weight[:, sets] - self._after_a_card(alive, sets)

    def _after_a_card(self, figures: Floats, sets: Ints) -> Floats:
        return (self.next_card[:, sets, None] @ figures[:, self.draws.next[sets]])[:, :, 0]
