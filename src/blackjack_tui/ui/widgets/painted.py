"""These are the base classes of the widgets that draw or arrange themselves."""

from typing import Generic, TypeVar

from textual import events
from textual.color import BLACK
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import NIGHT

Model = TypeVar("Model")

FOUR_COLOURS = "-four-colours"  # A class of the app's, like a theme.


class KeyClicked(Message):
    """A click that stands for a key, so that keys and clicks share one path."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Covered(Widget):
    """A container that its children fill, and so has nothing of its own to draw."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class Painted(Widget, Generic[Model]):
    """A widget that draws a model, and draws again only when the model or its size changes."""

    ALLOW_SELECT = False
    ground = NIGHT

    def __init__(self, model: Model | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, model: Model | None) -> None:
        if model != self.model:
            self.model = model
            self.repaint()

    def repaint(self) -> None:
        """Only what has changed goes to the terminal."""
        if (old := self._canvas) and self.is_attached:  # Otherwise a paint is on its way already.
            changes = self._paint_anew(old.area.size).changes_from(old)
            for y in (y for region in changes for y in region.line_range):
                self._strips.pop(y, None)
            if changes:
                self.refresh(*changes)

    def set_height(self, rows: int) -> None:
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def clicked(self, key: str) -> None:
        self.post_message(KeyClicked(key))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own pass for borders and padding would take most of a frame, and none is used.
        canvas, size = self._canvas, self.region.size
        if canvas is None or canvas.area.size != size:
            canvas = self._paint_anew(size)
            self._strips.clear()
        rows = range(crop.y, min(crop.bottom, canvas.height))
        return [self._strip(canvas, y).crop(crop.x, crop.right) for y in rows]

    def _paint_anew(self, size: Size) -> Canvas:
        canvas = self._canvas = Canvas(*size, self.ground)
        canvas.four_colours = self.app.has_class(FOUR_COLOURS)
        if self.model is not None:
            self.paint(canvas, self.model)
        return canvas

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            strip = canvas.strip(y)
            for line_filter in self.app.get_line_filters():
                strip = strip.apply_filter(line_filter, BLACK)
            self._strips[y] = strip
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        if self._canvas and (key := self._canvas.key_at(event.x, event.y)):
            event.stop()
            self.clicked(key)


class Arranger(Widget):
    """This is a widget that gives each child a region, instead of leaving that to the styles."""

    _placed: tuple[Size, dict[Widget, Region]] | None = None

    def place_children(self, size: Size) -> dict[Widget, Region]:
        """Return the region of each child that shows. Later ones lie over earlier ones."""
        raise NotImplementedError

    def rearrange(self) -> None:
        """Place the children again. Textual is asked for a layout only if one has moved."""
        if self._placed and self.is_attached:  # Otherwise the first layout is still to come.
            size, regions = self._placed
            if self.place_children(size) != regions:
                # Textual forgets a widget's placements only when one of its children asks.
                self.children[0].refresh(layout=True)

    @property
    def layout(self) -> Layout:
        return _ByRegions()

    def placements(self, size: Size) -> ArrangeResult:
        regions = self.place_children(size)
        self._placed = (size, regions)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child, order)
            for order, (child, region) in enumerate(regions.items())
        ]


class _ByRegions(Layout):
    """This layout puts the children of an `Arranger` where it says."""

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        assert isinstance(parent, Arranger)
        return parent.placements(size)
