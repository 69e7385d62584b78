"""Exact values of moves, charts and house edges. docs/coach.md gives the method.

This module, `situation` and `chart` are free of numpy, which loads with the first calculation.
"""

from dataclasses import replace
from functools import lru_cache

from blackjack_tui.engine import Rules
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.situation import Counts, Odds, Situation, full_shoe


def decide(situation: Situation) -> Odds:
    """The value of each legal move."""
    from blackjack_tui.odds.decision import work_out

    return work_out(situation)


def chart_for(rules: Rules) -> Chart:
    """Basic strategy and the house edge, from a fresh shoe."""
    return _chart(strategy_rules(rules))


def edge_of_shoe(rules: Rules, unseen: Counts) -> float | None:
    """The house edge of the next round; None if that round could empty the shoe."""
    from blackjack_tui.odds.analysis import Analysis, can_analyse

    return Analysis(rules, unseen).house_edge() if can_analyse(unseen) else None


def strategy_rules(rules: Rules) -> Rules:
    """The rules with everything that no move's value depends on set alike."""
    return replace(
        rules,
        penetration=0,
        insurance=False,
        lucky_ladies=None,
        play_out=False,
        rebuy=False,
        bankroll=1,
        min_bet=1,
    )


@lru_cache(maxsize=64)
def _chart(rules: Rules) -> Chart:
    from blackjack_tui.odds.analysis import Analysis

    return Analysis(rules, full_shoe(rules.decks)).chart()
