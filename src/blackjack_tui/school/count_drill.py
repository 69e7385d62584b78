"""What a counting drill is made of. The drills themselves are in `count_drills`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.text.counting import parse_count

AT_A_TIME = {"1": 1, "2": 2, "table": 2 * MAX_SEATS + 1}

read_whole = partial(parse_count, whole=True)
read_number = partial(parse_count, whole=False)


class CountPlan(NamedTuple):
    """What is left out comes from the plan that the player keeps for the table."""

    cards: str = "1"
    speed: float = 1  # Cards a second.
    seed: int | None = None
    drill: str = "running"
    system: System | None = None
    ramp: Ramp | None = None
    deck_step: float = 0

    @property
    def seconds(self) -> float:
        """How long each flash stays."""
        return AT_A_TIME[self.cards] / self.speed


class Tray(NamedTuple):
    decks: int
    share: float  # Of the shoe, in the discards.


class CountVerdict(NamedTuple):
    right: bool
    words: str

    @classmethod
    def of(cls, right: bool, fact: str) -> "CountVerdict":
        return cls(right, f"{'Right' if right else 'No'}: {fact}.")


class CountQuestion(NamedTuple):
    text: str
    read: Callable[[str], float]
    judge: Callable[[float], CountVerdict]
    step: float = 1  # What an arrow key adds to the answer.


class Run(NamedTuple):
    """Cards go by, or a tray or a fact is shown, and then come the questions."""

    questions: tuple[CountQuestion, ...]
    flashes: tuple[tuple[Card, ...], ...] = ()
    tray: Tray | None = None
    fact: str = ""


def in_flashes(cards: tuple[Card, ...], plan: CountPlan) -> tuple[tuple[Card, ...], ...]:
    size = AT_A_TIME[plan.cards]
    return tuple(cards[start : start + size] for start in range(0, len(cards), size))
