"""This module lays a chart out in pages for display.

Hands of two cards with money on them come first, and each other kind of hand has its own page.
"""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.odds.chart import (
    ROWS,
    UPCARDS,
    Chart,
    ChartCell,
    ChartRow,
    code_of,
    hits_for_trios,
    most_cards,
)
from blackjack_tui.odds.own_chart import OwnChart, chart_order
from blackjack_tui.text.terms import move_word

WRONG_MARK = "×"
COLOURS = {
    Move.HIT: "#7fc8f8",
    Move.STAND: "#f5d76e",
    Move.DOUBLE: "#6fdc8c",
    Move.SPLIT: "#d98cff",
    Move.SURRENDER: "#ff8577",
}


class CellCode(NamedTuple):
    """What is printed in a cell, such as `H`, `Ds`, or `Ds4` for one that changes at four cards."""

    moves: tuple[Move, ...]  # The best, and perhaps the one for when that is not allowed.
    changes_at: int = 0  # The number of cards at which another move is right, if there is one.

    @property
    def colour(self) -> str:
        return COLOURS[self.moves[0]]

    def __str__(self) -> str:
        return f"{code_of(self.moves)}{self.changes_at or ''}"


class ChartPage(NamedTuple):
    """One page of a chart, with the code that is printed in each cell."""

    title: str
    rows: tuple[ChartRow, ...]
    codes: dict[ChartCell, CellCode]
    usual: frozenset[ChartCell]  # Cells of three cards or more that are played as with two.


def page_title(rules: Rules, cell: ChartCell) -> str:
    if cell.is_rescue:
        return "rescue"
    if cell.free:
        return "free hands"
    if rules.seat.free_splits and cell.cards == 2:
        return "money hands"
    open_ended = not rules.seat.charlie and cell.cards == most_cards(rules) > 2
    return f"{cell.cards}{'+' if open_ended else ''} cards"


def by_page(rules: Rules, cells: Iterable[ChartCell]) -> dict[str, list[ChartCell]]:
    found: dict[str, list[ChartCell]] = {}
    for cell in cells:
        found.setdefault(page_title(rules, cell), []).append(cell)
    return found


def rows_of(cells: Iterable[ChartCell]) -> tuple[ChartRow, ...]:
    return tuple(dict.fromkeys(cell.row for cell in cells))


def printed_cells(chart: Chart) -> list[ChartCell]:
    """Without the rows that need no thought, such as a hard 19 of four cards."""
    notable = {
        cell._replace(up=0) for cell in chart.cells if cell.cards == 2 or chart.departs(cell)
    }
    return [cell for cell in chart.cells if cell.row in ROWS or cell._replace(up=0) in notable]


def pages(rules: Rules, chart: Chart) -> list[ChartPage]:
    return [
        ChartPage(
            title,
            rows_of(cells),
            {cell: _code(rules, chart, cell) for cell in cells},
            frozenset(cell for cell in cells if cell.cards > 2 and not chart.departs(cell)),
        )
        for title, cells in by_page(rules, printed_cells(chart)).items()
    ]


def own_pages(
    rules: Rules, book: Chart, own: OwnChart, wrong: Iterable[ChartCell] = ()
) -> list[ChartPage]:
    """A player's chart on the book's pages, and with any other row that has a `wrong` cell."""
    wrong = set(wrong)
    rows = {cell._replace(up=up) for cell in wrong for up in UPCARDS}
    shown, found = sorted({*printed_cells(book), *rows}, key=chart_order), []
    for title, cells in by_page(rules, shown).items():
        codes = {cell: _own_code(book, own, cell) for cell in cells}
        usual = (
            cell
            for cell in cells
            if cell.cards > 2
            and cell not in wrong
            and own.moves_at(cell) == own.moves_at(cell._replace(cards=2))
        )
        found.append(ChartPage(title, rows_of(cells), codes, frozenset(usual)))
    return found


def _own_code(book: Chart, own: OwnChart, cell: ChartCell) -> CellCode:
    """A longer hand takes its moves from the first page, but not those that it may never make."""
    moves = own.moves_at(cell)
    if cell.cards > 2:
        moves = tuple(move for move in moves if move in book.legal_at(cell)) or moves
    return CellCode(moves[: 1 if cell.is_rescue else 2])


def _code(rules: Rules, chart: Chart, cell: ChartCell) -> CellCode:
    moves = chart.cells[cell].moves
    if cell.is_rescue:
        return CellCode(moves[:1])
    if cell.cards > 2:
        return CellCode(moves)
    longer = (cell._replace(cards=cards) for cards in range(3, most_cards(rules) + 1))
    changes = (other.cards for other in longer if other in chart.cells and chart.departs(other))
    return CellCode(moves, next(changes, 0))


def legend(rules: Rules, page: ChartPage) -> list[tuple[CellCode, str]]:
    """A code and a meaning for each move that the page uses."""
    codes = set(page.codes.values())
    hand = Hand(doubled=any(cell.is_rescue for cell in page.codes))
    rows = []
    for move in Move:
        if own := [code for code in codes if code.moves[0] is move]:
            fallback = ", else the small letter" if any(code.moves[1:] for code in own) else ""
            rows.append((CellCode((move,)), move_word(rules, move, hand) + fallback))
    if hits_for_trios(rules):
        rows.append((CellCode((Move.HIT,)), "any two cards of a 6-7-8"))
    if changing := [code._replace(moves=code.moves[:1]) for code in codes if code.changes_at]:
        example = max(changing, key=str)
        rows.append((example, f"changes at {example.changes_at} cards: see that page"))
    return rows
