"""A hand holds its cards, its bet and how it ended."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import ACE, best_total, points


class Status(StrEnum):
    """Whether a hand is still being played, and if not, how its play ended."""

    OPEN = "open"
    STOOD = "stood"
    BUST = "bust"
    SURRENDERED = "surrendered"
    NATURAL = "natural"
    EVEN_MONEY = "even money"
    WON = "won"  # Such as a Charlie, or a 21 in Spanish 21: it need not beat the dealer.


class Outcome(StrEnum):
    """The result of a hand, once it is settled against the dealer."""

    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"


WINS = (Outcome.WIN, Outcome.BLACKJACK, Outcome.EVEN_MONEY)


@dataclass(frozen=True)
class Hand:
    """The cards of one player's hand, or of the dealer's, with the money that is on them."""

    cards: tuple[Card, ...] = ()
    bet: int = 0
    status: Status = Status.OPEN
    split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    net: int = 0
    box: int = 0  # Which of its seat's boxes it came from.
    markers: int = 0  # What the house has put up, in cents. They win, but are never lost.
    face_down: bool = False  # Its first two cards, or else its double's card, are not shown to all.
    hidden: int = 0  # In another seat's view, how many such cards are missing from `cards`.
    total: int = field(init=False, compare=False)
    soft: bool = field(init=False, compare=False)

    def __post_init__(self) -> None:
        total, soft = (0, False) if self.hidden else best_total(tuple(map(points, self.cards)))
        object.__setattr__(self, "total", total)
        object.__setattr__(self, "soft", soft)

    @property
    def stake(self) -> int:
        """What a win pays."""
        return self.bet + self.markers

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and points(self.cards[0]) == points(self.cards[1])

    @property
    def is_split_ace(self) -> bool:
        return self.split and points(self.cards[0]) == ACE

    @property
    def is_dealt_21(self) -> bool:
        """A natural, at a table that has them."""
        return self.total == 21 and len(self.cards) == 2 and not self.split

    @property
    def cards_face_down(self) -> tuple[Card, ...]:
        """Those of `cards` that only its own seat sees."""
        if self.hidden or not self.face_down:
            return ()
        return self.cards[-1:] if self.doubled else self.cards[:2]

    def plus(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def from_behind(self) -> "Hand":
        """As the other seats see it: without its face-down cards, and with a total of 0."""
        if not (backs := len(self.cards_face_down)):
            return self
        shown = self.cards[:-backs] if self.doubled else self.cards[backs:]
        return replace(self, cards=shown, hidden=backs)

    def ended(self, status: Status) -> "Hand":
        return replace(self, status=status)
