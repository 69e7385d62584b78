"""How to count for somebody who has kept no plan."""

import math
from statistics import pstdev

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import SYSTEMS, USUAL_PENETRATION, System
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import MAX_BUY_IN

_UNITS = {2: 2, 3: 4, 4: 6, 5: 8}  # Minimum bets, from each true count in Hi-Lo.


def usual_plan(rules: Rules) -> Plan:
    return Plan(ramp=usual_ramp(rules, Plan().system))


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
    dealt = rules.decks * (rules.penetration or USUAL_PENETRATION) / 2
    drift = system.pack_sum(rules) * dealt
    return math.floor(system.start(rules) + drift + true * (rules.decks - dealt) + 0.5)
