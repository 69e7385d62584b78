"""The base of every widget that draws itself."""

from typing import Generic, TypeVar

from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import NIGHT

Model = TypeVar("Model")


class KeyClicked(Message):
    """Keys and clicks share one path."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Painted(Widget, Generic[Model]):
    """Draws a model, again only when that or the size changes, and never asks for a layout."""

    ALLOW_SELECT = False
    ground = NIGHT

    def __init__(self, model: Model | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model
        self._canvas: Canvas | None = None
        self._strips: list[Strip] = []

    def show(self, model: Model | None) -> None:
        if model != self.model:
            self.model = model
            self.repaint()

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def set_height(self, rows: int) -> None:
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def clicked(self, key: str) -> None:
        self.post_message(KeyClicked(key))

    def render_line(self, y: int) -> Strip:
        # The first line asked for settles the size, since looking that up is slow.
        if self._canvas is None or (y == 0 and self._canvas.area.size != self.size):
            self._canvas = Canvas(*self.size, self.ground)
            if self.model is not None:
                self.paint(self._canvas, self.model)
            self._strips = self._canvas.strips()
        return self._strips[y] if y < len(self._strips) else Strip.blank(self._canvas.width)

    def on_click(self, event: events.Click) -> None:
        if self._canvas and (key := self._canvas.key_at(event.x, event.y)):
            event.stop()
            self.clicked(key)
