"""The screen of every drill has a felt, a log of verdicts and a prompt."""

import asyncio
from functools import partial
from typing import Generic, TypeVar

from blackjack_tui.engine import InputError
from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.drill import Drill, DrillSettings, Question, Reply, Verdict
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.place import FeltPlace
from blackjack_tui.ui.school.drills.felt import DrillFelt
from blackjack_tui.ui.widgets.labels import Log
from blackjack_tui.ui.widgets.prompt import Prompt

AnyDrill = TypeVar("AnyDrill", bound=Drill)


class DrillScreen(FeltPlace, Generic[AnyDrill]):
    """This screen opens a drill and passes replies to it. A subclass reads them from the keys."""

    def __init__(
        self,
        school: School,
        table: TableChoice,
        kind: DrillKind,
        drill_class: type[AnyDrill],
        settings: DrillSettings,
    ) -> None:
        super().__init__()
        self.table = table
        self.heading = kind.title
        self.drill: AnyDrill | None = None  # None until it is open.
        self.question: Question | None = None  # None between questions.
        self.felt, self.verdicts, self.prompt = DrillFelt(), Log(), Prompt()
        self._open_drill = partial(drill_class, school, table.rules, settings)

    async def open_drill(self) -> AnyDrill | None:
        try:
            self.drill = await asyncio.to_thread(self._open_drill)
        except InputError as error:  # Such as a file of plays that has gone.
            self.felt.show("Nothing to drill")
            self.verdicts.show((Line(str(error), Tone.LOSS),))
            self.last_words = str(error)
        return self.drill

    def help_paragraphs(self) -> tuple[str, ...]:
        raise NotImplementedError

    async def press_in(self, drill: AnyDrill, key: str) -> None:
        """Handle a key once the drill is open."""
        raise NotImplementedError

    async def press(self, key: str) -> None:
        if key in ("escape", "q"):
            self.dismiss()
        elif key == "?":
            self.app.push_screen(TextDialog(self.heading, "\n\n".join(self.help_paragraphs()), "?"))
        elif self.drill:
            await self.press_in(self.drill, key)

    async def answer(
        self, drill: AnyDrill, question: Question, reply: Reply, seconds: float
    ) -> Verdict:
        """Give the drill a reply, and go on to the question's follow-up if it has one."""
        verdict = await asyncio.to_thread(drill.answer, question, reply, seconds)
        self.question = question.follow_up
        return verdict


def verdict_lines(verdict: Verdict) -> tuple[Line, ...]:
    scores = (Line(text, Tone.NEWS) for text in verdict.scores)
    return (Line(verdict.words, Tone.WIN if verdict.right else Tone.LOSS), *scores)
