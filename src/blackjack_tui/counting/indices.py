"""This module gives a table's index plays, and calculates each list only once.

numpy loads with the first calculation.
"""

from collections.abc import Iterable
from functools import lru_cache

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Answer, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind

TOP = 22  # As many as the Illustrious 18 and the Fab 4.
VERSION = 2  # Raise it when the method or the calculator's figures change: it outdates the caches.

_TENS = ChartRow(RowKind.PAIR, TEN)
# Don Schlesinger's Illustrious 18, but for insurance and the splits of tens, and then his Fab 4.
_HARD_HANDS = {
    Move.STAND: ((16, TEN), (16, 9), (15, TEN), (13, 2), (13, 3), *((12, n) for n in range(2, 7))),
    Move.DOUBLE: ((11, ACE), (10, TEN), (10, ACE), (9, 2), (9, 7)),
    Move.SURRENDER: ((14, TEN), (15, TEN), (15, 9), (15, ACE)),
}
_ILLUSTRIOUS: set[tuple[ChartCell | None, Move | Answer]] = {
    (None, Answer.YES),
    *((ChartCell(_TENS, up), Move.SPLIT) for up in (5, 6)),
    *(
        (ChartCell(ChartRow(RowKind.HARD, total), up), question)
        for question, hands in _HARD_HANDS.items()
        for total, up in hands
    ),
}


def illustrious(plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    """Pick out the plays for the hands of the Illustrious 18 and the Fab 4."""
    return tuple(play for play in plays if (play.cell, play.question) in _ILLUSTRIOUS)


def keeping_tens(plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    """Leave out every play that would split tens."""
    return tuple(
        play
        for play in plays
        if not (play.cell and play.cell.row == _TENS and Move.SPLIT in (play.move, play.below))
    )


def calculate(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """List the index plays, the most valuable first."""
    return _calculate(for_indices(rules), system)


def for_indices(rules: Rules) -> Rules:
    """Reset every rule that no index depends on to its default."""
    return rules.for_strategy().changed(penetration=rules.penetration, insurance=rules.insurance)


@lru_cache(maxsize=32)
def _calculate(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    from blackjack_tui.counting.index_search import IndexSearch

    return IndexSearch(rules, system).plays()
