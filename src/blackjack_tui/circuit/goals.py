"""A goal is something to do on the Circuit, and opens a perk for later runs once it is done."""

from enum import Enum, auto
from typing import NamedTuple


class Feat(Enum):
    """A feat is one thing that is counted over a player's finished runs."""

    RUNS = auto()
    STOPS_PASSED = auto()  # In all the runs together.
    FURTHEST_STOP = auto()
    RUNS_WON = auto()
    FIRST_PLACES = auto()
    FAULTLESS_STOPS = auto()
    COMEBACKS = auto()  # Stops that were passed on a re-entry.
    MOST_DOLLARS = auto()  # At the end of a stop.


Feats = dict[Feat, int]


class PerkGoal(NamedTuple):
    """A goal asks for a feat to reach a number."""

    text: str
    feat: Feat
    target: int

    def is_met(self, feats: Feats) -> bool:
        return feats[self.feat] >= self.target

    def progress(self, feats: Feats) -> str:
        """Say how far along the player is, unless the goal is a single step."""
        if self.target == 1:
            return ""
        unit = "$" * (self.feat is Feat.MOST_DOLLARS)
        return f"{unit}{feats[self.feat]:,} of {unit}{self.target:,}"
