"""The course's screen lists the lessons, and leads the player through them."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach.review import GameReview
from blackjack_tui.school.course.lessons import EXAM, Lesson
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.course.syllabus import AfterExam, Course, LessonPage
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.school.course_felt import LessonFelt
from blackjack_tui.ui.school.course_page import PageScreen
from blackjack_tui.ui.widgets.appearance import appearance_of
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.lists import Row, Rows

_AGAIN_KEY = "a"
_WAYS_ON = {
    "enter": ("Play at this table", AfterExam.TABLE),
    "r": ("The Circuit", AfterExam.CIRCUIT),
}


class CourseScreen(Place[None]):
    """This screen is the course's contents. It opens each lesson's page and then its hands."""

    HELP = (
        "Each lesson is a page to read, then a few hands to play with practice chips. Take them "
        "in order, or pick any with ↑ and ↓. One that you leave goes on from there."
    )
    AUTO_FOCUS = "Rows"
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "begin", "Begin"),
        key("?", "help", "Help"),
        key("escape", "close", "Back"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self,
        school: School,
        table: TableChoice,
        first: Lesson | None = None,
        pace: float = 1,
        seed: int | None = None,
        lead_on: Callable[[AfterExam], object] = lambda _: None,
        goes_on: bool = False,
    ) -> None:
        """It goes straight to the lesson that is `first`, or with `goes_on` to the player's next.

        `lead_on` is told where a player who has passed wants to go, and the screen then closes.
        """
        super().__init__()
        self._school, self._table = school, table
        self._first, self._pace, self._seed = first, pace, seed
        self._lead_on, self._goes_on = lead_on, goes_on
        self._course: Course | None = None
        self._title = Title(("The course", str(table.title)))
        self._rows = Rows("Working out the chart...")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._rows, self.buttons, self.footer)

    def on_mount(self) -> None:
        appearance_of(self).pace = self._pace
        self._rows.show(())
        self.call_after_refresh(self.work_on, "opening", self._open)

    def action_begin(self) -> None:
        # Between a lesson's screens this one shows for a moment, and an Enter may fall on it.
        if self._course and not any(job.group == "lessons" for job in self.workers):
            self._begin(self._course, self._course.steps[self._rows.highlighted or 0])

    async def _open(self) -> None:
        course = await asyncio.to_thread(Course, self._school, self._table, self._seed)
        lesson = self._first or course.next_lesson
        await self._list(course, lesson)
        self._course = course
        if self._first or self._goes_on:
            self._begin(course, lesson)

    async def _list(self, course: Course, picked: Lesson) -> None:
        progress = course.progress
        rows = (
            Row(
                f"{number:2}  {lesson.title}",
                progress.mark(lesson),
                colours.WIN if progress.has_done(lesson) else colours.MUTED,
            )
            for number, lesson in enumerate(course.steps, 1)
        )
        self._rows.show(rows, course.steps.index(picked))
        words = (await asyncio.to_thread(course_status, self._school, self._table.rules)).words
        self._title.show(("The course", f"{self._table.title} · {course.player} · {words}"))
        self.last_words = f"The course: {words}."

    def _begin(self, course: Course, lesson: Lesson) -> None:
        self.work_on("lessons", partial(self._take_from, course, lesson))

    async def _take_from(self, course: Course, first: Lesson) -> None:
        """One lesson after another, until the player goes back."""
        lesson: Lesson | None = first
        while lesson:
            lesson = await self._take(course, lesson)

    async def _take(self, course: Course, lesson: Lesson) -> Lesson | None:
        """Go through a lesson, and give the next one if the player goes on to it."""
        page, choices = course.page(lesson), [("enter", "Deal")]
        if attempt := course.progress.begun.get(lesson.key):
            choices = [("enter", f"Go on at {attempt.place}"), (_AGAIN_KEY, "Start again")]
        if not (chosen := await self._read(page, choices)):
            return None
        if chosen == _AGAIN_KEY:
            await asyncio.to_thread(course.keep_attempt, lesson, None)
        table = await asyncio.to_thread(LessonTable, course, lesson, self._pace, True)
        try:
            felt = LessonFelt(table, page)
            await self.app.push_screen_wait(felt)
            if felt.played_out:
                return await self._finish(course, lesson, table)
            await self._list(course, lesson)
            return None
        finally:
            table.close()

    async def _finish(self, course: Course, lesson: Lesson, table: LessonTable) -> Lesson | None:
        outcome, following = await asyncio.to_thread(table.finish), course.after(lesson)
        await self._list(course, following or lesson)
        review = await asyncio.to_thread(table.viewer.review) if lesson is EXAM else None
        if not outcome.passed:
            onward = f"Next: {following.title}" if following else "Done"
            return following if await self._read(outcome, [("enter", onward)], review) else None
        choices = [(name, label) for name, (label, _) in _WAYS_ON.items()]
        if chosen := await self._read(outcome, choices, review):
            self._lead_on(_WAYS_ON[chosen][1])
            self.dismiss()
        return None

    async def _read(
        self, page: LessonPage, choices: Keys, review: GameReview | None = None
    ) -> str | None:
        return await self.app.push_screen_wait(PageScreen(page, choices, review))
