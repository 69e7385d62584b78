"""This module models the shoes that a counter meets: what they hold, and how often each comes.

A shoe's richness is how far the mean tag of its cards lies under a full shoe's, in standard
deviations of one card's tag. It is the true count in a unit that suits every system.
"""

from typing import NamedTuple, cast

import numpy as np

from blackjack_tui.counting.systems import USUAL_PENETRATION, System, divisor
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import DECK, by_points, count_each, points
from blackjack_tui.odds.draws import Floats, Ints
from blackjack_tui.odds.situation import Counts

_MOST_RICHNESS = 0.3  # A Hi-Lo true count of nearly 14.
_LEAST_SHARE = 0.1  # Of its usual number, that a card keeps in the richest or poorest shoe.
_FEWEST_CARDS = 12  # A round that begins with fewer is left out.
_DEPTHS = 24
_SPREAD = 4.5  # Standard deviations of the running count, either way.


class AverageShoe(NamedTuple):
    """An average shoe is the mean of many shoes, so it holds fractions of cards.

    The calculator accepts such a shoe.
    """

    unseen: Counts
    each: Counts


class RoundsWithHand(NamedTuple):
    """These are the rounds that a counter meets, each with the same hand on the table."""

    samples: Floats  # The richness at which the hand's figures are known.
    richness: Floats
    counts: Ints

    def read(self, figures: list[float]) -> Floats:
        return np.interp(self.richness, self.samples, figures)


class ShoeModel:
    """This models the rounds that a counter meets with one system at one table.

    Its arrays have an entry for each running count at each depth of the shoe.
    """

    def __init__(self, rules: Rules, system: System) -> None:
        self._rules, self._system = rules, system
        copies, tags = np.array(count_each(rules.all_cards)), np.array(system.tags)
        self._shares: Floats = copies / copies.sum()
        self._mean = float(self._shares @ tags)
        self._deviation = float(np.sqrt(self._shares @ (tags - self._mean) ** 2))
        self._scores: Floats = (tags - self._mean) / self._deviation
        self._step = 0.5 if (tags % 1).any() else 1
        ranks = np.array([points(card) - 1 for card in DECK])
        self.rank_tags: Floats = np.bincount(ranks, copies * tags) / np.bincount(ranks, copies)

        size = len(rules.all_cards)
        dealt = min(size * (rules.penetration or USUAL_PENETRATION), size - _FEWEST_CARDS)
        self._typical = size - dealt / 2
        seen = np.rint((np.arange(_DEPTHS) + 0.5) / _DEPTHS * dealt)
        depths = [self._at_depth(cards, size) for cards in seen]
        self._left, self._sums, self.chances = map(np.concatenate, zip(*depths, strict=True))
        self._excess = self._sums - (size - self._left) * self._mean
        self.richness: Floats = self._excess / self._left / self._deviation
        self._divisors: dict[int, Floats] = {}

    def sample_richness(self, how_many: int) -> Floats:
        """Closer together near 0, where most rounds are."""
        even = np.linspace(-1, 1, how_many)
        bounds = (1 - _LEAST_SHARE) / np.array([-self._scores.min(), self._scores.max()])
        low, high = np.minimum(bounds, _MOST_RICHNESS)
        richness: Floats = np.where(even < 0, low, high) * even * (1 + np.abs(even)) / 2
        return richness

    def rounds(self) -> list[tuple[float, float, float, float]]:
        """List each round's chance, its cards left, the sum of the tags seen, and its richness."""
        columns = (self.chances, self._left, self._sums, self.richness)
        return list(zip(*(column.tolist() for column in columns), strict=True))

    def expected(self, richness: float) -> AverageShoe:
        """At the mean depth. Each card is missing in proportion to its tag."""
        each = (self._typical * self._shares * (1 - richness * self._scores)).tolist()
        return AverageShoe(by_points(each), cast(Counts, tuple(each)))

    def after(self, samples: Floats, cards: int, tags: float) -> RoundsWithHand:
        """Give the rounds once `cards` cards, whose tags add up to `tags`, are on the table.

        `samples` are levels of richness from before those cards.
        """
        known = self._richness_after(
            samples * self._deviation * self._typical, self._typical, cards, tags
        )
        tags = round(tags / self._step) * self._step
        if cards not in self._divisors:
            lefts, places = np.unique(self._left - cards, return_inverse=True)
            by_depth = [divisor(self._system, self._rules, int(left)) for left in lefts]
            self._divisors[cards] = np.array(by_depth)[places]
        running = self._system.start(self._rules) + self._sums + tags
        counts = np.floor((running / self._divisors[cards]).round(9)).astype(np.int64)
        return RoundsWithHand(
            known, self._richness_after(self._excess, self._left, cards, tags), counts
        )

    def _richness_after(
        self, excess: Floats, left: Floats | float, cards: int, tags: float
    ) -> Floats:
        return (excess + tags - cards * self._mean) / (left - cards) / self._deviation

    def _at_depth(self, seen: float, size: int) -> tuple[Floats, Floats, Floats]:
        """The cards left, each sum of the tags seen, and its chance by a bell curve."""
        middle, step = seen * self._mean, self._step
        deviation = max(self._deviation * np.sqrt(seen * (size - seen) / (size - 1)), step / 4)
        reach = np.ceil(_SPREAD * deviation / step)
        sums = (np.arange(-reach, reach + 1) + np.rint(middle / step)) * step
        chances = np.exp(-(((sums - middle) / deviation) ** 2) / 2)
        return np.full(len(sums), size - seen), sums, chances / chances.sum() / _DEPTHS
