"""A counter's bets are graded here: against the plan, and by what they cost its bankroll."""

from typing import NamedTuple

from blackjack_tui.coach.grades import Grade
from blackjack_tui.counting.bets import CountedBet, edge_slope, judge_bet
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.store.decisions import BetDecision, Goal
from blackjack_tui.text.coaching import why_bet


class Edge(NamedTuple):
    """The player's edge, as a straight line in the count."""

    fresh: float
    slope: float

    def at(self, bet: CountedBet) -> float:
        return self.fresh + self.slope * bet.richness


def edge_line(rules: Rules, plan: Plan) -> Edge:
    return Edge(-chart_for(rules).house_edge, edge_slope(rules, plan.system))


def missed(bet: CountedBet, edge: Edge) -> float:
    """Too much on a good shoe adds only risk, and earns no credit."""
    return max(0, ((bet.wanted or 0) - bet.cents) * edge.at(bet)) if bet.is_wrong else 0


def grade_bet(rules: Rules, decision: BetDecision, plan: Plan) -> Grade:
    """Grade a bet or a side bet. A plan without a ramp or counts to enter and leave judges none."""
    made = decision.choice
    if decision.side_bet:
        return Grade(None, made, made, True, {}, side_bet=decision.side_bet)
    bet = judge_bet(plan, rules, decision.situation, made)
    if bet.wanted is None:
        return Grade(None, made, made, True, {}, counted=bet)
    cost = missed(bet, edge_line(rules, plan)) if bet.is_wrong else 0
    return Grade(
        Goal.BANKROLL, made, bet.planned, not bet.is_wrong, {}, cost, why_bet(bet), counted=bet
    )
