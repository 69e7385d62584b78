"""This module finds the value of a split.

Every split hand is played by one strategy, the best that knows its own cards and the other half of
the pair. For such play the value is exact. The other hands' cards then matter only through how many
of their second cards matched the pair, and a card known not to match is any card less one that
does.
"""

from functools import cache
from math import comb

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.bonuses import Trios
from blackjack_tui.odds.dealer import DealerOutcomes
from blackjack_tui.odds.draws import Floats
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import Counts, splits_free


class SplitValues:
    """These are the values of splitting one pair, against each upcard.

    They are weighted as in `ReachableHands`. `shoe` lacks the pair, and `may_double` is about the
    doubles that the seat pays for.
    """

    def __init__(
        self,
        rules: Rules,
        dealer: DealerOutcomes,
        shoe: Counts,
        rank: int,
        most_hands: int,
        may_double: bool,
        trios: Trios,
    ) -> None:
        self._rules, self._rank, self._may_double, self._trios = rules, rank, may_double, trios
        self._most_hands = 2 if rank == ACE and not rules.seat.resplit_aces else most_hands
        layers = len(_terms(self._most_hands)[0])
        self.reachable = ReachableHands(rules, dealer, shoe, (rank,), layers)
        self.hands: dict[bool, HandValues] = {}  # For money hands, and at True for free ones.
        # The values of the two-card hands, [layer, second card, upcard].
        self._first = self._played(free=False)
        self._others = self._played(free=True) if splits_free(rules, rank) else self._first

    def value(self, free: bool) -> Floats:
        """Value the split of a hand with money on it, or of a `free` one."""
        first = self._others if free else self._first  # Any money stays on the first hand.
        never = self._total(first + self._others, _first_terms(2))
        better: Floats = np.maximum(self.splitting_again(first, self._others), never)
        return better

    def splitting_again(self, first: Floats, others: Floats, others_too: bool = True) -> Floats:
        """Value the split for a player whose first hand splits again whenever it may.

        `first` and `others` are the values of the two-card hands, [layer, second card, upcard].
        """
        most = self._most_hands
        if others_too:
            value = self._total(others, _terms(most))
            return value + self._total(first - others, _first_terms(most))
        # Each match on the first hand makes one more hand, which takes any second card.
        once_each = np.ones(most - 1), np.zeros(most - 1)
        return self._total(others, once_each) + self._total(first, _first_terms(most))

    def _played(self, free: bool) -> Floats:
        rules, reachable = self._rules, self.reachable
        hands = self.hands[free] = HandValues(
            reachable,
            self._trios,
            free,
            late_doubles=rules.seat.late_doubles and rules.double_after_split,
            can_pay=self._may_double,
        )
        seconds = reachable.draws.next[0]
        values = hands.stand(seconds)
        if self._rank == ACE and not rules.seat.hit_split_aces:
            return values
        has_turn = hands.has_turn[seconds]
        doubles = hands.may_double(seconds, self._may_double) & rules.double_after_split
        for other, allowed in ((hands.hit(seconds), has_turn), (hands.double(seconds), doubles)):
            values = np.where((other[0] > values[0]) & allowed[:, None], other, values)
        return values

    def _total(self, values: Floats, terms: tuple[Floats, Floats]) -> Floats:
        of_any, of_pair = terms
        values, next_card = values[: len(of_any)], self.reachable.next_card[: len(of_any), 0]
        any_hand, pair = (next_card[:, None] @ values)[:, 0], values[:, self._rank - 1]
        matches = np.cumprod([1, *next_card[:, self._rank - 1]])  # That the next k cards all match.
        total: Floats = (of_any * matches[:-1]) @ any_hand + (of_pair * matches[1:]) @ pair
        return total


@cache
def _first_terms(most_hands: int) -> tuple[Floats, Floats]:
    """As `_terms`, for the first hand alone: it draws until it misses, or the box is full."""
    of_any = np.ones(most_hands - 1)
    return of_any, np.append(-of_any[1:], 0)


@cache
def _terms(most_hands: int) -> tuple[Floats, Floats]:
    """Always splitting again, as multiples of two hands with k more of the pair's rank gone:
    one that draws any second card, and one that draws the pair and plays it unsplit.
    """
    of_any, of_pair = np.zeros((2, 2 * most_hands - 3))

    def add(terms: Floats, matched: int, missed: int, times: int) -> None:
        for more in range(missed + 1):
            terms[matched + more] += times * (-1) ** more * comb(missed, more)

    def deal_second_card(matched: int, missed: int) -> None:
        waiting = 2 + matched - missed
        if waiting and 2 + matched < most_hands:
            deal_second_card(matched + 1, missed)
            deal_second_card(matched, missed + 1)
            return
        if waiting:
            add(of_any, matched, missed, waiting)
        add(of_any, matched, missed - 1, missed)
        add(of_pair, matched, missed - 1, -missed)

    deal_second_card(0, 0)
    return of_any, of_pair
