"""The counting drill."""

import asyncio
from random import Random

from textual.app import ComposeResult
from textual.timer import Timer

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.engine import InputError
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.narration.terms import counted
from blackjack_tui.store.progress import load_count_record
from blackjack_tui.training import count_drill
from blackjack_tui.training.count_drill import AT_A_TIME, CountPlan, Run
from blackjack_tui.training.counting import HOW_TO_COUNT, running_verdict
from blackjack_tui.ui.count_field import COUNT_KEYS, CountField
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.felt import Felt, Group
from blackjack_tui.ui.widgets.header import Title
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.prompt import Asking, Prompt
from blackjack_tui.ui.widgets.table import Rail

_SPEEDS = (0.5, 1, 1.5, 2, 3, 4, 6)
_FOOTER = (("?", "Help"), ("escape", "Leave the drill"))
_WELCOME = f"{HOW_TO_COUNT}\nKeep the count until the cards stop."
_HELP = (
    f"{HOW_TO_COUNT} Start each run at 0, and add every card that you see.",
    "The true count is the running count divided by the decks left. You may round it.",
    "↑ ↓ pick a setting, ← → change it, and Enter starts a run.",
)


class CountDrillScreen(KeyScreen[None]):
    def __init__(self, table: TableChoice, plan: CountPlan) -> None:
        super().__init__()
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
        self._felt = Felt(_WELCOME)
        self._said = Log()
        self._prompt = Prompt()
        self._buttons = Buttons([("enter", "Start")])
        self._footer = Footer(_FOOTER)

    def compose(self) -> ComposeResult:
        decks = counted(self._table.rules.decks, "deck")
        yield Title(("Counting drill", f"{self._table.title} · {decks}"))
        yield from (self._cards, self._speed, self._felt, Rail(""), self._said)
        yield from (self._prompt, self._buttons, self._footer)

    async def on_mount(self) -> None:
        await self.on_choice_changed()

    async def on_choice_changed(self) -> None:
        record = await asyncio.to_thread(load_count_record, self.casino.database, self._cards.value)
        self._said.show((Line(count_drill.bests(record)),))

    def is_held(self, key: str, time: float) -> bool:
        return not self.casino.guard.lets_through(key, time) and key == "enter"

    async def press(self, key: str) -> None:
        self._footer.show(_FOOTER)
        if key in ("escape", "q"):
            self.casino.go_back()
        elif key == "?":
            from blackjack_tui.ui.screens.dialogs import Sheet

            self.app.push_screen(Sheet("Counting drill", "\n\n".join(_HELP), "?"))
        elif self._run and self._field:
            try:
                if (answer := self._field.press(key)) is not None:
                    await self._answer(self._run, answer)
            except InputError as error:
                self._footer.show(str(error))
            self._prompt.show(self._field.asking if self._field else None)
        elif self._run:
            return
        elif key in ("up", "down"):
            self.move_focus(key)
        elif key == "enter":
            self._start()

    @property
    def _plan(self) -> CountPlan:
        return CountPlan(self._cards.value, float(self._speed.value))

    def _start(self) -> None:
        self._run = count_drill.deal_run(self._table.rules, self._plan, self._random)
        self._flashed, self._running_right = 0, None
        self._cards.disabled = self._speed.disabled = True
        self._said.show(())
        self._prompt.show(Asking("Keep the count..."))
        self._buttons.show(None)
        self._timer = self.set_interval(self._plan.seconds, self._flash)
        self._flash()

    def _flash(self) -> None:
        if not (self._run and self._timer and self.on_top):
            return
        if self._flashed == len(self._run.flashes):
            self._timer.stop()
            self._field = CountField("What is the running count?")
            self._felt.show("Stop!")
            self._prompt.show(self._field.asking)
            self._buttons.show(COUNT_KEYS)
            return
        cards = self._run.flashes[self._flashed]
        self._flashed += 1
        if len(cards) <= 2:
            # The number tells two like cards in a row apart.
            self._felt.show([[Group(str(self._flashed), cards)]])
        else:
            hands = [Group("", cards[at : at + 2]) for at in range(1, len(cards), 2)]
            self._felt.show([[Group("Dealer", cards[:1])], hands])

    async def _answer(self, run: Run, answer: float) -> None:
        if self._running_right is None:
            self._running_right = answer == run.truth.running
            self._said.add([_graded(running_verdict(run.truth, answer), self._running_right)])
            self._field = CountField(run.true_question, whole=False)
            return
        true_right = run.truth.accepts_true(answer)
        right = true_right and self._running_right
        records = await asyncio.to_thread(
            count_drill.record_run, self.casino.database, self._plan, right
        )
        self._said.add([_graded(count_drill.true_verdict(run.truth, answer), true_right)])
        self._said.add(Line(text, Tone.NEWS) for text in records)
        self.casino.guard.spend()
        self.casino.last_words = records[0]
        self._run = self._field = None
        self._cards.disabled = self._speed.disabled = False
        self.set_focus(self._speed)
        self._felt.show(f"{'Both right!' if right else 'Not this time.'}\n{HOW_TO_COUNT}")
        self._buttons.show([("enter", "Another run")])


def _graded(text: str, right: bool) -> Line:
    return Line(text, Tone.WIN if right else Tone.LOSS)
