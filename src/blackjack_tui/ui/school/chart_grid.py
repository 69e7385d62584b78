"""A grid is laid out like the chart, with hard hands on the left and the rest on the right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.style import Style

from blackjack_tui.odds.chart import ROWS, UPCARDS, ChartCell, ChartRow, RowKind, rank_label
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

Mark = tuple[str, str]  # A cell's text and its colour.

_LABEL = 8
_HEIGHT = 21


class Grid(NamedTuple):
    """A grid is a coloured mark for each cell of the chart, with a legend."""

    cells: Mapping[ChartCell, Mark]
    legend: Sequence[tuple[Mark, str]]
    here: ChartCell | None = None
    rows: Sequence[ChartRow] = ROWS
    pages: Sequence[str] = ()  # The titles of all, where there are several.
    page: str = ""


class ChartGrid(Painted[Grid]):
    """This widget paints a grid."""

    def paint(self, canvas: Canvas, model: Grid) -> None:
        cell = 3 if canvas.width < 104 else 4 if canvas.width < 130 else 5
        block = _LABEL + cell * len(UPCARDS)
        gap = min(6, (canvas.width - 2 * block) // 2)
        left = (canvas.width - 2 * block - gap) // 2
        right, top = left + block + gap, max(0, (canvas.height - _HEIGHT) // 2)
        blocks = {
            RowKind.HARD: (left, top),
            RowKind.SOFT: (right, top),
            RowKind.PAIR: (right, top + 10),
        }
        for kind, (x, y) in (blocks | {RowKind.DOUBLED: (left, top)}).items():
            if rows := [row for row in model.rows if row.kind is kind]:
                _block(canvas, model, rows, x, y, cell)
        for y, ((text, colour), meaning) in enumerate(model.legend, top + 15):
            canvas.write(left, y, f" {text:2}", _on(colour))
            canvas.write(left + 4, y, meaning, ink(colours.MUTED))
        x = left
        for title in model.pages:
            shown = title == model.page
            style = plaque(colours.BLACK, colours.GOLD) if shown else ink(colours.MUTED)
            x = canvas.write(x, top + _HEIGHT, f" {title} ", style) + 1


def _block(canvas: Canvas, model: Grid, rows: list[ChartRow], x: int, top: int, cell: int) -> None:
    here = model.here if model.here and model.here.row in rows else None
    marks = {(spot.row, spot.up): mark for spot, mark in model.cells.items()}
    label = max(_LABEL, *(len(str(row)) + 1 for row in rows))
    lit = plaque(colours.BLACK, colours.PAPER)
    canvas.write(x, top, "dealer", ink(colours.FAINT))
    for column, up in enumerate(UPCARDS):
        style = lit if here and here.up == up else ink(colours.CREAM, bold=True)
        canvas.write(x + label + cell * column, top, f" {rank_label(up)}".ljust(cell), style)
    for y, row in enumerate(rows, top + 1):
        canvas.write(x, y, str(row), lit if here and here.row == row else ink(colours.CREAM))
        for column, up in enumerate(UPCARDS):
            text, colour = marks.get((row, up), ("", colours.NIGHT))
            if len(text) >= cell:
                text = text[0] + text[-1]  # The page for three cards has the small letter.
            is_here = here is not None and (here.row, here.up) == (row, up)
            text = f"{'▸' if is_here else ' '}{text}".ljust(cell)
            canvas.write(x + label + cell * column, y, text, lit if is_here else _on(colour))


def _on(colour: str) -> Style:
    return ink(colours.MUTED if colour == colours.SLATE else colours.BLACK, colour)
