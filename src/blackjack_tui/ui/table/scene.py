"""Everything that the table's screen shows at one moment."""

from typing import NamedTuple

from blackjack_tui.coach.advice import Advice
from blackjack_tui.engine import View
from blackjack_tui.text.story import Line
from blackjack_tui.ui.widgets.prompt import Asking


class SideBetSpot(NamedTuple):
    """A side bet's place, while it can still be changed."""

    key: str
    letter: str
    cents: int
    focused: bool


class PendingBet(NamedTuple):
    """A bet that is still being put together."""

    boxes: tuple[int, ...]
    focus: int | None  # The box that typing changes.
    spots: tuple[SideBetSpot, ...]
    rack: tuple[int, ...]
    chip: int  # The one in hand.


class Words(NamedTuple):
    warning: str
    log: tuple[Line, ...]
    advice: Advice | None
    asking: Asking


class Scene(NamedTuple):
    view: View
    words: Words
    slip: PendingBet | None = None
    counts: tuple[str, ...] = ()
    shuffled: bool = False  # Since the last round.
    bare: bool = False  # For a counter: no totals, and only the tray tells how deep the shoe is.

    def boxes_of(self, seat: int) -> int:
        if self.view.seats[seat].away:
            return 0
        if self.slip and seat == self.view.turn:
            return len(self.slip.boxes)
        return 1 + max((hand.box for hand in self.view.hands[seat]), default=0)
