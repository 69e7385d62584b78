"""This module measures how closely a system's tags follow what each card is really worth."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from statistics import NormalDist, correlation, pstdev
from typing import NamedTuple

from blackjack_tui.counting.side_count import with_aces_as_tens
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, points
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import UPCARDS, Chart, ChartCell, ChartRow, RowKind
from blackjack_tui.odds.situation import RANKS, full_shoe, insurance_value, without

# Playing efficiency is defined, after Peter Griffin, by these choices against hitting, and by
# insurance, when 20 cards of one deck are left.
_CLOSE_CHOICES = {10: Move.DOUBLE, 11: Move.DOUBLE, **dict.fromkeys(range(12, 17), Move.STAND)}
_CARDS_LEFT = 20


class _Choice(NamedTuple):
    """A choice between two moves, with how the cards that are gone change it."""

    frequency: float
    lead: float  # Of one move over the other, from a fresh shoe.
    effects: list[float]  # By rank: the lead's gain from one card's removal, times the cards left.


def betting_correlation(rules: Rules, system: System, counts_aces: bool = False) -> float:
    """Compare the tags with what each card's removal adds to the player's edge."""
    tags = list(map((with_aces_as_tens(system) if counts_aces else system).tag, rules.pack))
    edges = [-chart.house_edge for chart in _charts_without_a_card(rules.for_strategy())]
    return correlation(tags, _by_card(rules, edges)) if len(set(tags)) > 1 else 0


def insurance_correlation(rules: Rules, system: System) -> float:
    return _correlation(rules, system, [-1 if rank == TEN else 0 for rank in RANKS])


def playing_efficiency(rules: Rules, system: System) -> float:
    """Give the share that index plays can win of what playing by the exact cards left would win."""
    size = len(rules.pack)
    spread = sqrt((size - _CARDS_LEFT) / (size - 1) / _CARDS_LEFT)
    counted = exact = 0.0
    for frequency, lead, effects in _choices(rules.for_strategy()):
        deviation = spread * pstdev(_by_card(rules, effects))
        seen = deviation * abs(_correlation(rules, system, effects))
        counted += frequency * _gain(lead, seen)
        exact += frequency * _gain(lead, deviation)
    return counted / exact


def _gain(lead: float, deviation: float) -> float:
    """Give the mean gain from changing the move whenever a lead that varies so turns round."""
    if not deviation:
        return 0
    bell, distance = NormalDist(), abs(lead) / deviation
    return deviation * (bell.pdf(distance) - distance * bell.cdf(-distance))


@lru_cache(maxsize=4)
def _choices(rules: Rules) -> list[_Choice]:
    import numpy as np

    from blackjack_tui.counting.hands import after_a_hit

    shoe, fresh = full_shoe(rules), chart_for(rules)
    longer = after_a_hit(rules, fresh, shoe, np.zeros(TEN))
    lead, *leads = (
        insurance_value(without(shoe, [ACE, *gone])) for gone in ((), *((rank,) for rank in RANKS))
    )
    effects = [(each - lead) * (sum(shoe) - 2) for each in leads]
    found = [_Choice(shoe[ACE - 1] / sum(shoe), lead, effects)]
    for total, move in _CLOSE_CHOICES.items():
        for cell in (ChartCell(ChartRow(RowKind.HARD, total), up) for up in UPCARDS):
            values = [chart.cells[cell].values for chart in (fresh, *_charts_without_a_card(rules))]
            if move in values[0]:
                lead, *leads = (each[move] - each[Move.HIT] for each in values)
                often = fresh.cells[cell].frequency + (longer[cell][0] if cell in longer else 0)
                effects = [(each - lead) * (sum(shoe) - 4) for each in leads]
                found.append(_Choice(float(often), lead, effects))
    return found


@lru_cache(maxsize=4)
def _charts_without_a_card(rules: Rules) -> list[Chart]:
    """Chart a fresh shoe that lacks one card, for each rank in turn."""
    from blackjack_tui.odds.analysis import Analysis

    return [Analysis(rules, without(full_shoe(rules), [rank])).chart() for rank in RANKS]


def _by_card(rules: Rules, by_rank: Sequence[float]) -> list[float]:
    return [by_rank[points(card) - 1] for card in rules.pack]


def _correlation(rules: Rules, system: System, by_rank: Sequence[float]) -> float:
    return correlation([system.tag(card) for card in rules.pack], _by_card(rules, by_rank))
