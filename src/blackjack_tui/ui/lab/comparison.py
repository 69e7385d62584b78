"""The comparison panel shows several forecasts side by side."""

from collections.abc import Sequence

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_RIGHT_EDGES = (37, 52, 63, 78)  # Of the columns after the label.
_LABEL_WIDTH = 16


class ComparisonPanel(Painted[Sequence[tuple[str, ...]]]):
    """A row of headings, and then a label and its figures in each row."""

    def paint(self, canvas: Canvas, model: Sequence[tuple[str, ...]]) -> None:
        for y, (label, *values) in enumerate(model):
            canvas.write(2, y, shortened(label, _LABEL_WIDTH), ink(colours.MUTED))
            style = ink(colours.CREAM if y else colours.SKY, bold=True)
            for edge, value in zip(_RIGHT_EDGES, values, strict=True):
                canvas.right(edge, y, (value, style))
