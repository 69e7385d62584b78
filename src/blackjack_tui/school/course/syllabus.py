"""This module fits the course to one table's chart, and marks a player's lessons."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from blackjack_tui.coach.rules_of_thumb import RuleOfThumb, in_words, thumbs_of
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.odds.chart import RowKind
from blackjack_tui.school.course import deals, lessons, marking, pictures, progress, unfinished
from blackjack_tui.school.course.lessons import EXAM, Deal, Lesson, lessons_at
from blackjack_tui.school.course.unfinished import UnfinishedLesson
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.rules import in_detail
from blackjack_tui.text.terms import counted, move_word

_AFTER_A_PASS = "You are ready for a table. The strategy drill keeps all this fresh."
_AFTER_A_FAIL = "Go over the rules below, or take the strategy drill, and then sit it again."
_FIRST_TOPICS = ("Aim", "Your turn")


class LessonPage(NamedTuple):
    """A page is something to read: a lesson, or how it went."""

    heading: str
    paragraphs: list[str]
    rules: list[str]
    examples: Sequence[pictures.Example] = ()
    strip: Sequence[pictures.StripRow] = ()
    legend: Sequence[tuple[Move, str]] = ()  # The table's word for each move in the strip.
    passed: str = ""  # Who has just passed the exam, and where.


class AfterExam(Enum):
    """These are the places that a passed exam leads on to."""

    TABLE = auto()
    CIRCUIT = auto()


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
        if seed is not None:  # A seed asks for the same cards from the start.
            self.progress = self.progress._replace(begun={})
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
        taught = self.rules_in(lesson)
        examples = lesson.cards(rules)
        if lesson.hand and not examples:
            examples = [pictures.played_by_chart(taught, self.chart, lesson.hand)]
        strip = pictures.strip_of(taught, self.chart, self._own(lesson), self.known_by(lesson))
        used = (move for move in moves_of(rules) if any(move in row.moves for row in strip))
        return LessonPage(
            self.heading(lesson),
            lesson.text(taught),
            [in_words(rules, thumb) for thumb in thumbs],
            examples,
            strip,
            [(move, move_word(rules, move)) for move in used],
        )

    def rules_in(self, lesson: Lesson) -> Rules:
        """Give the rules that a lesson is played by: the table's, less all that comes later."""
        rules = self.table.rules
        rules = rules.changed(rounds=None, button=False, **dict.fromkeys(rules.side_bets))
        for later in self.steps[self.steps.index(lesson) + 1 :]:
            rules = later.withheld(rules)
        return rules

    def rule_topics(self, lesson: Lesson) -> list[tuple[str, str]]:
        topics = in_detail(self.rules_in(lesson))
        return [
            each for each in topics if self.has_taught_dealer(lesson) or each[0] in _FIRST_TOPICS
        ]

    def known_by(self, lesson: Lesson) -> list[RuleOfThumb]:
        """The rules of thumb of this lesson and of those before it."""
        return [thumb for thumb in self.thumbs if lesson_of(thumb) in self._up_to(lesson)]

    def has_taught_dealer(self, lesson: Lesson) -> bool:
        return lessons.DEALER_PLAY in self._up_to(lesson)

    def new_attempt(self, lesson: Lesson) -> UnfinishedLesson:
        dealt = tuple(self.deals(lesson))
        return UnfinishedLesson(self.random.getrandbits(64), dealt)

    def keep_attempt(self, lesson: Lesson, attempt: UnfinishedLesson | None) -> None:
        """Keep how far a lesson has come, or with None, forget it. This blocks on the database."""
        begun = {key: each for key, each in self.progress.begun.items() if key != lesson.key}
        self.progress = self.progress._replace(
            begun=begun | {lesson.key: attempt} if attempt else begun
        )
        with suppress(StoreError):  # The lesson's last page tells of a disk that takes nothing.
            unfinished.keep(self.school, self.table.rules, lesson, attempt)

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
        passed = lesson is EXAM and right >= progress.PASS_MARK
        if lesson is EXAM:
            self.progress = self.progress._replace(best=max(right, self.progress.best or 0))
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
        self.keep_attempt(lesson, None)
        if misses:
            said.append("To look at again:")
        who = f"{self.player} knows how to play {self.table.title}" if passed else ""
        return LessonPage(self.heading(lesson), said, marking.rules_missed(misses), passed=who)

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
