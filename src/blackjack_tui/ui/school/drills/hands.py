"""On the screen of a hand drill, one key gives the move."""

import asyncio
import time

from textual.app import ComposeResult

from blackjack_tui.coach.chart_pages import page_title, rows_of
from blackjack_tui.engine import Answer, InputError, Move
from blackjack_tui.odds.chart import ROWS, ChartCell
from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.dealing import DealtHand
from blackjack_tui.school.drills.drill import DrillSettings, Question
from blackjack_tui.school.drills.hand_drill import KINDS, HandDrill
from blackjack_tui.school.drills.scheduler import Mastery
from blackjack_tui.school.drills.strategy import StrategyDrill
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import MOVE_KEYS, has_hole_card, in_full, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.cards import Hidden
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.place import no_such_key
from blackjack_tui.ui.school.chart_grid import Grid, GridScreen
from blackjack_tui.ui.school.drills.base import DrillScreen, verdict_lines
from blackjack_tui.ui.school.drills.felt import Group
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.key_bar import KEY_MOVES
from blackjack_tui.ui.widgets.labels import Rail, Title
from blackjack_tui.ui.widgets.prompt import Asking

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


def _map_pages(drill: StrategyDrill) -> list[Grid]:
    mastery, legend = drill.mastery(), [(mark, str(level)) for level, mark in _MARKS.items()]
    if drill.insurance:
        level = drill.mastery_of(drill.insurance)
        legend.append((_MARKS[level], f"insurance is {level}"))
    pages: dict[str, list[ChartCell]] = {}
    for cell in mastery:
        # Free Bet's chart has no page for longer hands.
        long = drill.rules.seat.free_bets and cell.cards > 2
        title = f"{cell.cards} cards" if long else page_title(drill.rules, cell)
        pages.setdefault(title, []).append(cell)
    grids = [
        Grid(
            {cell: _MARKS[mastery[cell]] for cell in cells},
            legend,
            None,
            rows_of(cells),
            page=title,
        )
        for title, cells in pages.items()
    ]
    return [grids[0]._replace(rows=ROWS), *grids[1:]]


def _asking(dealt: DealtHand) -> str:
    count = f"{str(dealt.count).capitalize()}: " if dealt.count else ""
    if dealt.is_insurance:
        return f"{count}Insure your {total_words(dealt.hand)} against the {dealt.up}?"
    if count:
        return f"{count}{total_words(dealt.hand)} against the {dealt.up}"
    return f"{_brief(dealt)} against the {dealt.up}"


def _brief(dealt: DealtHand) -> str:
    """Only two plain cards fit the prompt by name."""
    if dealt.cell.free or len(dealt.hand.cards) > 2:
        return f"{_caption(dealt)}: {total_words(dealt.hand)}"
    return in_full(dealt.hand)


def _caption(dealt: DealtHand) -> str:
    if dealt.hand.doubled:
        return "You, doubled"
    if len(dealt.hand.cards) > 2:
        return f"You, with {len(dealt.hand.cards)} cards"
    if dealt.cell.free:
        return "You, on a free hand"
    return "You, after a split" if dealt.hand.split else "You"


class HandDrillScreen(DrillScreen[HandDrill]):
    """This screen deals a drill's hands one by one, and explains each miss."""

    FOOTER = (("g", "Mastery map"), ("?", "Help"), ("escape", "Leave the drill"))

    def __init__(
        self,
        school: School,
        table: TableChoice,
        kind: DrillKind,
        drill_class: type[HandDrill],
        settings: DrillSettings,
    ) -> None:
        super().__init__(school, table, kind, drill_class, settings)
        self._asked_at = 0.0
        self._set_is_over = False
        kinds = [kind for kind in KINDS if kind != "pairs" or table.rules.max_hands > 1]
        self._only = Choice(ChoiceValues("Practise", kinds, kinds.index(settings.only)), 12)
        self._title = Title((self.heading, str(table.title)))
        self._rail = Rail("")
        self._advice = CoachPanel()
        self.felt.show(f"Working out the {drill_class.calculates}...")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._only, self.felt, self._rail, self.verdicts, self._advice)
        yield from (self.prompt, self.buttons, self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "opening", self._open)

    def on_screen_resume(self) -> None:
        self._asked_at = time.monotonic()  # Time spent on the map is not slowness.

    def on_choice_changed(self) -> None:
        if self.drill and self.question:
            self._ask(self.drill)

    def help_paragraphs(self) -> tuple[str, ...]:
        return _HELP

    async def press_in(self, drill: HandDrill, key: str) -> None:
        question = self.question
        if key == "g":
            self._show_map(drill)
        elif not (question and question.dealt):
            if key not in ("enter", "space"):
                raise no_such_key(key)
            self._go_on(drill)
        elif question.dealt.is_insurance:
            if key not in _YES_OR_NO:
                raise InputError("This is insurance: press y or n.")
            await self._reply(drill, question, _YES_OR_NO[key])
        elif key in KEY_MOVES:
            await self._reply(drill, question, KEY_MOVES[key])
        else:
            raise no_such_key(key)

    async def _open(self) -> None:
        if drill := await self.open_drill():
            self.heading = drill.title
            self._ask(drill)

    def _show_map(self, drill: HandDrill) -> None:
        if isinstance(drill, StrategyDrill):
            title = ("Mastery map", f"{self.table.title} · {drill.mastery_words()}")
            self.app.push_screen(GridScreen(title, _map_pages(drill)))
        else:
            self.app.push_screen(
                TextDialog(drill.mastery_words(), "\n".join(drill.topic_lines()), "g")
            )

    def _ask(self, drill: HandDrill) -> None:
        only = self._only.value
        if not drill.topics(only):
            self.notice(f"None of these is for {only}, so all are asked.")
            only = "all"
        drill.settings = drill.settings._replace(only=only)
        self.question = drill.ask()
        dealt = self.question.dealt
        assert dealt
        self._asked_at = time.monotonic()
        hole = Hidden.BACK if has_hole_card(drill.rules) else Hidden.PLACE
        dealer = Group("Dealer", (hole, dealt.up))
        self.felt.show([[Group(_caption(dealt), dealt.hand.cards), dealer]])
        self.prompt.show(Asking(_asking(dealt)))
        if dealt.is_insurance:
            self.buttons.show([("y", "Insure"), ("n", "No insurance")])
        else:
            moves = dealt.situation.moves
            self.buttons.show([(MOVE_KEYS[move], dealt.name(move).capitalize()) for move in moves])
        self._show_score(drill, f"hand {drill.asked + 1} of {drill.questions_in_a_set}")

    async def _reply(self, drill: HandDrill, question: Question, move: Move | Answer) -> None:
        verdict = await self.answer(drill, question, move, time.monotonic() - self._asked_at)
        self.last_words = drill.score
        self.verdicts.show(verdict_lines(verdict))
        if verdict.right:
            self._next(drill)
            return
        self._show_score(drill, f"hand {drill.asked} of {drill.questions_in_a_set}")
        self.buttons.show([("enter", "Next hand")])
        if rule := await asyncio.to_thread(drill.to_remember, question):
            self.verdicts.add((Line(f"Remember: {rule}", Tone.NEWS),))

        async def explain() -> None:
            self._advice.show(await asyncio.to_thread(drill.explain, question, move))

        self.work_on("reason", explain)

    def _go_on(self, drill: HandDrill) -> None:
        self.work_on("reason", None)
        self.verdicts.show(())
        if self._set_is_over:
            drill.asked = drill.right = 0
        self._next(drill)

    def _next(self, drill: HandDrill) -> None:
        self._advice.show(None)
        self._set_is_over = drill.asked >= drill.questions_in_a_set
        if not self._set_is_over:
            self._ask(drill)
            return
        self.felt.show(f"{drill.score}\n{drill.subject}: {drill.mastery_words()}")
        self.prompt.show(None)
        self.buttons.show([("enter", "Go again")])
        self._show_score(drill, "done")

    def _show_score(self, drill: HandDrill, place: str) -> None:
        self._title.show((self.heading, f"{self.table.title} · {place} · {drill.score}"))
        self._rail.show(not_saved(drill.trouble, "Your progress"))
