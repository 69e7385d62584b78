"""A question whose answer is a count."""

from blackjack_tui.engine import InputError
from blackjack_tui.training.counting import parse_count
from blackjack_tui.ui.widgets.prompt import Asking

COUNT_KEYS = (("enter", "Answer"), ("up", "More"), ("down", "Less"))


class CountField:
    def __init__(self, question: str, whole: bool = True) -> None:
        self._question = question
        self._whole = whole
        self._text = ""

    @property
    def asking(self) -> Asking:
        return Asking(self._question, field=self._text)

    def press(self, key: str) -> float | None:
        """The answer, once Enter is pressed on a good one."""
        if key == "enter":
            typed, self._text = self._text, ""
            return parse_count(typed, self._whole)
        if key == "backspace":
            self._text = self._text[:-1]
        elif key in ("up", "down"):
            step = 1 if key == "up" else -1
            self._text = f"{parse_count(self._text or '0', self._whole) + step:+zg}"
        elif key in tuple("0123456789+-.,") or (len(key) == 1 and self._text):
            # A slip is kept, so that "1e2" is refused and not taken for 12.
            self.type(key)
        else:
            raise InputError("The answer is a count: type a number, like 3 or -2.")
        return None

    def type(self, text: str) -> None:
        self._text = (self._text + text)[:8]
