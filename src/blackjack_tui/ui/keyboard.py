"""The filter through which every key and click passes, so that a held key answers once.

Most terminals send a held key as more presses, and never say that it was let go. So a key that
could be the first repeat is held back for a moment, and dropped if more follow. A terminal with
kitty's keyboard protocol reports repeats and releases, and there no key is held back.
"""

import re
from math import inf
from string import ascii_lowercase

from textual.events import Key

# By default a held key repeats every 0.09 s on macOS, and every 0.04 s or less elsewhere.
HOLD_BACK = 0.1
_SLOW_REPEAT = 0.13  # No finger presses a key a third time as soon as this.
_LATE_REPEAT = 0.23  # Once a key is known to be held, a repeat may come as late as this.
_DOUBLE_CLICK = 0.23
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


# The letters that the Russian, Greek and Hebrew layouts put on the keys from A to Z.
_LAYOUTS = (
    "фисвуапршолдьтщзйкыегмцчня",
    "αβψδεφγηιξκλμνοπ;ρστθωςχυζ",
    "שנבגקכעיןחלךצמםפ/רדאוה'סטז",
)
_LATIN = {
    letter: latin
    for layout in _LAYOUTS
    for letter, latin in zip(layout, ascii_lowercase, strict=True)
    if letter.isalpha()
}

# https://sw.kovidgoyal.net/kitty/keyboard-protocol/
_KITTY_KEY = re.compile(
    r"\x1b\[(?P<code>\d+)(?::\d*(?::(?P<base>\d+))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<event>[123]))?)?(?P<rest>(?:;[\d:]*)?[u~A-FHPQS])"
)
_CTRL = 4


class KeyRepeat(Key):
    """A repeat of a held key, which the terminal has reported as such."""


class KeyRelease(Key):
    """The terminal's report that a key was let go."""


def simplify_kitty_key(sequence: str) -> tuple[str, type[Key]]:
    """Return a key's sequence without the fields that Textual cannot read, and its kind of event.

    With Ctrl, a letter of another alphabet becomes the key that a US layout has in its place.
    """
    if not (found := _KITTY_KEY.fullmatch(sequence)):
        return sequence, Key
    code, modifiers, event = found["code"], found["modifiers"] or "", found["event"]
    if found["base"] and int(code) > 127 and (int(modifiers or 1) - 1) & _CTRL:
        code = found["base"]
    elif event is None and ":" not in sequence.partition(";")[0]:
        return sequence, Key
    kind = {"2": KeyRepeat, "3": KeyRelease}.get(event, Key)
    return f"\x1b[{code};{'' if modifiers == '1' else modifiers}{found['rest']}", kind


def in_latin(name: str) -> str:
    """Return the name of a key with Ctrl as on a US layout, if the terminal has not done so."""
    modifiers, plus, letter = name.rpartition("+")
    return modifiers + plus + _LATIN.get(letter, letter) if "ctrl" in modifiers else name


def is_modifier(key: Key) -> bool:
    """Say whether this is a modifier or a lock key, which means nothing by itself."""
    return key.key.rpartition("+")[2] in _MODIFIERS


class Keyboard:
    """Tells a held key from a pressed one. Its methods give the keys to act on now, in order."""

    def __init__(self) -> None:
        self.held_back: Key | None = None
        self._last: Key | None = None
        self._repeats_within = 0.0  # The same key again within so many seconds is a repeat.

    def press(self, key: Key, is_text: bool = False) -> list[Key]:
        """Take a press, or a report of a repeat or a release."""
        if isinstance(key, KeyRelease):
            self._last = None
            return self.release()
        if isinstance(key, KeyRepeat):
            return [key.copy()] if is_text or key.key in _MAY_REPEAT else []
        gap = inf if is_text else self._since_last(key)
        self._last = key
        due = self.release()
        if gap < self._repeats_within:
            self._repeats_within = _LATE_REPEAT
            return []
        if gap < _FIRST_DELAY:
            self.held_back, self._repeats_within = key, _SLOW_REPEAT
            return due
        self._repeats_within = 0
        return [*due, key]

    def click(self, key: Key) -> list[Key]:
        """A double click is one click."""
        gap, self._last = self._since_last(key), key
        return self.release() if gap < _DOUBLE_CLICK else [*self.release(), key]

    def release(self) -> list[Key]:
        held, self.held_back = self.held_back, None
        return [held] if held else []

    def _since_last(self, key: Key) -> float:
        if not self._last or self._last.key != key.key or key.key in _MAY_REPEAT:
            return inf
        return key.time - self._last.time
