"""The strategy drill, and its mastery map."""

import asyncio
import time

from textual.app import ComposeResult

from blackjack_tui.coach.chart_pages import page_title, rows_of
from blackjack_tui.engine import Answer, InputError, Move
from blackjack_tui.odds import decide
from blackjack_tui.odds.chart import ROWS, ChartCell
from blackjack_tui.school.drill import Drill, DrillPlan
from blackjack_tui.school.practice import KINDS, Practice, Question
from blackjack_tui.school.scheduler import Mastery
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import MOVE_KEYS, has_hole_card, in_full, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.cards import Hidden
from blackjack_tui.ui.dialogs import Sheet
from blackjack_tui.ui.place import FeltPlace, no_such_key
from blackjack_tui.ui.school.chart import GridScreen
from blackjack_tui.ui.school.chart_grid import Grid
from blackjack_tui.ui.school.felt import DrillFelt, Group
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.move_keys import KEY_MOVES
from blackjack_tui.ui.widgets.prompt import Asking, Prompt
from blackjack_tui.ui.widgets.rail import Rail
from blackjack_tui.ui.widgets.title import Title

_MARKS = {
    Mastery.KNOWN: ("✓", colours.WIN),
    Mastery.SHAKY: ("?", colours.GOLD),
    Mastery.UNTRIED: ("·", colours.SLATE),
}
_HELP = (
    "Answer each hand with one key, as the table's chart would, or as its index says for the "
    "count that is shown. Insurance takes y or n.",
    "What you miss, or take over five seconds for, comes back soon; what you know, after days. "
    "Mistakes at the table come back here too.",
    "← and → choose a part of the chart. Your progress is kept as you go.",
)


_YES_OR_NO = {"y": Answer.YES, "n": Answer.NO}


def _map_pages(drill: Drill) -> list[Grid]:
    mastery, legend = drill.mastery(), [(mark, str(level)) for level, mark in _MARKS.items()]
    if drill.insurance:
        level = drill.mastery_of(drill.insurance)
        legend.append((_MARKS[level], f"insurance is {level}"))
    pages: dict[str, list[ChartCell]] = {}
    for spot in mastery:
        # Free Bet's chart has no page for longer hands.
        long = drill.rules.variant_rules.free_bets and spot.cards > 2
        title = f"{spot.cards} cards" if long else page_title(drill.rules, spot)
        pages.setdefault(title, []).append(spot)
    grids = [
        Grid(
            {spot: _MARKS[mastery[spot]] for spot in spots},
            legend,
            None,
            rows_of(spots),
            page=title,
        )
        for title, spots in pages.items()
    ]
    return [grids[0]._replace(rows=ROWS), *grids[1:]]


def _asking(question: Question) -> str:
    count = f"{question.told.capitalize()}: " if question.told else ""
    if question.is_insurance:
        return f"{count}Insure your {total_words(question.hand)} against the {question.up}?"
    if count:
        return f"{count}{total_words(question.hand)} against the {question.up}"
    return f"{_brief(question)} against the {question.up}"


def _brief(question: Question) -> str:
    """Only two plain cards fit the prompt by name."""
    if question.spot.free or len(question.hand.cards) > 2:
        return f"{_caption(question)}: {total_words(question.hand)}"
    return in_full(question.hand)


def _caption(question: Question) -> str:
    if question.hand.doubled:
        return "You, doubled"
    if len(question.hand.cards) > 2:
        return f"You, with {len(question.hand.cards)} cards"
    if question.spot.free:
        return "You, on a free hand"
    return "You, after a split" if question.hand.split else "You"


class DrillScreen(FeltPlace):
    FOOTER = (("g", "Mastery map"), ("?", "Help"), ("escape", "Leave the drill"))

    def __init__(self, school: School, table: TableChoice, plan: DrillPlan) -> None:
        super().__init__()
        self._school, self._table, self._plan = school, table, plan
        self._drill: Practice | None = None
        self._question: Question | None = None  # None between questions.
        self._asked_at = 0.0
        self._heading = "Index plays" if plan.indices else Drill.title
        kinds = [kind for kind in KINDS if kind != "pairs" or table.rules.max_hands > 1]
        self._only = Choice(Offer("Practise", kinds, kinds.index(plan.only)), 12)
        self._title = Title((self._heading, table.title))
        self._mat = DrillFelt(f"Working out the {'indices' if plan.indices else 'chart'}...")
        self._rail = Rail("")
        self._verdict = Log()
        self._advice = CoachPanel()
        self._prompt = Prompt()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._only, self._mat, self._rail, self._verdict, self._advice)
        yield from (self._prompt, self.buttons, self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "opening", self._open)

    def on_screen_resume(self) -> None:
        self._asked_at = time.monotonic()  # Time spent on the map is not slowness.

    def on_choice_changed(self) -> None:
        if self._drill and self._question:
            self._ask(self._drill)

    async def press(self, key: str) -> None:
        drill = self._drill
        if key in ("escape", "q"):
            self.dismiss()
        elif key == "?":
            self.app.push_screen(Sheet(self._heading, "\n\n".join(_HELP), "?"))
        elif not drill:
            return
        elif key == "g":
            self._show_map(drill)
        elif not self._question:
            if key in ("enter", "space"):
                self._go_on(drill)
            else:
                raise no_such_key(key)
        elif self._question.is_insurance:
            if key not in _YES_OR_NO:
                raise InputError("This is insurance: press y or n.")
            await self._answer(drill, self._question, _YES_OR_NO[key])
        elif key in KEY_MOVES:
            await self._answer(drill, self._question, KEY_MOVES[key])
        else:
            raise no_such_key(key)

    async def _open(self) -> None:
        try:
            drill = await asyncio.to_thread(
                self._school.open_practice, self._table.rules, self._plan
            )
        except InputError as error:  # Such as a file of plays that has gone.
            self._mat.show("Nothing to drill")
            self._verdict.show((Line(str(error), Tone.LOSS),))
            self.last_words = str(error)
            return
        self._drill, self._heading = drill, drill.title
        self._ask(drill)

    def _show_map(self, drill: Practice) -> None:
        if isinstance(drill, Drill):
            title = ("Mastery map", f"{self._table.title} · {drill.mastery_words()}")
            self.app.push_screen(GridScreen(title, _map_pages(drill)))
        else:
            self.app.push_screen(Sheet(drill.mastery_words(), "\n".join(drill.map_lines()), "g"))

    def _ask(self, drill: Practice) -> None:
        only = self._only.value
        if not drill.topics(only):
            self.notice(f"None of these is for {only}, so all are asked.")
            only = "all"
        question = self._question = drill.ask(only)
        self._asked_at = time.monotonic()
        hole = Hidden.BACK if has_hole_card(drill.rules) else Hidden.PLACE
        dealer = Group("Dealer", (hole, question.up))
        self._mat.show([[Group(_caption(question), question.hand.cards), dealer]])
        self._prompt.show(Asking(_asking(question)))
        if question.is_insurance:
            self.buttons.show([("y", "Insure"), ("n", "No insurance")])
        else:
            moves = question.situation.moves
            self.buttons.show(
                [(MOVE_KEYS[move], question.name(move).capitalize()) for move in moves]
            )
        self._show_score(drill, f"hand {question.number} of {self._plan.hands}")

    async def _answer(self, drill: Practice, question: Question, move: Move | Answer) -> None:
        verdict = await asyncio.to_thread(
            drill.answer, question, move, time.monotonic() - self._asked_at
        )
        self.last_words = drill.score
        self._question = None
        self._verdict.show((Line(verdict.words, Tone.WIN if verdict.right else Tone.LOSS),))
        if verdict.right:
            self._next(drill)
            return
        self._show_score(drill, f"hand {question.number} of {self._plan.hands}")
        self.buttons.show([("enter", "Next hand")])
        rule = await asyncio.to_thread(drill.rule, question)
        self._verdict.add((Line(f"Remember: {rule}", Tone.NEWS),))
        if not (isinstance(drill, Drill) and isinstance(move, Move)):
            return

        async def explain() -> None:
            odds = await asyncio.wrap_future(
                self._school.calculator.submit(decide, question.situation)
            )
            self._advice.show(drill.explain(question, odds, move))

        self.work_on("reason", explain)

    def _go_on(self, drill: Practice) -> None:
        self.work_on("reason", None)
        self._verdict.show(())
        if isinstance(self._mat.model, str):
            drill.asked = drill.right = 0
        self._next(drill)

    def _next(self, drill: Practice) -> None:
        self._advice.show(None)
        if drill.asked < self._plan.hands:
            self._ask(drill)
            return
        self._mat.show(f"{drill.score}\n{drill.subject}: {drill.mastery_words()}")
        self._prompt.show(None)
        self.buttons.show([("enter", "Go again")])
        self._show_score(drill, "done")

    def _show_score(self, drill: Practice, place: str) -> None:
        self._title.show((self._heading, f"{self._table.title} · {place} · {drill.score}"))
        self._rail.show(not_saved(drill.trouble, "Your progress"))
