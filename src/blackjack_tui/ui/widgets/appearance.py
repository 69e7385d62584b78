"""An app's appearance says which felt its widgets show, and whether and when they move."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from textual.timer import Timer
from textual.widget import Widget

from blackjack_tui.settings.setup import Looks
from blackjack_tui.ui.art.felts import FELTS, GREEN, Felt

_FRAME = 1 / 30  # Seconds.


@dataclass
class Appearance:
    """This is what all the widgets of one app share."""

    looks: Looks = field(default_factory=Looks)
    pace: float = 1.0  # Of the game that is being played.
    clock: Callable[[], float] = time.monotonic
    takes_a_frame: Callable[[], bool] = lambda: True  # A slow link or a busy host may not.

    def felt(self, of_the_place: Felt | None) -> Felt:
        chosen = FELTS.get(self.looks.felt, GREEN)
        return chosen if chosen.for_legibility else of_the_place or chosen


def appearance_of(widget: Widget) -> Appearance:
    """The widgets work in any Textual app, and one that has no appearance gets the usual one."""
    return getattr(widget.app, "appearance", None) or Appearance()


class FrameTimer:
    """A frame timer has a widget drawn for as long as something on it moves, and then rests.

    Each frame is drawn for the time at which it is due, so a dropped frame delays nothing.
    """

    def __init__(self, widget: Widget, draw: Callable[[], None]) -> None:
        self._widget = widget
        self._draw = draw
        self._timer: Timer | None = None
        self._ends = -inf
        self.now = inf  # The time of the frame to draw. At rest, every motion is long over.

    @property
    def is_running(self) -> bool:
        return self._timer is not None

    def may_start(self) -> bool:
        """Say whether a motion may begin, and if so, bring `now` up to date for it."""
        widget, appearance = self._widget, appearance_of(self._widget)
        wanted = (
            appearance.looks.motion and appearance.pace and widget.app.animation_level != "none"
        )
        # From Python 3.12 on, Textual mounts a screen before it is the active one.
        is_covered = widget.screen in widget.app.screen_stack[:-1]
        if not wanted or is_covered or not appearance.takes_a_frame():
            return False
        self.now = appearance.clock()
        return True

    def run_until(self, ends: float) -> None:
        self._ends = ends
        if ends <= self.now:
            self.stop()
        elif not self._timer:
            self._timer = self._widget.set_interval(_FRAME, self.tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.now = None, inf

    def tick(self) -> None:
        appearance = appearance_of(self._widget)
        if (now := appearance.clock()) >= self._ends or not self._widget.screen.is_active:
            self.stop()
        elif appearance.takes_a_frame():
            self.now = now
        else:
            return
        self._draw()
