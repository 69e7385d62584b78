"""A list to walk through, which draws only the rows in view."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class Row(NamedTuple):
    text: str
    tail: str = ""
    tail_colour: str = colours.MUTED


class Rows(Painted[Sequence[Row]]):
    """A click picks a row, and a click on the picked row stands for Enter."""

    cursor = 0

    def __init__(self, empty: str) -> None:
        super().__init__()
        self._empty = empty

    def move(self, key: str) -> bool:
        """Whether the key was one that moves the cursor."""
        page = max(1, self.size.height)
        step = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(key)
        if step:
            self.pick(self.cursor + step)
        return bool(step)

    def pick(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.model or ()) - 1))
        self.repaint()

    def clicked(self, key: str) -> None:
        if key == str(self.cursor):
            super().clicked("enter")
        else:
            self.pick(int(key))

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        super().clicked("down")

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        super().clicked("up")

    def paint(self, canvas: Canvas, model: Sequence[Row]) -> None:
        if not model:
            canvas.write(3, 0, self._empty, ink(colours.MUTED))
        first = self.cursor - self.cursor % max(1, canvas.height)
        for y, row in enumerate(model[first : first + canvas.height]):
            picked = first + y == self.cursor
            ground = colours.SLATE if picked else self.ground
            line = Region(1, y, canvas.width - 2, 1)
            canvas.fill(line, ink(ground, ground))
            canvas.write(1, y, "▸" * picked, ink(colours.GOLD, ground))
            end = canvas.right(line.right - 1, y, (row.tail, ink(row.tail_colour, ground)))
            canvas.write(3, y, shortened(row.text, end - 4), ink(colours.CREAM, ground, picked))
            canvas.mark(line, str(first + y))
