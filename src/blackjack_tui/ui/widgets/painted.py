"""These are the base classes of the widgets that draw or arrange themselves."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual import events
from textual.color import BLACK
from textual.filter import LineFilter
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.art.canvas import Canvas, Target
from blackjack_tui.ui.art.felts import filters_of
from blackjack_tui.ui.art.moments import Celebration, Moment
from blackjack_tui.ui.art.palette import NIGHT
from blackjack_tui.ui.widgets.appearance import FrameTimer, appearance_of

Model = TypeVar("Model")

FOUR_COLOURS = "-four-colours"  # A class of the app's, like a theme.
_RIGHT_BUTTON = 3


class KeyClicked(Message):
    """A click that stands for a key, so that keys and clicks share one path."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class TargetClicked(Message):
    """A click on something that no key stands for."""

    def __init__(self, target: Target, with_right_button: bool) -> None:
        super().__init__()
        self.target = target
        self.with_right_button = with_right_button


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
        self._strips: list[Strip] = []
        self._stale: set[int] = set()  # The rows whose strips are out of date.
        self.frames = FrameTimer(self, self.draw_frame)
        self.celebration: Celebration | None = None

    def show(self, model: Model | None) -> None:
        if model != self.model:
            self.model = model
            self.repaint()

    def repaint(self) -> None:
        """Only what has changed goes to the terminal."""
        if (old := self._canvas) and self.is_attached:  # Otherwise a paint is on its way already.
            self._canvas = self.picture(old.area.size)
            if changes := self._canvas.changes_from(old):
                self._stale.update(*(region.line_range for region in changes))
                self.refresh(*changes)

    def recolour(self) -> None:
        """Show the felt that has just been chosen."""
        self._canvas = None
        self.refresh()

    def celebrate(self, moment: Moment, words: str = "") -> None:
        """Show a moment over this widget, unless motion is off."""
        if self.frames.may_start():
            self.celebration = Celebration(moment, self.frames.now, words)
            self.frames.run_until(self.moves_until)

    def come_to_rest(self) -> None:
        """End whatever is moving, at the next paint."""
        self.frames.stop()
        self.celebration = None

    @property
    def moves_until(self) -> float:
        return self.celebration.ends if self.celebration else 0

    def draw_frame(self) -> None:
        self.repaint()

    def set_height(self, rows: int) -> None:
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def picture(self, size: Size) -> Canvas:
        canvas = Canvas(*size, self.ground)
        canvas.four_colours = self.app.has_class(FOUR_COLOURS)
        if self.model is not None:
            self.paint(canvas, self.model)
        if self.celebration:
            self.celebration.draw(canvas, self.frames.now)
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own pass for borders and padding would take most of a frame, and none is used.
        canvas, size = self._canvas, self.region.size
        if canvas is None or canvas.area.size != size:
            canvas = self._canvas = self.picture(size)
            self._strips, self._stale = [Strip([])] * size.height, set(range(size.height))
        filters = self._filters() if self._stale else ()
        while self._stale:
            strip = canvas.strip(y := self._stale.pop())
            for line_filter in filters:
                strip = strip.apply_filter(line_filter, BLACK)
            self._strips[y] = strip
        rows = self._strips[crop.y : crop.bottom]
        return rows if crop.width == size.width else [row.crop(crop.x, crop.right) for row in rows]

    def _filters(self) -> Sequence[LineFilter]:
        felt = appearance_of(self).felt(getattr(self.screen, "own_felt", None))
        return (*filters_of(felt), *self.app.get_line_filters())

    def on_click(self, event: events.Click) -> None:
        if not (self._canvas and (meaning := self._canvas.mark_at(event.x, event.y))):
            return
        event.stop()
        if isinstance(meaning, Target):
            self.post_message(TargetClicked(meaning, event.button == _RIGHT_BUTTON))
        else:
            self.post_message(KeyClicked(meaning))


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
