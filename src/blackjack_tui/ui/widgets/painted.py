"""The base of every widget that draws itself."""

from typing import Generic, TypeVar

from textual import events
from textual.color import BLACK
from textual.geometry import Region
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


class Covered(Widget):
    """A container that its children fill, and so has nothing of its own to draw."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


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
        if self._canvas:  # Otherwise a paint is on its way already.
            self._canvas = None
            self.refresh()

    def set_height(self, rows: int) -> None:
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def clicked(self, key: str) -> None:
        self.post_message(KeyClicked(key))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own pass for borders and padding would take most of a frame, and none is used.
        size = self.region.size
        if self._canvas is None or self._canvas.area.size != size:
            self._canvas = Canvas(*size, self.ground)
            if self.model is not None:
                self.paint(self._canvas, self.model)
            self._strips = self._canvas.strips()
            for line_filter in self.app.get_line_filters():
                self._strips = [strip.apply_filter(line_filter, BLACK) for strip in self._strips]
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def on_click(self, event: events.Click) -> None:
        if self._canvas and (key := self._canvas.key_at(event.x, event.y)):
            event.stop()
            self.clicked(key)
