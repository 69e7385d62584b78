"""This module finds the hands whose right play changes from one table to the next."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine import Move
from blackjack_tui.odds.chart import ROWS, UPCARDS, Chart, ChartCell, ChartRow, rank_label


class Difference(NamedTuple):
    """A kind of hand that takes another move at the next table, against some upcards."""

    row: ChartRow
    cards: int
    move: Move
    before: Move  # The right move at the last table.
    upcards: tuple[int, ...]

    def __str__(self) -> str:
        hand = ChartCell(self.row, self.upcards[0], self.cards).hand
        return f"{hand} v {self._upcard_words()}"

    def _upcard_words(self) -> str:
        """Three or more upcards in a row are given by their ends."""
        parts = []
        for _, run in groupby(enumerate(self.upcards), lambda at: UPCARDS.index(at[1]) - at[0]):
            labels = [rank_label(up) for _, up in run]
            parts += [f"{labels[0]} to {labels[-1]}"] if len(labels) > 2 else labels
        return ", ".join(parts)


def differences(last: Chart, coming: Chart) -> list[Difference]:
    """Those that come up most often are first."""
    found: dict[tuple[ChartRow, int, Move, Move], dict[int, float]] = defaultdict(dict)
    for cell, advice in coming.cells.items():
        if cell.free or cell.row not in ROWS or (cell.cards > 2 and not coming.departs(cell)):
            continue
        if known := last.cells.get(cell) or last.cells.get(cell._replace(cards=2)):
            move = advice.moves[0]
            before = known.moves[0] if cell.cards == 2 else known.first_of(tuple(advice.values))
            if before and move is not before:
                found[cell.row, cell.cards, move, before][cell.up] = advice.frequency
    ranked = sorted(found, key=lambda key: -sum(found[key].values()))
    return [Difference(*key, tuple(sorted(found[key], key=UPCARDS.index))) for key in ranked]


def in_chart_order(found: Iterable[Difference]) -> list[Difference]:
    def place(each: Difference) -> tuple[int, int, int]:
        return each.cards, ROWS.index(each.row), UPCARDS.index(each.upcards[0])

    return sorted(found, key=place)
