"""Fits `LEAD_WORTH` in solver/places.py to the solver's own answers, and prints it.

The figures for one round left are fitted first, since the answers for two rounds rest on them.
"""

import argparse
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack_tui import solver
from blackjack_tui.engine import TABLES
from blackjack_tui.solver import places
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.places import Holding, LeadWorth, chance_to_go_on
from blackjack_tui.solver.typed import position_at_bet

# The seats, the places that go on and the largest bet.
FIELDS = [
    *((seats, 1, most) for seats in (2, 3, 4, 5) for most in (500_00, 500_00, 250_00, None)),
    *((seats, 2, 500_00) for seats in (3, 4, 5)),
]
STEPS = 12
NUDGE = 0.01
DAMPING = 0.02  # It keeps a figure that few positions bear on near to where it was.


class Solved(NamedTuple):
    """Many positions of one field, with each seat's chance in each."""

    contest: Contest  # The round before them.
    chips: np.ndarray  # [position, seat]
    chances: np.ndarray


def solved_positions(left: int, count: int) -> Iterator[Solved]:
    luck = random.Random(left)
    for seats, advance, most in FIELDS:
        rules = TABLES["tournament"].changed(advance=advance, max_bet=most)
        spreads = (luck.choice((0.05, 0.15, 0.3, 0.5)) for _ in range(count))
        chips = [
            [round(200 * luck.lognormvariate(0, spread)) * 5_00 for _ in range(seats)]
            for spread in spreads
        ]
        views = [position_at_bet(rules, each, [], left) for each in chips]
        contest = Contest.of(views[0])._replace(rounds_left=left + 1)
        yield Solved(contest, np.array(chips), np.array([solver.seat_chances(v) for v in views]))


def errors(figures: np.ndarray, left: int, fields: list[Solved]) -> np.ndarray:
    places.LEAD_WORTH[left] = as_worth(figures)
    found = []
    for contest, chips, chances in fields:
        certain = np.ones((1, 1, 1, 1, 1), np.float32)
        held = [(e, Holding(chips[:, e.seat, None, None], certain)) for e in contest.entrants]
        for own, holding in held:
            others = [pair for pair in held if pair[0] is not own]
            estimate = chance_to_go_on(contest, own, holding.chips, others)
            found.append(estimate.ravel() - chances[:, own.seat])
    return np.concatenate(found)


def as_worth(figures: np.ndarray) -> LeadWorth:
    """A greater lead is never worth less."""
    curves = np.maximum.accumulate(figures[:-1].reshape(2, -1), axis=1).round(3).tolist()
    return LeadWorth(*map(tuple, curves), round(float(figures[-1]), 3))


def fit(left: int, fields: list[Solved]) -> np.ndarray:
    """By Gauss and Newton's method. It returns the errors that are left."""
    figures = np.hstack(places.LEAD_WORTH[left])
    nudges = np.eye(len(figures))
    for _ in range(STEPS):
        now = errors(figures, left, fields)
        slopes = np.stack([errors(figures + NUDGE * n, left, fields) - now for n in nudges]) / NUDGE
        step = np.linalg.solve(slopes @ slopes.T + DAMPING * nudges, slopes @ now)
        figures = np.hstack(as_worth(figures - step))
    return errors(figures.round(2), left, fields)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=50, help="for each field")
    count = parser.parse_args().positions
    for left in places.LEAD_WORTH:
        off = np.abs(fit(left, list(solved_positions(left, count)))) * 100
        print(f"{left}: {places.LEAD_WORTH[left]},")
        print(f"# Off by {off.mean():.1f} points on average, and by {off.max():.0f} at most.")


if __name__ == "__main__":
    main()
