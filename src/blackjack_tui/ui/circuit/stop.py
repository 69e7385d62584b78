"""The stop screen is the table at which one stop of the Circuit is played."""

import asyncio
from typing import ClassVar

from blackjack_tui.circuit import words
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.engine.tournament import has_ended, rounds_left
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.terms import counted
from blackjack_tui.text.tournament import round_heading
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.help import HAND_KEYS, keys_and_rules
from blackjack_tui.ui.table.header import Heading
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.prompt import Asking

_KEYS = (
    ("Betting", "Type an amount, or use ↑ ↓. x doubles, / halves, a is the most. Enter bets."),
    HAND_KEYS,
    ("Any time", "c spends a hint, and g opens the chart if you bought it. k count, q leave."),
)


class StopScreen(TableScreen):
    """This table screen counts the comps, and opens the coach and the chart only if bought."""

    FOOTER: ClassVar[Keys] = (
        ("c", "Hint"),
        ("g", "Chart"),
        ("k", "Count"),
        ("m", "Chips"),
        ("?", "Help"),
        ("q", "Leave the table"),
    )

    _viewer: StopViewer

    def __init__(self, viewer: StopViewer, calculator: Calculator) -> None:
        super().__init__(viewer, calculator)
        self._log.clear()
        self._log += viewer.greeting

    def show_keys(self) -> None:
        hints, keys = self._viewer.run.hints, dict(self.FOOTER)
        keys["c"] = f"Hint ({hints})" if hints else ""
        keys["g"] *= self._viewer.has_chart
        self.footer.show([(name, label) for name, label in keys.items() if label])

    async def _open(self, key: str) -> None:
        viewer = self._viewer
        if key == "g" and not viewer.has_chart:
            raise InputError(words.SHUT)
        if key == "c" and not viewer.coach.hinting:
            await self._updates.hurry()
            try:
                await asyncio.to_thread(viewer.spend_hint)
            except StoreError as error:
                raise InputError(f"A hint cannot be spent now: {error}") from None
            self.show_keys()
        await super()._open(key)

    async def _press_at_question(self, key: str) -> None:
        if self._viewer.view.phase is Phase.OVER and self._viewer.held_up():
            await asyncio.to_thread(self._viewer.held_up, retry=True)
        else:
            await super()._press_at_question(key)

    def _help(self, now: Keys) -> TextDialog:
        rows, viewer = (*words.ABOUT, *_KEYS), self._viewer
        return keys_and_rules(rows, TableTitle(viewer.road_table.title), viewer.view.rules, now)

    def _heading(self) -> Heading:
        viewer = self._viewer
        comps, streak = viewer.run.comps + viewer.earned.comps, viewer.earned.streak
        where = f"{viewer.run.terms.town}, {viewer.road_table.title}"
        title = f"{where} · ★ {counted(comps, 'comp')} · streak {streak}"
        heading, view = super()._heading()._replace(title=title, shoe=None), viewer.view
        if has_ended(view) or not rounds_left(view):
            return heading
        return heading._replace(round=f"{round_heading(view)} · {words.goal_in_brief(viewer.run)}")

    def _question(self) -> tuple[Asking, Keys]:
        viewer = self._viewer
        if viewer.view.phase is Phase.AGAIN:
            return Asking(""), [("enter", "Next round")]
        asking, keys = super()._question()
        if viewer.view.phase is Phase.OVER and keys:
            if reason := viewer.held_up():
                return Asking(reason), [("enter", "Try again")]
            ended = viewer.run.finish_stop(viewer.view, viewer.earned)
            label = "The review" if ended.over else "Back on the road"
            return Asking(words.outcome(ended)), [("enter", label)]
        return asking, keys
