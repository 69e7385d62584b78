"""This module defines a counter's plan, and the usual one for a player who has kept none."""

import math
from statistics import pstdev
from typing import Any, NamedTuple

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import (
    SYSTEMS,
    USUAL_PENETRATION,
    System,
    check_deck_step,
    read_system,
)
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.money import MAX_BUY_IN

NAMED_PLAYS = ("none", "top", "all")


class Plan(NamedTuple):
    """A plan is how a player means to count: the system, the bets and the index plays."""

    system: System = SYSTEMS["hi-lo"]
    ramp: Ramp | None = None
    plays: str = "top"  # One of NAMED_PLAYS, or a file's path.
    deck_step: float = 0.0

    def to_json(self) -> dict[str, Any]:
        """For `json.dumps`. A ramp is pairs of a count and cents."""
        return {
            "system": self.system.name,
            "ramp": None if self.ramp is None else [list(step) for step in self.ramp.steps],
            "plays": self.plays,
            "deck_step": self.deck_step,
        }

    @classmethod
    def from_json(cls, data: object) -> "Plan":
        """The ramp is not held to any table's limits: `Ramp.check` does that."""
        match data:
            case {
                "system": str(system),
                "ramp": None | list() as steps,
                "plays": str(plays),
                "deck_step": int() | float() as deck_step,
            }:
                ramp = None if steps is None else Ramp(tuple(sorted(map(_step, steps))))
                return cls(read_system(system), ramp, plays, float(check_deck_step(deck_step)))
        raise _damaged()


def _step(data: object) -> tuple[int, int]:
    match data:
        case [int(count), int(cents)] if cents >= 0:
            return count, cents
    raise _damaged()


def _damaged() -> InputError:
    return InputError("The counting plan that was kept is damaged: keep a new one.")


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
