"""The felt is put together here, from the cloth and the pictures of the panels that lie on it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from textual.geometry import Region, Size

from blackjack_tui.engine.state import DEALER
from blackjack_tui.text.rules import dealer_rule
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Piece, Span
from blackjack_tui.ui.art.cards import LaidCard
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.table.cloth import PRINT, cloth, payout_print, small_print
from blackjack_tui.ui.table.dealer_panel import DealerModel, DealerPanel
from blackjack_tui.ui.table.layout import FeltLayout, layout_for
from blackjack_tui.ui.table.panel import FeltPanel, PanelModel
from blackjack_tui.ui.table.player_panel import PlayerModel, PlayerPanel
from blackjack_tui.ui.table.scene import Scene


class FeltPictures(NamedTuple):
    """These are the pictures of one frame: the cloth, and each panel over what lies beneath it."""

    cloth: Canvas
    panels: Sequence[tuple[PanelModel, Canvas]]  # The dealer's, and then each seat's.


class DrawnPanel(NamedTuple):
    """This is a panel in a still, with its cards and chips at their places on the felt."""

    kind: type[FeltPanel[Any]]
    model: PanelModel
    pieces: Sequence[Piece]

    @property
    def occupied(self) -> Region:
        """Return the area that the cards take."""
        cards = [piece.area for piece in self.pieces if isinstance(piece, LaidCard)]
        return Region.from_union(cards or [self.model.region])


class Still:
    """A still is a scene as it is drawn at one size, when nothing moves."""

    def __init__(self, scene: Scene, size: Size, four_colours: bool) -> None:
        boxes = sum(map(scene.boxes_of, range(len(scene.view.seats))))
        self.scene = scene
        self.layout = layout_for(*size, boxes or 1)
        self.panels: dict[int, DrawnPanel] = {}  # By seat, and the dealer's first.
        self._four_colours = four_colours
        self._cloth = cloth(self.layout.felt, self.layout.curved)
        self._pictures: dict[int, Canvas] = {}
        for seat, kind, model in _models(scene, self.layout):
            picture = self._pictures[seat] = kind.picture_of(model, four_colours)
            at = model.region.offset
            pieces = [piece.at(piece.area.translate(at)) for piece in picture.pieces or ()]
            self.panels[seat] = DrawnPanel(kind, model, pieces)
        self._legend = list(self._free_legend()) if self.layout.curved else []

    @cached_property
    def pictures(self) -> FeltPictures:
        whole = self.without_pieces(panel.model for panel in self.panels.values())
        for panel in self.panels.values():
            for piece in panel.pieces:
                piece.draw(whole)
        return self.cut_up(whole)

    def without_pieces(self, models: Iterable[PanelModel]) -> Canvas:
        """Draw the whole felt but for its cards and chips, with a model for each panel."""
        whole = self._cloth.copy()
        whole.four_colours = self._four_colours
        for x, y, (text, style) in self._legend:
            whole.write(x, y, text, style)
        for (seat, panel), model in zip(self.panels.items(), models, strict=True):
            picture = self._pictures[seat]
            if model is not panel.model:
                picture = panel.kind.picture_of(model, self._four_colours)
            whole.overlay(picture, *model.region.offset)
        return whole

    def cut_up(self, whole: Canvas) -> FeltPictures:
        """Cut each panel's part out of a picture of the whole felt, which is used up."""
        panels = [(each.model, whole.cropped(each.model.region)) for each in self.panels.values()]
        # Bare cloth is put back beneath the panels, so that a change there is not drawn twice.
        for model, _ in panels:
            whole.paste(_bare_part(self.layout, model.region), *model.region.offset)
        return FeltPictures(whole, panels)

    def _free_legend(self) -> Iterator[tuple[int, int, Span]]:
        """Place the main rules between the dealer and the boxes, until a card is in the way."""
        layout, lines = self.layout, _legend(self.scene)
        circle = layout.boxes[len(layout.boxes) // 2].circle
        spare = circle.y - layout.size.height - layout.dealer.bottom
        top = layout.dealer.bottom + max(int(spare >= 3), (spare - 3) // 2)
        for y, line in enumerate(lines, top):
            x = (layout.felt.width - len(line[0])) // 2
            if not self._is_free(Region(x - 2, y, len(line[0]) + 4, 1 + y - top)):
                return
            yield x, y, line

    def _is_free(self, area: Region) -> bool:
        return self._cloth.is_bare(area) and all(
            self._pictures[seat].is_bare(area.translate(-panel.model.region.offset))
            and not any(piece.area.overlaps(area) for piece in panel.pieces)
            for seat, panel in self.panels.items()
            if panel.model.region.overlaps(area)
        )


@lru_cache(maxsize=4)
def still_of(scene: Scene, size: Size, four_colours: bool) -> Still:
    """Draw a scene. The latest are kept, since a hosted table shows each on many screens."""
    return Still(scene, size, four_colours)


@lru_cache(maxsize=32)
def _bare_part(layout: FeltLayout, area: Region) -> Canvas:
    return cloth(layout.felt, layout.curved).cropped(area)


def _models(
    scene: Scene, layout: FeltLayout
) -> Iterator[tuple[int, type[FeltPanel[Any]], PanelModel]]:
    yield DEALER, DealerPanel, DealerModel(scene, layout)
    first_box = 0
    for seat in range(len(scene.view.seats)):
        if boxes := scene.boxes_of(seat):
            yield seat, PlayerPanel, PlayerModel.of(scene, seat, layout.seat(first_box, boxes))
            first_box += boxes


def _legend(scene: Scene) -> Sequence[Span]:
    rules = scene.view.rules
    pays = payout_print(rules).upper()
    small = " · ".join(filter(None, (dealer_rule(rules), small_print(rules))))
    lines = ((" ".join(pays), ink(colours.GOLD, FELT, bold=True)), (small, PRINT))
    return lines[:1] if scene.hide_rules else lines
