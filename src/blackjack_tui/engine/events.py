"""Events tell what an action did, one small step at a time."""

from dataclasses import dataclass
from enum import StrEnum, auto

from blackjack_tui.cards import Card


class Kind(StrEnum):
    """The kind of an event."""

    NEW_ROUND = auto()
    SHUFFLE = auto()
    CUT_CARD = auto()
    DISCARDS_SHUFFLED = auto()
    NEW_DECK = auto()
    SIT_DOWN = auto()
    STAND_UP = auto()
    BUY_IN = auto()
    BET = auto()
    SIDE_BET = auto()
    SKIP = auto()
    WALK = auto()
    NO_BETS = auto()
    DEAL = auto()
    UPCARD = auto()
    TURN_UP = auto()
    SIDE_RESULT = auto()
    SIDE_WAITS = auto()
    NATURAL = auto()
    INSURANCE_BET = auto()
    EVEN_MONEY = auto()
    PEEK = auto()
    NO_NATURAL = auto()
    INSURANCE_RESULT = auto()
    HIT = auto()
    STAND = auto()
    BUST = auto()
    WON = auto()
    DOUBLE = auto()
    DOUBLE_CARD = auto()
    SPLIT = auto()
    SPLIT_CARD = auto()
    SURRENDER = auto()
    REVEAL = auto()
    DEALER_NATURAL = auto()
    DEALER_DRAW = auto()
    DEALER_STAND = auto()
    DEALER_BUST = auto()
    RESULT = auto()
    ROUND_OVER = auto()
    KNOCKED_OUT = auto()


@dataclass(frozen=True)
class Event:
    """One thing that happened at the table.

    `seat` indexes `hands`, so -1 is the dealer. `cents` is a stake, or a result's net. A
    secret bet is told as 0.
    """

    kind: Kind
    seat: int = -1
    hand: int = 0
    card: Card | None = None
    cents: int = 0
    side_bet: str = ""  # Its rule key.
