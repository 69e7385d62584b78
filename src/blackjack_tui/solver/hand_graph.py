"""A hand graph holds every way in which one hand can be played, as the engine's rules allow it.

Each node is a choice between moves or an end. Hands that play and pay alike share a node. The
graph knows nothing of chances: `policy.py` adds those.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import ACE, DECK, TEN, best_total, parse_cards, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.moves import cost_of, legal_moves, may_rescue
from blackjack_tui.engine.payoffs import LONG_BONUSES, result, wins_at_once
from blackjack_tui.odds.situation import NATURAL, RANKS

UNIT = 600  # The bet of the graph's hands. Every payout on it is a whole number.
_AMPLE = 100 * UNIT  # What a move costs is counted at the ends, so no move is too dear here.
_MOST_CARDS = max(LONG_BONUSES)  # Longer hands play and pay alike.

# One hand for each of the dealer's ends, in the calculator's order.
DEALER_HANDS = (
    *(Hand(parse_cards(f"KS 5S {total - 15}S")) for total in range(17, 22)),
    Hand(parse_cards("KS 6S 7S")),
    Hand(parse_cards("KS AS"), status=Status.NATURAL),
    Hand(parse_cards("KS 6S 6H")),
)
# Two suits take turns in a hand, so that a bonus is priced as for mixed suits.
_SUITS = ({points(card): card for card in DECK[:13]}, {points(card): card for card in DECK[13:26]})


class HandEnd(NamedTuple):
    """One way for a hand to finish, for a bet of `UNIT`."""

    nets: tuple[int, ...]  # For each of the dealer's ends.
    money: int  # All that the seat has put on the hand.
    surrendered: bool = False  # As against rescued: some upcards forbid it.


class SplitEnd(NamedTuple):
    """A split ends a hand too, since two others take its place."""

    rank: int
    doubles: bool  # Whether the seat pays to double either of them.


class Branch(NamedTuple):
    """A move and where it leads: to one node, or to one for each card from ace to ten."""

    move: Move
    nodes: tuple[int, ...]


Node = HandEnd | SplitEnd | tuple[Branch, ...]


class HandGraph:
    """The graph of the hands that start from a bet, or from one card of a split pair.

    A node leads only to nodes with lower numbers.
    """

    def __init__(self, rules: Rules, split: bool, free: bool) -> None:
        self.rules = rules
        self.nodes: list[Node] = []
        self._numbers: dict[Node, int] = {}
        self._of_hand: dict[tuple[object, ...], int] = {}
        self.surrender_upcards = _surrender_upcards(rules)
        self._up = next(iter(self.surrender_upcards), TEN)
        empty = Hand(bet=0 if free else UNIT, markers=UNIT if free else 0, split=split)
        #: The node of each two cards, by their points less one.
        self.starts = [[self._after(_plus(empty, a), b) for b in RANKS] for a in RANKS]

    def node_of(self, hand: Hand) -> int:
        """The node of a real hand of two cards or more that is still being played."""
        bet, markers = (cents * UNIT // first_bet(hand) for cents in (hand.bet, hand.markers))
        ranks = tuple(map(points, hand.cards))
        return self._of_hand[_key(ranks, bet, markers, hand.doubled)]

    def branches(self, node: int) -> tuple[Branch, ...]:
        """None for an end."""
        found = self.nodes[node]
        return () if isinstance(found, HandEnd | SplitEnd) else found

    def _after(self, hand: Hand, rank: int) -> int:
        key = _key((*map(points, hand.cards), rank), hand.bet, hand.markers, hand.doubled)
        if key not in self._of_hand:
            self._of_hand[key] = self._number(self._node(_plus(hand, rank)))
        return self._of_hand[key]

    def _number(self, node: Node) -> int:
        if node not in self._numbers:
            self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node]

    def _node(self, hand: Hand) -> Node:
        rules = self.rules
        if rules.naturals and hand.is_dealt_21:
            return self._end(hand.ended(Status.NATURAL))
        if not _has_choice(rules, hand):
            return self._end(_finished(rules, hand))
        # A split hand's next split is searched in `moves.py`, which counts the hands.
        hands = _AMPLE if hand.split else 1
        moves = legal_moves(rules, hand, self._up, hands, _AMPLE)
        return tuple(branch for move in moves for branch in self._branches(hand, move))

    def _branches(self, hand: Hand, move: Move) -> Iterable[Branch]:
        if move is Move.DOUBLE:
            paid, markers = cost_of(self.rules, hand, move)
            hand = replace(hand, bet=hand.bet + paid, markers=hand.markers + markers, doubled=True)
        if move in (Move.HIT, Move.DOUBLE):
            return [Branch(move, tuple(self._after(hand, rank) for rank in RANKS))]
        if move is Move.SPLIT:
            splits = (SplitEnd(points(hand.cards[0]), doubles) for doubles in (False, True))
            return [Branch(move, (self._number(each),)) for each in splits]
        gives_up = move is Move.SURRENDER
        last = hand.ended(Status.SURRENDERED) if gives_up else _finished(self.rules, hand)
        return [Branch(move, (self._number(self._end(last)),))]

    def _end(self, hand: Hand) -> HandEnd:
        nets = list(nets_of(self.rules, hand))
        if self.rules.peek and hand.status is not Status.NATURAL:
            nets[NATURAL] = -UNIT  # The round would have ended before any move.
        return HandEnd(
            tuple(nets), hand.bet, hand.status is Status.SURRENDERED and not hand.doubled
        )


def hand_graph(rules: Rules, split: bool = False, free: bool = False) -> HandGraph:
    """`free` is for the hand that a free split gives a marker."""
    return _hand_graph(rules.for_strategy(), split, free)


_hand_graph = lru_cache(maxsize=96)(HandGraph)


def first_bet(hand: Hand) -> int:
    """The bet of the box that a hand came from."""
    return hand.stake // 2 if hand.doubled else hand.stake


def nets_of(rules: Rules, hand: Hand) -> tuple[int, ...]:
    """What a finished hand wins for each of the dealer's ends."""
    return tuple(result(rules, hand, dealer)[1] for dealer in DEALER_HANDS)


def hands_behind(rules: Rules, doubled: Hand) -> dict[int, Hand]:
    """What a hand may be, by the points of its double's face-down card. A bust would show."""
    hands = {rank: _finished(rules, _plus(replace(doubled, hidden=0), rank)) for rank in RANKS}
    return {rank: hand for rank, hand in hands.items() if hand.status is Status.STOOD}


def _surrender_upcards(rules: Rules) -> list[int]:
    sixteen = Hand(parse_cards("KS 6S"), UNIT)
    return [up for up in RANKS if Move.SURRENDER in legal_moves(rules, sixteen, up, 1, _AMPLE)]


def splits_for_free(rules: Rules, rank: int) -> bool:
    pair = Hand((_SUITS[0][rank], _SUITS[1][rank]), UNIT)
    return not cost_of(rules, pair, Move.SPLIT)[0]


def may_split_again(rules: Rules, rank: int, hands: int) -> bool:
    """For a box that has so many hands already."""
    pair = Hand((_SUITS[0][rank], _SUITS[1][rank]), UNIT, split=True)
    return Move.SPLIT in legal_moves(rules, pair, TEN, hands, _AMPLE)


def _plus(hand: Hand, rank: int) -> Hand:
    return hand.plus(_SUITS[len(hand.cards) % 2][rank])


def _key(ranks: tuple[int, ...], bet: int, markers: int, doubled: bool) -> tuple[object, ...]:
    """All that a rule may ask of a hand. Its very cards count only while they are few."""
    total, soft = best_total(ranks)
    if total > 21:
        return bet, markers
    few = len(ranks) == 2 or (len(ranks) == 3 and total == 21)
    cards = tuple(sorted(ranks)) if few else min(len(ranks), _MOST_CARDS)
    return total, soft, cards, ranks[0] == ACE, bet, markers, doubled


def _has_choice(rules: Rules, hand: Hand) -> bool:
    if hand.total > 21 or wins_at_once(rules, hand):
        return False
    return may_rescue(rules, hand) if hand.doubled else hand.total < 21 or not rules.auto_stand


def _finished(rules: Rules, hand: Hand) -> Hand:
    if hand.total > 21:
        return hand.ended(Status.BUST)
    return hand.ended(Status.WON if wins_at_once(rules, hand) else Status.STOOD)
