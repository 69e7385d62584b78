"""This module lists every kind of hand that a table can deal, for the kernel's tables.

It finds them by playing cards onto the engine's hands, so it follows the engine's rules.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import TEN, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.moves import cost_of, legal_moves
from blackjack_tui.engine.payoffs import (
    BONUS_TRIOS,
    LONG_BONUSES,
    bonus_of,
    result,
    wins_at_once,
)
from blackjack_tui.simulator import layout
from blackjack_tui.simulator.job import UNIT

AMPLE_BALANCE = 100 * UNIT  # The simulated player can pay for any move.
_TRIO_POINTS = {value for trio in BONUS_TRIOS for value in trio}


class HandKind(NamedTuple):
    """A kind of hand is one example that stands for all the hands that play and pay alike."""

    hand: Hand
    box_hands: int

    def moves(self, rules: Rules, up: int) -> tuple[Move, ...]:
        if self.hand.status is not Status.OPEN:
            return ()
        return legal_moves(rules, self.hand, up, self.box_hands, AMPLE_BALANCE)


def fill_hands(game: Any, rules: Rules) -> list[HandKind]:
    """Write what each card does to each hand and what each hand wins, and return the kinds."""
    dealers, found = _fill_dealer(game, rules), _HandKinds(rules)
    found.number(Hand(bet=UNIT))
    for number, kind in enumerate(found.hands):  # The list grows on the way.
        _fill_moves(game, found, number, kind)
        hand = kind.hand
        game["insurable"][number] = not (rules.seat.wins_on_21 and hand.status is Status.NATURAL)
        game["turned_up"][number] = hand.status in (Status.NATURAL, Status.WON)
        lost = hand.status in (Status.BUST, Status.SURRENDERED)
        game["contests"][number] = hand.status in (Status.OPEN, Status.STOOD) or (
            lost and rules.play_out
        )
        for end, dealer in dealers.items():
            game["net"][number, end] = result(rules, hand, dealer)[1]
    return found.hands


class _HandKinds:
    """This collects the kinds of hand that have been found so far, and numbers them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hands: list[HandKind] = []
        self._numbers: dict[Hashable, int] = {}
        alike: dict[Hashable, list[Card]] = {}
        for card in rules.pack:
            alike.setdefault(card if self._may_make_trio(card) else points(card), []).append(card)
        # One card of each kind, with the columns of all of them.
        self.cards = {cards[0]: [c.getDeckValue() for c in cards] for cards in alike.values()}

    def number(self, hand: Hand, full_box: bool = False) -> int:
        hand = replace(hand, status=_status(self.rules, hand))
        number = self._numbers.setdefault((self._key(hand), full_box), len(self.hands))
        if number == len(self.hands):
            self.hands.append(HandKind(hand, self.rules.max_hands if full_box else 1 + hand.split))
        return number

    def _may_make_trio(self, card: Card) -> bool:
        return self.rules.seat.bonuses and points(card) in _TRIO_POINTS

    def _key(self, hand: Hand) -> Hashable:
        """All that a hand's moves and its net can depend on."""
        rules, size = self.rules, len(hand.cards)
        stakes = (hand.status, hand.bet, hand.markers)
        if hand.status is not Status.OPEN:
            return stakes, hand.status is Status.STOOD and hand.total, bonus_of(rules, hand)
        if hand.doubled:
            return stakes, hand.total, hand.soft
        trio = size <= 2 and all(map(self._may_make_trio, hand.cards))
        longest = max(LONG_BONUSES) if rules.seat.bonuses else rules.charlie or 3
        return (
            stakes,
            (hand.total, hand.soft, min(size, longest)),
            (hand.is_pair, size <= 2 and hand.is_split_ace),
            hand.split and (size <= 2 or rules.seat.bonuses),
            trio and hand.cards,
        )


def _status(rules: Rules, hand: Hand) -> Status:
    """A hand whose only move is to stand may stay open: it is paid as one that stood."""
    if hand.status is not Status.OPEN:
        return hand.status
    if hand.total > 21:
        return Status.BUST
    if rules.naturals and hand.is_dealt_21:
        return Status.NATURAL
    if wins_at_once(rules, hand):
        return Status.WON
    done = (hand.doubled and not rules.seat.rescue) or (hand.total == 21 and rules.auto_stand)
    return Status.STOOD if done else Status.OPEN


def _fill_moves(game: Any, found: _HandKinds, number: int, kind: HandKind) -> None:
    rules, hand, after = found.rules, kind.hand, game["after"]
    # No upcard allows more than a ten does.
    legal = kind.moves(rules, TEN) if len(hand.cards) > 1 else (Move.HIT,)
    after[:, number] = number
    game["in_full_box"][number] = number
    if Move.HIT in legal:
        for card, columns in found.cards.items():
            after[layout.HIT, number, columns] = found.number(hand.plus(card))
    if Move.DOUBLE in legal:
        paid, markers = cost_of(rules, hand, Move.DOUBLE)
        doubled = replace(hand, bet=hand.bet + paid, markers=hand.markers + markers, doubled=True)
        for card, columns in found.cards.items():
            after[layout.DOUBLE, number, columns] = found.number(doubled.plus(card))
    if Move.SURRENDER in legal:
        after[layout.SURRENDER, number] = found.number(hand.ended(Status.SURRENDERED))
    if Move.SPLIT in legal:
        paid, markers = cost_of(rules, hand, Move.SPLIT)
        kept = replace(hand, cards=hand.cards[:1], split=True)
        new = replace(kept, cards=hand.cards[1:], bet=paid, markers=markers)
        game["halves"][number] = found.number(kept), found.number(new)
        if hand.split:
            game["in_full_box"][number] = found.number(hand, full_box=True)


def _fill_dealer(game: Any, rules: Rules) -> dict[int, Hand]:
    """Returns the hands that the dealer can end with, by their numbers."""
    hands, numbers, ends = [Hand()], dict[Hashable, int](), {}
    game["dealer_natural"] = layout.MOST_DEALERS  # No hand's number, at a table without naturals.
    for number, hand in enumerate(hands):
        if not rules.dealer_draws(hand.total, hand.soft):
            game["dealer_after"][number], ends[number] = number, hand
            continue
        game["dealer_draws"][number] = True
        for card in rules.pack:
            more = hand.plus(card)
            natural = rules.naturals and more.is_dealt_21
            kind = (more.total, more.soft, len(more.cards) == 1, natural)
            if kind not in numbers:
                numbers[kind] = len(hands)
                hands.append(more.ended(Status.NATURAL) if natural else more)
            game["dealer_after"][number, card.getDeckValue()] = numbers[kind]
            if natural:
                game["dealer_natural"] = numbers[kind]
    return ends
