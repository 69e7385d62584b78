"""This module finds what the index search needs to know about hands, beyond the chart.

That is the tags of the cards in each cell's hands, and the longer hands that hits make.
"""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine import Move, Rules
from blackjack_tui.odds.chart import (
    RESCUE_TOTALS,
    UPCARDS,
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    most_cards,
    rescue_row,
    row_of,
)
from blackjack_tui.odds.dealer import dealer_for
from blackjack_tui.odds.draws import Flags, Floats, best_totals, draws_within
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import RANKS, Counts, full_shoe

_CLOSE_CALLS = (
    *(ChartRow(RowKind.HARD, total) for total in range(12, 18)),
    *(ChartRow(RowKind.SOFT, total) for total in range(17, 20)),
)
_RARELY = 1e-6  # How often a hand is hit against the chart, so that every total is reached.


class LongerHands(NamedTuple):
    """These are averages over the hands of one total that have three cards or more."""

    frequency: float
    lead: float  # Of standing over hitting.
    cards: float
    tags: float


def mean_tags(rules: Rules, tags: Floats) -> dict[tuple[ChartRow, int], float]:
    """Find the mean sum of a hand's tags, by its row and number of cards. `tags` is by rank."""
    draws, shoe = draws_within(21), np.array(full_shoe(rules))
    sizes = draws.counts.sum(axis=1)
    shares = np.broadcast_to(shoe / shoe.sum(), draws.counts.shape)
    chances = _reached(shares, np.ones((len(sizes), 1)))[:, 0]
    sums, rows = draws.counts @ tags, _rows()
    unpaired = (sizes != 2) | (draws.counts.max(axis=1) == 1)

    def mean(members: Flags) -> float:
        return float(np.average(sums[members], weights=chances[members]))

    found = {(row_of((rank, rank), as_pair=True), 2): 2 * tags[rank - 1] for rank in RANKS}
    for cards in range(2, most_cards(rules) + 1):
        for row, members in rows.items():
            if (sized := members & (sizes == cards) & unpaired).any():
                found[row, cards] = mean(sized)
    for total in RESCUE_TOTALS:
        found[rescue_row(total), 2] = mean(rows[ChartRow(RowKind.HARD, total)] & (sizes == 3))
    return found


def after_a_hit(
    rules: Rules, chart: Chart, shoe: Counts, tags: Floats
) -> dict[ChartCell, LongerHands]:
    """Describe the longer hands, for a table whose chart plays them as it plays two cards.

    Most 16s are such hands, and they stand at a lower count.
    """
    reachable = ReachableHands(rules, dealer_for(rules, UPCARDS), shoe, ())
    hands, sizes, weight = HandValues(reachable, {}), reachable.sizes, reachable.weight[0]
    every = np.arange(len(sizes))
    leads = hands.stand(every)[0] - hands.hit(every)[0]
    hits = (leads < 0) | (sizes < 2)[:, None]
    for start in np.flatnonzero(sizes == 2):
        first, second = np.repeat(RANKS, reachable.draws.counts[start]).tolist()
        row = row_of((first, second), as_pair=first == second)
        cells = (chart.cells.get(ChartCell(row, up)) for up in UPCARDS)
        hits[start] = [cell is not None and cell.ranked[0] is Move.HIT for cell in cells]
    reached = _reached(reachable.next_card[0], np.where(hits, 1, _RARELY))
    often = reached * weight
    figures = (
        often,
        reached * leads,
        often * sizes[:, None],
        often * (reachable.draws.counts @ tags)[:, None],
    )
    rows, found = _rows(), {}
    for row in _CLOSE_CALLS:
        frequency, *sums = (figure[rows[row] & (sizes > 2)].sum(axis=0) for figure in figures)
        for column in np.flatnonzero(frequency > 0):
            means = (summed[column] / frequency[column] for summed in sums)
            found[ChartCell(row, UPCARDS[column])] = LongerHands(frequency[column], *means)
    return found


def _rows() -> dict[ChartRow, Flags]:
    """Which sets of cards make each total."""
    draws = draws_within(21)
    totals = best_totals(draws.pips, draws.counts[:, 0] > 0)
    kinds = {RowKind.HARD: totals == draws.pips, RowKind.SOFT: totals > draws.pips}
    return {
        ChartRow(kind, total): members & (totals == total)
        for kind, members in kinds.items()
        for total in range(4, 22)
    }


def _reached(next_card: Floats, hits: Floats) -> Floats:
    """The chance of holding each set, for a player who `hits` it so often."""
    draws = draws_within(21)
    reached = np.zeros((len(hits) + 1, hits.shape[1]))
    reached[0] = 1
    for level in draws.levels:
        reached[draws.next[level]] += (
            next_card[level, :, None] * (reached[level] * hits[level])[:, None]
        )
    return reached[:-1]
