"""This module defines what a simulation is given, and the sample that it returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from operator import add
from typing import NamedTuple, TypeVar

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import ONE_BOX, Ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rules import MAX_SEATS

UNIT = 10  # The size of every simulated bet, at which 6:5, 3:2 and a half are whole numbers.
FINE = 1 << 19  # Luck and surplus are fractions, so they are counted in parts this small.
MAX_OTHERS = MAX_SEATS - 1
MOST_WALK = 1000
LOGGED_CHUNKS = 2  # The first chunks of a run keep every round, for the risk of a trip.
MOVING_COUNTS = ("enter", "leave", "abandon")  # The fields that a job shares with a plan.
_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Job:
    """A job says what to simulate: the table, the way of counting and the seed.

    The counter has the first seat. The `others` play by the chart, as computers do.

    `boxes` has steps like a ramp's: from each count up, the counter plays so many boxes, and below
    the first step one. `for_ramp` fills it in, and `((1, 2),)` is two boxes from +1 up.

    With `enter`, the counter watches each shoe until the count before a bet is that or more, and
    then plays. Meanwhile somebody else plays one box in that seat. A count of `leave` or less sends
    a counter who is playing to a fresh shoe, and `abandon` one who is watching, as in a `Plan`.
    That takes as long as `walk` rounds.
    """

    rules: Rules
    system: System
    plays: tuple[IndexPlay, ...] = ()
    deck_step: float = 0
    others: int = 0
    seed: int = 0
    boxes: tuple[tuple[int, int], ...] = ()
    enter: int | None = None
    leave: int | None = None
    walk: int = 0
    abandon: int | None = None
    side_count: SideCount | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise InputError(f'{self.rules!r:.40} is not a table: pass one like TABLES["vegas"].')
        if not isinstance(self.system, System):
            raise InputError(f'{self.system!r:.40} is not a system: pass read_system("hi-lo").')
        if type(self.others) is not int or not 0 <= self.others <= MAX_OTHERS:
            raise InputError(f"others cannot be {self.others!r:.40}: pass 0 to {MAX_OTHERS}.")
        if self.side_count not in (None, *SideCount):
            raise InputError(f'side_count cannot be {self.side_count!r:.40}: pass "ace", or None.')
        object.__setattr__(self, "plays", tuple(self.plays))
        object.__setattr__(self, "boxes", tuple(sorted(map(tuple, self.boxes))))
        self._check_boxes()
        self._check_moving()

    @property
    def plan(self) -> Plan:
        """The job's way of counting, and of entering and leaving, as a plan has them."""
        counts = {name: getattr(self, name) for name in MOVING_COUNTS}
        return Plan(self.system, deck_step=self.deck_step, side_count=self.side_count, **counts)

    def for_ramp(self, ramp: Ramp) -> "Job":
        """Give this job with a ramp's boxes. Ramps that differ only in amounts give equal jobs."""
        steps = [(count, ramp.boxes(count)) for count, _ in ramp.steps]
        pairs = zip(steps, [(0, 1), *steps], strict=False)
        return replace(self, boxes=tuple(step for step, below in pairs if step[1] != below[1]))

    def _check_boxes(self) -> None:
        for count, boxes in self.boxes:
            if type(count) is not int or boxes not in (1, 2):
                raise InputError(f"boxes cannot be {self.boxes!r:.40}: pass steps like ((4, 2),).")
            if boxes > self.rules.boxes:
                raise InputError(ONE_BOX)
            if boxes + self.others > MAX_SEATS:
                raise InputError(
                    f"With {self.others} others, no second box is free: seat one fewer."
                )

    def _check_moving(self) -> None:
        for name in MOVING_COUNTS:
            if (count := getattr(self, name)) is not None and type(count) is not int:
                raise InputError(f"{name} cannot be {count!r:.40}: pass a whole count, or None.")
        if type(self.walk) is not int or not 0 <= self.walk <= MOST_WALK:
            raise InputError(f"walk cannot be {self.walk!r:.40}: pass 0 to {MOST_WALK} rounds.")
        self.plan.check(self.rules)


class CountSums(NamedTuple):
    """These are the sums over the rounds played at one count, with `UNIT` bet on each box.

    They are whole numbers, so they add up to the same in any order. `summary.at_counts` turns
    them into a frequency, an edge, a variance and a covariance.
    """

    rounds: int = 0
    net: int = 0  # What the rounds really won, on all their boxes together.
    squares: int = 0  # Of each round's net.
    second_boxes: int = 0
    products: int = 0  # Of the nets of a round's two boxes.
    luck: int = 0  # The part of `net` that was the luck of the cards, times `FINE`.
    surplus: int = 0  # The part of `rounds` that was the luck of the shuffles, times `FINE`.

    @property
    def precise_net(self) -> float:
        return self.net - self.luck / FINE

    @property
    def precise_rounds(self) -> float:
        return self.rounds - self.surplus / FINE

    def plus(self, other: "CountSums") -> "CountSums":
        return CountSums._make(map(add, self, other))


@dataclass(frozen=True)
class Sample:
    """A sample holds the results of a simulation, grouped by the count before each bet.

    No card depends on an amount, so one sample serves every ramp that has its job's boxes.

    `batches` divides the same rounds into independent samples, whose spread gives the errors.
    `logs` has the rounds of a few chunks one by one, as `layout.LOGGED_ROUND`, by chunk and seed.
    """

    by_count: Mapping[int, CountSums] = field(default_factory=dict)
    watched: int = 0  # Rounds before entering a shoe.
    walked: int = 0  # The time between shoes, in rounds.
    batches: Mapping[int, "Sample"] = field(default_factory=dict, repr=False)
    walks: int = 0  # The changes of table.
    logs: Mapping[tuple[int, int], bytes] = field(default_factory=dict, repr=False)

    @property
    def rounds(self) -> int:
        """All the time that has passed: the rounds played, watched and walked."""
        return sum(sums.rounds for sums in self.by_count.values()) + self.watched + self.walked

    @property
    def precise_rounds(self) -> float:
        return self.rounds - sum(sums.surplus for sums in self.by_count.values()) / FINE

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            _merged(self.by_count, other.by_count, CountSums.plus),
            self.watched + other.watched,
            self.walked + other.walked,
            _merged(self.batches, other.batches, add),
            self.walks + other.walks,
            dict(sorted({**self.logs, **other.logs}.items())[:LOGGED_CHUNKS]),
        )


def _merged(
    first: Mapping[int, _Part], second: Mapping[int, _Part], plus: Callable[[_Part, _Part], _Part]
) -> dict[int, _Part]:
    both = {key: plus(first[key], second[key]) for key in first.keys() & second.keys()}
    return dict(sorted({**first, **second, **both}.items()))
