"""A hosted table limits how long a player may take, and how fast a guest may send."""

import threading
import time
from collections.abc import Callable, Hashable


class RateLimit:
    """A limit on how fast something may be used: `most` at once, refilled at a steady rate."""

    def __init__(self, most: float, a_second: float) -> None:
        self._most, self._a_second = most, a_second
        self._left, self._at = most, time.monotonic()

    def take(self, amount: float) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._a_second), now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Clock:
    """The countdown that runs while others are waiting for an answer."""

    def __init__(self, seconds: float, time_up: Callable[[Hashable], None]) -> None:
        """`time_up` is called from a thread, with what the clock was running for."""
        self.seconds = seconds
        self.running_for: Hashable = None
        self._time_up = time_up
        self._deadline = 0.0
        self._timer: threading.Timer | None = None

    @property
    def left(self) -> float | None:
        return None if self.running_for is None else max(0, self._deadline - time.monotonic())

    def run_for(self, question: Hashable) -> bool:
        """None stops it, and the same question again leaves it running. Says if it started."""
        if question == self.running_for or not self.seconds:
            return False
        if self._timer:
            self._timer.cancel()
        self._deadline, self.running_for = time.monotonic() + self.seconds, question
        if question is not None:
            self._timer = threading.Timer(self.seconds, self._time_up, [question])
            self._timer.daemon = True
            self._timer.start()
        return question is not None
