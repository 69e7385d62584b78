"""The table's wooden edge, which carries any lasting warning."""

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted


class Rail(Painted[str]):
    @staticmethod
    def paint(canvas: Canvas, model: str) -> None:
        canvas.fill(canvas.area, ink(colours.WOOD), "▀")
        if model:
            draw_warning(canvas, 0, model)


def draw_warning(canvas: Canvas, y: int, text: str) -> None:
    warning = shortened(f" {text} ", canvas.width)
    canvas.centre(canvas.area, y, (warning, plaque(colours.PAPER, colours.RED)))
