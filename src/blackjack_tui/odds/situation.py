"""This module defines a decision as the players see it, and the calculator's answer to it."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules, View
from blackjack_tui.engine.cards import ACE, TEN, best_total, count_by_points, points
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.engine.payoffs import (
    INSURANCE_ODDS,
    INSURED_SHARE,
    showdown,
    win_odds,
)

Counts = tuple[int, ...]  # How many aces, twos, ... and ten-values.

RANKS = range(ACE, TEN + 1)
NATURAL_HOLE = {ACE: TEN, TEN: ACE}  # The hole card that makes a natural of each upcard.
DEALER_TOTALS = (17, 18, 19, 20, 21)
BUST, NATURAL, TWENTY_TWO = 5, 6, 7  # The dealer's other ends. Only Free Bet tells a 22 apart.
ENDS = 8
_A_BUST = 23


class Situation(NamedTuple):
    """A situation is everything that the players can know when a hand has to move.

    Cards are given as their points. `unseen` includes the hole card, so it does not give that card
    away.
    """

    rules: Rules
    cards: tuple[int, ...]
    up: int
    unseen: Counts
    moves: tuple[Move, ...]
    hands: int = 1  # How many the box has, split ones included.
    spare_bets: int = 8  # How many more bets of this size the seat can pay for.
    hand: Hand = Hand()  # For its suits, its markers, and whether it was split or doubled.
    unseen_cards: Counts | None = None  # Of each card of `DECK`, where suits count and are known.

    @classmethod
    def of_hand(
        cls,
        rules: Rules,
        hand: Hand,
        up: int,
        unseen: Counts,
        hands: int = 1,
        balance: int = 8,
        unseen_cards: Counts | None = None,
    ) -> "Situation":
        cards = tuple(map(points, hand.cards))
        moves = legal_moves(rules, hand, up, hands, balance)
        spare_bets = balance // hand.stake
        return cls(rules, cards, up, unseen, moves, hands, spare_bets, hand, unseen_cards)

    @classmethod
    def of(cls, view: View) -> "Situation":
        rules, up, balance = view.asked_rules, points(view.upcard), view.seat.balance
        each = view.unseen_cards if rules.seat.bonuses else None
        return cls.of_hand(rules, view.hand, up, view.unseen, view.box_hands, balance, each)

    @property
    def free(self) -> bool:
        """The hand has a marker, and no money to lose."""
        return bool(self.hand.markers and not self.hand.bet)

    @property
    def late_doubles(self) -> bool:
        """Whether a hit may be followed by a double, if the seat or the house can pay for it."""
        allowed = self.rules.double_after_split or not self.hand.split
        return self.rules.seat.late_doubles and allowed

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
    """This is the calculator's answer: the value of each move, and the chances behind them.

    Values are per unit of the hand's stake. Every figure allows for what a peek has ruled out.
    """

    values: dict[Move, float]
    bust: float  # With one more card.
    dealer: tuple[float, ...]  # If the player stands: 17 to 21, BUST, NATURAL, TWENTY_TWO.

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


def surrender_value(rules: Rules) -> float:
    return float(rules.seat.surrender_refund - 1)


def returns_on_standing(
    rules: Rules, total: int, money: int = 1, doubled: bool = False
) -> tuple[float, ...]:
    """What comes back for each of the dealer's ends, when so many of the bets staked are money."""

    def back(dealer: int) -> float:
        sign = showdown(rules, total, dealer)
        won = sign * (1 + doubled) * win_odds(rules, total, doubled, dealer)
        return 0 if sign < 0 else float(money + won)

    return (*map(back, (*DEALER_TOTALS, _A_BUST)), 0, back(22))


def size_matters(rules: Rules) -> bool:
    """Whether the number of its cards can change what a hand wins."""
    return bool(rules.seat.bonuses or rules.seat.charlie or rules.seat.trio_pays)


def stands_on_21(rules: Rules) -> bool:
    return rules.auto_stand or rules.seat.wins_on_21


def doubles_free(rules: Rules, total: int, soft: bool) -> bool:
    """For a hand that may double."""
    return not soft and total in rules.seat.free_doubles


def splits_free(rules: Rules, rank: int) -> bool:
    return rank in rules.seat.free_splits


def ten_share(unseen: Counts) -> float:
    return unseen[TEN - 1] / sum(unseen)


def insurance_value(unseen: Counts) -> float:
    """What insurance adds, per unit of the hand's bet. Even money adds just the same."""
    return ((INSURANCE_ODDS + 1) * ten_share(unseen) - 1) * float(INSURED_SHARE)
