"""A scene is everything that the table widget shows at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.engine import View
from blackjack_tui.ui.art.canvas import Target


@dataclass(frozen=True)
class ChipTarget(Target):
    """This is a chip in the rack."""

    cents: int


@dataclass(frozen=True)
class BoxTarget(Target):
    """This is a box whose bet can still be changed."""

    box: int


class SideBetSpot(NamedTuple):
    """This is a side bet's place on the felt, while its stake can still be changed."""

    key: str
    letter: str
    cents: int
    focused: bool


class PendingBet(NamedTuple):
    """This is a bet that the player is still putting together."""

    boxes: tuple[int, ...]
    focus: int | None  # The box that typing changes.
    spots: tuple[SideBetSpot, ...]
    rack: tuple[int, ...]
    chip: int  # The one in hand.
    unlisted: frozenset[str] = frozenset()  # The keys that a beginner is not shown yet.


class Scene(NamedTuple):
    """A scene is a view of a game, with the extras that a live game may add to it."""

    view: View
    pending_bet: PendingBet | None = None  # Of the seat whose turn it is.
    count_lines: tuple[str, ...] = ()  # They take the place of the print on the right.
    shuffled: bool = False  # Since the last round.
    hide_totals: bool = False  # For a counter, who also has only the tray to judge the shoe by.
    hide_rules: bool = False  # For a learner, who has yet to hear how the dealer plays.
    shuffling: bool = False  # Just now.

    def boxes_of(self, seat: int) -> int:
        if self.view.seats[seat].away:
            return 0
        if self.pending_bet and seat == self.view.turn:
            return len(self.pending_bet.boxes)
        return 1 + max((hand.box for hand in self.view.hands[seat]), default=0)
