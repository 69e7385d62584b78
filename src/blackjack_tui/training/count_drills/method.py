"""How the player counts in a drill: by the flags, or else their plan, or else as is usual."""

import math
from statistics import pstdev
from typing import NamedTuple

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import MAX_BUY_IN
from blackjack_tui.training.count_drill import CountPlan

_UNITS = {2: 2, 3: 4, 4: 6, 5: 8}  # Minimum bets, from each true count in Hi-Lo.
_USUAL_PENETRATION = 0.75


class Method(NamedTuple):
    rules: Rules
    system: System
    ramp: Ramp
    deck_step: float

    @classmethod
    def of(cls, rules: Rules, asked: CountPlan, kept: Plan | None = None) -> "Method":
        plan = kept or Plan()
        system = asked.system or plan.system
        # A ramp's counts mean nothing in another system.
        kept_ramp = plan.ramp if system == plan.system else None
        return cls(
            rules,
            system,
            asked.ramp or kept_ramp or usual_ramp(rules, system),
            asked.deck_step or plan.deck_step or (0.5 if rules.decks > 2 else 0.25),
        )

    @property
    def balanced(self) -> bool:
        return self.system.is_balanced(self.rules)


def usual_ramp(rules: Rules, system: System) -> Ramp:
    """A spread of 1 to 8 within the table's limit, at the like counts of this system."""
    most = (rules.max_bet or MAX_BUY_IN) // rules.chip * rules.chip
    bets = {
        _like_count(rules, system, true): min(units * rules.min_bet, most)
        for true, units in _UNITS.items()
    }
    rises = zip(bets.items(), (rules.min_bet, *bets.values()), strict=False)
    return Ramp(tuple((count, bet) for (count, bet), before in rises if bet > before))


def _like_count(rules: Rules, system: System, hi_lo_true: int) -> int:
    """Counts grow with the tags. An unbalanced one is taken half way to the cut card."""
    own, hi_lo = (pstdev(map(each.tag, rules.pack)) for each in (system, SYSTEMS["hi-lo"]))
    true = hi_lo_true * own / hi_lo
    if system.is_balanced(rules):
        return math.floor(true + 0.5)
    dealt = rules.decks * (rules.penetration or _USUAL_PENETRATION) / 2
    drift = system.pack_sum(rules) * dealt
    return math.floor(system.start(rules) + drift + true * (rules.decks - dealt) + 0.5)
