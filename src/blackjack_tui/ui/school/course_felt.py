"""A lesson's hands are played on the same felt as a game's."""

import asyncio
from collections import deque

from textual.app import ComposeResult

from blackjack_tui.engine import Kind, Phase
from blackjack_tui.school.course.syllabus import LessonPage
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.table.updates import EventUpdate, Update
from blackjack_tui.text.story import Line, Tone, is_notable
from blackjack_tui.ui.place import FeltPlace, no_such_key
from blackjack_tui.ui.school.course_page import PageScreen
from blackjack_tui.ui.table.controls import Controls
from blackjack_tui.ui.table.messages import Messages, TableArea
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.update_player import UpdatePlayer
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import Covered
from blackjack_tui.ui.widgets.prompt import Asking

_MOST_LOG_ROWS = 10


class LessonFelt(Covered, FeltPlace):
    """This screen plays one lesson's hands, and corrects each wrong move."""

    HELP = (
        "Your cards are at the bottom, and the dealer's at the top. Answer with a key from the "
        "row of buttons, or click it. The chips are for practice, and the bets are made for you. "
        "If you stop, the lesson goes on from this hand next time."
    )
    FOOTER = (("l", "Read the page again"), ("?", "Help"), ("escape", "Contents"))

    def __init__(self, lesson: LessonTable, page: LessonPage) -> None:
        super().__init__()
        self.played_out = False
        self._lesson, self._page = lesson, page
        self._updates = UpdatePlayer(self, lesson.viewer, self._show, self._paint)
        self._log: deque[Line] = deque(maxlen=_MOST_LOG_ROWS)
        self._correction = ""
        self._title = Title()
        self._area = TableArea()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._area, self.buttons, self.footer)

    async def on_screen_resume(self) -> None:
        await self._updates.go_on()

    async def press(self, key: str) -> None:
        viewer = self._lesson.viewer
        if key in ("escape", "q"):
            self.dismiss()
        elif key == "l":
            self.app.push_screen(PageScreen(self._page, [("enter", "Back to the hand")]))
        elif not viewer.question or self.pressed_at < self._updates.waited_until:
            await self._updates.hurry_or_refuse()
        elif viewer.view.phase is not Phase.AGAIN:
            await self._answer(key)
        elif key not in ("enter", "space"):
            raise no_such_key(key)
        elif self._lesson.is_last:
            self.played_out = True
            self.dismiss()
        else:
            await asyncio.to_thread(self._lesson.deal_again)
            await self._updates.go_on()

    async def _answer(self, key: str) -> None:
        if action := Controls(self._lesson.viewer.view).press(key):
            played, words = await asyncio.to_thread(self._lesson.answer, action)
            self._correction = "" if played else words
            if played and words:
                self._log.append(Line(words, Tone.WIN))
            await self._updates.go_on()

    def _show(self, update: Update) -> None:
        if isinstance(update, EventUpdate) and update.event.kind is Kind.NEW_ROUND:
            self._log.clear()
        elif isinstance(update, EventUpdate) and is_notable(update.event, update.view):
            self._log += self._lesson.narrate(update)

    def _paint(self) -> None:
        lesson = self._lesson
        asking, keys = self._question()
        notes = filter(None, (lesson.remark, f"{self._correction} {lesson.tip}".strip()))
        messages = Messages(asking._replace(small_print=tuple(notes)), tuple(self._log))
        self._title.show((self._page.heading, lesson.place))
        self._area.show(
            Scene(lesson.viewer.view, hide_rules=not lesson.shows_dealer_rules), messages
        )
        self.buttons.show(keys)

    def _question(self) -> tuple[Asking, Keys]:
        viewer = self._lesson.viewer
        if not viewer.question:
            return Asking(""), ()
        if viewer.view.phase is Phase.AGAIN:
            return Asking(""), [("enter", "Finish" if self._lesson.is_last else "Next hand")]
        controls = Controls(viewer.view)
        return controls.asking, controls.keys
