"""Labels on the left, values on the right."""

from collections.abc import Sequence

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_SIGNS = {"+": colours.WIN, "-": colours.LOSS}


class FigureList(Painted[Sequence[tuple[str, str]]]):
    """A label with no value is a heading."""

    def paint(self, canvas: Canvas, model: Sequence[tuple[str, str]]) -> None:
        for y, (label, value) in enumerate(model):
            sign = "" if value == "+$0" else value[:1]
            style = ink(_SIGNS.get(sign, colours.CREAM), bold=True)
            end = canvas.right(canvas.width - 2, y, (value, style))
            style = ink(colours.MUTED) if value else ink(colours.SKY, bold=True)
            canvas.write(1, y, shortened(label, max(2, end - 2)), style)
