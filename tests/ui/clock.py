"""A clock that stands still until it is told to go on, for a game's pauses and its motion."""

from unittest.mock import Mock, patch

from blackjack_tui.ui.place import FeltPlace
from blackjack_tui.ui.widgets.painted import Painted


class FixedClock:
    """Within `with`, this is the time of an app whose motion is turned on."""

    def __init__(self, app):
        self.now = 0.0
        self._timers = []
        self._patch = patch.object(FeltPlace, "set_timer", self._set_timer)
        app.animation_level = "full"
        app.appearance.clock = lambda: self.now

    def __enter__(self):
        self._patch.start()
        return self

    def __exit__(self, *_):
        self._patch.stop()

    def _set_timer(self, delay, callback):
        self._timers.append((self.now + delay, callback, timer := Mock()))
        return timer

    async def advance(self, pilot, seconds):
        """Let so much time pass, and draw the frame that is then due."""
        end = self.now + seconds
        while due := [timer for timer in self._timers if timer[0] <= end]:
            self._timers.remove(first := min(due, key=lambda timer: timer[0]))
            self.now, callback, timer = first
            if not timer.stop.called and (waiting := callback()):
                await waiting
        self.now = end
        for widget in pilot.app.screen.walk_children(Painted):
            if widget.frames.is_running:
                widget.frames.tick()
        await pilot.pause(0)
