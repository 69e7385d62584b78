"""A `State` is the whole game at one moment, and a `View` is what the players can see of it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import by_points, count_each
from blackjack_tui.engine.errors import InputError, NotYetError
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seat_rules import SeatRules
from blackjack_tui.engine.shoe import Shoe, Stack
from blackjack_tui.engine.side_bets import Tiers

DEALER = -1
INSURANCE = "insurance"  # The key of its wager.


class Phase(StrEnum):
    """The stage that a round has reached, which decides what the table asks."""

    BET = "bet"
    SIDE_BET = "side bet"
    INSURANCE = "insurance"
    PLAY = "play"
    DEALER = "dealer"
    BUY_IN = "buy-in"
    AGAIN = "again"
    OVER = "over"


@dataclass(frozen=True)
class Wager:
    """Money beside a hand: insurance, or a side bet by its rule key."""

    key: str
    stake: int
    net: int | None = None  # None until it is settled.
    box: int = 0
    tiers: Tiers = ()  # Those that a side bet has reached so far.


@dataclass(frozen=True)
class Seat:
    """A player's place in a game, with their name, their chips and their latest bets."""

    name: str
    balance: int
    bought_in: int
    computer: bool = False
    last_bets: tuple[int, ...] = ()  # One for each box.
    last_side_bets: tuple[tuple[str, int], ...] = ()
    sitting_out: bool = False
    wagers: tuple[Wager, ...] = ()
    away: bool = False  # From a hosted table. Such a seat has no box.
    repeating: bool = False  # It has said "same bets", and waits for its turn.
    ran_out_in: int = 0  # The round in which it last lost all of its chips, if it has.
    own_rules: SeatRules | None = None  # What it has beyond the table's.

    @property
    def bets_last(self) -> bool:
        return self.own_rules is not None and self.own_rules.bets_last

    @property
    def takes_the_button(self) -> bool:
        return not (self.away or self.bets_last)

    def paid(self, cents: int) -> "Seat":
        return replace(self, balance=self.balance + cents)

    def cleared(self) -> "Seat":
        """Ready for a new round."""
        if not (self.sitting_out or self.repeating or self.wagers):
            return self
        return replace(self, sitting_out=False, repeating=False, wagers=())

    @property
    def side_bets(self) -> tuple[Wager, ...]:
        return tuple(wager for wager in self.wagers if wager.key != INSURANCE)


def boxes_taken(position: "Position") -> int:
    """Each seat owns one, even without a bet."""
    seated = (
        hands for seat, hands in zip(position.seats, position.hands, strict=False) if not seat.away
    )
    return sum(1 + hands[-1].box if hands else 1 for hands in seated)


def hands_in_box(hands: Iterable[Hand], box: int) -> int:
    return sum(hand.box == box for hand in hands)


def order_of_play(seats: Sequence[Seat], button: int) -> list[int]:
    """Every seat, from the one with the button. Any that bet last wait for the others."""
    order = [*range(button, len(seats)), *range(button)]
    return sorted(order, key=lambda index: seats[index].bets_last)


def rules_for(table: Rules, seat: Seat, round_number: int) -> Rules:
    """The rules that hold for a seat in a round."""
    return table.for_seat(seat.own_rules and seat.own_rules.from_round(round_number))


def bets_in_secret(rules: Rules, round_number: int) -> bool:
    """Whether a seat with these rules keeps its bet from the others until the deal."""
    secret = rules.seat.secret_rounds
    return bool(secret and rules.rounds and round_number > rules.rounds - secret)


def can_play_on(seats: Iterable[Seat]) -> bool:
    """Computers do not keep a game going by themselves."""
    return any(seat.balance and not seat.computer for seat in seats)


@dataclass(frozen=True)
class Position:
    """The part of a game that a `State` and its `View` share.

    `hands` holds a tuple of hands for each seat, and the dealer's last. A state's `rules` are the
    table's, and a view's are those of the seat that sees it.
    """

    rules: Rules
    seats: tuple[Seat, ...]
    hands: tuple[tuple[Hand, ...], ...]
    phase: Phase
    turn: int | None  # The seat that is being asked.
    active: int  # Which of its hands is in play.
    round: int
    button: int  # The seat that goes first. Without the rule `button`, that is seat 0.
    hole_hidden: bool
    offer: str  # The key of the side bet that is being offered.

    @property
    def dealer(self) -> Hand:
        return self.hands[DEALER][0]

    @property
    def order(self) -> list[int]:
        """The seats as they bet and play in this round."""
        return order_of_play(self.seats, self.button)

    @property
    def upcard(self) -> Card:
        if len(self.dealer.cards) < 2:
            raise self._no_upcard()
        return self.dealer.cards[1]

    @property
    def asked(self) -> int:
        """`turn`, where it must be somebody's."""
        if self.turn is None:
            raise NotYetError("It is no seat's turn: read this only while `turn` is not None.")
        return self.turn

    @property
    def seat(self) -> Seat:
        return self.seats[self.asked]

    @property
    def hand(self) -> Hand:
        if not (hands := self.hands[self.asked]):
            raise NotYetError("The seat has no hand yet: read `hand` once it has placed its bet.")
        return hands[self.active]

    @property
    def box_hands(self) -> int:
        """How many hands the box in play has been split to."""
        return hands_in_box(self.hands[self.asked], self.hand.box)

    @property
    def asked_rules(self) -> Rules:
        return self.rules_of(self.asked)

    def rules_of(self, seat: int) -> Rules:
        """The rules that hold for a seat in this round."""
        return rules_for(self.rules, self.seats[seat], self.round)

    def round_net(self, seat: int) -> int:
        """What the seat's settled bets have brought in this round."""
        wagers = sum(wager.net or 0 for wager in self.seats[seat].wagers)
        return wagers + sum(hand.net for hand in self.hands[seat])

    def _no_upcard(self) -> NotYetError:
        return NotYetError("Nothing is dealt yet: read `upcard` once `dealer.cards` has a card.")


@dataclass(frozen=True)
class State(Position):
    """The whole of a game at one moment, including the hole card and the order of the shoe."""

    shoe: Shoe
    stack: Stack


@dataclass(frozen=True)
class View(Position):
    """A game as its players see it: without a hidden hole card or the order of the shoe."""

    unseen_cards: tuple[int, ...]  # In the shoe or face down, by `Card.getDeckValue`.
    cards_left: int
    last_round: bool  # A shuffle comes before the next one.

    @cached_property
    def unseen(self) -> tuple[int, ...]:
        """Aces to ten-values."""
        return by_points(self.unseen_cards)

    @property
    def upcard(self) -> Card:
        if not self.dealer.cards:
            raise self._no_upcard()
        return self.dealer.cards[0 if self.hole_hidden else 1]


_SHARED = tuple(field.name for field in fields(Position))


def checked(position: Position) -> Position:
    """For the functions that bots call."""
    if not isinstance(position, Position):
        raise InputError(
            f"{position!r:.40} is not a game: pass a State from new_game or apply, or its View."
        )
    return position


def view(state: State | View, seat: int | None = None) -> View:
    """What a seat can see: by default the one that is being asked. A `View` never shows more."""
    seats = range(len(checked(state).seats))
    if seat is not None and (type(seat) is not int or seat not in seats):
        raise InputError(f"There is no seat {seat!r:.40}: pass 0 to {seats[-1]}, or None.")
    if isinstance(state, View):
        return state if seat is None else seen_by(state, [seat])
    holder = state.turn if seat is None else seat
    return seen_by(joint_view(state), [] if holder is None else [holder])


def seen_by(joint: View, seats: Collection[int]) -> View:
    """The part of a view that is left to somebody who holds the cards of these seats alone."""
    if any(seat.own_rules for seat in joint.seats):
        joint = _without_secret_bets(with_rules_of(joint, seats), seats)
    if not joint.rules.face_down:
        return joint
    hands, backs = list(joint.hands), list[Card]()
    for seat, held in enumerate(joint.hands):
        if seat not in seats:
            hands[seat] = tuple(hand.from_behind() for hand in held)
            backs += (card for hand in held for card in hand.cards_face_down)
    unseen = map(sum, zip(joint.unseen_cards, count_each(backs), strict=True))
    return replace(joint, hands=tuple(hands), unseen_cards=tuple(unseen))


def with_rules_of(seen: View, seats: Collection[int]) -> View:
    """Give a view the rules of its seat. Of several seats, that is the one which is asked."""
    held = [seat for seat in seats if seat == seen.turn or len(seats) == 1]
    return replace(seen, rules=seen.rules_of(held[0]) if held else seen.rules.for_seat(None))


def _without_secret_bets(joint: View, seats: Collection[int]) -> View:
    """Another seat's secret bet shows as one box with nothing on it, and with its chips unspent."""
    if joint.phase not in (Phase.BET, Phase.SIDE_BET):
        return joint
    hands, players = list(joint.hands), list(joint.seats)
    for index, seat in enumerate(joint.seats):
        if (
            index not in seats
            and hands[index]
            and bets_in_secret(joint.rules_of(index), joint.round)
        ):
            players[index] = replace(
                seat.paid(sum(hand.bet for hand in hands[index])), last_bets=()
            )
            hands[index] = (Hand(),)
    return replace(joint, hands=tuple(hands), seats=tuple(players))


def joint_view(state: State) -> View:
    """What all the seats together can see. `seen_by` makes it fit to show to one of them."""
    shared, shoe = {name: getattr(state, name) for name in _SHARED}, state.shoe
    unseen = shoe.cards[shoe.dealt :]
    if state.hole_hidden:
        shared["hands"] = (*state.hands[:DEALER], (Hand(state.dealer.cards[1:]),))
        unseen += state.dealer.cards[:1]
    return View(
        **shared,
        unseen_cards=count_each(unseen),
        cards_left=len(shoe.cards) - shoe.dealt,
        last_round=shoe.spent,
    )
