"""A counter's bets are graded here: against the plan, and by what they cost its bankroll."""

from blackjack_tui.coach.grades import Grade
from blackjack_tui.counting.bet_values import certainty_equivalent, edge_by_count
from blackjack_tui.counting.bets import Stake, judge_bet
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules
from blackjack_tui.odds.side_bets import true_return
from blackjack_tui.store.decisions import BetDecision, Choice, Goal
from blackjack_tui.text.coaching import why_bet, why_side_bet


def grade_bet(rules: Rules, decision: BetDecision, plan: Plan) -> Grade:
    """Grade a bet or a side bet. A plan without a ramp or counts to enter and leave judges no bet.

    A wrong bet costs the certainty equivalent that it gave up beside the plan's.
    """
    if decision.side_bet:
        return _grade_side_bet(rules, decision)
    made, bet = decision.choice, judge_bet(plan, rules, decision.situation, decision.choice)
    if bet.wanted is None:
        return Grade(None, made, made, True, {}, counted=bet)
    edge = edge_by_count(rules, plan).at(bet.richness)
    least = Stake((min(rules.min_bet, decision.situation.chips),))
    values = {
        stake: certainty_equivalent(rules, stake.boxes, edge, plan.bankroll)
        for stake in (bet.planned, made, least)
    }
    cost = max(0, values[bet.planned] - values[made])
    reason = why_bet(bet, edge, plan.bankroll, cost)
    right = not bet.is_wrong
    return Grade(
        Goal.BANKROLL, made, bet.planned, right, _ranked(values), cost, reason, counted=bet
    )


def _grade_side_bet(rules: Rules, decision: BetDecision) -> Grade:
    """A side bet costs its own edge with the cards that are left, and is right if it has none."""
    made, key = decision.choice, decision.side_bet
    edge = true_return(rules, key, decision.situation.unseen_cards)
    won = edge * sum(made.boxes)
    wanted, values = made if won >= 0 else Stake(), _ranked({made: won, Stake(): 0})
    reason = why_side_bet(key, made, edge)
    return Grade(Goal.BANKROLL, made, wanted, won >= 0, values, max(0, -won), reason, side_bet=key)


def _ranked(values: dict[Stake, float]) -> dict[Choice, float]:
    return dict(sorted(values.items(), key=lambda item: -item[1]))
