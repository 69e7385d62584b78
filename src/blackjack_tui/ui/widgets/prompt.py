"""The question being asked, with a field where it needs one."""

from typing import NamedTuple

from rich.cells import cell_len

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, width_of, wrapped
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted


class Asking(NamedTuple):
    question: str
    small_print: tuple[str, ...] = ()
    field: str | None = None
    selected: bool = False  # Typing replaces the field's text.


class Prompt(Painted[Asking]):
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
