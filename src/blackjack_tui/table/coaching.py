"""Each viewer has a coach, which gives hints before a decision and a review after it."""

from concurrent.futures import Future
from typing import Any

from blackjack_tui import solver
from blackjack_tui.coach.advice import (
    NOTHING_TO_ADVISE,
    TOO_EARLY_FOR_BETS,
    Advice,
    advise,
    advise_by_plan,
    advise_on_insurance,
)
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chances import BetAdvice, advise_for_place
from blackjack_tui.coach.grades import Grade
from blackjack_tui.coach.grading import grade
from blackjack_tui.coach.review_words import remark
from blackjack_tui.coach.strategy import CountingStrategy, prepare
from blackjack_tui.engine import InputError, Phase, Rules, View
from blackjack_tui.odds import decide
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.decisions import Decision
from blackjack_tui.table.updates import Asides, Hint, Note, NoteKind
from blackjack_tui.text.counting import PRACTICE, plan_words
from blackjack_tui.text.story import Line, Tone


class Coach:
    """The part of a viewer that has hints and reviews worked out, without blocking the game.

    A hint is dropped once its question is answered. A review always comes.
    """

    def __init__(
        self,
        mode: str,
        calculator: Calculator,
        asides: Asides,
        strategy: CountingStrategy | None = None,
    ) -> None:
        self._strategy = strategy  # A counter's.
        self._mode = mode
        self._calculator = calculator
        self._asides = asides
        self._decision: View | None = None  # The one that is now before a player.
        self._nothing = NOTHING_TO_ADVISE  # What it says while there is none.
        self._work: Future[Any] | None = None  # On the hint that is open.
        self.hinting = False
        self.hinted: set[int] = set()  # The rounds in which a hint was given.
        self.refusal = ""  # Why there are no hints, at a table that has none.

    def greet(self, rules: Rules, is_practice: bool) -> None:
        if is_practice:
            self._asides.add(Note(NoteKind.QUIZ, Line(PRACTICE, Tone.NEWS)))
        if self._strategy:
            self._asides.add(
                Note(NoteKind.QUIZ, Line(plan_words(self._strategy.plan, rules), Tone.NEWS))
            )

    def prepare(self, rules: Rules) -> None:
        if self._strategy:
            self._calculator.submit(prepare, rules, self._strategy)

    def asked(self, view: View | None) -> None:
        """`view` is the question now before one of the viewer's seats, if there is one."""
        self.close_hint()
        self._decision = view if view and _is_advised(view) else None
        is_early = view and view.rules.rounds and view.phase is Phase.BET
        self._nothing = TOO_EARLY_FOR_BETS if is_early else NOTHING_TO_ADVISE
        if self._decision and self._mode == "hints":
            self.hint()

    def decided(self, view: View, decision: Decision) -> None:
        """Review a decision that one of the viewer's seats has made."""

        def tell(graded: Grade) -> Note | None:
            if graded.right:
                return None
            words = remark(view.rules, view.seats[decision.seat].name, graded)
            return Note(NoteKind.REVIEW, Line(words))

        if self._mode == "review":
            work = self._calculator.submit(grade, view.rules, decision, self._strategy)
            self._asides.add_when_done(work, tell)

    def hint(self) -> None:
        if self.refusal:
            raise InputError(self.refusal)
        if not (view := self._decision):
            raise InputError(self._nothing)
        self.hinting = True
        self.hinted.add(view.round)
        advice: Future[Advice | BetAdvice]
        if solver.covers(view):
            advice = self._work = self._calculator.submit(advise_for_place, view)
        elif self._strategy:
            advice = self._calculator.submit(advise_by_plan, self._strategy, view)
        elif view.phase is Phase.INSURANCE:
            advice = self._calculator.known(advise_on_insurance(view))
        else:
            self._value_moves(view)
            return
        self._asides.add_when_done(advice, lambda it: Hint(it) if self._wants(view) else None)

    def close_hint(self) -> None:
        self.hinting = False
        if self._work:
            self._work.cancel()

    def _wants(self, view: View) -> bool:
        return self.hinting and view is self._decision

    def _value_moves(self, view: View) -> None:
        situation = Situation.of(view)
        odds = self._work = self._calculator.submit(decide, situation)
        chart = self._calculator.chart(view.rules)

        def tell(_: object) -> Hint | None:
            if not self._wants(view) or odds.cancelled() or not odds.done():
                return None
            known = chart.result() if chart.done() else None
            return Hint(advise(situation, odds.result(), view.hand.bet, known))

        # The values need not wait for the first chart.
        if not chart.done():
            self._asides.add_when_done(chart, tell)
        self._asides.add_when_done(odds, tell)


def _is_advised(view: View) -> bool:
    if view.phase is Phase.BET:
        return solver.covers(view)
    return view.phase in (Phase.PLAY, Phase.INSURANCE)
