"""The lab's risk of a trip and its plot, beside trips that are played card by card.

python -m benchmarks.trip_risk [--rounds 100000000] [--only WORD]

The played trips have seeds of their own. Each starts with a fresh shoe and uses no round twice.
"""

import argparse
import time
from dataclasses import replace

import numpy as np

from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES
from blackjack_tui.simulator import CHUNK, Job, figures, run_chunk, simulate
from blackjack_tui.simulator.job import UNIT
from blackjack_tui.simulator.layout import COUNTS, LOGGED_ROUND
from blackjack_tui.simulator.risk import PERCENTILES, chance_of_at_most

HI_LO, RAMP = SYSTEMS["hi-lo"], "1:20,2:40,3:80,4:120"
VEGAS, DOWNTOWN = TABLES["vegas"], TABLES["downtown"]
CASES = {
    "vegas": (Job(VEGAS, HI_LO), RAMP),
    "vegas, enter 2, leave 0": (Job(VEGAS, HI_LO, enter=2, leave=0, abandon=-1, walk=6), "1:100"),
    "downtown, two boxes": (Job(DOWNTOWN, HI_LO, others=1), "1:25,2:2x50,4:2x150"),
    "one deck, zen": (Job(VEGAS.changed(decks=1), SYSTEMS["zen"]), "2:30,5:60"),
    "spanish21, KO": (Job(TABLES["spanish21"], SYSTEMS["ko"]), "-4:50,0:200"),
    "strip, flat": (Job(TABLES["strip"], HI_LO), "-9:25"),
}
HOURS = (1, 4, 20, 100)
CHANCES = (0.4, 0.1, 0.01, 0.002)  # Bankrolls are chosen to be lost about so often.
FEWEST_RUINS = 100


def played_trips(job, ramp, lengths, chunks):
    """Give, for each length in rounds, every trip's lowest point and its end, in dollars."""
    bets = np.array([ramp.bet(job.rules, slot - COUNTS // 2) for slot in range(COUNTS)])
    found = {length: [] for length in lengths}
    for seed in range(1000, 1000 + chunks):
        (log,) = run_chunk(replace(job, seed=seed), 0).logs.values()
        rounds = np.frombuffer(log, LOGGED_ROUND)
        totals = np.concatenate([[0], np.cumsum(bets[rounds["slot"] % COUNTS] * rounds["net"])])
        shuffles = np.flatnonzero(rounds["slot"] >= COUNTS)
        for length, trips in found.items():
            following, starts, shoe = shuffles.searchsorted(shuffles + length).tolist(), [], 0
            while following[shoe] < len(shuffles):
                starts.append(shoe)
                shoe = following[shoe]
            windows = np.lib.stride_tricks.sliding_window_view(totals, length + 1)[shuffles[starts]]
            trips.append(np.stack([windows.min(axis=1), windows[:, -1]]) - windows[:, 0])
    return {length: np.hstack(trips) / (100 * UNIT) for length, trips in found.items()}


def compare(name, job, typed, rounds):
    ramp = read_ramp(typed, job.rules)
    job = job.for_ramp(ramp)
    sample = simulate(job, 8 * CHUNK)
    played = played_trips(job, ramp, [100 * hours for hours in HOURS], rounds // CHUNK)
    print(f"{name}: {typed}")
    print(" hours bankroll            played      lab  Brownian   plot   ms")
    for hours, (lows, ends) in zip(HOURS, played.values(), strict=True):
        for chance in (each for each in CHANCES if each * len(lows) >= FEWEST_RUINS):
            dollars = 50 * round(-np.quantile(lows, chance) / 50)
            ruined, start = lows <= -dollars, time.process_time()
            found = figures(sample, job.rules, ramp, 100 * dollars, hours)
            risk, curves = found.trip_risk, found.outlook.curves
            used = time.process_time() - start
            motion = (found.win_per_round, found.sd_per_round, dollars, 100 * hours)
            # The plot's worst end, in standard deviations of the trip.
            real = np.percentile(np.where(ruined, 0, dollars + ends), PERCENTILES)
            gap = np.abs(real - [curve[-1] for curve in curves]).max() / ends.std()
            print(
                f"{hours:6}{dollars:9}{ruined.mean():9.3%} ± {ruined.std() / len(lows) ** 0.5:6.3%}"
                f"{risk:9.3%}{chance_of_at_most(0, *motion):10.3%}{gap:7.2f}{1000 * used:5.0f}"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000_000)
    parser.add_argument("--only", default="", help="A word of the cases to run.")
    flags = parser.parse_args()
    for name, (job, typed) in CASES.items():
        if flags.only in name:
            compare(name, job, typed, flags.rounds)
