"""The counting drill."""

import asyncio
from random import Random

from textual.app import ComposeResult
from textual.timer import Timer

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.engine import InputError
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.narration.terms import counted
from blackjack_tui.training import count_drill
from blackjack_tui.training.count_drill import AT_A_TIME, CountPlan, Run
from blackjack_tui.training.counting import HOW_TO_COUNT, running_verdict
from blackjack_tui.training.school import School
from blackjack_tui.ui.dialogs import Sheet
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, FeltPlace, no_such_key
from blackjack_tui.ui.school.mat import Group, Mat
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.count_field import COUNT_KEYS, CountField
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.prompt import Asking, Prompt
from blackjack_tui.ui.widgets.rail import Rail
from blackjack_tui.ui.widgets.title import Title

_SPEEDS = (0.5, 1, 1.5, 2, 3, 4, 6)
_WELCOME = f"{HOW_TO_COUNT}\nKeep the count until the cards stop."
_HELP = (
    f"{HOW_TO_COUNT} Start each run at 0, and add every card that you see.",
    "The true count is the running count divided by the decks left. You may round it.",
    "↑ ↓ pick a setting, ← → change it, and Enter starts a run.",
)


class CountDrillScreen(FeltPlace):
    FOOTER = (("?", "Help"), ("escape", "Leave the drill"))

    def __init__(self, school: School, table: TableChoice, plan: CountPlan) -> None:
        super().__init__()
        self._school = school
        self._table = table
        self._random = Random(plan.seed)
        self._run: Run | None = None
        self._flashed = 0
        self._timer: Timer | None = None
        self._field: CountField | None = None
        self._running_right: bool | None = None  # None until that count has been given.
        speeds = sorted({*_SPEEDS, plan.speed})
        sizes = list(AT_A_TIME)
        self._cards = Choice(Offer("Cards", sizes, sizes.index(plan.cards), "at a time"), 10)
        labels = [f"{speed:g}" for speed in speeds]
        self._speed = Choice(Offer("Speed", labels, speeds.index(plan.speed), "cards a second"), 10)
        self._mat = Mat(_WELCOME)
        self._said = Log()
        self._prompt = Prompt()

    def compose(self) -> ComposeResult:
        decks = counted(self._table.rules.decks, "deck")
        yield Title(("Counting drill", f"{self._table.title} · {decks}"))
        yield from (self._cards, self._speed, self._mat, Rail(""), self._said)
        yield from (self._prompt, self.buttons, self.footer)

    async def on_mount(self) -> None:
        self.buttons.show([("enter", "Start")])
        await self.on_choice_changed()

    async def on_choice_changed(self) -> None:
        bests = await asyncio.to_thread(self._school.count_bests, self._cards.value)
        self._said.show((Line(bests),))

    async def press(self, key: str) -> None:
        if key in ("escape", "q"):
            self.dismiss()
        elif key == "?":
            self.app.push_screen(Sheet("Counting drill", "\n\n".join(_HELP), "?"))
        elif self._run and self._field:
            try:
                if (answer := self._field.press(key)) is not None:
                    await self._answer(self._run, answer)
            finally:
                self._prompt.show(self._field.asking if self._field else None)
        elif self._run:
            raise InputError("Keep the count: the question comes when the cards stop.")
        elif key in ("up", "down"):
            self.action_walk(1 if key == "down" else -1)
        elif key == "enter":
            self._start()
        else:
            raise no_such_key(key)

    async def paste(self, text: str) -> None:
        if not self._field:
            raise InputError(NOWHERE_TO_PASTE)
        self._field.type(text)
        self._prompt.show(self._field.asking)

    @property
    def _plan(self) -> CountPlan:
        return CountPlan(self._cards.value, float(self._speed.value))

    def _start(self) -> None:
        self._run = count_drill.deal_run(self._table.rules, self._plan, self._random)
        self._flashed, self._running_right = 0, None
        self._cards.disabled = self._speed.disabled = True
        self._said.show(())
        self._prompt.show(Asking("Keep the count..."))
        self.buttons.show(None)
        self._timer = self.set_interval(self._plan.seconds, self._flash)
        self._flash()

    def _flash(self) -> None:
        if not (self._run and self._timer and self.on_top):
            return
        if self._flashed == len(self._run.flashes):
            self._timer.stop()
            self._field = CountField("What is the running count?")
            self._mat.show("Stop!")
            self._prompt.show(self._field.asking)
            self.buttons.show(COUNT_KEYS)
            return
        cards = self._run.flashes[self._flashed]
        self._flashed += 1
        if len(cards) <= 2:
            # The number tells two like cards in a row apart.
            self._mat.show([[Group(str(self._flashed), cards)]])
        else:
            hands = [Group("", cards[at : at + 2]) for at in range(1, len(cards), 2)]
            self._mat.show([[Group("Dealer", cards[:1])], hands])

    async def _answer(self, run: Run, answer: float) -> None:
        if self._running_right is None:
            self._running_right = answer == run.truth.running
            self._said.add([_graded(running_verdict(run.truth, answer), self._running_right)])
            self._field = CountField(run.true_question, whole=False)
            return
        true_right = run.truth.accepts_true(answer)
        right = true_right and self._running_right
        records = await asyncio.to_thread(self._school.record_run, self._plan, right)
        self._said.add([_graded(count_drill.true_verdict(run.truth, answer), true_right)])
        self._said.add(Line(text, Tone.NEWS) for text in records)
        self.last_words = records[0]
        self._run = self._field = None
        self._cards.disabled = self._speed.disabled = False
        self.set_focus(self._speed)
        self._mat.show(f"{'Both right!' if right else 'Not this time.'}\n{HOW_TO_COUNT}")
        self.buttons.show([("enter", "Another run")])


def _graded(text: str, right: bool) -> Line:
    return Line(text, Tone.WIN if right else Tone.LOSS)
