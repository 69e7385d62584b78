"""Card counting's part in a game at the table."""

from collections.abc import Callable
from functools import partial

from blackjack_tui.engine import InputError, View
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.odds import edge_of_shoe
from blackjack_tui.odds.situation import Counts
from blackjack_tui.training import counting
from blackjack_tui.training.counting import Count
from blackjack_tui.ui.count_field import COUNT_KEYS, CountField
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.dealer_panel import Flank

QUIZ_KEYS = (*COUNT_KEYS, ("escape", "Pass"))


class TableCount:
    def __init__(
        self, screen: KeyScreen[None], quiz_every: int, changed: Callable[[], None]
    ) -> None:
        self._screen = screen
        self._quiz_every = quiz_every
        self._changed = changed
        self._quizzed = 0  # The last round with a quiz.
        self._rated: Counts = ()  # The shoe that `_edge` is of.
        self._edge = ""
        self.shown = False
        self.quiz: CountField | None = None

    def toggle(self) -> None:
        if self.quiz:
            raise InputError(counting.NO_PEEKING)
        self.shown = not self.shown

    def flank(self, view: View) -> Flank:
        """What to print beside the dealer for the table as it is shown."""
        if not self.shown or self.quiz:
            return ()
        count = Count.of(view.unseen)
        lines = (f"Running count {count.running:+}", f"True count {count.true_words}")
        return (*lines, count.decks_words, self._outlook(view))

    def quiz_if_due(self, view: View) -> None:
        if counting.is_quiz_due(view, self._quiz_every) and view.round != self._quizzed:
            self._quizzed, self.quiz = view.round, CountField(counting.QUIZ)

    def answer(self, key: str, view: View) -> list[Line]:
        """What the dealer says, if the key has ended the quiz."""
        count = Count.of(view.unseen)
        if key == "escape":
            self.quiz = None
            return [Line(f"{count}.", Tone.NEWS)]
        if not self.quiz or (answer := self.quiz.press(key)) is None:
            return []
        self.quiz = None
        tone = Tone.WIN if answer == count.running else Tone.LOSS
        return [Line(counting.running_verdict(count, answer), tone)]

    def _outlook(self, view: View) -> str:
        if not counting.is_between_rounds(view):
            return ""
        if view.last_round:
            return counting.SHUFFLE_NEXT
        if view.unseen != self._rated:
            self._rated, self._edge = view.unseen, "Your edge ..."
            self._screen.work_on("edge", partial(self._rate, view))
        return self._edge

    async def _rate(self, view: View) -> None:
        edge = await self._screen.casino.calculator.run(edge_of_shoe, view.rules, view.unseen)
        self._edge = counting.shoe_edge_words(edge)
        self._changed()
