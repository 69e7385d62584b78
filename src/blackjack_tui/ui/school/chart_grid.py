"""A grid is laid out like the chart, with hard hands on the left and the rest on the right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.style import Style
from textual.app import ComposeResult
from textual.geometry import Region

from blackjack_tui.coach.chart_pages import WRONG_MARK
from blackjack_tui.odds.chart import ROWS, UPCARDS, ChartCell, ChartRow, RowKind, rank_label
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target, shortened
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import Painted

Mark = tuple[str, str]  # A cell's text and its colour.

_LABEL = 8
_HEIGHT = 21
_NOTES = 7
_ROOM = {RowKind.HARD: 13, RowKind.SOFT: 9}  # The rows that fit.
_WRONG = ink(colours.PAPER, colours.RED, bold=True)


class Grid(NamedTuple):
    """A grid is a coloured mark for each cell of the chart, with a legend."""

    cells: Mapping[ChartCell, Mark]
    legend: Sequence[tuple[Mark, str]]
    here: ChartCell | None = None
    rows: Sequence[ChartRow] = ROWS
    pages: Sequence[str] = ()  # The titles of all, where there are several.
    page: str = ""
    wrong: frozenset[ChartCell] = frozenset()
    notes: Sequence[tuple[str, str]] = ()  # Lines with their colours, in place of a legend.


@dataclass(frozen=True)
class CellTarget(Target):
    """This is a cell of a grid, as something to click."""

    cell: ChartCell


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
                _block(canvas, model, _in_sight(rows, model.here), x, y, cell)
        for y, ((text, colour), meaning) in enumerate(model.legend, top + 15):
            canvas.write(left, y, f" {text:2}", _on(colour))
            canvas.write(left + 4, y, meaning, ink(colours.MUTED))
        below = top + _HEIGHT + (not model.pages)  # The pages' titles take the last line.
        for y, (text, colour) in enumerate(model.notes, below - _NOTES):
            canvas.write(left, y, shortened(text, right - left - 1), ink(colour))
        x = left
        for title in model.pages:
            shown = title == model.page
            style = plaque(colours.BLACK, colours.GOLD) if shown else ink(colours.MUTED)
            x = canvas.write(x, top + _HEIGHT, f" {title} ", style) + 1


def _in_sight(rows: list[ChartRow], here: ChartCell | None) -> list[ChartRow]:
    """An own chart may have more rows than fit. The lowest totals then make way."""
    room = _ROOM.get(rows[0].kind, len(rows))
    first = max(len(rows) - room, 0)
    if here and here.row in rows:
        first = min(first, rows.index(here.row))
    return rows[first : first + room]


def _block(canvas: Canvas, model: Grid, rows: list[ChartRow], x: int, top: int, cell: int) -> None:
    here = model.here if model.here and model.here.row in rows else None
    spots = {(spot.row, spot.up): spot for spot in model.cells}
    label = max(_LABEL, *(len(str(row)) + 1 for row in rows))
    lit = plaque(colours.BLACK, colours.PAPER)
    canvas.write(x, top, "dealer", ink(colours.FAINT))
    for column, up in enumerate(UPCARDS):
        style = lit if here and here.up == up else ink(colours.CREAM, bold=True)
        canvas.write(x + label + cell * column, top, f" {rank_label(up)}".ljust(cell), style)
    for y, row in enumerate(rows, top + 1):
        canvas.write(x, y, str(row), lit if here and here.row == row else ink(colours.CREAM))
        for column, up in enumerate(UPCARDS):
            if (row, up) not in spots:
                continue
            spot = spots[row, up]
            (text, colour), is_wrong = model.cells[spot], spot in model.wrong
            if len(text) >= cell:
                text = text[0] + text[-1]  # The page for three cards has the small letter.
            lead, style = (WRONG_MARK, _WRONG) if is_wrong else (" ", _on(colour))
            if here and (here.row, here.up) == (row, up):
                lead, style = "▸", lit
            area = Region(x + label + cell * column, y, cell, 1)
            canvas.write(area.x, y, f"{lead}{text}".ljust(cell), style)
            canvas.mark(area, CellTarget(spot))


def _on(colour: str) -> Style:
    return ink(colours.MUTED if colour == colours.SLATE else colours.BLACK, colour)


class GridScreen(Place[None]):
    """This screen shows one grid, or several as pages."""

    BINDINGS: ClassVar[Bindings] = [
        key("left", "turn(-1)", "Page back"),
        key("right", "turn(1)", "Next page"),
        key("escape", "close", "Close"),
        key("g", "close"),
        key("q", "leave"),
    ]

    def __init__(self, title: tuple[str, str], grids: Sequence[Grid] = ()) -> None:
        super().__init__()
        self._title = Title(title)
        self._grid = ChartGrid()
        self._grids: list[Grid] = []
        self._page = 0
        self._open(grids)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._grid, self.footer)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return (
            len(self._grids) > 1 if action == "turn" else super().check_action(action, parameters)
        )

    def action_turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._grids)
        self._grid.show(self._grids[self._page])

    def _open(self, grids: Sequence[Grid]) -> None:
        """At the page with the hand in play."""
        titles = [grid.page for grid in grids] if len(grids) > 1 else []
        self._grids = [grid._replace(pages=titles) for grid in grids]
        self._page = next((page for page, grid in enumerate(grids) if grid.here), 0)
        if grids:
            self.action_turn(0)
