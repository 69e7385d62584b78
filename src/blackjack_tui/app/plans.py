"""A counter's plan is checked here, before a game is played by it."""

from blackjack_tui.counting.plan import NAMED_PLAYS, Plan
from blackjack_tui.engine import Rules


def check(plan: Plan | None, rules: Rules) -> None:
    """Refuse a ramp that the table would not take, or a file of plays that cannot be read."""
    if plan and plan.ramp:
        plan.ramp.check(rules)
    if plan and plan.plays not in NAMED_PLAYS:
        from blackjack_tui.store.index_cache import plays_for

        plays_for(rules, plan.system, plan.plays, None)
