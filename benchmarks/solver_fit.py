"""Fits `LEAD_WORTH` in solver/leads.py to the solver's own answers, and prints it.

The figures for one round left are fitted first, since the answers for two rounds rest on them.
"""

import argparse
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack_tui import solver
from blackjack_tui.engine import TABLES
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.leads import LEAD_WORTH, LEADS, ContestKind, LeadWorth
from blackjack_tui.solver.places import Holding, chance_to_go_on
from blackjack_tui.solver.typed import position_at_bet

# The seats, the places that go on and the largest bet.
TABLES_OF = {
    ContestKind.TWO_SEATS: [(2, 1, most) for most in (500_00, 500_00, 500_00, 250_00, None)],
    ContestKind.ONE_PLACE: [
        (n, 1, most) for n in (3, 4, 5) for most in (500_00, 500_00, 250_00, None)
    ],
    ContestKind.MORE_PLACES: [
        (3, 2, 500_00),
        (4, 2, 500_00),
        (4, 2, 300_00),
        (5, 2, 500_00),
        (5, 3, None),
    ],
}
STEPS = 12
NUDGE = 0.01
DAMPING = 0.02  # It keeps a figure that few positions bear on near to where it was.


class Solved(NamedTuple):
    """Many positions at one table, with each seat's chance in each."""

    contest: Contest  # The round before them.
    chips: np.ndarray  # [position, seat]
    chances: np.ndarray


def solved_positions(left: int, kind: ContestKind, count: int) -> Iterator[Solved]:
    luck = random.Random(left)
    for seats, advance, most in TABLES_OF[kind]:
        rules = TABLES["tournament"].changed(advance=advance, max_bet=most)
        spreads = (luck.choice((0.1, 0.2, 0.35, 0.55)) for _ in range(count))
        chips = [
            [round(200 * luck.lognormvariate(0, spread)) * 5_00 for _ in range(seats)]
            for spread in spreads
        ]
        views = [position_at_bet(rules, each, [], left) for each in chips]
        contest = Contest.of(views[0])._replace(rounds_left=left + 1)
        yield Solved(contest, np.array(chips), np.array([solver.seat_chances(v) for v in views]))


def errors(figures: np.ndarray, key: tuple[int, ContestKind], solved: list[Solved]) -> np.ndarray:
    LEAD_WORTH[key] = as_worth(figures)
    found = []
    for contest, chips, chances in solved:
        certain = np.ones((1, 1, 1, 1, 1), np.float32)
        held = [(e, Holding(chips[:, e.seat, None, None], certain)) for e in contest.entrants]
        for own, holding in held:
            others = [pair for pair in held if pair[0] is not own]
            estimate = chance_to_go_on(contest, own, holding.chips, others)
            found.append(estimate.ravel() - chances[:, own.seat])
    return np.concatenate(found)


def as_worth(figures: np.ndarray) -> LeadWorth:
    """A greater lead is never worth less."""
    curves = np.maximum.accumulate(figures[:-2].reshape(-1, len(LEADS)), axis=1).tolist()
    return LeadWorth(tuple(map(tuple, curves)), tuple(figures[-2:].tolist()))


def as_figures(worth: LeadWorth) -> np.ndarray:
    return np.hstack([*worth.curves, worth.luck])


def fit(key: tuple[int, ContestKind], solved: list[Solved]) -> np.ndarray:
    """By Gauss and Newton's method. It returns the errors that are left."""
    figures = as_figures(LEAD_WORTH[key])
    nudges = np.eye(len(figures))
    for _ in range(STEPS):
        now = errors(figures, key, solved)
        slopes = np.stack([errors(figures + NUDGE * n, key, solved) - now for n in nudges]) / NUDGE
        step = np.linalg.solve(slopes @ slopes.T + DAMPING * nudges, slopes @ now)
        figures = as_figures(as_worth(figures - step))
    return errors(figures.round(2), key, solved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=70, help="for each table")
    count = parser.parse_args().positions
    for left, kind in LEAD_WORTH:
        off = np.abs(fit((left, kind), list(solved_positions(left, kind, count)))) * 100
        print(f"    # Off by {off.mean():.1f} points on average.")
        print(f"    ({left}, {kind}): {LEAD_WORTH[left, kind]},")


if __name__ == "__main__":
    main()
