"""These figures say what a lead is worth with one or two rounds still to come.

`benchmarks/solver_fit.py` fits them to the solver's own answers for those rounds, and prints them.
"""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.solver.contest import Contest


class ContestKind(Enum):
    """The kinds of contest that have figures of their own."""

    TWO_SEATS = auto()
    ONE_PLACE = auto()
    MORE_PLACES = auto()

    @classmethod
    def of(cls, contest: Contest) -> "ContestKind":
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
LEAD_WORTH = {  # By the rounds that are left, and the kind of contest.
    (1, ContestKind.TWO_SEATS): LeadWorth(
        curves=(
            (1.15, 1.42, 1.42, 2.16, 3.17, 3.79, 7.84, 12.0),
            (0.36, 0.36, 0.99, 1.87, 2.96, 3.89, 8.3, 12.0),
        ),
        luck=(1.1, 1.1),
    ),
    (1, ContestKind.ONE_PLACE): LeadWorth(
        curves=(
            (1.09, 1.37, 1.44, 2.16, 3.72, 4.4, 8.66, 12.01),
            (0.19, 0.27, 0.72, 1.62, 3.28, 3.97, 9.2, 12.01),
            (1.2, 1.63, 1.63, 2.02, 3.7, 3.78, 8.76, 12.01),
            (0.71, 0.74, 0.78, 1.69, 3.24, 3.77, 8.71, 12.01),
        ),
        luck=(1.79, 1.83),
    ),
    (1, ContestKind.MORE_PLACES): LeadWorth(
        curves=(
            (0.85, 1.42, 1.6, 2.18, 3.3, 3.72, 7.91, 12.0),
            (0.26, 0.28, 0.87, 1.5, 2.72, 4.48, 8.45, 12.0),
            (0.87, 1.34, 1.42, 2.18, 3.7, 5.04, 7.36, 12.0),
            (0.17, 0.63, 0.67, 1.81, 5.25, 5.3, 7.98, 12.0),
        ),
        luck=(1.56, 1.21),
    ),
    (2, ContestKind.TWO_SEATS): LeadWorth(
        curves=(
            (0.32, 1.19, 1.65, 2.85, 4.15, 5.64, 8.0, 12.0),
            (-0.01, 0.86, 1.43, 2.82, 3.98, 5.61, 8.02, 12.0),
        ),
        luck=(1.34, 1.34),
    ),
    (2, ContestKind.ONE_PLACE): LeadWorth(
        curves=(
            (0.45, 1.11, 1.47, 3.15, 4.46, 6.19, 8.16, 12.0),
            (-0.08, 0.64, 1.3, 2.71, 4.18, 6.16, 8.1, 12.0),
            (0.52, 1.3, 1.47, 3.06, 4.65, 5.77, 8.12, 12.0),
            (0.11, 0.7, 1.21, 2.37, 4.3, 5.6, 8.13, 12.0),
        ),
        luck=(1.86, 1.95),
    ),
    (2, ContestKind.MORE_PLACES): LeadWorth(
        curves=(
            (0.53, 1.2, 1.74, 3.93, 4.36, 5.29, 7.97, 12.0),
            (-0.09, 0.68, 1.3, 3.12, 4.0, 5.82, 8.0, 12.0),
            (0.57, 1.09, 1.99, 4.07, 4.99, 5.83, 8.01, 12.0),
            (-0.12, 0.77, 1.46, 3.12, 4.88, 6.24, 8.01, 12.0),
        ),
        luck=(1.79, 1.54),
    ),
}
