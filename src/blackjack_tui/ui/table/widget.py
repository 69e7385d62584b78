"""The table widget shows a game on the felt. It needs nothing but a view of that game."""

from typing import Any

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.timer import Timer
from textual.widget import Widget

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.table.dealer_panel import DealerPanel
from blackjack_tui.ui.table.felt import felt_pictures
from blackjack_tui.ui.table.panel import FeltPanel
from blackjack_tui.ui.table.player_panel import PlayerPanel
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.widgets.painted import FOUR_COLOURS, Arranger, Painted

_CELEBRATION_FRAMES = 20


class TableWidget(Arranger, Painted[Canvas]):
    """This widget draws the felt, and places a dealer panel and a panel for each seat on it.

    `TableWidget(Scene(view))` shows any view, and `show_scene` changes it.
    """

    def __init__(self, scene: Scene | None = None) -> None:
        super().__init__()
        self._scene = scene
        # Only those in use are placed.
        self._panels: list[FeltPanel[Any]] = [DealerPanel()]
        self._panels += [PlayerPanel() for _ in range(MAX_SEATS)]
        self._heart_frames = 0  # How many are still to come.
        self._heart_timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield from self._panels

    def show_scene(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self.rearrange()

    def celebrate(self) -> None:
        """Let hearts fall over the felt for a few seconds."""
        if self._heart_timer:
            self._heart_timer.stop()
        self._heart_frames = _CELEBRATION_FRAMES
        self._heart_timer = self.set_interval(0.15, self._move_hearts)

    def _move_hearts(self) -> None:
        self._heart_frames = max(0, self._heart_frames - 1)
        # A busy timer skips ticks, so a fixed number of them could leave the hearts hanging.
        if self._heart_timer and not self._heart_frames:
            self._heart_timer.stop()
        self.rearrange()

    def paint(self, canvas: Canvas, model: Canvas) -> None:
        canvas.paste(model)

    def place_children(self, size: Size) -> dict[Widget, Region]:
        if not self._scene:
            return {}
        four_colours = self.app.has_class(FOUR_COLOURS)
        felt = felt_pictures(self._scene, size, four_colours, self._heart_frames)
        self.show(felt.cloth)
        regions: dict[Widget, Region] = {}
        for panel, (model, picture) in zip(self._panels, felt.panels, strict=False):
            panel.show_on_felt(model, picture)
            regions[panel] = model.region
        return regions
