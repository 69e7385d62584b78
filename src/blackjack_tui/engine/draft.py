"""The working copy in which one action is carried out."""

from functools import lru_cache

from blackjack_tui.engine.events import Event, Kind
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.state import DEALER, Phase, State, View, view
from card import Card

_event = lru_cache(maxsize=2048)(Event)  # The same few events come up in every round.


class Draft:
    """It lives inside one call and ends as a new `State`, so the engine stays pure."""

    _shoe: Shoe
    _dealt: int
    _spent: bool

    def __init__(self, state: State, keep_views: bool = False) -> None:
        self.rules = state.rules
        self.seats = list(state.seats)
        self.hands = list(state.hands)
        self.phase = state.phase
        self.turn = state.turn
        self.active = state.active
        self.round = state.round
        self.hole_hidden = state.hole_hidden
        self.stack = state.stack
        self.shoe = state.shoe
        self.events: list[Event] = []
        self.views: list[View] | None = [] if keep_views else None

    def freeze(self) -> State:
        return State(
            self.rules,
            tuple(self.seats),
            tuple(self.hands),
            self.phase,
            self.turn,
            self.active,
            self.round,
            self.hole_hidden,
            self.shoe,
            self.stack,
        )

    def tell(
        self,
        kind: Kind,
        seat: int = DEALER,
        hand: int = 0,
        card: Card | None = None,
        cents: int = 0,
    ) -> None:
        self.events.append(_event(kind, seat, hand, card, cents))
        if self.views is not None:
            self.views.append(view(self.freeze()))

    def ask(self, phase: Phase, seat: int | None = None, hand: int = 0) -> None:
        self.phase, self.turn, self.active = phase, seat, hand

    @property
    def dealer(self) -> Hand:
        return self.hands[DEALER][0]

    @property
    def shoe(self) -> Shoe:
        if self._dealt != self._shoe.dealt:
            self._shoe = self._shoe.advanced(self._dealt, self._spent)
        return self._shoe

    @shoe.setter
    def shoe(self, shoe: Shoe) -> None:
        # Draws only count here, which spares a new Shoe for every card.
        self._shoe, self._dealt, self._spent = shoe, shoe.dealt, shoe.spent

    def playing(self, start: int = 0) -> list[int]:
        """The seats from `start` on that have a bet in this round."""
        return [seat for seat in range(start, len(self.seats)) if self.hands[seat]]

    def put(self, seat: int, index: int, hand: Hand) -> None:
        hands = self.hands[seat]
        self.hands[seat] = (*hands[:index], hand, *hands[index + 1 :])

    def pay(self, seat: int, cents: int) -> None:
        self.seats[seat] = self.seats[seat].paid(cents)

    def shuffle(self) -> None:
        self.shoe = self.shoe.shuffled(self.rules.decks)
        self.tell(Kind.SHUFFLE)

    def deal(self, seat: int, index: int = 0) -> Card:
        """Move the next card to a hand. The caller tells of it."""
        if self._dealt == len(self._shoe.cards):
            kind = Kind.DISCARDS_SHUFFLED if self._shoe.discarded else Kind.NEW_DECK
            self.shoe = self.shoe.refilled()
            self.tell(kind)
        cards = self._shoe.cards
        if not self._spent and self._dealt + 1 > self.rules.penetration * len(cards):
            self._spent = True
            if self.rules.penetration:
                self.tell(Kind.CUT_CARD)
        card = cards[self._dealt]
        self._dealt += 1
        self.put(seat, index, self.hands[seat][index].plus(card))
        return card
