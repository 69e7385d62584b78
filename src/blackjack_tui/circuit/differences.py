"""This module finds what a perk or a twist changes: the player's edge, and the right plays."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine import Move, Rules
from blackjack_tui.odds.chart import (
    HIGH_ROWS,
    ROWS,
    UPCARDS,
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    rank_label,
)

_ROWS = (*ROWS, *HIGH_ROWS)
_ALWAYS = (Move.HIT, Move.STAND)


class Difference(NamedTuple):
    """A kind of hand that takes another move under the new rules, against some upcards."""

    row: ChartRow
    cards: int
    move: Move
    before: Move  # The right move under the old rules.
    upcards: tuple[int, ...]

    def __str__(self) -> str:
        hand = ChartCell(self.row, self.upcards[0], self.cards).hand
        return f"{hand} v {self._upcard_words()}"

    @property
    def in_brief(self) -> str:
        """Such as `16 v 7-A`."""
        is_plain = self.row.kind is RowKind.HARD and self.cards == 2
        hand = self.row.number if is_plain else ChartCell(self.row, 0, self.cards).hand
        return f"{hand} v {self._upcard_words('-', ',')}"

    def _upcard_words(self, to: str = " to ", comma: str = ", ") -> str:
        """Three or more upcards in a row are given by their ends."""
        if len(self.upcards) == len(UPCARDS):
            return "any"
        parts = []
        for _, run in groupby(enumerate(self.upcards), lambda at: UPCARDS.index(at[1]) - at[0]):
            labels = [rank_label(up) for _, up in run]
            parts += [f"{labels[0]}{to}{labels[-1]}"] if len(labels) > 2 else labels
        return comma.join(parts)


class RuleEffect(NamedTuple):
    """What new rules do for a player. An edge is the player's, as a share of the first bet."""

    rules: Rules
    edge_before: float
    edge: float
    differences: list[Difference]

    @classmethod
    def of(cls, rules: Rules, before: Chart, after: Chart) -> "RuleEffect":
        return cls(rules, -before.house_edge, -after.house_edge, differences(before, after))


def differences(last: Chart, coming: Chart) -> list[Difference]:
    """Those that come up most often are first."""
    found: dict[tuple[ChartRow, int, Move, Move], dict[int, float]] = defaultdict(dict)
    for cell, advice in coming.cells.items():
        if cell.free or cell.row not in _ROWS:
            continue
        own = last.cells.get(cell)
        if cell.cards > 2 and not (coming.departs(cell) or (own and last.departs(cell))):
            continue
        # A longer hand without a cell of its own could only hit or stand, and a high one stood.
        before, usual = Move.STAND, last.cells.get(cell._replace(cards=2))
        if own:
            before = own.moves[0]
        elif usual:
            before = max(_ALWAYS, key=usual.values.__getitem__)
        if (move := advice.moves[0]) is not before:
            found[cell.row, cell.cards, move, before][cell.up] = advice.frequency
    ranked = sorted(found, key=lambda key: -sum(found[key].values()))
    return [Difference(*key, tuple(sorted(found[key], key=UPCARDS.index))) for key in ranked]


def by_new_move(found: Iterable[Difference]) -> list[Difference]:
    """Join the differences that only their old moves set apart, for a list without those."""
    joined: dict[tuple[ChartRow, int, Move], Difference] = {}
    for each in found:
        first = joined.setdefault(each[:3], each)
        upcards = sorted({*first.upcards, *each.upcards}, key=UPCARDS.index)
        joined[each[:3]] = first._replace(upcards=tuple(upcards))
    return list(joined.values())


def in_chart_order(found: Iterable[Difference]) -> list[Difference]:
    def place(each: Difference) -> tuple[int, int, int]:
        return each.cards, _ROWS.index(each.row), UPCARDS.index(each.upcards[0])

    return sorted(found, key=place)
