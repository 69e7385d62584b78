"""This module keeps a player's progress in the course.

A lesson counts at every table. An exam counts at those with the same chart.
"""

from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.school.course.lessons import EXAM, Lesson, lessons_at
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.progress import rule_set

PASS_MARK = 45

_LESSONS = "course lessons"


class CourseProgress(NamedTuple):
    """Progress is the lessons that a player has finished, and their best exam."""

    done: frozenset[str] = frozenset()
    best: int | None = None  # Hands right in an exam.

    @property
    def passed(self) -> bool:
        return (self.best or 0) >= PASS_MARK

    def has_done(self, lesson: Lesson) -> bool:
        return self.passed if lesson is EXAM else lesson.key in self.done

    def mark(self, lesson: Lesson) -> str:
        if lesson is not EXAM:
            return "done" if self.has_done(lesson) else ""
        if self.best is None:
            return ""
        return f"{'passed,' if self.passed else 'exam: best'} {self.best} of {EXAM.drawn}"

    def next_at(self, rules: Rules) -> Lesson:
        return next((lesson for lesson in lessons_at(rules) if not self.has_done(lesson)), EXAM)


def course_status(school: School, rules: Rules) -> SchoolStatus:
    progress, lessons = load(school, rules), lessons_at(rules)
    lesson = progress.next_at(rules)
    if progress.passed or lesson is EXAM:
        return SchoolStatus(progress.mark(EXAM) or "the exam is next", progress.passed)
    return SchoolStatus(f"lesson {lessons.index(lesson) + 1} of {len(lessons)}")


def load(school: School, rules: Rules) -> CourseProgress:
    """A damaged note is as good as none."""
    done, best = school.note(_LESSONS), school.note(_exam_key(rules))
    return CourseProgress(
        frozenset(map(str, done)) if isinstance(done, list) else frozenset(),
        best if type(best) is int and 0 <= best <= EXAM.drawn else None,
    )


def keep(school: School, rules: Rules, progress: CourseProgress) -> None:
    """It adds to what another terminal may have kept meanwhile."""
    kept = load(school, rules)
    school.keep_note(_LESSONS, sorted(kept.done | progress.done))
    if progress.best is not None:
        school.keep_note(_exam_key(rules), max(progress.best, kept.best or 0))


def _exam_key(rules: Rules) -> str:
    return f"course exam {rule_set(rules)}"
