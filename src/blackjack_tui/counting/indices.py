"""This module gives a table's index plays, and calculates each list only once.

numpy loads with the first calculation.
"""

from functools import lru_cache

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Rules

TOP = 22  # As many as the Illustrious 18 and the Fab 4.
VERSION = 2  # Raise it when the method or the calculator's figures change: it outdates the caches.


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
