"""The edge at each count, and a fan of bankrolls over time."""

from math import gcd
from typing import NamedTuple

from blackjack_tui.simulator import Figures, bankroll_fan
from blackjack_tui.text.simulation import usual_counts
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import NIGHT, ink
from blackjack_tui.ui.widgets.painted import Painted

_AXIS = 7  # Columns for its labels.
_HEADING = ink(colours.SKY, bold=True)
_LABEL = ink(colours.MUTED)
_BANDS = (colours.GOLD, colours.FELT_LINE, colours.FELT)
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class EdgePlot(Painted[Figures]):
    def paint(self, canvas: Canvas, model: Figures) -> None:
        canvas.write(1, 0, "Your edge at each count", _HEADING)
        rows, room = canvas.height - 2, canvas.width - _AXIS - 1
        counts = usual_counts(model, max(1, min(21, room // 2)))
        if rows < 2 or not counts:
            return
        low = min(0.0, *(each.edge_percent for each in counts))
        high = max(0.0, *(each.edge_percent for each in counts))
        step = (high - low) / (rows - 1) or 1
        above = min(rows, int(high / step) + 1)  # Rows over the zero line.
        width = min(5, room // len(counts))
        for y, edge in ((1, above * step), (rows, (above - rows) * step)):
            canvas.right(_AXIS - 1, y, (f"{edge:+.1f}%", _LABEL))
        canvas.write(_AXIS, above, "▁" * (width * len(counts)), ink(colours.FAINT))
        apart = gcd(*(each.count for each in counts)) or 1
        for place, each in enumerate(counts):
            x = _AXIS + place * width
            _bar(canvas, x, above, max(1, width - 1), each.edge_percent / step)
            if each.count // apart % (1 if width > 3 else 2 if width > 2 else 3) == 0:
                canvas.write(x, rows + 1, f"{each.count:+}" if each.count else "0", _LABEL)


def _bar(canvas: Canvas, x: int, base: int, width: int, height: float) -> None:
    for row in range(int(abs(height)) + 1):
        share = min(1, abs(height) - row)
        if height > 0 and round(8 * share):
            canvas.write(x, base - row, _EIGHTHS[round(8 * share)] * width, ink(colours.WIN))
        elif height < 0 and (glyph := " ▔▀▀█"[round(4 * share)]) != " ":
            canvas.write(x, base + 1 + row, glyph * width, ink(colours.LOSS))


def _band(dot: int, least: int, lower: int, median: int, upper: int, most: int) -> str:
    within = (dot == median, lower <= dot <= upper, least <= dot <= most)
    return next((colour for colour, inside in zip(_BANDS, within, strict=True) if inside), NIGHT)


class Trip(NamedTuple):
    figures: Figures
    bankroll: int
    hours: int


class FanPlot(Painted[Trip]):
    def paint(self, canvas: Canvas, model: Trip) -> None:
        x = canvas.write(1, 0, "Bankroll ", _HEADING)
        for colour, words in zip(_BANDS, ("median", "half", "9 in 10"), strict=True):
            x = canvas.write_spans(x, 0, [("■", ink(colour)), (f" {words} ", _LABEL)])
        rows, columns = canvas.height - 2, canvas.width - _AXIS - 2
        if rows < 2 or columns < 2:
            return
        curves = list(bankroll_fan(*model, steps=columns - 1).curves.values())
        low, high = min(curves[0]), max(curves[-1])
        step = (high - low) / (2 * rows - 1) or 1
        marks = [
            [round((at - low) / step) for at in column] for column in zip(*curves, strict=True)
        ]
        dots = [[_band(dot, *column) for column in marks] for dot in reversed(range(2 * rows))]
        canvas.dots(_AXIS, 1, dots)
        start = round((model.bankroll / 100 - low) / step) // 2
        for row, dollars in ((0, low), (rows - 1, high), (start, model.bankroll / 100)):
            canvas.right(_AXIS - 1, rows - row, (brief(round(dollars) * 100).rjust(6), _LABEL))
        canvas.write(_AXIS, rows + 1, "now", _LABEL)
        canvas.right(_AXIS + columns, rows + 1, (f"{model.hours} hours", _LABEL))
