"""These widgets only show text: a title, a list of figures, a log and a warning."""

from collections.abc import Iterable, Sequence

from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import NetText
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted


class Title(Painted[tuple[str, str]]):
    """The top line of a screen, with its name and a word on what it shows."""

    def paint(self, canvas: Canvas, model: tuple[str, str]) -> None:
        x = canvas.write(1, 0, model[0], ink(colours.GOLD, bold=True))
        if model[1]:
            canvas.write(x, 0, shortened(f" · {model[1]}", canvas.width - x), ink(colours.MUTED))


class FigureList(Painted[Sequence[tuple[str, str]]]):
    """Labels on the left and their values on the right. A label with no value is a heading."""

    def paint(self, canvas: Canvas, model: Sequence[tuple[str, str]]) -> None:
        for y, (label, value) in enumerate(model):
            net = value.cents if isinstance(value, NetText) else 0
            style = ink(colours.of_net(net) if net else colours.CREAM, bold=True)
            end = canvas.right(canvas.width - 2, y, (value, style))
            style = ink(colours.MUTED) if value else ink(colours.SKY, bold=True)
            canvas.write(1, y, shortened(label, max(2, end - 2)), style)


_KEPT = 30
_COLOURS = {
    Tone.PLAIN: colours.MUTED,
    Tone.NEWS: colours.SKY,
    Tone.WIN: colours.WIN,
    Tone.LOSS: colours.LOSS,
}


class Log(Painted[tuple[Line, ...]]):
    """The last few things that happened."""

    def add(self, lines: Iterable[Line]) -> None:
        self.show((*(self.model or ()), *lines)[-_KEPT:])

    @staticmethod
    def paint(canvas: Canvas, model: tuple[Line, ...]) -> None:
        rows = [
            (text, _COLOURS[line.tone])
            for line in model[-canvas.height :]
            for text in wrapped(line.text, canvas.width - 2)
        ][-canvas.height :]
        for y, (text, colour) in enumerate(rows):
            canvas.write(1, y, text, ink(colour))


class Rail(Painted[str]):
    """The table's wooden edge, which carries any lasting warning."""

    @staticmethod
    def paint(canvas: Canvas, model: str) -> None:
        canvas.fill(canvas.area, ink(colours.WOOD), "▀")
        if model:
            draw_warning(canvas, 0, model)


def draw_warning(canvas: Canvas, y: int, text: str) -> None:
    warning = shortened(f" {text} ", canvas.width)
    canvas.centre(canvas.area, y, (warning, plaque(colours.PAPER, colours.RED)))
