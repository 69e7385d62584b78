"""These widgets are the rows of a form: a choice among a few values, or typed text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region
from textual.message import Message
from textual.widgets import Input

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Model, Painted, TargetClicked


class ChoiceValues(NamedTuple):
    """The label and the values of a choice, and which of them is chosen."""

    label: str
    values: Sequence[str] = ()
    chosen: int = 0
    remark: str = ""


@dataclass(frozen=True)
class _Value(Target):
    """This is one of a choice's values."""

    index: int


def _paint_label(canvas: Canvas, label: str, focused: bool, y: int = 0) -> None:
    if focused:
        canvas.write(0, y, f"▸ {label}", ink(colours.GOLD, bold=True))
    else:
        canvas.write(2, y, label, ink(colours.MUTED))


class FormRow(Painted[Model], can_focus=True):
    """The base of a form's row that takes the focus and marks its label when it has it."""

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def watch_disabled(self, disabled: bool) -> None:
        super().watch_disabled(disabled)
        self.repaint()

    def paint_label(self, canvas: Canvas, label: str, y: int = 0) -> None:
        _paint_label(canvas, label, self.has_focus, y)


class Choice(FormRow[ChoiceValues]):
    """A row of values, among which the arrow keys or a click choose."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False, priority=True),
        Binding("right", "step(1)", show=False, priority=True),
    ]

    class Changed(Message):
        """This message says that a choice has a new value."""

        def __init__(self, choice: "Choice") -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, offer: ChoiceValues, indent: int, id: str | None = None) -> None:
        super().__init__(offer, id)
        self.indent = indent

    @property
    def offer(self) -> ChoiceValues:
        assert self.model is not None
        return self.model

    @property
    def value(self) -> str:
        return self.offer.values[self.offer.chosen]

    def choose(self, index: int) -> None:
        if 0 <= index < len(self.offer.values) and index != self.offer.chosen:
            self.show(self.offer._replace(chosen=index))
            self.post_message(self.Changed(self))

    def on_target_clicked(self, message: TargetClicked) -> None:
        if isinstance(message.target, _Value):
            message.stop()
            self.choose(message.target.index)

    def action_step(self, places: int) -> None:
        self.choose(self.offer.chosen + places)

    def paint_value(self, canvas: Canvas, x: int, y: int, index: int, text: str) -> int:
        plain = colours.FAINT if self.disabled else colours.MUTED
        style = ink(plain)
        if index == self.offer.chosen:
            style = plaque(colours.BLACK, colours.GOLD if self.has_focus else plain)
        return canvas.write(x, y, f" {text} ", style)

    def paint(self, canvas: Canvas, model: ChoiceValues) -> None:
        self.paint_label(canvas, model.label)
        widths = [cell_len(value) + 2 for value in model.values]
        x, room, first = self.indent, canvas.width - self.indent - 2, 0
        # A long row slides, with the next value in view.
        while first < model.chosen and sum(widths[first : model.chosen + 2]) > room:
            first += 1
        if first:
            canvas.write(x - 1, 0, "◂", ink(colours.GOLD))
            canvas.mark(Region(x - 1, 0, 1, 1), _Value(first - 1))
        for index in range(first, len(widths)):
            if sum(widths[first : index + 1]) > room and index > model.chosen:
                canvas.write(x, 0, " ▸", ink(colours.GOLD))
                canvas.mark(Region(x, 0, 2, 1), _Value(index))
                return
            start, x = x, self.paint_value(canvas, x, 0, index, model.values[index])
            canvas.mark(Region(start, 0, x - start, 1), _Value(index))
        canvas.write(x + 2, 0, model.remark, ink(colours.FAINT))


class Field(Input):
    """A one-line input without a border."""

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True, max_length=200)
        self.cursor_blink = False


class Label(Painted[str]):
    """The label before a row's fields."""

    def paint(self, canvas: Canvas, model: str) -> None:
        _paint_label(canvas, model, self.screen.focused in self.siblings)


class FieldRow(Horizontal):
    """A form's row of one label and one or more fields."""

    def __init__(self, label: str, *fields: Field) -> None:
        self._label = Label(label)
        super().__init__(self._label, *fields)

    def on_descendant_focus(self) -> None:
        self._label.repaint()

    def on_descendant_blur(self) -> None:
        self._label.repaint()
