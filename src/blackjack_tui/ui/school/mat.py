"""A bare piece of felt for the drills, with groups of cards in rows."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES, Face, draw_fan, largest_fit
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class Group(NamedTuple):
    caption: str
    faces: Sequence[Face]


class Mat(Painted[Sequence[Sequence[Group]] | str]):
    """Text in place of the rows is printed in the middle."""

    ground = colours.FELT

    def paint(self, canvas: Canvas, model: Sequence[Sequence[Group]] | str) -> None:
        style = ink(colours.CREAM, self.ground, bold=True)
        if isinstance(model, str):
            lines = model.splitlines()
            for index, line in enumerate(lines):
                y = canvas.height // 2 - len(lines) + 2 * index + 1
                canvas.centre(canvas.area, y, (line, style))
            return
        height = canvas.height // len(model)
        width = min(44, canvas.width // max(map(len, model)))
        most = max((group.faces for row in model for group in row), key=len)
        size = largest_fit(most, SIZES[0], width - 2, height - 2) or SIZES[-1]
        for row, groups in enumerate(model):
            top = row * height + (height - size.height + 1) // 2
            left = (canvas.width - width * len(groups)) // 2
            for place, group in enumerate(groups):
                area = Region(left + place * width + 1, top, width - 2, size.height)
                canvas.centre(area, top - 1, (group.caption, style))
                draw_fan(canvas, area, group.faces, size)
