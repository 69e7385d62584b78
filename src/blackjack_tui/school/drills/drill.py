"""Every drill is made of the settings, questions and verdicts that are defined here."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.coach.advice import Advice
from blackjack_tui.counting.index_play import OwnPlays
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Answer, Move, Rules, View
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.odds.own_chart import OwnChart
from blackjack_tui.school.drills.dealing import DealtHand
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.text.counting import parse_count
from blackjack_tui.text.terms import counted

AT_A_TIME = {"1": 1, "2": 2, "table": 2 * MAX_SEATS + 1}

Reply = Move | Answer | float

read_number = partial(parse_count, whole=False)


class DrillSettings(NamedTuple):
    """Settings are what the player has chosen for a drill. Each drill uses only some of them.

    From `system` on, they default to the counting plan that the player keeps for the table.
    """

    hands: int = 20
    only: str = "all"  # One part of the chart.
    cards: str = "1"  # A key of `AT_A_TIME`.
    speed: float = 1  # Cards a second.
    seed: int | None = None
    chart: OwnChart | None = None  # The player's own, whose wrong cells are to be asked.
    system: System | None = None
    ramp: Ramp | None = None
    deck_step: float = 0
    plays: str | OwnPlays | None = None
    enter: int | None = None
    leave: int | None = None
    abandon: int | None = None
    side_count: SideCount | None = None

    @classmethod
    def for_plan(cls, plan: Plan) -> "DrillSettings":
        """Give the settings that drill this plan, whichever one the player has kept."""
        parts = {part: getattr(plan, part) for part in cls._fields if part in plan._fields}
        return cls(**parts)._replace(plays=plays_to_drill(plan.plays))

    @property
    def flash_seconds(self) -> float:
        return AT_A_TIME[self.cards] / self.speed


def plays_to_drill(plays: str | OwnPlays) -> str | OwnPlays:
    """Someone who counts without index plays has yet to learn the best ones."""
    return "top" if plays == "none" else plays


class Verdict(NamedTuple):
    """A verdict says whether a reply was right, and why."""

    right: bool
    words: str
    scores: tuple[str, ...] = ()  # How the player's scores stand now, if the drill says that.
    is_best: bool = False  # The reply has set a personal best.

    @classmethod
    def of(cls, right: bool, fact: str) -> "Verdict":
        return cls(right, f"{'Right' if right else 'No'}: {fact}.")


class Tray(NamedTuple):
    """This is a discard tray, as a question shows it."""

    decks: int
    share: float  # Of the shoe, in the discards.


class Question(NamedTuple):
    """A question is one thing that a drill asks, with whatever it shows first.

    A question that deals a hand takes a move, or yes or no. Any other takes a number.
    """

    text: str
    judge: Callable[[Any], Verdict]
    read: Callable[[str], float] = read_number
    step: float = 1  # What an arrow key adds to the number.
    dealt: DealtHand | None = None
    flashes: tuple[tuple[Card, ...], ...] = ()  # Groups of cards that go by one after another.
    tray: Tray | None = None
    view: View | None = None  # A table at which the player is to bet.
    fact: str = ""
    follow_up: "Question | None" = None  # It is asked next, about the same cards.


class Drill(ABC):
    """This is a drill that one player has opened at one table.

    Opening and answering one block on the database and the calculator, so a screen does both
    from a thread. A drill extends `HandDrill` or `NumberDrill`, each of which has its screen.
    """

    against_the_clock = False  # The player turns the cards that go by.
    repeats = False  # Line by line, it offers another set after each.

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        self.school, self.rules = school, rules
        self.settings = settings  # The player may change them between questions.
        self.random = Random(settings.seed)

    @classmethod
    @abstractmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        """Say how far the player has come. It reads the database, and calculates nothing."""

    @property
    @abstractmethod
    def questions_in_a_set(self) -> int: ...

    @abstractmethod
    def ask(self) -> Question: ...

    @abstractmethod
    def answer(self, question: Question, reply: Reply, seconds: float) -> Verdict:
        """Judge the reply and keep the result. One that is not on offer is an `InputError`.

        `seconds` is how long the cards took to go by, or else how long the reply took.
        """

    def explain(self, question: Question, reply: Reply) -> Advice | None:
        """Say why a wrong move was wrong, if the drill can."""
        return None

    def to_remember(self, question: Question) -> str:
        """Give the rule to remember after a wrong reply, if there is one."""
        return ""

    @abstractmethod
    def opening_lines(self, table_title: str) -> list[str]: ...

    @abstractmethod
    def help_lines(self) -> list[str]: ...

    def map_lines(self) -> list[str]:
        """List what is known, shaky and untried, if the drill has such a map."""
        return []

    def closing_lines(self) -> list[str]:
        return []


class NumberDrill(Drill):
    """This is a drill whose answers are typed numbers: counts, decks or bets."""

    subject: str  # What such a drill is called in a heading.

    @abstractmethod
    def instructions(self) -> tuple[str, ...]: ...

    @abstractmethod
    def bests(self) -> str:
        """Say how the player's scores stand."""

    def opening_lines(self, table_title: str) -> list[str]:
        first, *rest = self.instructions()
        where = f"{self.subject} at {table_title}, {counted(self.rules.decks, 'deck')}."
        return [f"{where} {first}", *rest, self.bests()]

    def help_lines(self) -> list[str]:
        return [*self.instructions(), "Type quit to leave."]
