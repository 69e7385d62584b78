"""These figures say what a lead is worth with one or two rounds still to come.

`benchmarks/solver_fit.py` fits them to the solver's own answers for those rounds, and prints them.
"""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.solver.contest import Contest


class Field(Enum):
    """The kinds of contest that have figures of their own."""

    TWO_SEATS = auto()
    ONE_PLACE = auto()
    MORE_PLACES = auto()

    @classmethod
    def of(cls, contest: Contest) -> "Field":
        if contest.rules.advance > 1:
            return cls.MORE_PLACES
        return cls.TWO_SEATS if len(contest.entrants) == 2 else cls.ONE_PLACE


class LeadWorth(NamedTuple):
    """What a lead over one other seat is worth, as log odds of finishing ahead of it.

    A curve has a figure for each of `LEADS`. There is one for a leader who will bet last of all in
    the last round, and one for a leader whose rival will. Where neither does, there is one for a
    leader who bets after the rival, and one for a leader who bets before.
    """

    curves: tuple[tuple[float, ...], ...]
    luck: tuple[float, ...]  # How far it moves all of a seat's log odds, and the last seat's.


# A lead is measured by what the other seat could win with its largest bet in every round left.
LEADS = (0, 0.25, 0.5, 1, 1.5, 2, 3, 6)
LEAD_WORTH = {  # By the rounds that are left, and the field.
    (1, Field.TWO_SEATS): LeadWorth(
        (
            (1.22, 1.27, 1.31, 2.04, 3.34, 4.61, 7.59, 12.0),
            (0.32, 0.42, 0.97, 2.03, 3.05, 4.01, 7.98, 12.0),
        ),
        (1.5, 1.5),
    ),
    (1, Field.ONE_PLACE): LeadWorth(
        (
            (1.22, 1.27, 1.31, 2.04, 3.34, 4.61, 7.59, 12.0),
            (0.32, 0.42, 0.97, 2.03, 3.05, 4.01, 7.98, 12.0),
            (1.22, 1.27, 1.31, 2.04, 3.34, 4.61, 7.59, 12.0),
            (0.32, 0.42, 0.97, 2.03, 3.05, 4.01, 7.98, 12.0),
        ),
        (1.5, 1.5),
    ),
    (1, Field.MORE_PLACES): LeadWorth(
        (
            (1.22, 1.27, 1.31, 2.04, 3.34, 4.61, 7.59, 12.0),
            (0.32, 0.42, 0.97, 2.03, 3.05, 4.01, 7.98, 12.0),
            (1.22, 1.27, 1.31, 2.04, 3.34, 4.61, 7.59, 12.0),
            (0.32, 0.42, 0.97, 2.03, 3.05, 4.01, 7.98, 12.0),
        ),
        (1.5, 1.5),
    ),
    (2, Field.TWO_SEATS): LeadWorth(
        ((0.5, 1.1, 1.8, 3.0, 4.2, 5.5, 8.0, 12.0), (0.0, 0.6, 1.4, 2.8, 4.2, 5.5, 8.0, 12.0)),
        (1.5, 1.5),
    ),
    (2, Field.ONE_PLACE): LeadWorth(
        (
            (0.5, 1.1, 1.8, 3.0, 4.2, 5.5, 8.0, 12.0),
            (0.0, 0.6, 1.4, 2.8, 4.2, 5.5, 8.0, 12.0),
            (0.5, 1.1, 1.8, 3.0, 4.2, 5.5, 8.0, 12.0),
            (0.0, 0.6, 1.4, 2.8, 4.2, 5.5, 8.0, 12.0),
        ),
        (1.5, 1.5),
    ),
    (2, Field.MORE_PLACES): LeadWorth(
        (
            (0.5, 1.1, 1.8, 3.0, 4.2, 5.5, 8.0, 12.0),
            (0.0, 0.6, 1.4, 2.8, 4.2, 5.5, 8.0, 12.0),
            (0.5, 1.1, 1.8, 3.0, 4.2, 5.5, 8.0, 12.0),
            (0.0, 0.6, 1.4, 2.8, 4.2, 5.5, 8.0, 12.0),
        ),
        (1.5, 1.5),
    ),
}
