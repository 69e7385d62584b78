"""This module defines a counter's plan, and the usual one for a player who has kept none."""

import math
from statistics import pstdev
from typing import Any, NamedTuple

from blackjack_tui.counting.index_play import OwnPlays
from blackjack_tui.counting.plays_file import as_csv, read_plays
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.side_count import SideCount, ace_weight, with_aces_as_tens
from blackjack_tui.counting.systems import (
    SYSTEMS,
    USUAL_PENETRATION,
    System,
    check_deck_step,
    read_system,
)
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.money import MAX_BUY_IN, parse_money

ROUNDS_AN_HOUR = 100  # The speed of play that hourly figures assume.
BANKROLL = 10_000_00
NAMED_PLAYS = ("none", "top", "all", "i18")
# What a plan's JSON means by leaving a key out.
_LEFT_OUT: dict[str, object] = {
    "two_boxes": [],
    "enter": None,
    "leave": None,
    "keep_tens": False,
    "abandon": None,
    "side_count": None,
    "bankroll": BANKROLL,
}


class Plan(NamedTuple):
    """A plan is how a player means to count: the system, bets, index plays and when to play."""

    system: System = SYSTEMS["hi-lo"]
    ramp: Ramp | None = None
    # One of NAMED_PLAYS, or the player's own. Any other text is the path of a file not yet read.
    plays: str | OwnPlays = "top"
    deck_step: float = 0.0
    enter: int | None = None  # Each shoe is only watched until its count gets here.
    leave: int | None = None  # At this count or lower, a player who is in walks to a new shoe.
    keep_tens: bool = False  # Tens are never split, whatever an index says.
    abandon: int | None = None  # The same for a shoe that is only watched. See `abandons_at`.
    side_count: SideCount | None = None
    bankroll: int = BANKROLL  # The cents that the player has for counting, at all tables together.

    @property
    def ace_weight(self) -> float:
        """What a surplus ace adds to the running count for bets. It is 0 without a side count."""
        return ace_weight(self.system) if self.side_count else 0

    @property
    def betting_system(self) -> System:
        """The tags that the bets follow. A side count gives an ace the tag of a ten."""
        return with_aces_as_tens(self.system) if self.ace_weight else self.system

    def abandons_at(self, rules: Rules) -> int | None:
        """Give the count at or below which a watched shoe is given up, if there is one.

        Without a count of its own it is `leave`, unless that would give up every fresh shoe.
        """
        if self.enter is None or self.abandon is not None:
            return self.abandon
        return (
            self.leave if self.leave is not None and self.leave < self.fresh_count(rules) else None
        )

    def check(self, rules: Rules) -> None:
        """Refuse a plan that cannot be followed at this table."""
        if self.ramp:
            self.ramp.check(rules)
        if self.side_count and len(set(self.betting_system.tags)) == 1:
            raise InputError("These tags count only aces, so a side count would undo them.")
        if self.enter is None and self.abandon is not None:
            raise InputError("Only a watched shoe is abandoned: give a count to enter at, too.")
        fresh = self.fresh_count(rules)
        verb, first = ("leave", self.leave) if self.enter is None else ("abandon", self.abandon)
        if first is not None and first >= fresh:
            raise InputError(
                f"A fresh shoe's count is {fresh}, so you would {verb} every shoe at once: "
                f"{verb} at {fresh - 1} or lower."
            )
        for verb, count in (("leave", self.leave), ("abandon", self.abandon)):
            if self.enter is not None and count is not None and self.enter <= count:
                raise InputError(f"You would {verb} a shoe before you entered it: enter higher up.")

    def fresh_count(self, rules: Rules) -> int:
        return math.floor(self.system.start(rules))

    def to_json(self) -> dict[str, Any]:
        """Give the plan for `json.dumps`. A ramp is pairs of a count and cents."""
        optional = {
            "two_boxes": sorted(self.ramp.two_boxes) if self.ramp else [],
            **{key: getattr(self, key) for key in _LEFT_OUT if key in self._fields},
        }
        own = self.plays
        return {
            "system": self.system.name,
            "ramp": None if self.ramp is None else [list(step) for step in self.ramp.steps],
            "plays": own if isinstance(own, str) else {"name": own.name, "csv": as_csv(own.plays)},
            "deck_step": self.deck_step,
            **{key: value for key, value in optional.items() if value != _LEFT_OUT[key]},
        }

    @classmethod
    def from_json(cls, data: object) -> "Plan":
        """Read what `to_json` gave. Whether it suits a table is left to `check`."""
        match _LEFT_OUT | data if isinstance(data, dict) else data:
            case {
                "system": str(system),
                "ramp": None | list() as steps,
                "plays": plays,
                "deck_step": int() | float() as deck_step,
                "two_boxes": list(two_boxes),
                "enter": None | int() as enter,
                "leave": None | int() as leave,
                "keep_tens": bool(keep_tens),
                "abandon": None | int() as abandon,
                "side_count": None | SideCount.ACE as side_count,
                "bankroll": int(bankroll),
            } if bankroll > 0:
                bets = tuple(sorted(map(_step, steps or ())))
                doubled = frozenset(count for count, _ in bets if count in two_boxes)
                return cls(
                    system=read_system(system),
                    ramp=None if steps is None else Ramp(bets, doubled),
                    plays=_plays(plays),
                    deck_step=float(check_deck_step(deck_step)),
                    enter=enter,
                    leave=leave,
                    keep_tens=keep_tens,
                    abandon=abandon,
                    side_count=SideCount(side_count) if side_count else None,
                    bankroll=bankroll,
                )
        raise _damaged()


def _plays(data: object) -> str | OwnPlays:
    match data:
        case str():
            return data
        case {"name": str(name), "csv": str(text)}:
            return OwnPlays(name, read_plays(text))
    raise _damaged()


def _step(data: object) -> tuple[int, int]:
    match data:
        case [int(count), int(cents)] if cents >= 0:
            return count, cents
    raise _damaged()


def _damaged() -> InputError:
    return InputError("The counting plan that was kept is damaged: keep a new one.")


def read_bankroll(text: str) -> int:
    if not (cents := parse_money(text)):
        raise InputError("A bankroll of $0 is lost already: give one like 10000.")
    return cents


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
