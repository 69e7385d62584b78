"""Comps are earned by right decisions, and spent on perks. No bet's size changes what is earned."""

from collections.abc import Container, Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack_tui.coach.grading import grade, judge
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import Move, Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.store.decisions import HandDecision

FIRST_COMPS = 10
EASY_COMPS = 1
HARD_COMPS = 6
UNUSUAL_COMPS = 8  # For a hard decision at an unusual table.
STREAK = 3  # Each time so many hard decisions are right without a mistake, they earn a bonus.
STREAK_BONUS = 12

HEAD_START = 100_00
HINTS = 3


class Perk(StrEnum):
    """A perk is something that comps buy. Saves hold these values."""

    HEAD_START = "head start"
    LAST_BET = "last bet"
    RE_ENTRY = "re-entry"
    HINTS = "hints"
    CHART = "chart"


class PerkTerms(NamedTuple):
    """The price of a perk in comps, and how many can be bought before one stop."""

    price: int
    most: int = 1


SHOP = {
    Perk.HEAD_START: PerkTerms(10, most=3),
    Perk.LAST_BET: PerkTerms(10),
    Perk.RE_ENTRY: PerkTerms(40),
    Perk.HINTS: PerkTerms(5),
    Perk.CHART: PerkTerms(10),
}


class Mark(Enum):
    """A mark says what one decision is worth to a run."""

    RIGHT = auto()
    HARD = auto()  # It was right, and copying the dealer would not have been.
    WRONG = auto()
    UNMARKED = auto()  # It earns nothing, and breaks no streak.


def mark(rules: Rules, round_number: int, decision: HandDecision, hinted: bool = False) -> Mark:
    """Mark a decision. This calculates, so a screen leaves it to the calculator.

    In the last round the way to win may be off the chart, so no move there is held to be wrong.
    """
    if hinted:
        return Mark.UNMARKED
    situation, move = decision.situation(rules), decision.move
    by_chart = judge(Playbook(chart_for(rules)), situation, move).right  # It spares the grade.
    if not (by_chart or grade(rules, decision).right):
        return Mark.UNMARKED if round_number >= (rules.rounds or 0) else Mark.WRONG
    draws = rules.dealer_draws(decision.hand.total, decision.hand.soft)
    as_dealer = not isinstance(move, Move) or move is (Move.HIT if draws else Move.STAND)
    return Mark.RIGHT if as_dealer else Mark.HARD


def marks_of(
    rules: Rules, made: list[tuple[int, HandDecision]], hinted: Container[int]
) -> list[Mark]:
    """Mark a stop's decisions, each of which comes with its round."""
    return [mark(rules, *each, index in hinted) for index, each in enumerate(made)]


def comps_for(marked: Mark, unusual: bool) -> int:
    """What a mark earns at a familiar table or at an unusual one, before any bonus."""
    hard = UNUSUAL_COMPS if unusual else HARD_COMPS
    return {Mark.RIGHT: EASY_COMPS, Mark.HARD: hard}.get(marked, 0)


class Earnings(NamedTuple):
    """What the decisions at one stop have earned so far."""

    comps: int = 0
    right: int = 0
    wrong: int = 0
    streak: int = 0  # The hard decisions since the last mistake.

    @classmethod
    def of(cls, marks: Iterable[Mark], unusual: bool, streak: int) -> "Earnings":
        """`streak` is the one that the player brought from the last stop."""
        comps = right = wrong = 0
        for marked in marks:
            if marked is Mark.WRONG:
                wrong, streak = wrong + 1, 0
            elif marked is not Mark.UNMARKED:
                right, comps = right + 1, comps + comps_for(marked, unusual)
            if marked is Mark.HARD:
                streak += 1
                comps += STREAK_BONUS * (streak % STREAK == 0)
        return cls(comps, right, wrong, streak)
