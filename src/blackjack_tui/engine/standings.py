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


def standings(position: Position) -> tuple[Standing, ...]:
    """Highest balance first, ties in seat order. Whoever withdrew from a tournament has none."""
    seats = enumerate(checked(position).seats)
    rows = (standing(position, i) for i, seat in seats if not (seat.away and position.rules.rounds))
    return tuple(sorted(rows, key=lambda row: -row.balance))
