"""On the screen of a drill of counts or bets, the answer is a typed number."""

import asyncio

from textual.app import ComposeResult
from textual.timer import Timer

from blackjack_tui.counting.systems import SYSTEMS, read_system
from blackjack_tui.engine import InputError
from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.count_drill import CountDrill
from blackjack_tui.school.drills.drill import AT_A_TIME, DrillSettings, NumberDrill, Question
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.chances import position_lines
from blackjack_tui.text.story import Line
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, no_such_key
from blackjack_tui.ui.school.drills.base import DrillScreen, verdict_lines
from blackjack_tui.ui.school.drills.felt import Discards, Group
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.labels import Rail, Title
from blackjack_tui.ui.widgets.prompt import NUMBER_KEYS, Asking, NumberField

_SPEEDS = (0.5, 1, 1.5, 2, 3, 4, 6)
_INDENT = 10
_WHY = (
    "A shoe that is rich in tens and aces favours you. The count tracks that, so that you can bet "
    "more when it does. Most people start with Hi-Lo."
)
_KEYS_HELP = "Before a run, ↑ ↓ pick a setting and ← → change it. At a question, ↑ ↓ step it."


class NumberDrillScreen(DrillScreen[NumberDrill]):
    """This screen shows a drill's cards, tray, count or table, and then takes a number."""

    FOOTER = (("?", "Help"), ("escape", "Leave the drill"))

    def __init__(
        self,
        school: School,
        table: TableChoice,
        kind: DrillKind,
        drill_class: type[NumberDrill],
        settings: DrillSettings,
    ) -> None:
        super().__init__(school, table, kind, drill_class, settings)
        self._flashed = 0
        self._started = self._seconds = 0.0
        self._timer: Timer | None = None
        self._field: NumberField | None = None  # None while the cards go by.
        self._all_right = True
        speeds, sizes = sorted({*_SPEEDS, settings.speed}), list(AT_A_TIME)
        labels = [f"{speed:g}" for speed in speeds]
        offers = {
            "system": ChoiceValues("System"),
            "cards": ChoiceValues("Cards", sizes, sizes.index(settings.cards), "at a time"),
            "speed": ChoiceValues("Speed", labels, speeds.index(settings.speed), "cards a second"),
        }
        self._choices = {
            name: Choice(offer, _INDENT)
            for name, offer in offers.items()
            if name in kind.settings or (name == "system" and issubclass(drill_class, CountDrill))
        }
        self._subject = drill_class.subject
        self._position = TableWidget()  # It takes the felt's place while a question has a view.
        self._position.display = False

    def compose(self) -> ComposeResult:
        decks = counted(self.table.rules.decks, "deck")
        yield Title((self._subject, f"{self.table.title} · {decks} · {self.heading}"))
        yield from self._choices.values()
        yield from (self.felt, self._position, Rail(""), self.verdicts)
        yield from (self.prompt, self.buttons, self.footer)

    async def on_mount(self) -> None:
        if drill := await self.open_drill():
            await self._welcome(drill)
        if isinstance(drill, CountDrill):
            system = drill.method.system.name
            names = list(dict.fromkeys([*SYSTEMS, system]))
            self._choices["system"].show(ChoiceValues("System", names, names.index(system)))

    async def on_choice_changed(self, event: Choice.Changed) -> None:
        if not (drill := self.drill):
            return
        value = event.choice.value
        if event.choice is self._choices["system"]:
            drill.settings = drill.settings._replace(system=read_system(value))
        elif event.choice is self._choices.get("cards"):
            drill.settings = drill.settings._replace(cards=value)
        else:
            drill.settings = drill.settings._replace(speed=float(value))
        await self._welcome(drill)

    async def _welcome(self, drill: NumberDrill) -> None:
        bests = await asyncio.to_thread(drill.bests)
        self.felt.show("\n".join(drill.instructions()))
        self.verdicts.show((Line(bests),))
        self.buttons.show([("enter", "Start")])

    def help_paragraphs(self) -> tuple[str, ...]:
        instructions = self.drill.instructions() if self.drill else ()
        return (_WHY, *instructions, _KEYS_HELP) if self._choices else instructions

    async def press_in(self, drill: NumberDrill, key: str) -> None:
        question = self.question
        turns_a_card = drill.against_the_clock and (
            key in ("right", "space") or (key == "enter" and not self._field)
        )
        if question and turns_a_card:
            self._flash()
        elif question and self._field:
            try:
                if (number := self._field.answer(key)) is not None:
                    await self._reply(drill, question, number)
            finally:
                self.prompt.show(self._field.asking if self._field else None)
        elif question and drill.against_the_clock:
            raise no_such_key(key)
        elif question:
            raise InputError("Keep the count: the question comes when the cards stop.")
        elif key in ("up", "down"):
            self.action_walk(1 if key == "down" else -1)
        elif key == "enter":
            await self._start(drill)
        else:
            raise no_such_key(key)

    async def paste(self, text: str) -> None:
        if not self._field:
            raise InputError(NOWHERE_TO_PASTE)
        self._field.type(text)
        self.prompt.show(self._field.asking)

    async def _start(self, drill: NumberDrill) -> None:
        self.felt.come_to_rest()
        self.question = await asyncio.to_thread(drill.ask)
        self._flashed, self._all_right, self._started = 0, True, self.pressed_at
        for choice in self._choices.values():
            choice.disabled = True
        self.set_focus(None)
        self.verdicts.show(())
        self.prompt.show(Asking("Keep the count..."))
        self.buttons.show([("right", "Next")] if drill.against_the_clock else None)
        if not drill.against_the_clock:
            self._timer = self.set_interval(drill.settings.flash_seconds, self._flash)
        self._flash()

    def _flash(self) -> None:
        if not (self.question and self.on_top) or self._field:
            return
        if self._flashed == len(self.question.flashes):
            self._stop(self.question)
            return
        cards = self.question.flashes[self._flashed]
        self._flashed += 1
        if len(cards) <= 2:
            # The number tells two like cards in a row apart.
            noun = "Card" if len(cards) == 1 else "Pair"
            self.felt.show([[Group(f"{noun} {self._flashed}", cards)]])
        else:
            hands = [Group("", cards[at : at + 2]) for at in range(1, len(cards), 2)]
            self.felt.show([[Group("Dealer", cards[:1])], hands])

    def _stop(self, question: Question) -> None:
        if self._timer:
            self._timer.stop()
        self._seconds = self.pressed_at - self._started
        tray, fact, view = question.tray, question.fact, question.view
        self.felt.display, self._position.display = not view, bool(view)
        if view:
            self._position.show_scene(Scene(view))
            told = (fact, " ".join(position_lines(view)))
            self.verdicts.show(tuple(Line(text) for text in told if text))
        self.felt.show(Discards(tray, fact) if tray else fact or "Stop!")
        self._field = _field_for(question)
        self.prompt.show(self._field.asking)
        self.buttons.show(NUMBER_KEYS)

    async def _reply(self, drill: NumberDrill, question: Question, number: float) -> None:
        verdict = await self.answer(drill, question, number, self._seconds)
        self.verdicts.add(verdict_lines(verdict))
        self._all_right &= verdict.right
        self._field = _field_for(self.question) if self.question else None
        if self.question:
            return
        self.last_words = verdict.scores[0]
        for choice in self._choices.values():
            choice.disabled = False
        self.set_focus(next(reversed(self._choices.values()), None))
        if self._flashed:  # A tray or a count stays, to be seen beside its answer.
            outcome = "Right!" if self._all_right else "Not this time."
            self.felt.show("\n".join((outcome, *drill.instructions())))
        if verdict.is_best:
            self.felt.celebrate(moments.NEW_BEST, "New best")
        self.buttons.show([("enter", "Another run" if self._flashed else "Next")])


def _field_for(question: Question) -> NumberField:
    return NumberField(question.text, question.read, question.step)
