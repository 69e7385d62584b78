"""The table widget shows a game on the felt. It needs nothing but a view of that game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.timer import Timer
from textual.widget import Widget

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.text.rules import dealer_rule
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.table.cloth import PRINT, cloth, payout_print, small_print
from blackjack_tui.ui.table.dealer_panel import DealerModel, DealerPanel
from blackjack_tui.ui.table.layout import FeltLayout, layout_for
from blackjack_tui.ui.table.panel import FeltPanel, PanelModel
from blackjack_tui.ui.table.player_panel import PlayerModel, PlayerPanel
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.widgets.painted import Arranger, Painted

_CELEBRATION_FRAMES = 20


class TableWidget(Arranger, Painted[Canvas]):
    """This widget draws the felt, and places a dealer panel and a panel for each seat on it.

    `TableWidget(Scene(view))` shows any view, and `show_scene` changes it.
    """

    def __init__(self, scene: Scene | None = None) -> None:
        super().__init__()
        self._scene = scene
        self._dealer = DealerPanel()
        self._players = [PlayerPanel() for _ in range(MAX_SEATS)]  # Only those in use are placed.
        self._heart_frames = 0  # How many are still to come.
        self._heart_timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._dealer
        yield from self._players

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
        if not (scene := self._scene):
            return {}
        layout = layout_for(*size, sum(map(scene.boxes_of, range(len(scene.view.seats)))) or 1)
        models = self._panel_models(scene, layout)
        pictures = [(panel.picture_of(model), model.region) for panel, model in models.items()]
        felt = self._draw_felt(scene, layout, pictures)
        self.show(felt)
        # Panels overlap a little, so each one's backdrop includes those before it.
        beneath = felt.copy()
        for panel, model in models.items():
            merged = panel.show_over(beneath.cropped(model.region), model)
            beneath.paste(merged, *model.region.offset)
        return {panel: model.region for panel, model in models.items()}

    def _panel_models(self, scene: Scene, layout: FeltLayout) -> dict[FeltPanel[Any], PanelModel]:
        models: dict[FeltPanel[Any], PanelModel] = {self._dealer: DealerModel(scene, layout)}
        seated = (seat for seat in range(len(scene.view.seats)) if scene.boxes_of(seat))
        first_box = 0
        for panel, seat in zip(self._players, seated, strict=False):
            models[panel] = PlayerModel.of(
                scene, seat, layout.seat(first_box, scene.boxes_of(seat))
            )
            first_box += scene.boxes_of(seat)
        return models

    def _draw_felt(
        self, scene: Scene, layout: FeltLayout, pictures: Sequence[tuple[Canvas, Region]]
    ) -> Canvas:
        """Draw the cloth, with its legend and any hearts where the panels' pictures leave room."""
        felt = cloth(layout.felt, layout.curved).copy()

        def is_free(area: Region) -> bool:
            return felt.is_bare(area) and all(
                picture.is_bare(area.translate(-at.offset)) for picture, at in pictures
            )

        if layout.curved:
            _draw_legend(felt, layout, scene, is_free)
        if self._heart_frames:
            _draw_hearts(felt, self._heart_frames, is_free)
        return felt


def _draw_legend(
    canvas: Canvas, layout: FeltLayout, scene: Scene, is_free: Callable[[Region], bool]
) -> None:
    """Print the main rules between the dealer and the boxes, as far as no card is in the way."""
    rules = scene.view.rules
    pays = payout_print(rules).upper()
    small = " · ".join(filter(None, (dealer_rule(rules), small_print(rules))))
    lines = ((" ".join(pays), ink(colours.GOLD, FELT, bold=True)), (small, PRINT))
    spare = (
        layout.boxes[len(layout.boxes) // 2].circle.y - layout.size.height - layout.dealer.bottom
    )
    top = layout.dealer.bottom + max(int(spare >= 3), (spare - 3) // 2)
    for y, (text, style) in enumerate(lines[:1] if scene.hide_rules else lines, top):
        row = Region((canvas.width - len(text)) // 2 - 2, y, len(text) + 4, 1 + y - top)
        if not is_free(row):
            return
        canvas.write(row.x + 2, y, text, style)


def _draw_hearts(canvas: Canvas, frames_left: int, is_free: Callable[[Region], bool]) -> None:
    scatter = Random(0)
    for _ in range(canvas.width * canvas.height // 14):
        x, y = scatter.randrange(canvas.width), scatter.randrange(canvas.height)
        colour = scatter.choice((colours.PINK, colours.GOLD, colours.LOSS))
        y = (y - frames_left) % canvas.height
        if is_free(Region(x - 1, y, 3, 1)):
            canvas.write(x, y, "♥", ink(colour, FELT))
