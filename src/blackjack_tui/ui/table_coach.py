"""The coach's part in a game at the table."""

from collections.abc import Callable
from functools import partial

from blackjack_tui.coach.advice import NOTHING_TO_ADVISE, Advice, advise, advise_on_insurance
from blackjack_tui.coach.grading import judge
from blackjack_tui.coach.report import review
from blackjack_tui.engine import Action, InputError, Phase, View
from blackjack_tui.odds import decide
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.decisions import Decision
from blackjack_tui.ui.screens.base import KeyScreen

_THINKING = Advice((), "The coach is counting the cards...")


class TableCoach:
    """Starting new work cancels the old, so an answer is never shown for another question."""

    def __init__(self, screen: KeyScreen[None], mode: str, changed: Callable[[], None]) -> None:
        self._screen = screen
        self._mode = mode
        self._changed = changed
        self._question: View | None = None
        self._open = mode == "hints"
        self.advice: Advice | None = None
        self.remark = ""  # On the last decision, if it was a mistake.

    def ask_about(self, view: View | None) -> None:
        """`view` is the question now before a player, if there is one."""
        if view and view.phase not in (Phase.PLAY, Phase.INSURANCE):
            view = None
        if view is not self._question:
            self._question = view
            self._start()

    def toggle(self) -> None:
        if not self._question:
            raise InputError(NOTHING_TO_ADVISE)
        self._open = not self._open
        self._start()

    def answered(self, before: View, action: Action) -> None:
        self._open = self._mode == "hints"
        self.remark = ""
        if self._mode == "review":
            made = Decision.of(before, action)
            self._screen.work_on("review", partial(self._review, before, made) if made else None)

    def _start(self) -> None:
        if self.advice:
            self._screen.work_on("advice", None)
        view, self.advice = self._question, None
        if view and self._open and view.phase is Phase.INSURANCE:
            self.advice = advise_on_insurance(view)
        elif view and self._open:
            self.advice = _THINKING
            self._screen.work_on("advice", partial(self._advise, view))

    async def _advise(self, view: View) -> None:
        calculator, situation = self._screen.casino.calculator, Situation.of(view)
        odds = await calculator.run(decide, situation)
        if not calculator.known_chart(view.rules):
            # The values need not wait for the first chart.
            self.advice = advise(situation, odds, view.hand.bet)
            self._changed()
        self.advice = advise(situation, odds, view.hand.bet, await calculator.chart(view.rules))
        self._changed()

    async def _review(self, before: View, decision: Decision) -> None:
        if slip := await self._screen.casino.calculator.run(judge, before.rules, decision):
            self.remark = review(before.rules, before.seat.name, slip)
            self._changed()
