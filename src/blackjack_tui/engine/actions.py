"""An action is anything that can be done at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from blackjack_tui.engine.errors import IllegalActionError


class Move(StrEnum):
    """A way to play a hand."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Answer(StrEnum):
    """A reply to one of the table's questions that needs no amount."""

    YES = "yes"
    NO = "no"
    SKIP = "skip"
    SAME_BETS = "same bets"


class Dealer(StrEnum):
    """The dealer's draw, which is an action so that a front end can take its time over it."""

    DRAW = "draw"


@dataclass(frozen=True)
class Bet:
    """A seat's bet in cents, or its stake on the side bet that is being offered.

    `more` are the seat's other boxes. With `side_bets`, by rule key, none is offered afterwards.
    """

    cents: int
    more: tuple[int, ...] = ()
    side_bets: dict[str, int] | None = field(default=None, hash=False)

    @classmethod
    def on(cls, boxes: Sequence[int], side_bets: dict[str, int] | None = None) -> "Bet":
        return cls(boxes[0], tuple(boxes[1:]), side_bets)

    @property
    def boxes(self) -> tuple[int, ...]:
        return (self.cents, *self.more)


@dataclass(frozen=True)
class BuyIn:
    """A purchase of more chips for a seat."""

    cents: int
    seat: int


Action = Move | Answer | Dealer | Bet | BuyIn

_BY_WORD: dict[str, Action] = {action.value: action for action in (*Move, *Answer, *Dealer)}


def as_action(given: object) -> Action:
    """A word stands for the action that it equals."""
    if isinstance(given, Bet | BuyIn):
        return given
    if isinstance(given, str) and given in _BY_WORD:
        return _BY_WORD[given]
    raise IllegalActionError(
        f"{given!r:.40} is not an action: pass one from legal_actions, like Move.HIT or Bet(25_00)."
    )
