"""The way from a first hand to a graded counter, and how far along it a player is."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.school import count_drills, course, due, report_card
from blackjack_tui.school.count_drills.books import last_system
from blackjack_tui.school.count_drills.words import system_title
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice, named

_FOR_DIVIDING = ("tray", "true")


class PathStep(NamedTuple):
    name: str
    title: str
    command: str
    standing: Callable[[School, Rules], tuple[str, bool]]  # A phrase, and whether it is mastered.


class Reached(NamedTuple):
    stage: PathStep
    words: str
    done: bool


def _counting(name: str, title: str) -> PathStep:
    def standing(school: School, rules: Rules) -> tuple[str, bool]:
        if name in _FOR_DIVIDING and not (system := last_system(school)).is_balanced(rules):
            return f"not needed in {system_title(system)}", True
        return count_drills.standing(school, name)

    return PathStep(name, title, f"count --drill {name}", standing)


PATH = (
    PathStep("course", "The course", "learn", course.standing),
    PathStep("drill", "Strategy drill", "drill", due.standing),
    *(_counting(drill.name, drill.title) for drill in count_drills.DRILLS),
    PathStep("indices", "Index plays", "drill --indices", due.index_standing),
    PathStep("counter", "Count at the table", "--counter", report_card.standing),
)


def progress(school: School, rules: Rules) -> list[Reached]:
    """Waits for the disk."""
    return [Reached(stage, *stage.standing(school, rules)) for stage in PATH]


def next_stage(reached: list[Reached]) -> int:
    return next((place for place, each in enumerate(reached) if not each.done), len(reached) - 1)


def in_brief(reached: list[Reached]) -> str:
    """For home: where the player is, and what is due."""
    stage, words, _ = reached[next_stage(reached)]
    waiting = (
        each.words for each in reached if each.words.endswith(" due") and each.stage != stage
    )
    return " · ".join([f"{stage.title.lower()}: {words}", *waiting])


def table_to_study(last: TableChoice) -> TableChoice:
    """No casino deals the classic game, and everybody's first table is that one."""
    return named("vegas") if last == named("classic") else last
