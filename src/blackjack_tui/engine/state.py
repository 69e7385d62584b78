"""A game at one moment: the whole of it (`State`), and what the players can see (`View`)."""

from collections.abc import Iterable
from enum import StrEnum

from blackjack_tui.engine.cards import count_by_points
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.record import record
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe, Stack
from card import Card

DEALER = -1


class Phase(StrEnum):
    BET = "bet"
    LADIES = "ladies"
    INSURANCE = "insurance"
    PLAY = "play"
    DEALER = "dealer"
    BUY_IN = "buy-in"
    AGAIN = "again"
    OVER = "over"


@record
class SideBet:
    stake: int
    net: int | None = None  # None until it is settled.


@record
class Seat:
    name: str
    balance: int
    bought_in: int
    computer: bool = False
    last_bet: int = 0
    sitting_out: bool = False
    ladies: SideBet | None = None
    insurance: SideBet | None = None

    def paid(self, cents: int, last_bet: int = 0) -> "Seat":
        """With `cents` more in its balance; spelt out since dataclasses.replace is slow."""
        return Seat(
            self.name,
            self.balance + cents,
            self.bought_in,
            self.computer,
            last_bet or self.last_bet,
            self.sitting_out,
            self.ladies,
            self.insurance,
        )

    def cleared(self) -> "Seat":
        """Ready for a new round."""
        return Seat(self.name, self.balance, self.bought_in, self.computer, self.last_bet)


def can_play_on(seats: Iterable[Seat]) -> bool:
    """Computers do not keep a game going by themselves."""
    return any(seat.balance and not seat.computer for seat in seats)


@record
class Position:
    """What a state and its view share. `hands` runs seat → hand → cards, the dealer's last."""

    rules: Rules
    seats: tuple[Seat, ...]
    hands: tuple[tuple[Hand, ...], ...]
    phase: Phase
    turn: int | None  # The seat that is being asked.
    active: int  # Which of its hands is in play.
    round: int
    hole_hidden: bool

    @property
    def dealer(self) -> Hand:
        return self.hands[DEALER][0]

    @property
    def upcard(self) -> Card:
        return self.dealer.cards[-1 if self.hole_hidden else 1]

    @property
    def asked(self) -> int:
        """`turn`, where it must be somebody's."""
        if self.turn is None:
            raise LookupError("It is no seat's turn.")
        return self.turn

    @property
    def seat(self) -> Seat:
        return self.seats[self.asked]

    @property
    def hand(self) -> Hand:
        return self.hands[self.asked][self.active]

    def round_net(self, seat: int) -> int:
        """What the seat's settled bets have brought in this round."""
        side_bets = (self.seats[seat].ladies, self.seats[seat].insurance)
        return sum(hand.net for hand in self.hands[seat]) + sum(
            bet.net or 0 for bet in side_bets if bet
        )


@record
class State(Position):
    shoe: Shoe
    stack: Stack


@record
class View(Position):
    """The dealer's hand lacks a hidden hole card, and the shoe has no order."""

    unseen: tuple[int, ...]  # Aces to ten-values, in the shoe or face down.
    cards_left: int
    last_round: bool  # A shuffle comes before the next one.


def view(state: State) -> View:
    hands, shoe = state.hands, state.shoe
    unseen = shoe.cards[shoe.dealt :]
    if state.hole_hidden:
        hands = (*hands[:DEALER], (Hand(state.dealer.cards[1:]),))
        unseen += state.dealer.cards[:1]
    return View(
        state.rules,
        state.seats,
        hands,
        state.phase,
        state.turn,
        state.active,
        state.round,
        state.hole_hidden,
        count_by_points(unseen),
        len(shoe.cards) - shoe.dealt,
        shoe.spent,
    )
