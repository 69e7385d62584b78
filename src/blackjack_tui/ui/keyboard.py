"""A held key answers once.

A terminal sends a held key as more presses, and never says that it was let go. So a key that
could be the first repeat is held back for a moment, and dropped if more follow.
"""

import re
from codecs import getincrementaldecoder
from math import inf

from textual.events import Key

HOLD_BACK = 0.23  # Repeats come at least six a second, and deliberate presses 0.3 s apart.
_FIRST_DELAY = 1.05  # The longest that a keyboard waits before it repeats.
_MAY_REPEAT = {
    *"0123456789",
    *("up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab"),
    *("backspace", "ctrl+c"),
}


class Keyboard:
    """Each method gives the keys that are now to be acted on, in order."""

    def __init__(self) -> None:
        self.held_back: Key | None = None
        self._last: Key | None = None
        self._repeating = False

    def press(self, key: Key, is_text: bool = False) -> list[Key]:
        gap = inf if is_text else self._since_last(key)
        self._last = key
        self._repeating = gap < HOLD_BACK and (self._repeating or bool(self.held_back))
        due = self.release()
        if self._repeating:
            return []
        if gap < _FIRST_DELAY:
            self.held_back = key
            return due
        return [*due, key]

    def click(self, key: Key) -> list[Key]:
        """A double click is one click, except on a chip."""
        gap, self._last = self._since_last(key), key
        return (
            self.release()
            if gap < HOLD_BACK and not key.key.startswith("chip")
            else [*self.release(), key]
        )

    def release(self) -> list[Key]:
        held, self.held_back = self.held_back, None
        return [held] if held else []

    def _since_last(self, key: Key) -> float:
        if not self._last or self._last.key != key.key or key.key in _MAY_REPEAT:
            return inf
        return key.time - self._last.time


# An old terminal reports the mouse in three raw bytes, which Textual does not understand.
_OLD_MOUSE = re.compile(rb"\x1b\[M.{3}", re.DOTALL)
_OLD_MOUSE_BEGUN = re.compile(rb"\x1b\[M.{0,2}\Z", re.DOTALL)


class KeyDecoder:
    """Bytes to text, without whatever is not UTF-8, and without harm to the keys around it."""

    def __init__(self) -> None:
        self._utf8 = getincrementaldecoder("utf-8")("ignore")
        self._begun = b""

    def decode(self, data: bytes) -> str:
        data = _OLD_MOUSE.sub(b"", self._begun + data)
        begun = _OLD_MOUSE_BEGUN.search(data)
        self._begun = begun[0] if begun else b""
        return self._utf8.decode(data.removesuffix(self._begun))
