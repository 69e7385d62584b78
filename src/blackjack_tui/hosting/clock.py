"""The clock that runs while others are waiting."""

import threading
import time
from collections.abc import Callable, Hashable


class Clock:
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
