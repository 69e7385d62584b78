"""This module keeps a player's progress in the course.

A lesson counts at every table. An exam counts at those with the same chart.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.school.course import unfinished
from blackjack_tui.school.course.lessons import EXAM, Lesson, lessons_at
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.progress import rule_set

PASS_MARK = 45

_LESSONS = "course lessons"


class CourseProgress(NamedTuple):
    """Progress is the lessons that a player has finished or begun, and their best exam."""

    done: frozenset[str] = frozenset()
    best: int | None = None  # Hands right in an exam.
    begun: Mapping[str, unfinished.UnfinishedLesson] = MappingProxyType({})  # The latest is last.

    @property
    def passed(self) -> bool:
        return (self.best or 0) >= PASS_MARK

    def has_done(self, lesson: Lesson) -> bool:
        return self.passed if lesson is EXAM else lesson.key in self.done

    def mark(self, lesson: Lesson) -> str:
        if attempt := self.begun.get(lesson.key):
            return f"at {attempt.place}"
        return self.result(lesson)

    def result(self, lesson: Lesson) -> str:
        if lesson is not EXAM:
            return "done" if self.has_done(lesson) else ""
        if self.best is None:
            return ""
        return f"{'passed,' if self.passed else 'exam: best'} {self.best} of {EXAM.drawn}"

    def next_at(self, rules: Rules) -> Lesson:
        """Give the lesson that was left halfway last, or else the first that is not done."""
        steps = {lesson.key: lesson for lesson in (*lessons_at(rules), EXAM)}
        begun = (steps[key] for key in reversed(list(self.begun)) if key in steps)
        to_do = (lesson for lesson in steps.values() if not self.has_done(lesson))
        return next(begun, None) or next(to_do, EXAM)


def course_status(school: School, rules: Rules) -> SchoolStatus:
    progress, lessons = load(school, rules), lessons_at(rules)
    lesson = progress.next_at(rules)
    attempt = progress.begun.get(lesson.key)
    if progress.passed or (lesson is EXAM and not attempt):
        return SchoolStatus(progress.result(EXAM) or "the exam is next", progress.passed)
    words = "exam" if lesson is EXAM else f"lesson {lessons.index(lesson) + 1} of {len(lessons)}"
    return SchoolStatus(f"{words}, at {attempt.place}" if attempt else words)


def load(school: School, rules: Rules) -> CourseProgress:
    """A damaged note is as good as none."""
    done, best = school.note(_LESSONS), school.note(_exam_key(rules))
    return CourseProgress(
        frozenset(map(str, done)) if isinstance(done, list) else frozenset(),
        best if type(best) is int and 0 <= best <= EXAM.drawn else None,
        unfinished.load(school, rules),
    )


def keep(school: School, rules: Rules, progress: CourseProgress) -> None:
    """It adds to what another terminal may have kept meanwhile."""
    kept = load(school, rules)
    school.keep_note(_LESSONS, sorted(kept.done | progress.done))
    if progress.best is not None:
        school.keep_note(_exam_key(rules), max(progress.best, kept.best or 0))


def _exam_key(rules: Rules) -> str:
    return f"course exam {rule_set(rules)}"
