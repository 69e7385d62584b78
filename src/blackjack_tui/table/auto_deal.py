"""Some tables deal the next round by themselves. Their viewers are given time to read a result."""

from blackjack_tui.engine import Phase
from blackjack_tui.table import pacing
from blackjack_tui.table.table import Step, Turn
from blackjack_tui.table.updates import Pause, Update
from blackjack_tui.table.viewer import Viewer


class AutoDealViewer(Viewer):
    """A viewer at a table that never asks "Play again?", but waits a firm `Turn` instead."""

    def next(self) -> Update | None:
        update = super().next()
        # Hurrying the cards spares a result's pause, but once it has begun a key may end it.
        if isinstance(update, Pause) and self.view.phase is Phase.AGAIN:
            return Pause(update.seconds)
        return update

    def pauses_before(self, step: Step, turn: Turn) -> list[Pause]:
        # A screen wipes the result away, so even the quickest pace leaves time to read it.
        if self._animated and step.view.phase is Phase.AGAIN:
            return [Pause(max(turn.seconds * self.options.pace, pacing.LEAST_RESULT), turn.firm)]
        return super().pauses_before(step, turn)
