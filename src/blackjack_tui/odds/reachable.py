"""This module lists the hands that a hand can become, with the shoe that each one leaves.

Cards that nobody has seen may be dealt in any order without changing a chance. So the dealer's
cards, the upcard too, are dealt last here. Every figure is weighted by the chance of that upcard
and, after a peek, of no natural. Dividing by `weight` gives the usual value.
"""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.dealer import DealerOutcomes
from blackjack_tui.odds.draws import Floats, Ints, best_totals, draws_within, with_extra
from blackjack_tui.odds.situation import NATURAL, Counts


class ReachableHands:
    """These are the hands that `cards` can become, with the chances that follow from each.

    The chances are those of the next card and of the dealer's ends. Arrays are indexed by [layer,
    set drawn, upcard]. Layer k has k more copies of the first card out of the shoe, which a split
    needs. `shoe` lacks `cards`, and holds the upcard.
    """

    def __init__(
        self,
        rules: Rules,
        dealer: DealerOutcomes,
        shoe: Counts,
        cards: tuple[int, ...],
        layers: int = 1,
    ) -> None:
        hard = sum(cards)
        self.rules, self._cards = rules, cards
        self.draws = draws = draws_within(21 - hard)
        gone, places = with_extra(21 - hard, cards[0] if layers > 1 else 0, layers)
        shoes = np.maximum(np.array(shoe, dtype=float) - gone, 0)
        shares = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
        ends = dealer.chances(shoes, rough=len(cards) == 1)  # A split is not exact to begin with.

        self.totals = best_totals(draws.pips + hard, (draws.counts[:, 0] > 0) | (ACE in cards))
        self.soft = self.totals > draws.pips + hard
        rows = places if layers > 1 else np.newaxis  # One layer needs no copy.
        self.next_card: Floats = shares[rows]
        self.ends: Floats = ends[rows]  # [layer, set drawn, the dealer's end, upcard]
        self.natural: Floats = ends[:, NATURAL][rows]
        self.weight: Floats = shares[:, dealer.columns][rows]
        if rules.peek:
            self.weight -= self.natural

    @cached_property
    def sizes(self) -> Ints:
        """How many cards each hand has."""
        sizes: Ints = self.draws.counts.sum(axis=1) + len(self._cards)
        return sizes

    def set_of(self, drawn: Iterable[int]) -> int:
        place = 0
        for rank in drawn:
            place = int(self.draws.next[place, rank - 1])
        return place

    def bust(self, sets: Ints | slice) -> Floats:
        return self.weight[:, sets] - self.after_a_card(with_a_bust(self.weight), sets)

    def after_a_card(self, figures: Floats, sets: Ints | slice) -> Floats:
        """The mean of `figures`, which end with a row for a bust."""
        return (self.next_card[:, sets, None] @ figures[:, self.draws.next[sets]])[:, :, 0]


def with_a_bust(figures: Floats) -> Floats:
    """Add a last set for a bust, from which nothing comes back."""
    layers, sets, ups = figures.shape
    longer = np.zeros((layers, sets + 1, ups))
    longer[:, :sets] = figures
    return longer
