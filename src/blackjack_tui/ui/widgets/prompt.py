"""The question being asked, and the line on which its answer is typed."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len

from blackjack_tui.engine import InputError
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, width_of, wrapped
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

NUMBER_KEYS = (("enter", "Answer"), ("up", "More"), ("down", "Less"))
ERASING_KEYS = ("backspace", "ctrl+u", "ctrl+w")


class Asking(NamedTuple):
    """A question as it is shown, with what has been typed so far if it has a field."""

    question: str
    small_print: tuple[str, ...] = ()
    field: str | None = None
    selected: bool = False  # Typing replaces the field's text.


class Prompt(Painted[Asking]):
    """The widget that shows a question."""

    @staticmethod
    def paint(canvas: Canvas, model: Asking) -> None:
        lines = prompt_lines(model, canvas.width)
        for y, spans in enumerate(lines, canvas.height - len(lines)):
            canvas.write_spans(1, y, spans)


def prompt_lines(model: Asking, width: int) -> list[list[Span]]:
    room = max(20, width - 2)
    lines = [
        [(row, ink(colours.PINK))] for text in model.small_print for row in wrapped(text, room)
    ]
    lines += [[(row, ink(colours.CREAM, bold=True))] for row in wrapped(model.question, room)]
    if model.field is not None:
        box = ink(colours.CREAM, colours.SLATE, bold=True)
        field = [
            (" ", box),
            (model.field, plaque(colours.BLACK, colours.CREAM) if model.selected else box),
            ("▏".ljust(max(2, 9 - cell_len(model.field))), ink(colours.GOLD, colours.SLATE)),
        ]
        if width_of(lines[-1]) + width_of(field) < room:
            lines[-1] += [(" ", ink(colours.CREAM)), *field]
        else:
            lines.append(field)
    return lines


class TypedLine:
    """A line of text that is being typed where Textual's `Input` cannot be used.

    On the felt and in the rules editor a key may be a command or text, and the screen decides
    which. It hands the text's keys to this class, and paints the result itself.
    """

    def __init__(self, longest: int, text: str = "") -> None:
        self.text = text
        self.selected = False  # The next key replaces all of the text.
        self._longest = longest

    def press(self, key: str) -> bool:
        """Type or erase with a key, and say whether it was one that does so."""
        if key in ERASING_KEYS:
            last_word = self.text.rstrip().rfind(" ") + 1
            kept = {"backspace": -1, "ctrl+u": 0, "ctrl+w": last_word}[key]
            self.text, self.selected = "" if self.selected else self.text[:kept], False
        elif len(key) == 1 or key == "space":
            self.type(" " if key == "space" else key)
        else:
            return False
        return True

    def type(self, text: str) -> None:
        typed = text if self.selected else self.text + text
        self.text, self.selected = typed[: self._longest], False


class NumberField(TypedLine):
    """A question whose answer is a number: a count, decks or dollars."""

    def __init__(self, question: str, read: Callable[[str], float], step: float = 1) -> None:
        """`read` refuses what is no answer by raising `InputError`."""
        super().__init__(longest=12)
        self._question, self._read, self._step = question, read, step

    @property
    def asking(self) -> Asking:
        return Asking(self._question, field=self.text)

    def answer(self, key: str) -> float | None:
        """Take a key, and give the number once Enter is pressed on one that can be read."""
        if key == "enter":
            typed, self.text = self.text, ""
            return self._read(typed)
        if key in ("up", "down"):
            step = self._step if key == "up" else -self._step
            stepped = f"{round(self._read(self.text or '0') + step, 2):z.12g}"
            self._read(stepped)  # There are no decks or dollars below 0.
            self.text = stepped
        # A wrong key after the first is kept, so that "1e2" is refused and not taken for 12.
        elif key in (*ERASING_KEYS, *"0123456789+-.,$") or (self.text and len(key) == 1):
            self.press(key)
        else:
            raise InputError("The answer is a number: type it, then press Enter.")
        return None
