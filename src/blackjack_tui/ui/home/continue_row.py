"""The lobby's way back into the latest game."""

from blackjack_tui.records.words import summary
from blackjack_tui.store.games import Listing
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.choice import FormRow

_INDENT = 13


class Continue(FormRow[Listing]):
    def paint(self, canvas: Canvas, model: Listing) -> None:
        self.paint_label(canvas, "Continue")
        width = canvas.width - _INDENT
        first, *rest = wrapped(summary(model), width)
        style = ink(colours.CREAM, bold=self.has_focus)
        canvas.write(_INDENT, 0, first, style)
        canvas.write(_INDENT, 1, shortened(" ".join(rest), width), style)
        canvas.mark(canvas.area, "enter")
