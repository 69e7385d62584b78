"""The table widget shows a game on the felt. It needs nothing but a view of that game."""

from typing import Any

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget

from blackjack_tui.engine import View
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.state import DEALER
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.moments import Celebration
from blackjack_tui.ui.table.dealer_panel import DealerPanel
from blackjack_tui.ui.table.felt import Still, still_of
from blackjack_tui.ui.table.motion import Motion
from blackjack_tui.ui.table.panel import FeltPanel
from blackjack_tui.ui.table.player_panel import PlayerPanel
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.wins import moment_of
from blackjack_tui.ui.widgets.appearance import appearance_of
from blackjack_tui.ui.widgets.painted import FOUR_COLOURS, Arranger, Painted


class TableWidget(Arranger, Painted[Canvas]):
    """This widget draws the felt, and places a dealer panel and a panel for each seat on it.

    `TableWidget(Scene(view))` shows any view, and `show_scene` or `move_to` changes it.
    """

    def __init__(self, scene: Scene | None = None) -> None:
        super().__init__()
        self._scene = scene
        self._still: Still | None = None  # Of the scene, once the widget has a size.
        self._motion = Motion()
        # Only those in use are placed.
        self._panels: list[FeltPanel[Any]] = [DealerPanel()]
        self._panels += [PlayerPanel() for _ in range(MAX_SEATS)]

    def compose(self) -> ComposeResult:
        yield from self._panels

    def show_scene(self, scene: Scene) -> None:
        """Show a scene at once."""
        if scene != self._scene:
            self._scene = scene
            self.come_to_rest()
            self.rearrange()

    def move_to(self, scene: Scene) -> None:
        """Show a scene, and have the cards and chips move to their places in it."""
        if scene == self._scene:
            return
        if not ((old := self._still) and self.frames.may_start()):
            self.show_scene(scene)
            return
        self._scene = scene
        new = self._still_at(scene, old.layout.felt.size)
        self._motion.change(old, new, self.frames.now, appearance_of(self).pace)
        if scene.view.round != old.scene.view.round:
            self.celebration = None
        self._celebrate_a_win(old.scene.view, new)
        self.frames.run_until(self.moves_until)
        self.rearrange()

    def _celebrate_a_win(self, before: View, still: Still) -> None:
        """Show the greatest moment that a seat has just earned."""
        view = still.scene.view
        for seat in sorted(still.panels.keys() - {DEALER}):
            won, shown = moment_of(view, seat), self.celebration
            was_there = before.round == view.round and seat < len(before.seats)
            if not won or (was_there and won == moment_of(before, seat)):
                continue
            if not shown or won.moment.seconds > shown.moment.seconds:
                begins = max(self.frames.now, self._motion.cards_land)
                self.celebration = Celebration(
                    won.moment, begins, won.words, still.panels[seat].occupied
                )

    @property
    def moves_until(self) -> float:
        return max(self._motion.ends, super().moves_until)

    def draw_frame(self) -> None:
        if not self.frames.is_running:
            self.come_to_rest()
        self.rearrange()

    def picture(self, size: Size) -> Canvas:
        return self.model if self.model and self.model.area.size == size else super().picture(size)

    def paint(self, canvas: Canvas, model: Canvas) -> None:
        canvas.paste(model)

    def place_children(self, size: Size) -> dict[Widget, Region]:
        if not self._scene:
            return {}
        if self._still and self._still.layout.felt.size != size:
            self.come_to_rest()
        still = self._still = self._still_at(self._scene, size)
        if self.frames.is_running:
            frame = self._motion.frame(still, self.frames.now)
            if self.celebration:
                self.celebration.draw(frame, self.frames.now)
            felt = still.cut_up(frame)
        else:
            felt = still.pictures
        self.show(felt.cloth)
        regions: dict[Widget, Region] = {}
        for panel, (model, picture) in zip(self._panels, felt.panels, strict=False):
            panel.show_on_felt(model, picture)
            regions[panel] = model.region
        return regions

    def _still_at(self, scene: Scene, size: Size) -> Still:
        still, four_colours = self._still, self.app.has_class(FOUR_COLOURS)
        if still and still.scene is scene and still.layout.felt.size == size:
            return still
        return still_of(scene, size, four_colours)

    def come_to_rest(self) -> None:
        super().come_to_rest()
        self._motion = Motion()
