"""One viewer's coach: hints before a decision, and a review after it."""

from concurrent.futures import Future

from blackjack_tui.coach.advice import NOTHING_TO_ADVISE, advise, advise_on_insurance
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import judge
from blackjack_tui.coach.report import review
from blackjack_tui.engine import Action, InputError, Phase, View
from blackjack_tui.narration.story import Line
from blackjack_tui.odds import decide
from blackjack_tui.odds.situation import Odds, Situation
from blackjack_tui.store.decisions import Decision, Slip
from blackjack_tui.table.asides import Asides
from blackjack_tui.table.updates import Hint, Note, Topic


class Coach:
    """A hint is dropped once its question is answered. A review always comes."""

    def __init__(self, mode: str, calculator: Calculator, asides: Asides) -> None:
        self._mode = mode
        self._calculator = calculator
        self._asides = asides
        self._decision: View | None = None  # The one that is now before a player.
        self._odds: Future[Odds] | None = None
        self.hinting = False

    def asked(self, view: View | None) -> None:
        """`view` is the question now before one of the viewer's seats, if there is one."""
        self.close_hint()
        self._decision = view if view and view.phase in (Phase.PLAY, Phase.INSURANCE) else None
        if self._decision and self._mode == "hints":
            self.hint()

    def answered(self, view: View, action: Action) -> None:
        def tell(slip: Slip | None) -> Note | None:
            if not slip:
                return None
            return Note(Topic.REVIEW, Line(review(view.rules, view.seat.name, slip)))

        if self._mode == "review" and (decision := Decision.of(view, action)):
            self._asides.add_when_done(self._calculator.submit(judge, view.rules, decision), tell)

    def hint(self) -> None:
        if not (view := self._decision):
            raise InputError(NOTHING_TO_ADVISE)
        self.hinting = True
        if view.phase is Phase.INSURANCE:
            advice = self._calculator.known(advise_on_insurance(view))
            self._asides.add_when_done(advice, lambda it: Hint(it) if self._wants(view) else None)
        else:
            self._value_moves(view)

    def close_hint(self) -> None:
        self.hinting = False
        if self._odds:
            self._odds.cancel()

    def _wants(self, view: View) -> bool:
        return self.hinting and view is self._decision

    def _value_moves(self, view: View) -> None:
        situation = Situation.of(view)
        odds = self._odds = self._calculator.submit(decide, situation)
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
