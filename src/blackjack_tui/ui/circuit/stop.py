"""The stop screen is the table at which one stop of the Circuit is played."""

import asyncio
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.circuit import words
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.engine.tournament import has_ended, rounds_left
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.updates import End, Update
from blackjack_tui.text.tournament import round_heading
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.art.felts import TOWN_FELTS
from blackjack_tui.ui.circuit.panels import Build, BuildPanel
from blackjack_tui.ui.circuit.road import assist_dialog
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.help import HAND_KEYS, keys_and_rules
from blackjack_tui.ui.table.header import Heading
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.prompt import Asking

_KEYS = (
    ("Betting", "Type an amount, or use ↑ ↓. x doubles, / halves, a is the most. Enter bets."),
    HAND_KEYS,
    ("Any time", "c coach and g chart, in assisted mode. m chips, q leave."),
)


class StopScreen(TableScreen):
    """This table screen shows the player's perks, and opens the coach only in assisted mode."""

    FOOTER: ClassVar[Keys] = (
        ("c", "Coach"),
        ("g", "Chart"),
        ("m", "Chips"),
        ("?", "Help and perks"),
        ("q", "Leave the table"),
    )

    _viewer: StopViewer

    def __init__(self, viewer: StopViewer, calculator: Calculator) -> None:
        super().__init__(viewer, calculator)
        self._log.clear()
        self._log += viewer.greeting
        self._build = BuildPanel()
        self.own_felt = TOWN_FELTS[viewer.run.terms.town]

    def compose(self) -> ComposeResult:
        header, *others = super().compose()
        yield from (header, self._build, *others)

    async def open_tool(self, key: str) -> None:
        async def answered(sure: bool | None) -> None:
            try:
                if sure:
                    await asyncio.to_thread(self._viewer.assist)
                    await self.press(key)
            except (InputError, StoreError) as error:
                self.notice(str(error))

        viewer = self._viewer
        if key not in ("c", "g") or viewer.run.assisted:
            await super().open_tool(key)
        elif has_ended(viewer.view) and viewer.run.finish_stop(viewer.view, viewer.marks).over:
            # A yes would mark as assisted a run that was played alone from start to end.
            self.notice("The run is over. Its review grades every decision.")
        else:
            self.app.push_screen(assist_dialog(), answered)

    async def press(self, key: str) -> None:
        viewer = self._viewer
        if key == "enter" and viewer.view.phase is Phase.OVER and viewer.held_up():
            await asyncio.to_thread(viewer.held_up, retry=True)
            self.repaint()
        else:
            await super().press(key)

    def help_page(self, now: Keys) -> TextDialog:
        run, rules = self._viewer.run, self._viewer.view.rules
        twist = [run.twist] if run.table == run.twist.name else []
        special = [(each.name, each.text) for each in twist]
        special += [(perk.name, perk.text) for perk in run.perks]
        return keys_and_rules(
            (*_KEYS, *words.ABOUT), TableTitle(run.terms.town), rules, now, special
        )

    def repaint(self) -> None:
        super().repaint()
        self._build.show(Build(self._viewer.run.perks, frozenset(self._viewer.paid)))

    def show_update(self, update: Update) -> None:
        super().show_update(update)
        viewer = self._viewer
        if isinstance(update, End) and not viewer.held_up():
            ended = viewer.run.finish_stop(update.view, viewer.marks)
            if ended.results[-1].passed:
                self.repaint()
                if ended.won:
                    self._area.table.celebrate(moments.TRIUMPH, "Champion")
                else:
                    self._area.table.celebrate(moments.PASSED, f"On to {ended.terms.town}")

    def heading(self) -> Heading:
        viewer = self._viewer
        title, marks = f"{viewer.run.terms.town}, {viewer.run.table}", viewer.marks
        title += f" · {marks.right} of {marks.made} right" * bool(marks.made)
        heading, view = super().heading()._replace(title=title, lists_rules=False), viewer.view
        if has_ended(view) or not rounds_left(view):
            return heading
        return heading._replace(round=f"{round_heading(view)} · {words.goal_in_brief(viewer.run)}")

    def question_and_keys(self) -> tuple[Asking, Keys]:
        viewer = self._viewer
        if viewer.view.phase is Phase.AGAIN:
            return Asking(""), [("enter", "Next round")]
        asking, keys = super().question_and_keys()
        if viewer.view.phase is Phase.OVER and keys:
            if reason := viewer.held_up():
                return Asking(reason), [("enter", "Try again")]
            ended = viewer.run.finish_stop(viewer.view, viewer.marks)
            label = "How the run went" if ended.over else "Back on the road"
            return Asking(words.outcome(ended)), [("enter", label)]
        return asking, keys
