"""How well the exact price of a chart agrees with the simulator, under random charts and rules.

python -m benchmarks.own_charts [charts] [rounds for each]
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import sys
from random import Random

from hypothesis import Phase, given, settings

from blackjack_tui.odds import edges_of_charts
from tests.odds.own_charts import any_chart, simulated
from tests.support import rule_sets


def main(charts: int = 100, rounds: int = 5_000_000) -> None:
    random, gaps, scores = Random(0), [], []

    @settings(max_examples=charts, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(rule_sets())
    def compare(rules):
        chart = any_chart(rules, random, random.choice((0.05, 0.3, 1)))
        [exact] = edges_of_charts(rules, [chart])
        edge, error = simulated(rules, chart, rounds, seed=len(gaps))
        gaps.append(abs(exact - edge))
        scores.append((exact - edge) / error)
        print(f"{rules.variant:10} {exact:9.4%} {edge:9.4%} ± {error:.4%}", flush=True)

    compare()
    print(f"{len(gaps)} charts, {rounds:,} rounds each")
    print(f"gap: median {statistics.median(gaps):.4%}, largest {max(gaps):.4%}")
    print(
        f"in standard errors: mean {statistics.fmean(scores):+.2f}, "
        f"spread {statistics.stdev(scores):.2f}, largest {max(map(abs, scores)):.1f}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
