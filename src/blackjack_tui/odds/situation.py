"""A decision as the players see it, and what the calculator makes of it."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules, View
from blackjack_tui.engine.cards import ACE, TEN, best_total, count_by_points, points
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.engine.payoffs import (
    INSURANCE_ODDS,
    INSURED_SHARE,
    SURRENDER_REFUND,
    showdown,
)

Counts = tuple[int, ...]  # How many aces, twos, ... and ten-values.

RANKS = range(ACE, TEN + 1)
NATURAL_HOLE = {ACE: TEN, TEN: ACE}  # The hole card that makes a natural of each upcard.
DEALER_TOTALS = (17, 18, 19, 20, 21)
BUST, NATURAL = 5, 6  # The dealer's other two ends.
SURRENDER_VALUE = float(SURRENDER_REFUND - 1)
_A_BUST = 22


class Situation(NamedTuple):
    """Cards are their points. `unseen` includes the hole card, so it tells nothing of it."""

    rules: Rules
    cards: tuple[int, ...]
    up: int
    unseen: Counts
    moves: tuple[Move, ...]
    hands: int = 1  # How many the seat has, split ones included.
    spare_bets: int = 8  # How many more bets of this size the seat can pay for.

    @classmethod
    def of_hand(
        cls, rules: Rules, hand: Hand, up: int, unseen: Counts, hands: int = 1, balance: int = 8
    ) -> "Situation":
        cards = tuple(map(points, hand.cards))
        moves = legal_moves(rules, hand, up, hands, balance)
        return cls(rules, cards, up, unseen, moves, hands, balance // hand.bet)

    @classmethod
    def of(cls, view: View) -> "Situation":
        hands, up = len(view.hands[view.asked]), points(view.upcard)
        return cls.of_hand(view.rules, view.hand, up, view.unseen, hands, view.seat.balance)

    @property
    def total(self) -> int:
        return best_total(self.cards)[0]

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0] == self.cards[1]

    @property
    def is_natural(self) -> bool:
        return self.rules.naturals and self.hands == 1 and sorted(self.cards) == [ACE, TEN]


class Odds(NamedTuple):
    """Values are per unit of the hand's bet. All of it allows for what a peek has ruled out."""

    values: dict[Move, float]
    bust: float  # With one more card.
    dealer: tuple[float, ...]  # If the player stands: 17 to 21, BUST, NATURAL.

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)


def full_shoe(rules: Rules) -> Counts:
    return count_by_points(rules.all_cards)


def without(shoe: Counts, cards: Iterable[int]) -> Counts:
    gone = list(cards)
    return tuple(count - gone.count(rank) for rank, count in zip(RANKS, shoe, strict=True))


def pips(shoe: Counts) -> int:
    """What all the cards count together, aces as 1."""
    return sum(rank * count for rank, count in zip(RANKS, shoe, strict=True))


def returns_on_standing(rules: Rules, total: int) -> tuple[int, ...]:
    """What comes back of a bet of 1, for each of the dealer's ends."""
    return (*(1 + showdown(rules, total, end) for end in (*DEALER_TOTALS, _A_BUST)), 0)


def ten_share(unseen: Counts) -> float:
    return unseen[TEN - 1] / sum(unseen)


def insurance_value(unseen: Counts) -> float:
    """What insurance adds, per unit of the hand's bet. Even money adds just the same."""
    return ((INSURANCE_ODDS + 1) * ten_share(unseen) - 1) * float(INSURED_SHARE)
