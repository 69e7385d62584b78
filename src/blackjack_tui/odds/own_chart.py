"""An own chart says how one player plays every hand, whether that is right or not."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.chart import (
    OPTIONAL,
    TOTALS,
    UPCARDS,
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    most_cards,
    rescue_row,
    row_of,
)
from blackjack_tui.odds.situation import Situation

Moves = tuple[Move, ...]  # A cell's moves. The first that is allowed is made.

EVERY_ROW = (
    *(ChartRow(kind, total) for kind, totals in TOTALS.items() for total in totals),
    *(ChartRow(RowKind.PAIR, rank) for rank in UPCARDS),
)
FIRST_PAGE = tuple(ChartCell(row, up) for row in EVERY_ROW for up in UPCARDS)
# The lowest totals come only from a pair that cannot be split. They follow the row above them.
_UNPRINTED = {
    ChartRow(kind, totals[1]): ChartRow(kind, totals[0]) for kind, totals in TOTALS.items()
}


class OwnChart(NamedTuple):
    """This is one player's chart. It has moves for every cell of `FIRST_PAGE`.

    A longer hand or a free hand without a cell of its own is played as on the first page, and a
    doubled hand without one stands.
    """

    cells: Mapping[ChartCell, Moves]

    @classmethod
    def from_book(cls, book: Chart) -> "OwnChart":
        first = cls({cell: book.moves_at(cell) for cell in FIRST_PAGE})
        return first.changed(
            {
                cell: advice.moves
                for cell, advice in book.cells.items()
                if advice.moves != tuple(filter(advice.values.__contains__, first.moves_at(cell)))
            }
        )

    @classmethod
    def from_dealer(cls, rules: Rules) -> "OwnChart":
        """The chart of a player who copies the dealer, and so only hits and stands."""

        def move(row: ChartRow) -> Move:
            draws = rules.dealer_draws(row.number, row.kind is RowKind.SOFT)
            return Move.HIT if draws else Move.STAND

        return cls({cell: (move(cell.row.as_total),) for cell in FIRST_PAGE})

    def changed(self, cells: Mapping[ChartCell, Moves]) -> "OwnChart":
        return OwnChart({**self.cells, **cells})

    def with_move(self, cell: ChartCell, move: Move) -> "OwnChart":
        """Give a cell a move. To repeat a double or a surrender changes the move after it."""
        *first, last = self.moves_at(cell)
        moves: Moves = (move,)
        if move in OPTIONAL:
            seconds = last_moves(cell)
            second = seconds[(seconds.index(last) + (first == [move])) % len(seconds)]
            moves = (move, Move.STAND if cell.is_rescue else second)
        cells = {cell: moves}
        if cell == ChartCell(cell.row, cell.up) and (lower := _UNPRINTED.get(cell.row)):
            cells[cell._replace(row=lower)] = moves
        return self.changed(cells)

    def moves_at(self, cell: ChartCell) -> Moves:
        moves = self.cells.get(cell) or self.cells.get(ChartCell(cell.row, cell.up))
        return moves or (Move.STAND,)

    def choices_at(self, cell: ChartCell) -> Moves:
        """A cell's moves, and then for a pair those of its total, in case it cannot be split."""
        if not cell.is_pair:
            return self.moves_at(cell)
        return self.moves_at(cell) + self.moves_at(cell._replace(row=cell.row.as_total))

    def move_at(self, cell: ChartCell, legal: Collection[Move]) -> Move:
        return next((move for move in self.choices_at(cell) if move in legal), Move.STAND)

    def move(self, situation: Situation) -> Move:
        """The chart's choice among the legal moves, for any hand."""
        return self.move_at(own_cell_of(situation), situation.moves)


def last_moves(cell: ChartCell) -> Moves:
    """The moves with which a cell can end, since they need no other for when they are barred."""
    return (Move.HIT, Move.STAND, Move.SPLIT) if cell.is_pair else (Move.HIT, Move.STAND)


def own_cell_of(situation: Situation) -> ChartCell:
    """The cell in which an own chart reads a hand. A pair is always read in its own row."""
    if situation.hand.doubled:
        return ChartCell(rescue_row(situation.total), situation.up)
    cards = min(len(situation.cards), most_cards(situation.rules))
    row = row_of(situation.cards, situation.is_pair)
    return ChartCell(row, situation.up, cards, situation.free)


def chart_order(cell: ChartCell) -> tuple[bool, bool, int, int, int, int]:
    """A key that sorts cells as they are printed: by page, then by row, then by upcard."""
    kind, number = cell.row
    row = len(UPCARDS) + 1 if cell.is_pair and number == ACE else number
    page = (cell.is_rescue, cell.free, cell.cards)
    return (*page, list(RowKind).index(kind), row, UPCARDS.index(cell.up))
