"""This module makes the chart's cells for hands of three cards or more, and for the rescue.

Each cell is an average over its hands, weighted by how often the best play reaches them.
"""

import numpy as np

from blackjack_tui.engine import Move
from blackjack_tui.odds.chart import (
    HIGH_ROWS,
    RESCUE_TOTALS,
    UPCARDS,
    CellAdvice,
    ChartCell,
    ChartRow,
    RowKind,
    most_cards,
    rescue_row,
)
from blackjack_tui.odds.draws import Floats
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import surrender_value

_RARELY = 1e-6  # How often another move is made, so that a hand reached only so has its cell too.


def row_cells(
    row: ChartCell, sums: dict[Move, Floats], weights: Floats
) -> dict[ChartCell, CellAdvice]:
    """The cells of `row` against every upcard that can come, from weighted values."""
    listed = {move: values.tolist() for move, values in sums.items()}
    return {
        ChartCell(row.row, up, row.cards, row.free): CellAdvice(
            {move: of[column] / weight for move, of in listed.items() if of[column] > -np.inf},
            weight,
        )
        for column, (up, weight) in enumerate(zip(UPCARDS, weights.tolist(), strict=True))
        if weight > 0
    }


def always_stands(cells: dict[ChartCell, CellAdvice]) -> bool:
    return all(advice.ranked[0] is Move.STAND for advice in cells.values())


def later_cells(reachable: ReachableHands, hands: HandValues) -> dict[ChartCell, CellAdvice]:
    """Make the cells for longer hands and the rescue. `reachable` starts from an empty hand."""
    rules, totals, weight = reachable.rules, reachable.totals, reachable.weight[0]
    every = np.arange(len(totals))
    values = {Move.HIT: hands.hit(every)[0], Move.STAND: hands.stand(every)[0]}
    may_double = hands.may_double(every, can_pay=True) & (
        rules.seat.late_doubles | (reachable.sizes == 2)
    )
    # A bet of 1 cannot lose 3, so a double that is barred is never the best.
    first = values | {
        Move.DOUBLE: np.where(may_double[:, None], hands.double(every)[0], -3 * weight)
    }
    if rules.seat.late_doubles:
        values = first
    best = np.max(list(first.values()), axis=0)

    def how_often(move: Move) -> Floats:
        return np.where(first[move] == best, 1, _RARELY) * hands.has_turn[:, None]

    def cells_of(
        row: ChartCell, chances: Floats, of: dict[Move, Floats]
    ) -> dict[ChartCell, CellAdvice]:
        sums = {move: np.einsum("su,su->u", chances, value) for move, value in of.items()}
        return row_cells(row, sums, np.einsum("su,su->u", chances, weight))

    dealt = (reachable.sizes >= 2)[:, None]
    reached = _reached(reachable, np.where(dealt, how_often(Move.HIT), 1))
    sizes, soft = np.minimum(reachable.sizes, most_cards(rules)), reachable.soft
    asked = hands.has_turn & (sizes > 2)
    cells: dict[ChartCell, CellAdvice] = {}
    for size, is_soft, total in np.unique(np.c_[sizes, soft, totals][asked], axis=0).tolist():
        row = ChartCell(ChartRow(RowKind.SOFT if is_soft else RowKind.HARD, total), 0, size)
        members = asked & (sizes == size) & (soft == is_soft) & (totals == total)
        cells |= cells_of(row, reached * members[:, None], values)
    if rules.seat.rescue:
        doubled = np.zeros((len(totals) + 1, len(UPCARDS)))
        doubling = reached * how_often(Move.DOUBLE) * dealt * ~hands.doubles_free(every)[:, None]
        for level in reachable.draws.levels:
            _deal(reachable, level, doubling, doubled)
        choices = {
            Move.STAND: hands.stand_doubled(every)[0],
            Move.SURRENDER: surrender_value(rules) * weight,
        }
        for total in (*RESCUE_TOTALS, *(row.number for row in HIGH_ROWS)):
            members = hands.has_turn & (np.maximum(totals, RESCUE_TOTALS[0]) == total)
            row = ChartCell(rescue_row(total), 0)
            found = cells_of(row, doubled[:-1] * members[:, None], choices)
            if total in RESCUE_TOTALS or not always_stands(found):
                cells |= found
    return cells


def _reached(reachable: ReachableHands, hits: Floats) -> Floats:
    """[set, upcard]: the chance of holding it, for a player who `hits` so often."""
    reached = np.zeros((len(hits) + 1, len(UPCARDS)))
    reached[0] = 1
    for level in reachable.draws.levels:
        _deal(reachable, level, reached[:-1] * hits, reached)
    return reached[:-1]


def _deal(reachable: ReachableHands, level: slice, drawing: Floats, into: Floats) -> None:
    """No two draws from one level lead to the same set, but for a bust, which is never read."""
    chances = reachable.next_card[0, level, :, None] * drawing[level, None]
    into[reachable.draws.next[level]] += chances
