"""The discard tray, by which a counter judges the decks that are left."""

from textual.geometry import Region

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import FELT, ink, plaque

TRAY_WIDTH = 12
_EIGHTHS = " ▁▂▃▄▅▆▇"


def draw_tray(canvas: Canvas, area: Region, share: float) -> None:
    """The whole shoe would fill it to the brim."""
    x, y, width, height = area
    glass = ink(colours.FELT_LINE, FELT)
    canvas.write(x, area.bottom - 1, f"╰{'─' * (width - 2)}╯", glass)
    eighths = round(min(1, share) * 8 * (height - 1))
    for row in range(height - 1):
        at, left = y + height - 2 - row, eighths - 8 * row
        canvas.write(x, at, f"│{' ' * (width - 2)}│", glass)
        if left >= 8:
            canvas.write(x + 1, at, "═" * (width - 2), plaque(colours.EDGE, colours.CREAM, False))
        elif left > 0:
            canvas.write(x + 1, at, _EIGHTHS[left] * (width - 2), ink(colours.CREAM, FELT))
