"""Each move's worth as a bar, beside the reason."""

from blackjack_tui.coach.advice import Advice
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class CoachPanel(Painted[Advice]):
    @staticmethod
    def paint(canvas: Canvas, model: Advice) -> None:
        if not model.worths:
            canvas.write(1, 0, model.reason, ink(colours.MUTED))
            return
        left = max(len(worth.move) + len(worth.amount) for worth in model.worths) + 6
        cells = 12 if canvas.width < 110 else 28
        amounts = [0.0, *(worth.cents for worth in model.worths)]
        low = min(amounts)
        scale = cells / ((max(amounts) - low) or 1)
        zero = left + round(-low * scale)
        for y, worth in enumerate(model.worths):
            best = y == 0
            style = ink(colours.GOLD if best else colours.CREAM, bold=best)
            canvas.write(1, y, f"{'▸' if best else ' '} {worth.move.capitalize()}", style)
            canvas.right(left - 1, y, (worth.amount, style))
            length = max(bool(round(worth.cents)), round(abs(worth.cents) * scale))
            start = zero - length if worth.cents < 0 else zero + 1
            canvas.write(start, y, "■" * length, ink(colours.of_net(worth.cents)))
            canvas.write(zero, y, "│", ink(colours.FAINT))

        x = left + cells + 3
        width = min(72, canvas.width - x - 1)
        lines = [(line, colours.SKY) for line in wrapped(model.reason, width)]
        dealer = [(line, colours.MUTED) for line in wrapped(model.dealer, width)]
        if len(lines) + len(dealer) <= canvas.height:
            lines += dealer
        for y, (line, colour) in enumerate(lines):
            canvas.write(x, y, line, ink(colour))
