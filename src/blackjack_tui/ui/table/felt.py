"""The felt is put together here, from the cloth and the pictures of the panels that lie on it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from textual.geometry import Region, Size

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


class FeltPictures(NamedTuple):
    """These are the pictures of one scene: the cloth, and each panel over what lies beneath it."""

    cloth: Canvas
    panels: Sequence[tuple[PanelModel, Canvas]]  # The dealer's, and then each seat's.


@lru_cache(maxsize=4)
def felt_pictures(scene: Scene, size: Size, four_colours: bool, heart_frames: int) -> FeltPictures:
    """Draw a scene. The latest are kept, since a hosted table shows each on many screens."""
    layout = layout_for(*size, sum(map(scene.boxes_of, range(len(scene.view.seats)))) or 1)
    drawn = [
        (model, panel.picture_of(model, four_colours)) for panel, model in _models(scene, layout)
    ]
    felt = cloth(layout.felt, layout.curved).copy()

    def is_free(area: Region) -> bool:
        return felt.is_bare(area) and all(
            picture.is_bare(area.translate(-model.region.offset)) for model, picture in drawn
        )

    if layout.curved:
        _draw_legend(felt, layout, scene, is_free)
    if heart_frames:
        _draw_hearts(felt, heart_frames, is_free)
    # Panels overlap a little, so what lies beneath each one includes those before it.
    beneath, panels = felt.copy(), []
    for model, picture in drawn:
        merged = picture.over(beneath.cropped(model.region))
        beneath.paste(merged, *model.region.offset)
        panels.append((model, merged))
    return FeltPictures(felt, panels)


def _models(scene: Scene, layout: FeltLayout) -> Iterator[tuple[type[FeltPanel[Any]], PanelModel]]:
    yield DealerPanel, DealerModel(scene, layout)
    first_box = 0
    for seat in range(len(scene.view.seats)):
        if boxes := scene.boxes_of(seat):
            yield PlayerPanel, PlayerModel.of(scene, seat, layout.seat(first_box, boxes))
            first_box += boxes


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
