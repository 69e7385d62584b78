"""The regulars are the computer players that have names and betting habits of their own."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack_tui.engine import View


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


def wished_bet(view: View) -> int:
    """What the computer that is being asked would bet without limits; 0 if it is no regular."""
    units = next((each.units(view) for each in REGULARS if each.name == view.seat.name), 0)
    return units * _unit(view)
