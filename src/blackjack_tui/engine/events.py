"""What happened, one small step at a time."""

from enum import StrEnum, auto

from blackjack_tui.engine.record import record
from card import Card


class Kind(StrEnum):
    NEW_ROUND = auto()
    SHUFFLE = auto()
    CUT_CARD = auto()
    DISCARDS_SHUFFLED = auto()
    NEW_DECK = auto()
    BUY_IN = auto()
    BET = auto()
    LADIES_BET = auto()
    SKIP = auto()
    NO_BETS = auto()
    DEAL = auto()
    UPCARD = auto()
    LADIES_RESULT = auto()
    NATURAL = auto()
    INSURANCE_BET = auto()
    EVEN_MONEY = auto()
    PEEK = auto()
    NO_NATURAL = auto()
    INSURANCE_RESULT = auto()
    HIT = auto()
    STAND = auto()
    BUST = auto()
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


@record
class Event:
    """`seat` indexes `hands`, so -1 is the dealer. `cents` is a stake, or a result's net."""

    kind: Kind
    seat: int = -1
    hand: int = 0
    card: Card | None = None
    cents: int = 0
