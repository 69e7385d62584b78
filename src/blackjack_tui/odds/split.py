"""The value of a split.

Every split hand is played by one strategy, the best that knows its own cards and the other half
of the pair. For such play the value is exact: the other hands' cards then matter only through how
many of their second cards matched the pair, and a card known not to match is any card less one
that does.
"""

from functools import cache
from math import comb

import numpy as np

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.dealer import Dealer
from blackjack_tui.odds.draws import Floats
from blackjack_tui.odds.hands import Hands
from blackjack_tui.odds.situation import Counts


def split_value(
    rules: Rules, dealer: Dealer, shoe: Counts, rank: int, most_hands: int, may_double: bool
) -> Floats:
    """For each upcard, weighted as in `Hands`. `shoe` lacks the pair."""
    if rank == ACE and not rules.resplit_aces:
        most_hands = 2
    of_any, of_pair = _terms(most_hands)
    hands = Hands(rules, dealer, shoe, (rank,), variants=len(of_any))
    seconds = hands.draws.next[0]

    values = hands.stand(seconds)
    if rank != ACE:
        totals = hands.totals[seconds]
        has_turn = (totals < 21) | (not rules.auto_stand)
        doubles = has_turn & [may_double and rules.may_double(total) for total in totals]
        for other, allowed in ((hands.hit(seconds), has_turn), (hands.double(seconds), doubles)):
            values = np.where((other[0] > values[0]) & allowed[:, None], other, values)

    next_card = hands.next_card[:, 0]
    any_hand = (next_card[:, None] @ values)[:, 0]
    matches = np.cumprod([1, *next_card[:, rank - 1]])  # That the next k cards all match.
    always = (of_any * matches[:-1]) @ any_hand + (of_pair * matches[1:]) @ values[:, rank - 1]
    better: Floats = np.maximum(always, 2 * any_hand[0])
    return better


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
