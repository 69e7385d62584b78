"""Each action is carried out on a working copy of the state."""

from dataclasses import replace

from blackjack_tui.cards import Card
from blackjack_tui.engine.events import Event, Kind
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.state import (
    DEALER,
    Phase,
    State,
    View,
    Wager,
    joint_view,
    order_of_play,
    rules_for,
)


class Draft:
    """A changeable copy of a `State`, which collects the events of one action.

    It lives inside one call and ends as a new `State`, so the engine stays pure.
    """

    def __init__(self, state: State, keep_views: bool = False) -> None:
        self.rules = state.rules
        self.seats = list(state.seats)
        self.hands = list(state.hands)
        self.phase = state.phase
        self.turn = state.turn
        self.active = state.active
        self.round = state.round
        self.button = state.button
        self.hole_hidden = state.hole_hidden
        self.offer = state.offer
        self.stack = state.stack
        # The shoe catches up with these when it is read, which spares a copy per card.
        self._shoe, self._dealt, self._spent = state.shoe, state.shoe.dealt, state.shoe.spent
        self.events: list[Event] = []
        self.views: list[View] | None = [] if keep_views else None

    def freeze(self) -> State:
        return State(
            rules=self.rules,
            seats=tuple(self.seats),
            hands=tuple(self.hands),
            phase=self.phase,
            turn=self.turn,
            active=self.active,
            round=self.round,
            button=self.button,
            hole_hidden=self.hole_hidden,
            offer=self.offer,
            shoe=self.shoe,
            stack=self.stack,
        )

    def tell(
        self,
        kind: Kind,
        seat: int = DEALER,
        hand: int = 0,
        card: Card | None = None,
        cents: int = 0,
        side_bet: str = "",
    ) -> None:
        self.events.append(Event(kind, seat, hand, card, cents, side_bet))
        if self.views is not None:
            self.views.append(joint_view(self.freeze()))

    def ask(self, phase: Phase, seat: int | None = None, hand: int = 0, offer: str = "") -> None:
        self.phase, self.turn, self.active, self.offer = phase, seat, hand, offer

    @property
    def shoe(self) -> Shoe:
        if self._shoe.dealt != self._dealt or self._shoe.spent != self._spent:
            self._shoe = replace(self._shoe, dealt=self._dealt, spent=self._spent)
        return self._shoe

    @shoe.setter
    def shoe(self, shoe: Shoe) -> None:
        self._shoe, self._dealt, self._spent = shoe, shoe.dealt, shoe.spent

    @property
    def dealer(self) -> Hand:
        return self.hands[DEALER][0]

    @property
    def order(self) -> list[int]:
        return order_of_play(self.seats, self.button)

    def rules_of(self, seat: int) -> Rules:
        return rules_for(self.rules, self.seats[seat], self.round)

    def playing(self) -> list[int]:
        """The seats that have a bet in this round, in the order of play."""
        return [seat for seat in self.order if self.hands[seat]]

    def places(self) -> list[tuple[int, int]]:
        """The seat and the index of every player's hand, in the order of play."""
        return [(seat, index) for seat in self.order for index in range(len(self.hands[seat]))]

    def put(self, seat: int, index: int, hand: Hand) -> None:
        hands = self.hands[seat]
        self.hands[seat] = (*hands[:index], hand, *hands[index + 1 :])

    def turn_up(self, seat: int, index: int) -> None:
        """Show a hand to everybody, if it lies face down."""
        if (hand := self.hands[seat][index]).face_down:
            self.put(seat, index, replace(hand, face_down=False))
            self.tell(Kind.TURN_UP, seat, index)

    def pay(self, seat: int, cents: int) -> None:
        if cents:
            self.seats[seat] = self.seats[seat].paid(cents)

    def place(self, seat: int, wager: Wager) -> None:
        player = self.seats[seat]
        balance = player.balance - wager.stake
        self.seats[seat] = replace(player, balance=balance, wagers=(*player.wagers, wager))

    def put_wager(self, seat: int, wager: Wager) -> None:
        """In place of the seat's wager of the same key and box."""
        player, place = self.seats[seat], (wager.key, wager.box)
        wagers = (wager if (each.key, each.box) == place else each for each in player.wagers)
        self.seats[seat] = replace(player, wagers=tuple(wagers))

    def settle(self, seat: int, wager: Wager, odds: int) -> int:
        """Pay a wager at `odds`, which are -1 for a loss, and return its net."""
        net = wager.stake * odds
        self.put_wager(seat, replace(wager, net=net))
        self.pay(seat, wager.stake + net)
        return net

    def shuffle(self) -> None:
        self.shoe = self.shoe.shuffled(self.rules)
        self.tell(Kind.SHUFFLE)

    def deal(self, seat: int, index: int = 0) -> Card:
        """Move the next card to a hand. The caller tells of it."""
        if self._dealt == len(self._shoe.cards):
            kind = Kind.DISCARDS_SHUFFLED if self.shoe.discarded else Kind.NEW_DECK
            self.shoe = self.shoe.refilled(self.rules)
            self.tell(kind)
        cards, dealt = self._shoe.cards, self._dealt
        if not self._spent and dealt + 1 > self.rules.penetration * len(cards):
            self._spent = True
            if self.rules.penetration:
                self.tell(Kind.CUT_CARD)
        self._dealt += 1
        self.put(seat, index, self.hands[seat][index].plus(cards[dealt]))
        return cards[dealt]
