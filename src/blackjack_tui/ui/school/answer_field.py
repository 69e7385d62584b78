"""The answer to a counting drill's question, as it is typed: a count, decks or dollars."""

from blackjack_tui.engine import InputError
from blackjack_tui.training.count_drill import Question, Verdict
from blackjack_tui.ui.widgets.prompt import Asking

_LONGEST = 12


class AnswerField:
    def __init__(self, question: Question) -> None:
        self._question = question
        self._typed = ""

    @property
    def asking(self) -> Asking:
        return Asking(self._question.text, field=self._typed)

    def press(self, key: str) -> Verdict | None:
        """The verdict, once Enter is pressed on an answer that can be read."""
        question = self._question
        match key:
            case "enter":
                typed, self._typed = self._typed, ""
                return question.judge(question.read(typed))
            case "backspace":
                self._typed = self._typed[:-1]
            case "up" | "down":
                step = question.step if key == "up" else -question.step
                stepped = f"{round(question.read(self._typed or '0') + step, 2):z.12g}"
                question.read(stepped)  # There are no decks or dollars below 0.
                self._typed = stepped
            case _ if len(key) == 1 and (self._typed or key in "0123456789+-.,$"):
                self.type(key)  # A slip is kept, so that "1e2" is refused and not taken for 12.
            case _:
                raise InputError("The answer is a number: type it, then press Enter.")
        return None

    def type(self, text: str) -> None:
        self._typed = (self._typed + text)[:_LONGEST]
