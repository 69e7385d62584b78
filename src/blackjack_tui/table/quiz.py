"""Each viewer keeps the count, both for its readout and for the dealer's quiz."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Phase, View
from blackjack_tui.odds import edge_of_shoe
from blackjack_tui.odds.situation import Counts
from blackjack_tui.settings.setup import Options
from blackjack_tui.text import counting
from blackjack_tui.text.story import Line, Tone


class CountReadout(NamedTuple):
    """The count, and what goes with it, as a player is shown it on request."""

    now: Count
    decks_left: str
    outlook: str  # For the next round; empty while one is being played.


class CountKeeper:
    """The part of a viewer that knows the count, and sets and marks the dealer's quiz."""

    def __init__(self, options: Options, calculator: Calculator, wake: Callable[[], None]) -> None:
        self.plan = options.counter or Plan()
        self._quiz_every = options.quiz
        self._calculator = calculator
        self._wake = wake
        self.read_out: set[int] = set()  # The rounds in which the count was shown on request.
        self._quizzed = 0  # The last round with a quiz.
        self._rated: tuple[Counts, Future[float | None]] | None = None

    def read(self, view: View, wait: bool = False) -> CountReadout:
        """A screen cannot `wait` for the edge: it shows a placeholder, and is woken."""
        self.read_out.add(view.round)
        count = Count.at(self.plan, view)
        return CountReadout(count, counting.decks_left_words(view), self._outlook(view, wait))

    def starts_quiz(self, view: View) -> bool:
        played = view.phase is Phase.AGAIN and bool(view.dealer.cards)
        return played and self.starts_quiz_after(view.round)

    def starts_quiz_after(self, rounds: int) -> bool:
        due = self._quiz_every > 0 and rounds % self._quiz_every == 0 and rounds > self._quizzed
        if due:
            self._quizzed = rounds
        return due

    def is_right(self, view: View, answer: float | None) -> bool:
        return answer == Count.at(self.plan, view).running

    def verdict(self, view: View, answer: float | None) -> Line:
        count = Count.at(self.plan, view)
        if answer is None:
            return Line(f"{count}.", Tone.NEWS)
        tone = Tone.WIN if self.is_right(view, answer) else Tone.LOSS
        return Line(counting.quiz_verdict(count.running, answer), tone)

    def _outlook(self, view: View, wait: bool) -> str:
        if not counting.is_between_rounds(view):
            return ""
        if view.last_round:
            return counting.SHUFFLE_NEXT
        if not self._rated or self._rated[0] != view.unseen:
            if self._rated:
                self._rated[1].cancel()
            edge = self._calculator.submit(edge_of_shoe, view.rules, view.unseen, view.unseen_cards)
            edge.add_done_callback(lambda _: self._wake())
            self._rated = (view.unseen, edge)
        edge = self._rated[1]
        return (
            counting.shoe_edge_words(edge.result())
            if wait or edge.done()
            else counting.EDGE_TO_COME
        )
