"""How the player counts in a drill: by the flags, or else their plan, or else as is usual."""

from typing import NamedTuple

from blackjack_tui.counting.plan import Plan, usual_ramp
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import System, usual_deck_step
from blackjack_tui.engine import Rules
from blackjack_tui.school.count_drill import CountPlan


class CountingMethod(NamedTuple):
    rules: Rules
    system: System
    ramp: Ramp
    deck_step: float

    @classmethod
    def of(cls, rules: Rules, asked: CountPlan, kept: Plan | None = None) -> "CountingMethod":
        plan = kept or Plan()
        system = asked.system or plan.system
        # A ramp's counts mean nothing in another system.
        kept_ramp = plan.ramp if system == plan.system else None
        return cls(
            rules,
            system,
            asked.ramp or kept_ramp or usual_ramp(rules, system),
            asked.deck_step or plan.deck_step or usual_deck_step(rules),
        )

    @property
    def balanced(self) -> bool:
        return self.system.is_balanced(self.rules)
