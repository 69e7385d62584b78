"""This is the list of drills. A new drill is one record here and one module in this folder.

The school's menu, the commands and both front ends all read this list.
"""

from typing import NamedTuple

from blackjack_tui.school.drills.bets import BetDrill
from blackjack_tui.school.drills.drill import Drill
from blackjack_tui.school.drills.index_plays import IndexDrill
from blackjack_tui.school.drills.last_bets import TournamentDrill, TournamentLesson
from blackjack_tui.school.drills.running_count import DeckDrill, RunningCountDrill
from blackjack_tui.school.drills.strategy import StrategyDrill
from blackjack_tui.school.drills.trays import TrayDrill, TrueCountDrill
from blackjack_tui.settings.tables import TOURNAMENT, TableChoice, named


class DrillKind(NamedTuple):
    """This is the record of one drill: what it is called, and the class that runs it."""

    name: str
    title: str
    about: str
    drill: type[Drill]
    settings: tuple[str, ...] = ()  # Those that it uses, besides the seed and the system.
    own_command: str = ""  # Without one, it is a choice of `count --drill`.
    table: TableChoice | None = None  # Its own, if it cannot use the one that is being studied.

    @property
    def command(self) -> str:
        return self.own_command or f"count --drill {self.name}"


DRILLS = [
    DrillKind(
        "strategy",
        "Strategy drill",
        "Play each hand as the chart does",
        StrategyDrill,
        ("hands", "only"),
        own_command="drill",
    ),
    DrillKind(
        "running",
        "Running count",
        "Keep the count as cards flash by",
        RunningCountDrill,
        ("cards", "speed", "side_count"),
    ),
    DrillKind("deck", "A whole deck", "Count a deck against the clock", DeckDrill, ("cards",)),
    DrillKind("tray", "Decks left", "Judge them from the discard tray", TrayDrill, ("deck_step",)),
    DrillKind(
        "true",
        "True count",
        "Divide, at every depth of the shoe",
        TrueCountDrill,
        ("deck_step",),
    ),
    DrillKind(
        "bet", "The bet", "Know your ramp by heart", BetDrill, ("ramp", "enter", "leave", "abandon")
    ),
    DrillKind(
        "indices",
        "Index plays",
        "Know the plays that change with the count",
        IndexDrill,
        ("hands", "only", "plays"),
        own_command="drill --indices",
    ),
]

# These stand beside the way to counting, and need none of its steps.
TOURNAMENT_DRILLS = [
    DrillKind(
        "tournament lesson",
        "Tournament lesson",
        "Learn the bets that decide a tournament",
        TournamentLesson,
        own_command="learn --tournament",
        table=named(TOURNAMENT),
    ),
    DrillKind(
        "tournament",
        "Tournament drill",
        "Find the last bet, for a rating",
        TournamentDrill,
        own_command="drill --tournament",
        table=named(TOURNAMENT),
    ),
]


def drill_named(name: str) -> DrillKind:
    return {kind.name: kind for kind in (*DRILLS, *TOURNAMENT_DRILLS)}[name]
