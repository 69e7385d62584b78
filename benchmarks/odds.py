"""The calculator's speed on one core, and its accuracy against reference figures.

python -m benchmarks.odds [folder with odds.csv, edges.csv and charts.csv]
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for, dealer, decide, draws, hands, split
from blackjack_tui.odds.analysis import Analysis
from blackjack_tui.odds.situation import full_shoe
from tests.odds import reference


def forget_tables():
    """No result is ever cached here; these are the lists of hands, which no shoe changes."""
    for table in (
        dealer._dealer,
        draws.draws_within,
        draws.with_extra,
        hands._returns,
        split._terms,
    ):
        table.cache_clear()


def milliseconds(work, *args, cold=False):
    runs = []
    for _ in range(5):
        if cold:
            forget_tables()
        start = time.perf_counter()
        work(*args)
        runs.append((time.perf_counter() - start) * 1000)
    return statistics.median(runs)


def speed(situations):
    for cold, label in ((False, "lists built"), (True, "lists rebuilt each time")):
        times = [milliseconds(decide, situation, cold=cold) for situation in situations]
        median = statistics.median(times)
        print(f"decision, {label}: median {median:.2f} ms, worst {max(times):.1f} ms")
    casino = TABLES["casino"]
    for label, rules in (("casino", casino), ("without splits", replace(casino, max_hands=1))):
        whole = milliseconds(lambda r: Analysis(r, full_shoe(r)).chart(), rules, cold=True)
        print(f"chart and edge, {label}, lists rebuilt: {whole:.0f} ms")


def accuracy(folder):
    errors, splits = [], []
    for situation, row in reference.decisions(folder):
        values = decide(situation).values
        errors += [abs(values[m] - float(row[m])) for m in ("stand", "hit", "double") if row[m]]
        if row["split_low"]:
            value = values[Move.SPLIT]
            splits.append(max(0, float(row["split_low"]) - value, value - float(row["split_high"])))
    print(f"{len(errors)} values of stand, hit and double: worst error {max(errors):.1e}")
    print(f"{len(splits)} splits: at worst {max(splits):.1e} outside the bounds")
    edges = [
        abs(chart_for(rules).house_edge * 100 - edge) for rules, edge in reference.edges(folder)
    ]
    print(f"{len(edges)} edges: worst error {max(edges):.1e} points")
    cells = [chart_for(r).cells[spot].code == code for r, spot, code in reference.cells(folder)]
    print(f"{sum(cells)} of {len(cells)} chart cells")


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else reference.SAMPLE
    accuracy(folder)
    speed([situation for situation, _ in reference.decisions(folder)])
