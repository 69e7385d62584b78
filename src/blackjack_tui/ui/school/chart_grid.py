"""Anything laid out like the strategy chart: hard hands on the left, the rest on the right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.style import Style

from blackjack_tui.odds.chart import ROWS, UPCARDS, Spot, rank_label
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

Mark = tuple[str, str]  # A cell's text and its colour.

_LABEL = 8
_HEIGHT = 21


class Grid(NamedTuple):
    cells: Mapping[Spot, Mark]
    legend: Sequence[tuple[Mark, str]]
    here: Spot | None = None


class ChartGrid(Painted[Grid]):
    def paint(self, canvas: Canvas, model: Grid) -> None:
        cell = 3 if canvas.width < 104 else 4 if canvas.width < 130 else 5
        block = _LABEL + cell * len(UPCARDS)
        gap = min(6, (canvas.width - 2 * block) // 2)
        left = (canvas.width - 2 * block - gap) // 2
        right, top = left + block + gap, max(0, (canvas.height - _HEIGHT) // 2)
        for kind, x, y in (("hard", left, top), ("soft", right, top), ("pair", right, top + 10)):
            _block(canvas, model, [row for row in ROWS if row.startswith(kind)], x, y, cell)
        for y, ((text, colour), meaning) in enumerate(model.legend, top + 15):
            canvas.write(left, y, f" {text:2}", _on(colour))
            canvas.write(left + 4, y, meaning, ink(colours.MUTED))


def _block(canvas: Canvas, model: Grid, rows: list[str], x: int, top: int, cell: int) -> None:
    here = model.here if model.here and model.here.row in rows else None
    lit = plaque(colours.BLACK, colours.PAPER)
    canvas.write(x, top, "dealer", ink(colours.FAINT))
    for column, up in enumerate(UPCARDS):
        style = lit if here and here.up == up else ink(colours.CREAM, bold=True)
        canvas.write(x + _LABEL + cell * column, top, f" {rank_label(up)}".ljust(cell), style)
    for y, row in enumerate(rows, top + 1):
        canvas.write(x, y, row, lit if here and here.row == row else ink(colours.CREAM))
        for column, up in enumerate(UPCARDS):
            spot = Spot(row, up)
            text, colour = model.cells.get(spot, ("", colours.NIGHT))

            text = f"{'▸' if spot == here else ' '}{text}".ljust(cell)
            canvas.write(x + _LABEL + cell * column, y, text, lit if spot == here else _on(colour))


def _on(colour: str) -> Style:
    return ink(colours.MUTED if colour == colours.SLATE else colours.BLACK, colour)
