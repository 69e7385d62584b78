"""The widget that shows any plot."""

from blackjack_tui.text.plots import Plot, PlotRow, Role
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_STYLES = {
    Role.HEADING: ink(colours.SKY, bold=True),
    Role.LABEL: ink(colours.MUTED),
    Role.AXIS: ink(colours.FAINT),
    Role.GAIN: ink(colours.WIN),
    Role.LOSS: ink(colours.LOSS),
    Role.MEDIAN: ink(colours.GOLD),
    Role.RANGE: ink(colours.FELT_PRINT),
}


class PlotPanel(Painted[Plot]):
    """A plot, drawn as large as there is room for."""

    def paint(self, canvas: Canvas, model: Plot) -> None:
        for y, row in enumerate(model.rows(canvas.width - 2, canvas.height)):
            write_plot_row(canvas, 1, y, row)


def write_plot_row(canvas: Canvas, x: int, y: int, row: PlotRow) -> None:
    canvas.write_spans(x, y, [(text, _STYLES[role]) for text, role in row])
