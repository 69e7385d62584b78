"""The calculator finds the exact values of moves, and from them charts and house edges.

docs/calculator.md gives the method. `__all__` is for bots, and docs/engine.md is its manual.
This module, `situation` and the charts do not import numpy, which loads with the first calculation.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from blackjack_tui import engine
from blackjack_tui.engine import Answer, InputError, Move, Phase, Rules, View
from blackjack_tui.engine.cards import count_each
from blackjack_tui.odds.box_results import Results
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.own_chart import OwnChart
from blackjack_tui.odds.side_bets import true_return
from blackjack_tui.odds.situation import Counts, Odds, Situation, full_shoe, insurance_value

__all__ = ["chart_move", "move_values", "side_bet_value"]


def chart_move(view: View) -> Move | Answer:
    """Basic strategy's choice among the legal moves. It never insures."""
    view = _at_a_decision(view, "chart_move")
    if view.phase is Phase.INSURANCE:
        return Answer.NO
    return chart_for(view.asked_rules).move(Situation.of(view))


def move_values(view: View) -> dict[Move | Answer, float]:
    """What each legal action wins on average from the unseen cards, per unit of the hand's stake.

    For insurance and even money, that is what the answer adds to the hand.
    """
    view = _at_a_decision(view, "move_values")
    if view.phase is Phase.INSURANCE:
        return {Answer.YES: insurance_value(view.unseen), Answer.NO: 0.0}
    values = decide(Situation.of(view)).values
    return {move: float(value) for move, value in values.items()}


def side_bet_value(view: View, key: str | None = None) -> float:
    """What a stake of 1 wins on average at the next deal.

    `key` is a side bet's rule key: by default the one on offer, or the table's only one.
    """
    view = engine.view(view)
    pay_tables = view.rules.side_bets
    if not pay_tables:
        raise InputError('This table has no side bet: pass a view of one like TABLES["casino"].')
    keys = " or ".join(map(repr, pay_tables))
    if key is None:
        if not view.offer and len(pay_tables) > 1:
            raise InputError(f"No side bet is on offer now: pass {keys} as the key.")
        key = view.offer or next(iter(pay_tables))
    if not isinstance(key, str) or key not in pay_tables:
        raise InputError(f"This table has no side bet {key!r:.40}: pass {keys}.")
    shoe = count_each(view.rules.all_cards) if view.last_round else view.unseen_cards
    return true_return(view.rules, key, shoe)


def decide(situation: Situation) -> Odds:
    """The value of each legal move."""
    from blackjack_tui.odds.decision import work_out

    return work_out(situation)


def chart_for(rules: Rules) -> Chart:
    """Basic strategy and the house edge, from a fresh shoe."""
    return _chart(rules.for_strategy())


def edges_of_charts(rules: Rules, charts: Sequence[OwnChart]) -> list[float]:
    """The house edge of each chart, from a fresh shoe."""
    return _pricer(rules.for_strategy())(charts)


def edge_of_shoe(rules: Rules, unseen: Counts, each: Counts | None = None) -> float | None:
    """The house edge of the next round; None if that round could empty the shoe.

    `each` counts the same cards one by one, for the suits of Spanish 21.
    """
    from blackjack_tui.odds.analysis import Analysis, can_analyse

    return Analysis(rules, unseen, each).house_edge() if can_analyse(unseen) else None


def share_of_games_below(
    net: float,
    box: Results,
    rounds: Mapping[tuple[int, ...], int],
    side_bets: Sequence[tuple[Results, int, int]],
) -> float:
    """The share of the games with these bets that end below `net`. See `game_results`."""
    from blackjack_tui.odds.game_results import share_below

    return share_below(net, box, rounds, side_bets)


def side_bet_edges(rules: Rules) -> dict[str, float]:
    """The house edge of each of the table's side bets, from a fresh shoe."""
    shoe = count_each(rules.all_cards)
    return {key: -true_return(rules, key, shoe) for key in rules.side_bets}


def _at_a_decision(view: View, function: str) -> View:
    view = engine.view(view)
    if view.phase not in (Phase.PLAY, Phase.INSURANCE):
        raise InputError(
            f"The phase {view.phase.value!r} has no move to weigh: "
            f"pass {function} a view in Phase.PLAY or Phase.INSURANCE."
        )
    return view


@lru_cache(maxsize=64)
def _chart(rules: Rules) -> Chart:
    from blackjack_tui.odds.analysis import Analysis

    return Analysis(rules, full_shoe(rules)).chart()


@lru_cache(maxsize=1)  # A pricer holds some tens of megabytes.
def _pricer(rules: Rules) -> Callable[[Sequence[OwnChart]], list[float]]:
    from blackjack_tui.odds.pricing import ChartPricer

    return ChartPricer(rules).house_edges
