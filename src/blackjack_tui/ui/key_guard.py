"""A held key never answers for someone else."""

_REPEAT_GAP = 0.1  # No finger presses one key twice this fast.
_REPEAT_DELAY = 0.7  # Keyboards wait up to 0.66 s before they repeat.


class KeyGuard:
    def __init__(self) -> None:
        self._last = ("", 0.0)
        self._spent = ("", 0.0)

    def lets_through(self, key: str, now: float) -> bool:
        (last_key, last_time), self._last = self._last, (key, now)
        if key == last_key and now - last_time < _REPEAT_GAP:
            return False
        return not (key == self._spent[0] and now - self._spent[1] < _REPEAT_DELAY)

    def spend(self) -> None:
        """The key just let through has ended a hand or answered an offer."""
        self._spent = self._last
