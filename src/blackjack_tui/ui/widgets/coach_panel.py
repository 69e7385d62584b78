"""Each move's worth as a bar, beside the reason."""

from blackjack_tui.coach.advice import Advice
from blackjack_tui.text.plots import bars
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.plot import write_plot_row


class CoachPanel(Painted[Advice]):
    """The widget that shows the coach's advice."""

    @staticmethod
    def paint(canvas: Canvas, model: Advice) -> None:
        if not model.worths:
            canvas.write(1, 0, model.reason, ink(colours.MUTED))
            return
        left = max(len(worth.move) + len(worth.amount) for worth in model.worths) + 6
        cells = 12 if canvas.width < 110 else 28
        drawn = bars([round(worth.value) for worth in model.worths], cells)
        for y, worth in enumerate(model.worths):
            best = y == 0
            style = ink(colours.GOLD if best else colours.CREAM, bold=best)
            canvas.write(1, y, f"{'▸' if best else ' '} {worth.move.capitalize()}", style)
            canvas.right(left - 1, y, (worth.amount, style))
            write_plot_row(canvas, left, y, drawn[y])

        x = left + cells + 3
        width = min(72, canvas.width - x - 1)
        lines = [(line, colours.SKY) for line in wrapped(model.reason, width)]
        dealer = [(line, colours.MUTED) for line in wrapped(model.dealer, width)]
        if len(lines) + len(dealer) <= canvas.height:
            lines += dealer
        for y, (line, colour) in enumerate(lines):
            canvas.write(x, y, line, ink(colour))
