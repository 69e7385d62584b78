"""This module has the base class of a widget that works out where its children lie."""

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget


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
