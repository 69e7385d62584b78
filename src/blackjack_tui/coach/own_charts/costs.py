"""This module finds the wrong cells of a player's own chart, and the changes that mend them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.coach.own_charts.ranking import NOTHING, Improvement, ranked
from blackjack_tui.coach.rules_of_thumb import CellMove, RuleOfThumb, change_in_words, gathered
from blackjack_tui.engine import Move, Rules
from blackjack_tui.odds import chart_for, edges_of_charts
from blackjack_tui.odds.chart import OPTIONAL, Chart, ChartCell
from blackjack_tui.odds.own_chart import Moves, OwnChart


class ChartCost(NamedTuple):
    """This is what one player's chart costs at a table. All figures are shares of the first bet."""

    house_edge: float
    best_edge: float  # With the best play, which also looks at the cards that make a total.
    wrong: dict[ChartCell, float]  # What each costs where all else is right, the costliest first.

    @property
    def extra(self) -> float:
        """How much more the chart loses than the best play."""
        return max(self.house_edge - self.best_edge, 0)


class _Mend(NamedTuple):
    """A mend gives a cell the book's move, or the book's move for when `instead_of` is barred."""

    move: Move
    instead_of: Move | None = None

    def of(self, moves: Moves) -> Moves:
        if self.instead_of:
            return (*(move for move in moves if move in OPTIONAL), self.move)
        if self.move in OPTIONAL:
            return (self.move, *(move for move in moves if move not in OPTIONAL))
        return (self.move,)


class _Change(NamedTuple):
    """A change is one mend of the neighbouring cells that a single sentence can name."""

    mend: _Mend
    thumb: RuleOfThumb
    cells: list[ChartCell]


def cost_of_chart(rules: Rules, own: OwnChart) -> ChartCost:
    """A cell is wrong if it differs from the book, and loses money by that at this table."""
    book = chart_for(rules)
    right = _on_every_page(book, OwnChart.from_book(book))
    cells = [cell for cell in right.cells if any(_mends(book, own, cell))]
    trials = (right.changed({cell: own.moves_at(cell)}) for cell in cells)
    edge, book_edge, *edges = edges_of_charts(rules, [own, right, *trials])
    costs = sorted(zip(cells, edges, strict=True), key=lambda each: -each[1])
    wrong = {cell: worse - book_edge for cell, worse in costs if worse - book_edge > NOTHING}
    return ChartCost(edge, book.house_edge, wrong)


def changes_to(rules: Rules, own: OwnChart) -> list[Improvement]:
    """List the changes that mend the chart, with the one that wins most back first."""
    book = chart_for(rules)
    start = _on_every_page(book, own)
    split = {cell for cell in start.cells if Move.SPLIT in start.cells[cell] + book.moves_at(cell)}
    mends = _cells_to_mend(rules, own)

    def made(chart: OwnChart, change: _Change) -> OwnChart:
        return chart.changed({cell: change.mend.of(chart.moves_at(cell)) for cell in change.cells})

    return ranked(
        rules,
        [change for mend, cells in mends for change in _grouped(mend, cells, split)],
        lambda changes: list(accumulate(changes, made, initial=start)),
        lambda change: change_in_words(rules, change.thumb, change.mend.instead_of),
    )


def _on_every_page(book: Chart, chart: OwnChart) -> OwnChart:
    """Write out the later pages, so that a change to the first page leaves them as they are."""
    return chart.changed({cell: chart.moves_at(cell) for cell in book.cells})


def _mends(book: Chart, own: OwnChart, cell: ChartCell) -> Iterator[_Mend]:
    legal = book.legal_at(cell)
    best, *fallback = book.moves_at(cell)
    is_best = own.move_at(cell, legal) is best
    plain = own.move_at(cell, [move for move in legal if move not in OPTIONAL])
    if not is_best or (not fallback and plain is not best):
        yield _Mend(best)
    if fallback and plain is not fallback[0]:
        yield _Mend(fallback[0], instead_of=best)


def _cells_to_mend(rules: Rules, own: OwnChart) -> list[tuple[_Mend, list[ChartCell]]]:
    """A second move may beat the book's, which is chosen for two cards but made with more."""
    book = chart_for(rules)
    right = _on_every_page(book, OwnChart.from_book(book))
    mends = [(m, cell) for cell in cost_of_chart(rules, own).wrong for m in _mends(book, own, cell)]
    seconds = [(mend, cell) for mend, cell in mends if mend.instead_of]
    trials = (
        right.changed({cell: _Mend(book.moves_at(cell)[0]).of(own.choices_at(cell))})
        for _, cell in seconds
    )
    book_edge, *edges = edges_of_charts(rules, [right, *trials])
    harmless = {each for each, e in zip(seconds, edges, strict=True) if e - book_edge <= NOTHING}
    found: dict[_Mend, list[ChartCell]] = {}
    for mend, cell in mends:
        if (mend, cell) not in harmless:
            found.setdefault(mend, []).append(cell)
    return sorted(found.items(), key=lambda item: item[0].instead_of is not None)


def _grouped(mend: _Mend, cells: Sequence[ChartCell], split: set[ChartCell]) -> Iterator[_Change]:
    """A hand of a later page needs no words of its own if its plain total is mended alike.

    Nor does a pair, unless it is among those that the player or the book would `split`.
    """
    every = set(cells)
    named: dict[ChartCell, list[ChartCell]] = {}
    for cell in cells:
        total, up = cell.row if cell in split else cell.row.as_total, cell.up
        wider = (ChartCell(total, up), ChartCell(cell.row, up), cell._replace(row=total), cell)
        named.setdefault(next(filter(every.__contains__, wider)), []).append(cell)
    for thumb in gathered(CellMove(mend.move, cell) for cell in named):
        own = (
            cell
            for cell in named
            if (cell.row.kind, cell.free, cell.cards > 2)
            == (thumb.kind, thumb.free, bool(thumb.cards))
            and thumb.move_at(cell)
        )
        yield _Change(mend, thumb, [each for cell in own for each in named[cell]])
