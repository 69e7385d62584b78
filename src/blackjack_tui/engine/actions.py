"""Everything that can be done at the table."""

from enum import StrEnum

from blackjack_tui.engine.record import record


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    SKIP = "skip"
    SAME_BETS = "same bets"


class Dealer(StrEnum):
    """The dealer's draw is an action, so that a front end can take its time over it."""

    DRAW = "draw"


@record
class Bet:
    cents: int


@record
class BuyIn:
    cents: int
    seat: int


Action = Move | Answer | Dealer | Bet | BuyIn
