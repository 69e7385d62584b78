"""The regulars are the computer players that have names and betting habits of their own."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine import Seat, View, bet_range


class Strength(StrEnum):
    """How a computer plays a tournament's last rounds. Until then, each keeps its habit."""

    HABIT = "habit"
    THUMB = "thumb"  # By rules of thumb.
    SOLVER = "solver"


class Regular(NamedTuple):
    """A regular is a computer player with a name and a way of betting.

    A saved game knows a regular by name alone, so a name never changes.
    """

    name: str
    habit: str
    units: Callable[[View], int]  # The bet that it would like, in units.


def _net_in_units(view: View) -> int:
    return (view.seat.balance - view.seat.bought_in) // _unit(view)


def _unit(view: View) -> int:
    """A hundredth of the buy-in, or the minimum if that is more."""
    return max(view.rules.min_bet, view.seat.bought_in // 100)


REGULARS = (
    Regular("Mabel", "bets the same every round", lambda view: 2),
    Regular("Duke", "bets a tenth of his chips", lambda v: v.seat.balance // 10 // _unit(v)),
    Regular("Ines", "presses when she is ahead", lambda v: min(8, 1 + _net_in_units(v) // 2)),
    Regular("Otto", "chases his losses", lambda v: min(6, 1 - _net_in_units(v) // 2)),
    Regular("Pearl", "bets one, three, two, six", lambda v: (1, 3, 2, 6)[(v.round - 1) % 4]),
)


def regular_names(count: int, taken: Iterable[str]) -> tuple[str, ...]:
    """There is a regular for every seat, so the people's names always leave enough."""
    people = {name.casefold() for name in taken}
    return tuple(each.name for each in REGULARS if each.name.casefold() not in people)[:count]


def regular_of(seat: Seat) -> Regular | None:
    return next((each for each in REGULARS if seat.computer and each.name == seat.name), None)


def habitual_bet(view: View) -> int:
    """What the asked computer bets by habit. One that is no regular bets the least."""
    regular = regular_of(view.seat)
    return nearest_bet(view, regular.units(view) * _unit(view) if regular else 0)


def nearest_bet(view: View, wish: int) -> int:
    """What the table's limits and its smallest chip leave of a bet that a computer would like."""
    least, most = bet_range(view)
    return max(least, min(wish - wish % view.rules.chip, most))
