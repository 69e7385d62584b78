"""The top line of a screen: its name, and a word on what it shows."""

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class Title(Painted[tuple[str, str]]):
    def paint(self, canvas: Canvas, model: tuple[str, str]) -> None:
        x = canvas.write(1, 0, model[0], ink(colours.GOLD, bold=True))
        if model[1]:
            canvas.write(x, 0, shortened(f" · {model[1]}", canvas.width - x), ink(colours.MUTED))
