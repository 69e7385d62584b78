"""The time that the simulator takes to reach a given error: Vegas, Hi-Lo, a ramp and all indices.

python -m benchmarks.simulator [--rounds 40000000] [--baseline FOLDER] [--tables]

FOLDER holds baseline.py and its plain C simulator, which is then timed in turn with this one.
The measure is its error² × seconds over the simulator's.
"""

import argparse
import math
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import read_system
from blackjack_tui.engine import TABLES
from blackjack_tui.simulator import Job, figures, run_chunk, simulate
from blackjack_tui.simulator.runs import cores
from blackjack_tui.store.index_cache import plays_for

REPEATS = 3
RAMP = "1:20,2:40,3:80,4:120"
VEGAS = TABLES["vegas"]
HI_LO = read_system("hi-lo")
BASELINE = "C baseline, 1 core"


class Timing(NamedTuple):
    """This is what one run took, and the squared error of its win."""

    clock: float
    processor: float  # Fairer than the clock on a busy machine.
    variance: float


def timed(run):
    start, used = time.perf_counter(), sum(os.times()[:4])
    error = run()
    return Timing(time.perf_counter() - start, sum(os.times()[:4]) - used, error**2)


def simulated(job, ramp, rounds, threads, seed):
    with ThreadPoolExecutor(threads) as executor:
        sample = simulate(replace(job, seed=seed), rounds, executor)
    return figures(sample, job.rules, ramp)


def in_c(baseline, ramp, rounds, seed):
    counts = baseline.run("vegas", rounds, seed=seed + 1, **baseline.published_plays())
    return baseline.figures(counts, lambda count: ramp.bet(VEGAS, count) / 100)["standard_error"]


def race(rounds, folder):
    job, ramp = Job(VEGAS, HI_LO, plays_for(VEGAS, HI_LO, "all", None)), read_ramp(RAMP, VEGAS)
    print(f"Tables and kernel ready in {timed(lambda: run_chunk(job, 0, 0).rounds).clock:.1f} s")
    runs, found = {}, []

    def on_threads(threads, seed):
        found.append(simulated(job, ramp, rounds, threads, seed))
        return found[-1].standard_error

    if (folder / "baseline.py").exists():
        sys.path.append(str(folder))
        baseline = import_module("baseline")
        baseline.binary()
        runs[BASELINE] = partial(in_c, baseline, ramp, rounds)
    for threads in sorted({1, cores()}):
        runs[f"simulator, --jobs {threads}"] = partial(on_threads, threads)
    times = [{name: timed(partial(runs[name], seed)) for name in runs} for seed in range(REPEATS)]
    means = {
        name: Timing(*map(statistics.fmean, zip(*(each[name] for each in times), strict=True)))
        for name in runs
    }
    first = next(iter(means.values()))
    print(f"{f'Mean of {REPEATS}':22} {'':8} {'by the clock':>22} {'by the processor':>22}")
    print(f"{'':22} {'error':>8}", *[f"{'M rounds/s':>13} {'measure':>8}"] * 2)
    for name, mean in means.items():
        gain = first.variance / mean.variance
        cells = (
            f"{rounds / own / 1e6:13.1f} {gain * other / own:8.1f}"
            for own, other in zip(mean[:2], first[:2], strict=True)
        )
        print(f"{name:22} {mean.variance**0.5:8.5f}", *cells)
    last = found[-1]
    print(
        f"Win ${last.win_per_round:.4f} ± {last.standard_error:.4f}, "
        f"SCORE {last.score or 0:.2f} ± {last.score_error or 0:.2f}"
    )


def every_table(rounds):
    jobs = {name: Job(rules, HI_LO) for name, rules in TABLES.items()}
    jobs["vegas, 4 others"] = Job(VEGAS, HI_LO, others=4)
    jobs["vegas, KO"] = Job(VEGAS, read_system("ko"))
    jobs["vegas, leave at -2"] = Job(VEGAS, HI_LO, leave=-2)
    print("By the chart: M rounds a second of one processor, and how many times less variance")
    for name, job in jobs.items():
        run_chunk(job, 0, 0)
        start = time.process_time()
        sample = simulate(job, rounds)
        speed = rounds / (time.process_time() - start)
        flat, ramped = (
            found.sd_per_round**2 / rounds / (found.standard_error**2 or math.nan)
            for found in (figures(sample, job.rules, r) for r in (Ramp(), read_ramp(RAMP, VEGAS)))
        )
        print(f"{name:22} {speed / 1e6:7.1f} {flat:7.0f} flat {ramped:7.0f} with the ramp")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40_000_000)
    parser.add_argument("--baseline", type=Path, default=Path("../shared/tools"))
    parser.add_argument("--tables", action="store_true", help="Time each table too.")
    flags = parser.parse_args()
    race(flags.rounds, flags.baseline)
    if flags.tables:
        every_table(flags.rounds // 4)
