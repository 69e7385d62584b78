"""This module works out where the dealer and each box lie on a felt of some size."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.ui.art.cards import SIZES, TRAY_WIDTH, CardSize

RAIL_ROWS = 2
_LEAST_TABLE = (100, 22)
_CIRCLE = 14
_SHOE_MARGIN = 5
_SHOE_WIDTH = 12
_RACK_ROWS = 5  # The chip rack and its keys need these, however small the cards are.
_NAME_REACH = 18  # Columns from a name's middle to that of a circle which it could touch.
_PRINT_WIDTH = 24  # Columns on either side that the dealer's cards leave to the print.
_DEPTH = 0.36  # The share of the height that the curve takes.
_ROUNDNESS = 2.4  # 2 is an ellipse, which would leave the outer boxes too little room.


class BoxLayout(NamedTuple):
    """This is where the parts of one box lie."""

    cards: Region
    circle: Region
    whole: Region  # For split hands, which share it.
    notes: Region  # Side bets and insurance, from its last row up.
    flush: bool = False  # The cards keep left, to their own circle and away from the next.

    def translate(self, by: Offset) -> "BoxLayout":
        areas = (self.cards, self.circle, self.whole, self.notes)
        cards, circle, whole, notes = (area.translate(by) for area in areas)
        return BoxLayout(cards, circle, whole, notes, self.flush)


class SeatLayout(NamedTuple):
    """This is where a seat's panel lies on the felt, and where its parts lie within the panel."""

    region: Region
    curved: bool
    size: CardSize
    boxes: tuple[BoxLayout, ...]
    name: Region


class FeltLayout(NamedTuple):
    """This is where everything lies on the felt. A large felt is curved, and a small one is not."""

    felt: Region
    curved: bool
    size: CardSize
    dealer: Region  # For the dealer's cards.
    boxes: tuple[BoxLayout, ...]

    @property
    def dealer_panel(self) -> Region:
        bottom = self.dealer.y + max(self.dealer.height, _RACK_ROWS)
        return self.felt._replace(height=min(bottom, self.felt.height))

    @property
    def tray_rows(self) -> int:
        return min(self.size.height, 7)

    @property
    def shoe(self) -> Region:
        """A small felt has no room for the shoe or the tray, so they lie beyond its edges."""
        if not self.curved:
            return Region(self.felt.right - 2, 0, *SIZES[-1])
        x = self.felt.right - _SHOE_MARGIN - _SHOE_WIDTH
        return Region(x, 1, _SHOE_WIDTH, min(self.tray_rows, 5))

    @property
    def tray(self) -> Region:
        if not self.curved:
            return Region(-SIZES[-1].width, 0, *SIZES[-1])
        return Region(_SHOE_MARGIN, 1, TRAY_WIDTH, self.tray_rows)

    @lru_cache(maxsize=64)  # noqa: B019 - `layout_for` keeps the layouts too
    def seat(self, first_box: int, count: int) -> SeatLayout:
        """Return the layout of the seat that has `count` boxes, from this one on."""
        boxes = self.boxes[first_box : first_box + count]
        whole = boxes[0].whole.union(boxes[-1].whole)
        name = whole._replace(y=self._name_row(whole.x + (whole.width - 1) / 2), height=1)
        # Split hands take a column on either side, and a list of side bets may rise above a box.
        top = min(whole.y - 1, boxes[0].cards.bottom - len(SIDE_BETS))
        region = Region.from_corners(whole.x - 1, top, whole.right + 1, self.felt.bottom)
        region = region.intersection(self.felt)
        inside = tuple(box.translate(-region.offset) for box in boxes)
        return SeatLayout(region, self.curved, self.size, inside, name.translate(-region.offset))

    def _name_row(self, x: float) -> int:
        rail = round(edge_at(self.felt, x)) - RAIL_ROWS if self.curved else self.felt.bottom - 1
        # Between two boxes the rail is higher than the lower one's circle.
        near = (box.circle for box in self.boxes if abs(box.circle.center[0] - x) < _NAME_REACH)
        return max([rail, *(circle.bottom for circle in near)])


def edge_at(felt: Region, x: float, inset: float = 0) -> float:
    """Return how far down the table reaches at a column, or a line `inset` rows inside its edge."""
    across = abs(x + 0.5 - felt.width / 2) / (felt.width / 2 - 1.5 * inset)
    if across >= 1:
        return 0
    curve: float = (1 - across**_ROUNDNESS) ** (1 / _ROUNDNESS)
    return felt.height * (1 - _DEPTH) + (felt.height * _DEPTH - inset) * curve


@lru_cache(maxsize=32)
def layout_for(width: int, height: int, boxes: int) -> FeltLayout:
    """Return the layout with the largest cards that every box has room for."""
    felt = Region(0, 0, width, height)
    curved = width >= _LEAST_TABLE[0] and height >= _LEAST_TABLE[1]
    styles = (_on_the_arc,) if curved else (_in_a_row, _beside_their_circles)
    choices = (style(felt, boxes, size) for size in SIZES for style in styles)
    return next((layout for layout in choices if _fits(layout)), styles[0](felt, boxes, SIZES[-1]))


def _fits(layout: FeltLayout) -> bool:
    width, height = layout.size
    fan = width + (7 if width > 7 else 6)
    return all(box.cards.height >= height and box.cards.width >= fan for box in layout.boxes)


def _on_the_arc(felt: Region, boxes: int, size: CardSize) -> FeltLayout:
    dealer = Region(_PRINT_WIDTH + 10, 1, felt.width - 2 * (_PRINT_WIDTH + 10), size.height)
    spare = felt.height - 2 * size.height - 8
    rows = 3 if spare < 2 else 4 if spare < 6 else 5
    width = min((felt.width - 8) // boxes, 96 if boxes == 1 else 56)
    places = []
    for x in _columns(felt, boxes, width):
        middle = x + width // 2
        clear_of_dealer = x + width <= dealer.x + 2 or x >= dealer.right - 2
        top = min(size.height, 7) + 2 if clear_of_dealer else dealer.bottom + 1
        floor = _floor(felt, middle - _CIRCLE // 2 + 1, middle + _CIRCLE // 2 - 2)
        circle = Region(middle - _CIRCLE // 2, floor - rows, _CIRCLE, rows)
        cards = Region(x, top, width, circle.y - top)
        inset = max(2, width // 12)  # To the circle of an outer split hand.
        whole = Region(x, top, width, _floor(felt, x + inset, x + width - 1 - inset) - top)
        cards, whole = (area.shrink((0, 1, 0, 1)) for area in (cards, whole))
        places.append(BoxLayout(cards, circle, whole, _over(cards, size)))
    return FeltLayout(felt, True, size, dealer, tuple(places))


def _floor(felt: Region, *columns: int) -> int:
    return min(ceil(edge_at(felt, x, RAIL_ROWS) - 0.6) for x in columns)


def _in_a_row(felt: Region, boxes: int, size: CardSize) -> FeltLayout:
    spare = max(0, felt.height - 2 * size.height - 6)
    dealer = Region(_PRINT_WIDTH, min(1, spare // 2), felt.width - 2 * _PRINT_WIDTH, size.height)
    width, rows = felt.width // boxes, 3 if spare < 3 else 4
    top, floor = dealer.bottom + 1, felt.bottom - 2
    places = []
    for x in _columns(felt, boxes, width):
        circle = Region(x + (width - _CIRCLE) // 2, floor - rows, _CIRCLE, rows)
        cards = Region(x, top, width - 1, circle.y - top)
        whole = Region(x, top, width - 1, floor - top)
        places.append(BoxLayout(cards, circle, whole, _over(cards, size)))
    return FeltLayout(felt, False, size, dealer, tuple(places))


def _beside_their_circles(felt: Region, boxes: int, size: CardSize) -> FeltLayout:
    """Put each box's cards beside its circle, which leaves them more rows on a low screen."""
    dealer = Region(_PRINT_WIDTH, 0, felt.width - 2 * _PRINT_WIDTH, size.height)
    width, top, floor = felt.width // boxes, dealer.bottom + 1, felt.bottom - 1
    places = []
    for x in _columns(felt, boxes, width):
        left = x + (_PRINT_WIDTH - _CIRCLE if boxes == 1 else 1)
        circle = Region(left, floor - 4, _CIRCLE, 4)
        room = dealer.width if boxes == 1 else x + width - circle.right - 1
        cards = Region(circle.right + min(1, boxes - 1), top, room, floor - top)
        notes = Region(left - 1, top - 1, _CIRCLE + 2, circle.y - top + 1)
        whole = Region(x, top, width - 1, floor - top)
        places.append(BoxLayout(cards, circle, whole, notes, flush=boxes > 1))
    return FeltLayout(felt, False, size, dealer, tuple(places))


def _columns(felt: Region, boxes: int, width: int) -> list[int]:
    return [(felt.width - boxes * width + 1) // 2 + box * width for box in range(boxes)]


def _over(cards: Region, size: CardSize) -> Region:
    top = cards.y - 1
    return Region(cards.x, top, cards.width, max(1, cards.bottom - size.height - top))
