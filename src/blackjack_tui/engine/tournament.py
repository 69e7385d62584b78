"""A tournament lasts a set number of rounds: who goes first, who leads, and when it ends."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Answer
from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.payoffs import BEST_STIFF, result, share_of, win_odds
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.standings import Standing, merit, standing, standings
from blackjack_tui.engine.state import DEALER, Position, State, can_play_on

_ROUNDS_OF_NEW_BETS = 5


def first_button(state: State) -> int:
    """The seat that goes first in round 1. A stack is written for the first seat, so has no lot."""
    present = [index for index, seat in enumerate(state.seats) if seat.takes_the_button]
    if not (state.rules.button and present):
        return 0
    return present[0 if state.stack else state.shoe.lot(len(present))]


def next_button(position: Position) -> int:
    """The seat that goes first in the next round: the next one that has chips."""
    if not position.rules.button:
        return 0
    seats, (holder, *others) = position.seats, position.order
    return next(
        (i for i in others if live_chips(position, i) and seats[i].takes_the_button), holder
    )


def live_chips(position: Position, seat: int) -> int:
    """A seat's chips with its bets, less what a bust or a surrender has lost already."""
    lost = (
        result(position.rules_of(seat), hand, Hand())[1]
        for hand in position.hands[seat]
        if hand.outcome is None and hand.status in (Status.BUST, Status.SURRENDERED)
    )
    return standing(position, seat).balance + sum(lost)


def places(position: Position) -> dict[int, int]:
    """Each seat's place by its `live_chips`, from 1 and in order. Equal seats share one."""
    merits = {
        row.seat: merit(position, row.seat, live_chips(position, row.seat))
        for row in standings(position)
    }
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    return {seat: 1 + sum(each > merits[seat] for each in merits.values()) for seat in ranked}


def going_on(position: Position) -> list[int]:
    """The seats in the places that go on, with all who tie for the last of those."""
    return [seat for seat, place in places(position).items() if place <= position.rules.advance]


def knocked_out(position: Position) -> int | None:
    """The seat that its place puts out after this round. None goes if another has run out."""
    *others, last = standings(position)
    is_due = position.rules_of(last.seat).seat.knockout == position.round
    is_last = is_due and all(row.balance > last.balance > 0 for row in others)
    return last.seat if is_last and others and not has_ended(position) else None


def has_rivals(position: Position) -> bool:
    return sum(not seat.away for seat in position.seats) > 1


def leaders(position: Position) -> tuple[Standing, ...]:
    rows = standings(position)
    return tuple(row for row in rows if row.balance == rows[0].balance)


def rounds_left(position: Position) -> int:
    """The rounds that are not settled yet. An extra round is always a last one."""
    planned = max(1, (position.rules.rounds or 0) - position.round + 1)
    return planned - _is_settled(position)


def has_ended(position: Position) -> bool:
    """Whether a tournament is over for good, as against only left by its players."""
    if not (position.rules.rounds and _is_settled(position)):
        return False
    needs_no_more = position.rules.advance > 1 or len(leaders(position)) == 1
    played_out = needs_no_more and not rounds_left(position)
    return played_out or too_few_have_chips(position) or not can_play_on(position.seats)


def too_few_have_chips(position: Position) -> bool:
    """Whether so many seats are out that all the others must go on."""
    rows = standings(position)
    return sum(row.balance > 0 for row in rows) <= position.rules.advance < len(rows)


def likely_answer(position: Position) -> Answer:
    """The answer to offer at "Play again?". A tournament's last bets each need fresh thought."""
    is_closing = position.rules.rounds and rounds_left(position) <= _ROUNDS_OF_NEW_BETS
    return Answer.YES if is_closing else Answer.SAME_BETS


class ChipsAfter(NamedTuple):
    """The chips that a seat will have if its hands win, push or lose in this round."""

    win: int
    push: int
    loss: int


def chips_after(position: Position, seat: int, pending: int = 0) -> ChipsAfter:
    """A hand that is decided, such as a bust or a natural, counts alike in all three.

    `pending` is a bet that the seat has yet to place. Insurance and side bets are left out.
    """
    chips = standing(position, seat).balance
    win, push, loss = chips + pending, chips, chips - pending
    for hand in position.hands[seat]:
        if hand.outcome is None and hand.status in (Status.OPEN, Status.STOOD):
            win, loss = win + _least_win(position.rules_of(seat), hand), loss - hand.bet
        elif hand.outcome is None:
            net = result(position.rules_of(seat), hand, Hand())[1]
            win, push, loss = win + net, push + net, loss + net
    return ChipsAfter(win, push, loss)


def _least_win(rules: Rules, hand: Hand) -> int:
    """A hand that has stood on 16 or less can win only if the dealer busts."""
    total = hand.total if hand.status is Status.STOOD and not hand.hidden else 21
    return share_of(hand.stake, win_odds(rules, total, hand.doubled, 23 * (total <= BEST_STIFF)))


def _is_settled(position: Position) -> bool:
    hands = [hand for hands in position.hands[:DEALER] for hand in hands]
    return bool(hands) and all(hand.outcome for hand in hands)
