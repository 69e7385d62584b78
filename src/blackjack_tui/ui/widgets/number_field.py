"""A question whose answer is a number: a count, decks or dollars."""

from collections.abc import Callable

from blackjack_tui.engine import InputError
from blackjack_tui.ui.widgets.prompt import Asking

NUMBER_KEYS = (("enter", "Answer"), ("up", "More"), ("down", "Less"))
_LONGEST = 12


class NumberField:
    def __init__(self, question: str, read: Callable[[str], float], step: float = 1) -> None:
        """`read` refuses what is no answer by raising `InputError`."""
        self._question, self._read, self._step = question, read, step
        self._typed = ""

    @property
    def asking(self) -> Asking:
        return Asking(self._question, field=self._typed)

    def press(self, key: str) -> float | None:
        """The answer, once Enter is pressed on one that can be read."""
        match key:
            case "enter":
                typed, self._typed = self._typed, ""
                return self._read(typed)
            case "backspace":
                self._typed = self._typed[:-1]
            case "up" | "down":
                step = self._step if key == "up" else -self._step
                stepped = f"{round(self._read(self._typed or '0') + step, 2):z.12g}"
                self._read(stepped)  # There are no decks or dollars below 0.
                self._typed = stepped
            case _ if len(key) == 1 and (self._typed or key in "0123456789+-.,$"):
                self.type(key)  # A slip is kept, so that "1e2" is refused and not taken for 12.
            case _:
                raise InputError("The answer is a number: type it, then press Enter.")
        return None

    def type(self, text: str) -> None:
        self._typed = (self._typed + text)[:_LONGEST]
