"""The counting drills. Each is a record, and a front end has one loop for them all."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from blackjack_tui.school.count_drill import CountPlan, Run
from blackjack_tui.school.count_drills import bets, cards, trays
from blackjack_tui.school.count_drills.books import Accuracy, Book, Speeds, Times, last_system
from blackjack_tui.school.count_drills.method import CountingMethod
from blackjack_tui.school.count_drills.words import system_title
from blackjack_tui.school.school import School


class CountDrill(NamedTuple):
    name: str
    title: str
    about: str
    how: Callable[[CountingMethod], tuple[str, ...]]
    deal: Callable[[CountingMethod, CountPlan, Random], Run]
    book: Book
    settings: tuple[str, ...]  # The fields of a `CountPlan` that it heeds, besides the system.
    against_the_clock: bool = False  # The player turns the cards.
    runs_in_a_set: int = 1  # Line by line, so many come before it asks whether to go on.


DRILLS = (
    CountDrill(
        "running",
        "Running count",
        "Keep the count as cards flash by",
        cards.how_to_run,
        cards.deal_running,
        Speeds(),
        ("cards", "speed"),
    ),
    CountDrill(
        "deck",
        "A whole deck",
        "Count a deck against the clock",
        cards.how_to_race,
        cards.deal_deck,
        Times("deck"),
        ("cards",),
        against_the_clock=True,
    ),
    CountDrill(
        "tray",
        "Decks left",
        "Judge them from the discard tray",
        trays.how_to_judge,
        trays.deal_tray,
        Accuracy("tray"),
        ("deck_step",),
        runs_in_a_set=10,
    ),
    CountDrill(
        "true",
        "True count",
        "Divide, at every depth of the shoe",
        trays.how_to_divide,
        trays.deal_true,
        Accuracy("true"),
        ("deck_step",),
        runs_in_a_set=10,
    ),
    CountDrill(
        "bet",
        "The bet",
        "Know your ramp by heart",
        bets.how_to_bet,
        bets.deal_bet,
        Accuracy("bet"),
        ("ramp",),
        runs_in_a_set=10,
    ),
)


def drill_named(name: str) -> CountDrill:
    return {drill.name: drill for drill in DRILLS}[name]


def standing(school: School, name: str) -> tuple[str, bool]:
    """A short phrase, and whether the drill is mastered, in the system last drilled."""
    system = last_system(school)
    phrase, mastered = drill_named(name).book.standing(school, system)
    if not phrase:
        return "not tried", False
    return phrase if system.name == "hi-lo" else f"{phrase}, {system_title(system)}", mastered
