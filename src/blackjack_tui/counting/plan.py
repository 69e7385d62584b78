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

ROUNDS_AN_HOUR = 100  # The speed of play that hourly figures assume.
NAMED_PLAYS = ("none", "top", "all", "i18")
# What a plan's JSON means by leaving a key out.
_LEFT_OUT: dict[str, object] = {"two_boxes": [], "enter": None, "leave": None, "keep_tens": False}


class Plan(NamedTuple):
    """A plan is how a player means to count: the system, bets, index plays and when to play."""

    system: System = SYSTEMS["hi-lo"]
    ramp: Ramp | None = None
    plays: str = "top"  # One of NAMED_PLAYS, or a file's path.
    deck_step: float = 0.0
    enter: int | None = None  # Each shoe is only watched until its count gets here.
    leave: int | None = None  # At this count or lower, the player walks to a new shoe.
    keep_tens: bool = False  # Tens are never split, whatever an index says.

    def check(self, rules: Rules) -> None:
        """Refuse a plan that cannot be followed at this table."""
        if self.ramp:
            self.ramp.check(rules)
        if self.leave is None:
            return
        fresh = math.floor(self.system.start(rules))
        if self.leave >= fresh:
            raise InputError(
                f"A fresh shoe's count is {fresh}, so you would leave every shoe at once: "
                f"leave at {fresh - 1} or lower."
            )
        if self.enter is not None and self.enter <= self.leave:
            raise InputError("You would leave a shoe before you entered it: enter higher up.")

    def to_json(self) -> dict[str, Any]:
        """For `json.dumps`. A ramp is pairs of a count and cents."""
        optional = {
            "two_boxes": sorted(self.ramp.two_boxes) if self.ramp and self.ramp.two_boxes else None,
            "enter": self.enter,
            "leave": self.leave,
            "keep_tens": self.keep_tens or None,
        }
        return {
            "system": self.system.name,
            "ramp": None if self.ramp is None else [list(step) for step in self.ramp.steps],
            "plays": self.plays,
            "deck_step": self.deck_step,
            **{key: value for key, value in optional.items() if value is not None},
        }

    @classmethod
    def from_json(cls, data: object) -> "Plan":
        """The ramp is not held to any table's limits: `Ramp.check` does that."""
        match _LEFT_OUT | data if isinstance(data, dict) else data:
            case {
                "system": str(system),
                "ramp": None | list() as steps,
                "plays": str(plays),
                "deck_step": int() | float() as deck_step,
                "two_boxes": list(two_boxes),
                "enter": None | int() as enter,
                "leave": None | int() as leave,
                "keep_tens": bool(keep_tens),
            }:
                bets = tuple(sorted(map(_step, steps or ())))
                doubled = frozenset(count for count, _ in bets if count in two_boxes)
                ramp = None if steps is None else Ramp(bets, doubled)
                step = float(check_deck_step(deck_step))
                return cls(read_system(system), ramp, plays, step, enter, leave, keep_tens)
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
