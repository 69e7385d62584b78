"""Rounds a second of the simulator: Vegas, Hi-Lo, a ramp and all indices.

python -m benchmarks.simulator [--rounds 100000000] [--baseline FOLDER] [--tables]

FOLDER holds baseline.py and its plain C simulator, which is then timed in turn with this one.
"""

import argparse
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import read_system
from blackjack_tui.engine import TABLES
from blackjack_tui.simulator import Job, figures, run_chunk, simulate
from blackjack_tui.simulator.runs import cores
from blackjack_tui.store.index_cache import plays_for

REPEATS = 5
RAMP = "1:20,2:40,3:80,4:120"
HI_LO = read_system("hi-lo")
BASELINE = "C baseline, 1 core"


def timed(run):
    """Seconds on the clock, and of the processor. The second is fairer on a busy machine."""
    start, used = time.perf_counter(), sum(os.times()[:4])
    run()
    return time.perf_counter() - start, sum(os.times()[:4]) - used


def on_threads(job, rounds, threads):
    with ThreadPoolExecutor(threads) as executor:
        return figures(simulate(job, rounds, executor), job.rules, read_ramp(RAMP, job.rules))


def race(rounds, folder):
    vegas = TABLES["vegas"]
    job, runs = Job(vegas, HI_LO, plays_for(vegas, HI_LO, "all", None), seed=1), {}
    print(f"Tables and kernel ready in {timed(partial(run_chunk, job, 0, 0))[0]:.1f} s")
    if (folder / "baseline.py").exists():
        sys.path.append(str(folder))
        baseline = import_module("baseline")
        baseline.binary()
        runs[BASELINE] = partial(baseline.run, "vegas", rounds, **baseline.published_plays())
    for threads in sorted({1, cores()}):
        runs[f"simulator, --jobs {threads}"] = partial(on_threads, job, rounds, threads)
    times = [{name: timed(run) for name, run in runs.items()} for _ in range(REPEATS)]
    speeds = {
        name: [rounds / statistics.median(each[name][kind] for each in times) for kind in (0, 1)]
        for name in runs
    }
    print(f"Millions of rounds, median of {REPEATS}: a second, and a second of one processor")
    for name, pair in speeds.items():
        firsts = next(iter(speeds.values()))
        cells = (
            f"{own / 1e6:7.1f} ({own / at:.2f}×)" for own, at in zip(pair, firsts, strict=True)
        )
        print(f"{name:22}", *cells)
    found = on_threads(job, rounds, cores())
    print(
        f"Win ${found.win_per_round:.3f} ± {found.standard_error:.3f}, SCORE {found.score or 0:.1f}"
    )


def every_table(rounds):
    jobs = {name: Job(rules, HI_LO) for name, rules in TABLES.items()}
    jobs["vegas, 4 others"] = Job(TABLES["vegas"], HI_LO, others=4)
    for name, job in jobs.items():
        run_chunk(job, 0, 0)
        speed = rounds / timed(partial(run_chunk, job, 0, rounds))[1]
        print(f"{name:22} {speed / 1e6:7.1f} million a second of one processor, by the chart")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000_000)
    parser.add_argument("--baseline", type=Path, default=Path("../shared/tools"))
    parser.add_argument("--tables", action="store_true", help="Time each table too.")
    flags = parser.parse_args()
    race(flags.rounds, flags.baseline)
    if flags.tables:
        every_table(max(flags.rounds // 5, 10_000_000))
