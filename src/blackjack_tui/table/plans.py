"""The plan that a counter sits down with."""

from typing import TYPE_CHECKING

from blackjack_tui.counting.plan import NAMED_PLAYS, Plan
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money

if TYPE_CHECKING:
    from blackjack_tui.coach.counter import CachedPlan


def check(plan: Plan | None, rules: Rules) -> None:
    """Refuse a ramp that the table would not take, or a file of plays that cannot be read."""
    if plan and plan.ramp:
        plan.ramp.check(rules)
    if plan and plan.plays not in NAMED_PLAYS:
        from blackjack_tui.store.index_cache import plays_for

        plays_for(rules, plan.system, plan.plays, None)


def plan_words(method: "CachedPlan", rules: Rules) -> str:
    plan = method.plan
    start = count_words(plan.system.start(rules))
    words = f"Your plan: {plan.system.name} from {start}, index plays: {plan.plays}."
    if not plan.ramp:
        return f"{words} With no ramp, bets are not graded: --ramp gives one."
    steps = (f"{money(cents)} from {count_words(count)}" for count, cents in plan.ramp.steps)
    return f"{words} Bet {', '.join([money(rules.min_bet), *steps])}."
