"""The player of a daily shoe, who gets no help until the end."""

from blackjack_tui.choices.setup import Options
from blackjack_tui.engine import Phase
from blackjack_tui.engine.money import money
from blackjack_tui.narration.story import THANKS
from blackjack_tui.table import pacing
from blackjack_tui.table.daily.deals import ROUNDS, RULES
from blackjack_tui.table.daily.score import Score
from blackjack_tui.table.daily.table import DailyTable
from blackjack_tui.table.table import Step, Turn
from blackjack_tui.table.updates import Pause, Update
from blackjack_tui.table.viewer import Viewer

NO_HELP = "The daily shoe is played without help: the review comes at the end."
ABOUT = f"{ROUNDS} rounds at {money(RULES.min_bet)}, scored on your decisions and not your luck."


class DailyViewer(Viewer):
    def __init__(self, table: DailyTable, options: Options, animated: bool, new: bool) -> None:
        super().__init__(table, frozenset([0]), options, animated, new)
        self.coach.refusal = NO_HELP
        self.day = table.day
        self._daily = table

    @property
    def score(self) -> Score | None:
        """None until the end."""
        return self._daily.score

    @property
    def greeting(self) -> list[str]:
        if self._daily.practice:
            return [ABOUT, "This is practice: only the first try on the day itself counts."]
        return [ABOUT]

    @property
    def progress(self) -> str:
        return f"Round {self.view.round} of {ROUNDS}"

    def next(self) -> Update | None:
        update = super().next()
        # Hurrying the cards spares a result's pause, but once it has begun a key may end it.
        if isinstance(update, Pause) and self.view.phase is Phase.AGAIN:
            return Pause(update.seconds)
        return update

    def prepare(self) -> None:
        """The score will need the chart."""
        self._table.calculator.chart(self.view.rules)

    def leave(self) -> list[str]:
        super().leave()
        lines = [self.warning] if self.warning else []
        if self.score:
            return [*lines, *self.score.to_paste]
        if self.is_saved:
            lines.append(
                f"Saved as game {self.game}. To come back: blackjack-tui --game {self.game}"
            )
        return [*lines, THANKS]

    def _wait_for(self, step: Step, turn: Turn) -> list[Pause]:
        # A screen wipes the result away, so even the quickest pace leaves time to read it.
        if self._animated and step.view.phase is Phase.AGAIN:
            return [Pause(max(turn.seconds * self.options.pace, pacing.LEAST_RESULT), turn.firm)]
        return super()._wait_for(step, turn)
