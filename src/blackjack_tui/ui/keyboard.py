"""The filter through which every key and click passes, so that a held key answers once.

A terminal sends a held key as more presses, and never says that it was let go. So a key that
could be the first repeat is held back for a moment, and dropped if more follow.
"""

from math import inf

from textual.events import Key

HOLD_BACK = 0.23  # Repeats come at least six a second, and deliberate presses 0.3 s apart.
_FIRST_DELAY = 1.05  # The longest that a keyboard waits before it repeats.
_MAY_REPEAT = {
    *"0123456789",
    *("up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab"),
    *("backspace", "ctrl+c"),
}

# Terminals with kitty's protocol report these keys by themselves.
_MODIFIERS = {
    *(
        f"{side}_{name}"
        for side in ("left", "right")
        for name in ("shift", "control", "alt", "super", "hyper", "meta")
    ),
    *("iso_level3_shift", "iso_level5_shift", "caps_lock", "num_lock", "scroll_lock"),
}


def is_modifier(key: Key) -> bool:
    """Say whether this is a modifier or a lock key, which means nothing by itself."""
    return key.key.rpartition("+")[2] in _MODIFIERS


class Keyboard:
    """Tells a held key from a pressed one. Its methods give the keys to act on now, in order."""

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
