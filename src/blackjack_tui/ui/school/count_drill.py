"""The counting drills."""

import asyncio
from random import Random

from textual.app import ComposeResult
from textual.timer import Timer

from blackjack_tui.counting.systems import SYSTEMS, read_system
from blackjack_tui.engine import InputError
from blackjack_tui.school.count_drill import AT_A_TIME, CountPlan, CountQuestion, CountVerdict, Run
from blackjack_tui.school.count_drills import drill_named
from blackjack_tui.school.count_drills.books import Result, record
from blackjack_tui.school.count_drills.method import CountingMethod
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.dialogs import Sheet
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, FeltPlace, no_such_key
from blackjack_tui.ui.school.felt import Discards, DrillFelt, Group
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.prompt import NUMBER_KEYS, Asking, NumberField, Prompt
from blackjack_tui.ui.widgets.rail import Rail
from blackjack_tui.ui.widgets.title import Title

_SPEEDS = (0.5, 1, 1.5, 2, 3, 4, 6)
_INDENT = 10
_WHY = (
    "A shoe that is rich in tens and aces favours you. The count tracks that, so that you can bet "
    "more when it does. Most people start with Hi-Lo."
)
_KEYS_HELP = "Before a run, ↑ ↓ pick a setting and ← → change it. At a question, ↑ ↓ step it."


class CountDrillScreen(FeltPlace):
    FOOTER = (("?", "Help"), ("escape", "Leave the drill"))

    def __init__(self, school: School, table: TableChoice, plan: CountPlan) -> None:
        super().__init__()
        self._school = school
        self._table = table
        self._plan = plan
        self._drill = drill_named(plan.drill)
        self._method = CountingMethod.of(table.rules, plan)  # Until the player's own plan is read.
        self._random = Random(plan.seed)
        self._run: Run | None = None
        self._flashed = 0
        self._started = self._seconds = 0.0
        self._timer: Timer | None = None
        self._field: NumberField | None = None
        self._verdicts: list[CountVerdict] = []
        speeds, sizes = sorted({*_SPEEDS, plan.speed}), list(AT_A_TIME)
        labels = [f"{speed:g}" for speed in speeds]
        offers = {
            "system": Offer("System"),
            "cards": Offer("Cards", sizes, sizes.index(plan.cards), "at a time"),
            "speed": Offer("Speed", labels, speeds.index(plan.speed), "cards a second"),
        }
        self._settings = {
            name: Choice(offer, _INDENT)
            for name, offer in offers.items()
            if name in ("system", *self._drill.settings)
        }
        self._mat = DrillFelt()
        self._said = Log()
        self._prompt = Prompt()

    def compose(self) -> ComposeResult:
        decks = counted(self._table.rules.decks, "deck")
        yield Title(("Counting drill", f"{self._table.title} · {decks} · {self._drill.title}"))
        yield from self._settings.values()
        yield from (self._mat, Rail(""), self._said)
        yield from (self._prompt, self.buttons, self.footer)

    async def on_mount(self) -> None:
        await self._welcome()
        system = self._method.system.name
        names = list(dict.fromkeys([*SYSTEMS, system]))
        self._settings["system"].show(Offer("System", names, names.index(system)))

    async def on_choice_changed(self, event: Choice.Changed) -> None:
        value = event.choice.value
        if event.choice is self._settings["system"]:
            self._plan = self._plan._replace(system=read_system(value))
        elif event.choice is self._settings["cards"]:
            self._plan = self._plan._replace(cards=value)
        else:
            self._plan = self._plan._replace(speed=float(value))
        await self._welcome()

    async def _welcome(self) -> None:
        school, rules, plan = self._school, self._table.rules, self._plan
        self._method = CountingMethod.of(rules, plan, await asyncio.to_thread(school.plan, rules))
        bests = await asyncio.to_thread(self._drill.book.bests, school, self._method.system, plan)
        self._mat.show("\n".join(self._drill.how(self._method)))
        self._said.show((Line(bests),))
        self.buttons.show([("enter", "Start")])

    async def press(self, key: str) -> None:
        turns_a_card = self._drill.against_the_clock and (
            key in ("right", "space") or (key == "enter" and not self._field)
        )
        if key in ("escape", "q"):
            self.dismiss()
        elif key == "?":
            text = "\n\n".join((_WHY, *self._drill.how(self._method), _KEYS_HELP))
            self.app.push_screen(Sheet(self._drill.title, text, "?"))
        elif self._run and turns_a_card:
            self._flash()
        elif self._run and self._field:
            try:
                if (answer := self._field.answer(key)) is not None:
                    verdict = self._run.questions[len(self._verdicts)].judge(answer)
                    await self._judged(self._run, verdict)
            finally:
                self._prompt.show(self._field.asking if self._field else None)
        elif self._run and self._drill.against_the_clock:
            raise no_such_key(key)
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

    def _start(self) -> None:
        self._run = self._drill.deal(self._method, self._plan, self._random)
        self._flashed, self._verdicts, self._started = 0, [], self.pressed_at
        for setting in self._settings.values():
            setting.disabled = True
        self.set_focus(None)
        self._said.show(())
        self._prompt.show(Asking("Keep the count..."))
        self.buttons.show([("right", "Next")] if self._drill.against_the_clock else None)
        if not self._drill.against_the_clock:
            self._timer = self.set_interval(self._plan.seconds, self._flash)
        self._flash()

    def _flash(self) -> None:
        if not (self._run and self.on_top) or self._field:
            return
        if self._flashed == len(self._run.flashes):
            self._stop(self._run)
            return
        cards = self._run.flashes[self._flashed]
        self._flashed += 1
        if len(cards) <= 2:
            # The number tells two like cards in a row apart.
            noun = "Card" if len(cards) == 1 else "Pair"
            self._mat.show([[Group(f"{noun} {self._flashed}", cards)]])
        else:
            hands = [Group("", cards[at : at + 2]) for at in range(1, len(cards), 2)]
            self._mat.show([[Group("Dealer", cards[:1])], hands])

    def _stop(self, run: Run) -> None:
        if self._timer:
            self._timer.stop()
        self._seconds = self.pressed_at - self._started
        self._mat.show(Discards(run.tray, run.fact) if run.tray else run.fact or "Stop!")
        self._field = _field_for(run.questions[0])
        self._prompt.show(self._field.asking)
        self.buttons.show(NUMBER_KEYS)

    async def _judged(self, run: Run, verdict: CountVerdict) -> None:
        self._verdicts.append(verdict)
        self._said.add([Line(verdict.words, Tone.WIN if verdict.right else Tone.LOSS)])
        if len(self._verdicts) < len(run.questions):
            self._field = _field_for(run.questions[len(self._verdicts)])
            return
        result = Result(all(each.right for each in self._verdicts), self._seconds)
        records = await asyncio.to_thread(
            record, self._drill.book, self._school, self._method.system, self._plan, result
        )
        self._said.add(Line(text, Tone.NEWS) for text in records)
        self.last_words = records[0]
        self._run = self._field = None
        for setting in self._settings.values():
            setting.disabled = False
        self.set_focus([*self._settings.values()][-1])
        if run.flashes:  # A tray or a count stays, to be seen beside its answer.
            outcome = "Right!" if result.right else "Not this time."
            self._mat.show("\n".join((outcome, *self._drill.how(self._method))))
        self.buttons.show([("enter", "Another run" if run.flashes else "Next")])


def _field_for(question: CountQuestion) -> NumberField:
    return NumberField(question.text, question.read, question.step)
