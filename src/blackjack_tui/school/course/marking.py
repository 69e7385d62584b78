"""Marking notes the rules of thumb that a learner misses, and what that would cost an hour."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import judge, priced
from blackjack_tui.coach.rules_of_thumb import NO_INSURANCE, rule_of_thumb
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import Action, Rules, View
from blackjack_tui.engine.money import money
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.situation import NATURAL_HOLE, Situation
from blackjack_tui.school.course.lessons import Deal
from blackjack_tui.store.decisions import HandDecision
from blackjack_tui.text.terms import counted

_MOST_RULES = 5


class MissedRule(NamedTuple):
    """A wrong move in a lesson, with the rule of thumb that it broke."""

    hand: int  # Its place among the deals.
    rule: str
    cents: float  # On average, for each round that starts as this one did.


def missed_rule(
    view: View, action: Action, chart: Chart, calculator: Calculator
) -> tuple[MissedRule, str] | None:
    """Judge a legal action by the chart. For a wrong one, give the miss and what is wrong with it.

    It then waits for the calculator.
    """
    if not (decision := HandDecision.of(view, action)):
        return None
    situation = decision.situation(view.rules)
    judgement = judge(Playbook(chart), situation, decision.move)
    if judgement.right:
        return None
    hand, grade = view.round - 1, calculator.submit(priced, judgement).result()
    if judgement.cell is None:
        return MissedRule(hand, NO_INSURANCE, grade.cost), grade.reason
    rule = rule_of_thumb(view.rules, chart, situation)
    return MissedRule(hand, rule, grade.cost * _played(situation)), grade.reason


def _played(situation: Situation) -> float:
    """The share of such rounds that no peek cuts short. In a lesson none is."""
    hole = NATURAL_HOLE.get(situation.up)
    if not (hole and situation.rules.peek):
        return 1
    return 1 - situation.unseen[hole - 1] / sum(situation.unseen)


def hands_right(deals: Sequence[Deal], misses: Sequence[MissedRule]) -> int:
    return len(deals) - len({miss.hand for miss in misses})


def cost_an_hour(deals: Sequence[Deal], misses: Sequence[MissedRule]) -> float:
    weighed = sum(miss.cents * deals[miss.hand].weight for miss in misses)
    return weighed / len(deals) * ROUNDS_AN_HOUR


def cost_words(
    rules: Rules, chart: Chart, deals: Sequence[Deal], misses: Sequence[MissedRule]
) -> str:
    edge = round(chart.house_edge * rules.min_bet * ROUNDS_AN_HOUR)
    cost = money(round(cost_an_hour(deals, misses)))
    return (
        f"At {money(rules.min_bet)} a hand and {ROUNDS_AN_HOUR} hands an hour, your mistakes "
        f"would cost {f'about {cost}' if misses else 'nothing'} an hour. Perfect play "
        f"{'loses' if edge >= 0 else 'wins'} {money(abs(edge))} an hour here, on average."
    )


def rules_missed(misses: Sequence[MissedRule]) -> list[str]:
    """The costliest first."""
    times, cents = Counter(miss.rule for miss in misses), defaultdict[str, float](float)
    for miss in misses:
        cents[miss.rule] += miss.cents
    worst = sorted(cents, key=lambda rule: -cents[rule])[:_MOST_RULES]
    lines = [f"{rule} (missed {times[rule]} times)" if times[rule] > 1 else rule for rule in worst]
    more = len(times) - len(worst)
    return [*lines, f"And {counted(more, 'rule')} that cost less."] if more else lines
