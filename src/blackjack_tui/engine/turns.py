"""The players take their turns here, one hand after another."""

from dataclasses import replace
from typing import assert_never

from blackjack_tui.engine import showdown
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.moves import cost_of, gets_one_card, may_rescue, move_refusal
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.engine.state import Phase, hands_in_box


def play(draft: Draft, seat: int, index: int, move: Move) -> None:
    if move not in (Move.HIT, Move.STAND):
        draft.turn_up(seat, index)
    hand = draft.hands[seat][index]
    match move:
        case Move.HIT:
            draft.tell(Kind.HIT, seat, index, draft.deal(seat, index))
        case Move.STAND:
            _finish(draft, seat, index)
        case Move.DOUBLE:
            paid, markers = _put_up(draft, seat, hand, move)
            more = replace(hand, bet=hand.bet + paid, markers=hand.markers + markers, doubled=True)
            draft.put(seat, index, more)
            draft.tell(Kind.DOUBLE, seat, index, cents=paid)
            _deal_to_double(draft, seat, index)
        case Move.SPLIT:
            paid, markers = _put_up(draft, seat, hand, move)
            kept = replace(hand, cards=hand.cards[:1], split=True)
            new = replace(kept, cards=hand.cards[1:], bet=paid, markers=markers)
            hands = draft.hands[seat]
            draft.hands[seat] = (*hands[:index], kept, new, *hands[index + 1 :])
            draft.tell(Kind.SPLIT, seat, index, cents=paid)
        case Move.SURRENDER:
            draft.put(seat, index, hand.ended(Status.SURRENDERED))
            draft.tell(Kind.SURRENDER, seat, index)
        case _:
            assert_never(move)
    next_turn(draft)


def next_turn(draft: Draft) -> None:
    """Go to the first hand that has a choice, or else to the dealer."""
    for seat, index in draft.places():
        hand = draft.hands[seat][index]
        if hand.status is not Status.OPEN:
            continue
        draft.ask(Phase.PLAY, seat, index)
        if len(hand.cards) == 1:
            draft.tell(Kind.SPLIT_CARD, seat, index, draft.deal(seat, index))
        if _has_choice(draft, seat, index):
            return
        _finish(draft, seat, index)
    showdown.reveal(draft)


def _put_up(draft: Draft, seat: int, hand: Hand, move: Move) -> tuple[int, int]:
    paid, markers = cost_of(draft.rules_of(seat), hand, move)
    draft.pay(seat, -paid)
    return paid, markers


def _deal_to_double(draft: Draft, seat: int, index: int) -> None:
    card, face_down = draft.deal(seat, index), draft.rules.face_down
    if face_down:
        draft.put(seat, index, replace(draft.hands[seat][index], face_down=True))
    draft.tell(Kind.DOUBLE_CARD, seat, index, None if face_down else card)


def _has_choice(draft: Draft, seat: int, index: int) -> bool:
    rules, hand = draft.rules_of(seat), draft.hands[seat][index]
    if hand.total > 21 or wins_at_once(rules, hand):
        return False
    if hand.doubled:
        return may_rescue(rules, hand)
    if gets_one_card(rules, hand):
        up, hands = points(draft.dealer.cards[1]), hands_in_box(draft.hands[seat], hand.box)
        return not move_refusal(Move.SPLIT, rules, hand, up, hands, draft.seats[seat].balance)
    return hand.total < 21 or not rules.auto_stand


def _finish(draft: Draft, seat: int, index: int) -> None:
    hand = draft.hands[seat][index]
    status, kind = Status.STOOD, Kind.STAND
    if hand.total > 21:
        status, kind = Status.BUST, Kind.BUST
    elif wins_at_once(draft.rules_of(seat), hand):
        status, kind = Status.WON, Kind.WON
    if status is not Status.STOOD:
        draft.turn_up(seat, index)
    draft.put(seat, index, draft.hands[seat][index].ended(status))
    draft.tell(kind, seat, index)
