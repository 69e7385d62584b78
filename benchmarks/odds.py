"""The calculator's speed on one core, and its accuracy against reference figures.

python -m benchmarks.odds [folder with the files of tests/odds/reference_figures]
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import (
    bonuses,
    chart_for,
    dealer,
    decide,
    draws,
    hands,
    side_bet_edges,
    split,
)
from blackjack_tui.odds.analysis import Analysis
from blackjack_tui.odds.situation import full_shoe
from blackjack_tui.odds.typed import read_situation
from tests.odds import reference


def forget_tables():
    """No result is ever cached here; these are the lists of hands, which no shoe changes."""
    for table in (
        dealer._dealer,
        draws.draws_within,
        draws.with_extra,
        bonuses.sure_odds,
        hands._returns,
        hands._sure_odds,
        split._terms,
    ):
        table.cache_clear()


def milliseconds(work, *args, cold=False):
    runs = []
    for _ in range(5):
        if cold:
            forget_tables()
        start = time.process_time()
        work(*args)
        runs.append((time.process_time() - start) * 1000)
    return statistics.median(runs)


def speed(label, situations):
    for cold, lists in ((False, "lists built"), (True, "lists rebuilt each time")):
        times = [milliseconds(decide, situation, cold=cold) for situation in situations]
        median = statistics.median(times)
        print(f"decision, {label}, {lists}: median {median:.2f} ms, worst {max(times):.1f} ms")


def every_pair(rules):
    """The slowest decisions: the lower the upcard, the more hands the dealer can make."""
    pairs = (f"{rank} {rank}" for rank in "A23456789K")
    return [read_situation(rules, pair, up, "") for pair in pairs for up in "A2"]


def chart_speed(label, rules):
    whole = milliseconds(lambda: Analysis(rules, full_shoe(rules)).chart(), cold=True)
    print(f"chart and edge, {label}, lists rebuilt: {whole:.0f} ms")


def accuracy(folder, prefix):
    errors, splits = [], []
    for situation, row in reference.decisions(folder, [f"{prefix}odds.csv"]):
        values = decide(situation).values
        errors += [abs(values[m] - float(row[m])) for m in ("stand", "hit", "double") if row[m]]
        if row.get("split_low"):
            value = values[Move.SPLIT]
            splits.append(max(0, float(row["split_low"]) - value, value - float(row["split_high"])))
    print(f"{prefix}odds.csv: {len(errors)} values, worst error {max(errors):.1e}")
    if splits:
        print(f"{len(splits)} splits: at worst {max(splits):.1e} outside the bounds")
    edges = [
        abs(chart_for(rules).house_edge * 100 - edge)
        for rules, edge in reference.edges(folder, [f"{prefix}edges.csv"])
    ]
    print(f"{prefix}edges.csv: {len(edges)} edges, worst error {max(edges):.1e} points")


def main(folder):
    accuracy(folder, "")
    accuracy(folder, "more-")
    cells = [chart_for(r).cells[spot].code == code for r, spot, code in reference.cells(folder)]
    print(f"{sum(cells)} of {len(cells)} chart cells")
    sides = [
        abs(side_bet_edges(r)[key] * 100 - edge) for r, key, edge in reference.side_bets(folder)
    ]
    print(f"{len(sides)} side bets: worst error {max(sides):.1e} points")

    speed("odds.csv", [situation for situation, _ in reference.decisions(folder, ["odds.csv"])])
    casino = TABLES["casino"]
    chart_speed("casino", casino)
    chart_speed("without splits", replace(casino, max_hands=1))
    variants = {name: TABLES[name] for name in ("spanish21", "freebet")}
    for label, rules in (variants | {"casino, charlie=7": replace(casino, charlie=7)}).items():
        speed(f"pairs at {label}", every_pair(rules))
        chart_speed(label, rules)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else reference.SAMPLE)
