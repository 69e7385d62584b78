"""The path is the school's steps in order, from a first hand to counting at the table."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.coach import report_card
from blackjack_tui.counting.plan import Plan, usual_ramp
from blackjack_tui.engine import Rules
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.drills import DRILLS, TOURNAMENT_DRILLS, DrillKind
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.settings.tables import DEFAULT, TO_STUDY, TableChoice, named
from blackjack_tui.store.skill_scores import Skill
from blackjack_tui.text.terms import listed

# A skill that was hardly tested has not been shown. Insurance is offered too seldom to wait for.
_LEAST_ASKED = {Skill.PLAYS: 50, Skill.BETS: 20, Skill.RAISES: 20, Skill.COUNTS: 3}
_MOST_WRONG = 0.1

QUIZ_EVERY = 5  # Rounds, when the school seats a counter.
BEFORE_COUNTING = 2  # The course and the strategy drill. Every later step is about counting.


class PathStep(NamedTuple):
    """A step of the path is the course, a drill, or a counter's game."""

    name: str
    title: str
    command: str
    status: Callable[[School, Rules], SchoolStatus]
    flags: Callable[[School, Rules], list[str]] = lambda _school, _rules: []  # For its command.


Reached = list[tuple[PathStep, SchoolStatus]]


def steps() -> list[PathStep]:
    return [
        PathStep("course", "The course", "learn", course_status),
        *map(_step_of, DRILLS),
        PathStep("counter", "Count at the table", "--counter", counter_status, _counter_flags),
    ]


def tournament_steps() -> list[PathStep]:
    """These stand beside the path, so none of them is ever next."""
    return list(map(_step_of, TOURNAMENT_DRILLS))


def _step_of(kind: DrillKind) -> PathStep:
    return PathStep(kind.name, kind.title, kind.command, kind.drill.status)


def counter_plan(school: School, rules: Rules) -> Plan:
    """Give the player's plan for this table, with a ramp, since flat bets are not graded."""
    plan = school.plan(rules) or Plan()
    return plan._replace(ramp=plan.ramp or usual_ramp(rules, plan.system))


def _counter_flags(school: School, rules: Rules) -> list[str]:
    """`--counter` finds the rest of a kept plan by itself."""
    ramp = str(counter_plan(school, rules).ramp)
    return [*([f"--ramp={ramp}"] if ramp else []), "--count-quiz", str(QUIZ_EVERY), "--practice"]


def counter_status(school: School, rules: Rules) -> SchoolStatus:
    """Say how the player's last game as a counter went at this table."""
    if not (scores := school.last_counter_game(rules)):
        return SchoolStatus("no game yet")
    sound = all(score.wrong <= _MOST_WRONG * score.asked for score in scores.values())
    untested = [skill for skill, least in _LEAST_ASKED.items() if scores[skill].asked < least]
    words = f"last game: {report_card.in_brief(scores)}"
    if sound and untested:
        words += f"; too few {listed(untested, 'and')} were graded"
    return SchoolStatus(words, sound and not untested)


def progress(school: School, rules: Rules, of: Callable[[], list[PathStep]] = steps) -> Reached:
    """Give each step with the player's status in it. This blocks on the database."""
    return [(step, step.status(school, rules)) for step in of()]


def next_step(reached: Reached) -> int:
    unmastered = (place for place, (_, status) in enumerate(reached) if not status.mastered)
    return next(unmastered, len(reached) - 1)


def in_brief(reached: Reached) -> str:
    """Say for home where the player is, and what is due."""
    step, status = reached[next_step(reached)]
    waiting = (each.words for other, each in reached if each.due and other != step)
    return " · ".join([f"{step.title.lower()}: {status.words}", *waiting])


def table_to_study(last: TableChoice) -> TableChoice:
    """No casino deals the classic game, and everybody's first table is that one."""
    return named(TO_STUDY) if last == named(DEFAULT) else last
