"""This module fits the course to one table's chart, and marks a player's lessons."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.coach.rules_of_thumb import RuleOfThumb, in_words, thumbs_of
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.odds.chart import RowKind
from blackjack_tui.school.course import deals, lessons, marking, progress
from blackjack_tui.school.course.lessons import EXAM, Deal, Lesson, lessons_at
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.terms import counted

_AFTER_A_PASS = "The strategy drill keeps it fresh until your trip."
_AFTER_A_FAIL = "Go over the rules below, or take the strategy drill, and then sit it again."


class LessonPage(NamedTuple):
    """A page is something to read: a lesson, or how it went."""

    heading: str
    paragraphs: list[str]
    rules: list[str]


def steps_at(rules: Rules) -> list[Lesson]:
    return [*lessons_at(rules), EXAM]


def step_numbered(rules: Rules, number: int) -> Lesson:
    steps = steps_at(rules)
    if not 1 <= number <= len(steps):
        raise InputError(
            f"This table has no lesson {number}: "
            f"choose 1 to {len(steps) - 1}, or {len(steps)} for the exam."
        )
    return steps[number - 1]


def lesson_of(thumb: RuleOfThumb) -> Lesson:
    if thumb.kind is RowKind.DOUBLED or thumb.free or thumb.cards:
        return lessons.TWISTS
    if thumb.move is Move.SURRENDER:
        return lessons.SURRENDER
    if thumb.move is Move.SPLIT:
        return lessons.SPLITTING
    if thumb.kind is RowKind.SOFT:
        return lessons.SOFT_HANDS
    return lessons.DOUBLING if thumb.move is Move.DOUBLE else lessons.HITTING


class Course:
    """This is the course at one table, for one player.

    Making one blocks on the calculator and the database, and `finish` blocks on the database.
    """

    def __init__(self, school: School, table: TableChoice, seed: int | None = None) -> None:
        self.school, self.table = school, table
        self.player = school.player()
        self.steps = steps_at(table.rules)
        self.chart = school.calculator.chart(table.rules).result()
        self.thumbs = thumbs_of(self.chart)
        self.progress = progress.load(school, table.rules)
        self.random = Random(seed)
        self._openings = deals.openings(table.rules)

    @property
    def next_lesson(self) -> Lesson:
        return self.progress.next_at(self.table.rules)

    def after(self, lesson: Lesson) -> Lesson | None:
        return None if lesson is EXAM else self.steps[self.steps.index(lesson) + 1]

    def heading(self, lesson: Lesson) -> str:
        if lesson is EXAM:
            return f"{EXAM.title}: {EXAM.drawn} hands, {progress.PASS_MARK} to pass"
        return f"Lesson {self.steps.index(lesson) + 1} of {len(self.steps) - 1}: {lesson.title}"

    def page(self, lesson: Lesson) -> LessonPage:
        rules = self.table.rules
        thumbs = self.thumbs if lesson is lessons.TOGETHER else self._own(lesson)
        return LessonPage(
            self.heading(lesson), lesson.text(rules), [in_words(rules, t) for t in thumbs]
        )

    def known_by(self, lesson: Lesson) -> list[RuleOfThumb]:
        """The rules of thumb of this lesson and of those before it."""
        return [thumb for thumb in self.thumbs if lesson_of(thumb) in self._up_to(lesson)]

    def has_taught_insurance(self, lesson: Lesson) -> bool:
        return lessons.SURRENDER in self._up_to(lesson)

    def deals(self, lesson: Lesson) -> list[Deal]:
        shown = [deal for deal in lesson.shown if deal.applies(self.table.rules)]
        starts, number, random = self._openings, lesson.drawn, self.random
        if own := self._own(lesson):
            known = self.known_by(lesson)
            return [*deals.for_thumbs(starts, self.thumbs, own, known, number, random), *shown]
        return [*shown, *deals.mixed(starts, number, random)]

    def finish(
        self, lesson: Lesson, dealt: Sequence[Deal], misses: Sequence[marking.MissedRule]
    ) -> LessonPage:
        rules, right = self.table.rules, marking.hands_right(dealt, misses)
        score = f"{right} of {counted(len(dealt), 'hand')} right"
        if lesson is EXAM:
            self.progress = self.progress._replace(best=max(right, self.progress.best or 0))
            passed = right >= progress.PASS_MARK
            said = [
                f"Passed: {score}." if passed else f"Not yet: {score}.",
                marking.cost_words(rules, self.chart, dealt, misses),
                _AFTER_A_PASS if passed else _AFTER_A_FAIL,
            ]
        else:
            self.progress = self.progress._replace(done=self.progress.done | {lesson.key})
            said = [f"Done: {score} at the first try."]
        if trouble := self._keep():
            said.append(not_saved(trouble, "Your progress"))
        if misses:
            said.append("To look at again:")
        return LessonPage(self.heading(lesson), said, marking.rules_missed(misses))

    def _keep(self) -> str:
        try:
            progress.keep(self.school, self.table.rules, self.progress)
        except StoreError as error:
            return str(error)
        return self.school.trouble

    def _own(self, lesson: Lesson) -> list[RuleOfThumb]:
        return [thumb for thumb in self.thumbs if lesson_of(thumb) is lesson]

    def _up_to(self, lesson: Lesson) -> list[Lesson]:
        return self.steps[: self.steps.index(lesson) + 1]
