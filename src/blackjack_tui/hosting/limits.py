"""A hosted table limits how long a player may take, and how fast a guest may send."""

import threading
import time
from collections.abc import Callable, Hashable


class RateLimit:
    """A limit on how fast something may be used: `most` at once, refilled at a steady rate."""

    def __init__(self, most: float, a_second: float, within: "RateLimit | None" = None) -> None:
        """Whatever is spent counts against the limit that this one is `within` as well."""
        self._within = within
        self._most, self._a_second = most, a_second
        self._left, self._at = most, time.monotonic()

    def has(self, amount: float) -> bool:
        self.spend(0)
        return amount <= self._left

    def take(self, amount: float) -> bool:
        """Use so much if it is left, and say whether it was."""
        if not self.has(amount):
            return False
        self._left -= amount
        return True

    def spend(self, amount: float) -> float:
        """Use so much even if it is not left, and give the seconds until the debt is paid."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._a_second) - amount
        self._at = now
        return max(
            0, -self._left / self._a_second, self._within.spend(amount) if self._within else 0
        )


class ResponsiveTime:
    """A count of seconds that stands still while the server is too busy to read anyone's keys.

    The server calls `beat` every `BEAT` seconds. Until the first call, all time counts.
    """

    BEAT = 0.1

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None  # The count at the last beat, and its moment.

    def beat(self) -> None:
        self._last = (self.now(), time.monotonic())

    def now(self) -> float:
        if not (last := self._last):
            return time.monotonic()
        return last[0] + min(time.monotonic() - last[1], 2 * self.BEAT)


class Clock:
    """The countdown that runs while others are waiting for an answer."""

    def __init__(
        self, seconds: float, time_up: Callable[[Hashable], None], now: Callable[[], float]
    ) -> None:
        """`time_up` is called from a thread, with what the clock was running for."""
        self.seconds = seconds
        self.running_for: Hashable = None
        self._time_up = time_up
        self._now = now
        self._deadline = 0.0
        self._stopped = threading.Event()

    @property
    def left(self) -> float | None:
        return None if self.running_for is None else max(0, self._deadline - self._now())

    def run_for(self, question: Hashable) -> bool:
        """None stops it, and the same question again leaves it running. Says if it started."""
        if question == self.running_for or not self.seconds:
            return False
        self._stopped.set()
        self._deadline, self.running_for = self._now() + self.seconds, question
        if question is not None:
            self._stopped = threading.Event()
            run = (question, self._deadline, self._stopped)
            threading.Thread(target=self._count_down, args=run, daemon=True).start()
        return question is not None

    def _count_down(self, question: Hashable, deadline: float, stopped: threading.Event) -> None:
        while (left := deadline - self._now()) > 0:
            if stopped.wait(max(left, 0.02)):
                return
        self._time_up(question)
