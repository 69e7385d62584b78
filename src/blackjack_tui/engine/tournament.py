"""A tournament lasts a set number of rounds. This module says who leads, and when it ends."""

from typing import NamedTuple

from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.payoffs import result
from blackjack_tui.engine.standings import Standing, merit, standing, standings
from blackjack_tui.engine.state import DEALER, Position, can_play_on


def places(position: Position) -> dict[int, int]:
    """Each seat's place, from 1. Seats of equal merit share one."""
    merits = {row.seat: merit(position, row) for row in standings(position)}
    return {seat: 1 + sum(each > own for each in merits.values()) for seat, own in merits.items()}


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
    decided = not rounds_left(position) and len(leaders(position)) == 1
    return decided or not can_play_on(position.seats)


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
            win, loss = win + hand.stake, loss - hand.bet
        elif hand.outcome is None:
            net = result(position.rules, hand, Hand())[1]
            win, push, loss = win + net, push + net, loss + net
    return ChipsAfter(win, push, loss)


def _is_settled(position: Position) -> bool:
    hands = [hand for hands in position.hands[:DEALER] for hand in hands]
    return bool(hands) and all(hand.outcome for hand in hands)
