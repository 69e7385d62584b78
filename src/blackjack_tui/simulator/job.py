"""This module defines what a simulation is given, and the sample that it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rules import MAX_SEATS

UNIT = 10  # The size of every simulated bet, at which 6:5, 3:2 and a half are whole numbers.
MAX_OTHERS = MAX_SEATS - 1


@dataclass(frozen=True)
class Job:
    """A job says what to simulate: the table, the way of counting and the seed.

    The counter has the first seat. The `others` play by the chart, as computers do.
    """

    rules: Rules
    system: System
    plays: tuple[IndexPlay, ...] = ()
    deck_step: float = 0
    others: int = 0
    seed: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise InputError(f'{self.rules!r:.40} is not a table: pass one like TABLES["vegas"].')
        if not isinstance(self.system, System):
            raise InputError(f'{self.system!r:.40} is not a system: pass read_system("hi-lo").')
        if type(self.others) is not int or not 0 <= self.others <= MAX_OTHERS:
            raise InputError(f"others cannot be {self.others!r:.40}: pass 0 to {MAX_OTHERS}.")
        object.__setattr__(self, "plays", tuple(self.plays))


class CountSums(NamedTuple):
    """These are the sums over the rounds at one count, each with a first bet of `UNIT`.

    They are whole numbers, so they add up to the same in any order.
    """

    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: "CountSums") -> "CountSums":
        return CountSums(
            self.rounds + other.rounds, self.net + other.net, self.squares + other.squares
        )


@dataclass(frozen=True)
class Sample:
    """A sample holds the results of a simulation, grouped by the count before each bet.

    No card depends on a bet, so one sample serves any ramp.
    """

    by_count: Mapping[int, CountSums] = field(default_factory=dict)

    @property
    def rounds(self) -> int:
        return sum(sums.rounds for sums in self.by_count.values())

    def __add__(self, other: "Sample") -> "Sample":
        mine, theirs, none = self.by_count, other.by_count, CountSums()
        counts = sorted({*mine, *theirs})
        return Sample({c: mine.get(c, none).plus(theirs.get(c, none)) for c in counts})
