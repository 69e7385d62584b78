"""The course's screen lists the lessons, and leads the player through them."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach.review import GameReview
from blackjack_tui.school.course.lessons import EXAM, Lesson
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.course.syllabus import Course, LessonPage
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.school.course_felt import LessonFelt
from blackjack_tui.ui.school.course_page import PageScreen
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.lists import Row, Rows


class CourseScreen(Place[None]):
    """This screen is the course's contents. It opens each lesson's page and then its hands."""

    HELP = (
        "Each lesson is a page to read, then a few hands to play with practice chips. Take them "
        "in order, or pick any with ↑ and ↓. What you finish is kept."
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
    ) -> None:
        """It goes straight on to the lesson that is `first`."""
        super().__init__()
        self._school, self._table = school, table
        self._first, self._pace, self._seed = first, pace, seed
        self._course: Course | None = None
        self._title = Title(("The course", table.title))
        self._rows = Rows("Working out the chart...")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._rows, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._rows.show(())
        self.call_after_refresh(self.work_on, "opening", self._open)

    def action_begin(self) -> None:
        # Between a lesson's screens this one shows for a moment, and an Enter may fall on it.
        if self._course and not any(job.group == "lessons" for job in self.workers):
            self._begin(self._course, self._course.steps[self._rows.highlighted or 0])

    async def _open(self) -> None:
        course = await asyncio.to_thread(Course, self._school, self._table, self._seed)
        await self._list(course, self._first or course.next_lesson)
        self._course = course
        if self._first:
            self._begin(course, self._first)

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
        page = course.page(lesson)
        if not await self._read(page, "Deal"):
            return None
        table = await asyncio.to_thread(LessonTable, course, lesson, self._pace, True)
        try:
            felt = LessonFelt(table, page)
            await self.app.push_screen_wait(felt)
            if not felt.played_out:
                return None
            outcome, following = await asyncio.to_thread(table.finish), course.after(lesson)
            await self._list(course, following or lesson)
            onward = f"Next: {following.title}" if following else "Done"
            review = await asyncio.to_thread(table.viewer.review) if lesson is EXAM else None
            return following if await self._read(outcome, onward, review) else None
        finally:
            table.close()

    async def _read(self, page: LessonPage, onward: str, review: GameReview | None = None) -> bool:
        return bool(await self.app.push_screen_wait(PageScreen(page, onward, review)))
