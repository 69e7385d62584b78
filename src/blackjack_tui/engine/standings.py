"""The standings say how many chips everyone has, at any moment."""

from dataclasses import dataclass

from blackjack_tui.engine.state import Position, checked


@dataclass(frozen=True)
class Standing:
    """One seat's line in the standings: its chips, and what it has won or lost."""

    seat: int
    name: str
    balance: int
    net: int


def standing(position: Position, seat: int) -> Standing:
    """Stakes that are not settled yet count as never placed."""
    player = position.seats[seat]
    balance = (
        player.balance
        + sum(hand.bet for hand in position.hands[seat] if hand.outcome is None)
        + sum(wager.stake for wager in player.wagers if wager.net is None)
    )
    return Standing(seat, player.name, balance, balance - player.bought_in)


def merit(position: Position, seat: int, chips: int) -> tuple[int, int]:
    """What a seat is placed by: its chips, or in a tournament how long it lasted without any."""
    if chips or not position.rules.rounds:
        return chips, 0
    return 0, position.round if position.hands[seat] else position.seats[seat].ran_out_in


def standings(position: Position) -> tuple[Standing, ...]:
    """Best `merit` first, ties in seat order. Whoever withdrew from a tournament has none."""
    seats = enumerate(checked(position).seats)
    rows = (standing(position, i) for i, seat in seats if not (seat.away and position.rules.rounds))
    return tuple(sorted(rows, key=lambda row: merit(position, row.seat, row.balance), reverse=True))
