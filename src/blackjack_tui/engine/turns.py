"""The players' turns."""

from dataclasses import replace
from typing import assert_never

from blackjack_tui.engine import showdown
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import move_refusal
from blackjack_tui.engine.state import Phase


def play(draft: Draft, seat: int, index: int, move: Move) -> None:
    hand = draft.hands[seat][index]
    match move:
        case Move.HIT:
            draft.tell(Kind.HIT, seat, index, draft.deal(seat, index))
        case Move.STAND:
            _finish(draft, seat, index)
        case Move.DOUBLE:
            draft.pay(seat, -hand.bet)
            draft.put(seat, index, replace(hand, bet=hand.bet * 2, doubled=True))
            draft.tell(Kind.DOUBLE, seat, index, cents=hand.bet)
            draft.tell(Kind.DOUBLE_CARD, seat, index, draft.deal(seat, index))
            _finish(draft, seat, index)
        case Move.SPLIT:
            draft.pay(seat, -hand.bet)
            halves = (replace(hand, cards=(card,), split=True) for card in hand.cards)
            hands = draft.hands[seat]
            draft.hands[seat] = (*hands[:index], *halves, *hands[index + 1 :])
            draft.tell(Kind.SPLIT, seat, index, cents=hand.bet)
        case Move.SURRENDER:
            draft.put(seat, index, hand.ended(Status.SURRENDERED))
            draft.tell(Kind.SURRENDER, seat, index)
        case _:
            assert_never(move)
    next_turn(draft, seat)


def next_turn(draft: Draft, start: int = 0) -> None:
    """Go to the first hand that has a choice, or else to the dealer."""
    for seat in range(start, len(draft.seats)):
        for index, hand in enumerate(draft.hands[seat]):
            if hand.status is not Status.OPEN:
                continue
            draft.ask(Phase.PLAY, seat, index)
            if len(hand.cards) == 1:
                draft.tell(Kind.SPLIT_CARD, seat, index, draft.deal(seat, index))
            if _has_choice(draft, seat, index):
                return
            _finish(draft, seat, index)
    showdown.reveal(draft)


def _has_choice(draft: Draft, seat: int, index: int) -> bool:
    hands = draft.hands[seat]
    hand = hands[index]
    if hand.is_split_ace:
        balance = draft.seats[seat].balance
        return not move_refusal(Move.SPLIT, draft.rules, hand, len(hands), balance)
    return hand.total < 21 or (hand.total == 21 and not draft.rules.auto_stand)


def _finish(draft: Draft, seat: int, index: int) -> None:
    hand = draft.hands[seat][index]
    bust = hand.total > 21
    draft.put(seat, index, hand.ended(Status.BUST if bust else Status.STOOD))
    draft.tell(Kind.BUST if bust else Kind.STAND, seat, index)
