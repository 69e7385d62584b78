"""A limit on how fast somebody may do something."""

import time


class Allowance:
    """It refills at a steady rate."""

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
