"""This module measures how closely a system's tags follow what each card is really worth."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import correlation

from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import TEN, points
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import RANKS, full_shoe, without


def betting_correlation(rules: Rules, system: System) -> float:
    return _correlation(rules, system, effects_of_removal(rules.for_strategy()))


def insurance_correlation(rules: Rules, system: System) -> float:
    return _correlation(rules, system, [-1 if rank == TEN else 0 for rank in RANKS])


@lru_cache(maxsize=16)
def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """What the player's edge gains when one card of each rank leaves a fresh shoe."""
    from blackjack_tui.odds.analysis import Analysis

    shoe, fresh = full_shoe(rules), chart_for(rules).house_edge
    return tuple(fresh - Analysis(rules, without(shoe, [rank])).house_edge() for rank in RANKS)


def _correlation(rules: Rules, system: System, by_rank: Sequence[float]) -> float:
    worths = [by_rank[points(card) - 1] for card in rules.pack]
    return correlation([system.tag(card) for card in rules.pack], worths)
