"""What is made of a sample. None of it needs numba."""

import math
from itertools import combinations_with_replacement
from statistics import NormalDist
from types import SimpleNamespace

import numpy as np
import pytest

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import TABLES
from blackjack_tui.simulator import Sample, best_ramp, figures
from blackjack_tui.simulator.job import CountSums
from blackjack_tui.simulator.summary import AtCount
from blackjack_tui.simulator.trip import Forecast, Trip
from blackjack_tui.text import simulation
from blackjack_tui.text.simulation import usual_counts

VEGAS = TABLES["vegas"]


def sample_of(edges, rounds=10**8):
    """Percents by count. Each count is half as frequent as the one nearer to 0."""
    sizes = {count: rounds >> abs(count) for count in edges}
    return Sample({c: CountSums(n, round(n * edges[c] / 10), 130 * n) for c, n in sizes.items()})


GOOD = sample_of({-1: -0.9, 0: -0.3, 1: 0.3, 2: 0.8, 3: 0.7, 4: 1.9})


def test_figures_of_four_rounds():
    sample = Sample({0: CountSums(2, -20, 200)}) + Sample(
        {0: CountSums(1, 0, 0), 2: CountSums(1, 15, 225)}
    )
    found = figures(sample, VEGAS, Ramp(((1, 40_00),)), bankroll=100_00)
    nets = np.array([-10, -10, 0, 60])
    assert found[:5] == pytest.approx((4, 17.5, 10, nets.std(), nets.std() / 2))
    assert (found.win_per_hour, found.edge_percent) == pytest.approx((1000, 100 * 40 / 70))
    assert (found.n0, found.score) == pytest.approx((8.5, 1e6 / 8.5))
    assert found.risk_of_ruin == pytest.approx(math.exp(-2000 / 850))
    assert found.by_count[1] == (2, 0.25, 150, 0, 1, None)


def test_the_trip_s_risk_is_over_a_hundred_rounds_for_each_hour():
    """In four hours at $10 the SD is $200. Twice as many walks touch -$200 as end below it."""
    even = Sample({0: CountSums(1000, 0, 100 * 1000)})
    found = figures(even, VEGAS, Ramp(), bankroll=200_00, hours=4)
    assert found.trip_risk == pytest.approx(2 * NormalDist().cdf(-1))


def test_the_printed_figures_are_by_the_hour():
    """In 40,000 rounds at $10, 20,400 are won and 19,600 lost."""
    sample = Sample({0: CountSums(40_000, 8000, 100 * 40_000)})
    forecast = Forecast.of(sample, VEGAS, Ramp(), Trip(bankroll=250_00, hours=4))
    money = ["+$20 ± $5", "36.8%", "$800", "12.2%", "$100"]
    assert [value for _, value in simulation.money_rows(forecast)] == money
    play = ["100%", "$10", "400.2 ± 200.0", "25 hours", "+2.000%"]
    assert [value for _, value in simulation.play_rows(forecast)] == play


@pytest.mark.parametrize(
    "sums", [CountSums(1, -10, 100), CountSums(3, 30, 300), CountSums(5000, -500, 650_000)]
)
def test_a_run_too_short_to_tell_claims_no_certainty(sums):
    forecast = Forecast.of(Sample({0: sums}), VEGAS, None, Trip(bankroll=50_00, risk=0.05))
    rows = [*simulation.money_rows(forecast), *simulation.play_rows(forecast)]
    said = " ".join(value for _, value in [*rows, ("", simulation.risk_warning(forecast))])
    assert not any(words in said for words in ("± $0 ", "± 0.0", "certain", "no amount", "No ramp"))
    assert dict(rows)["Risk of losing $50"] == "not known yet"


def test_a_loser_has_no_score_and_a_watcher_no_risk():
    loser = figures(GOOD, VEGAS, Ramp(), bankroll=1_000_000_000_00)
    assert (loser.n0, loser.score, loser.risk_of_ruin, loser.trip_risk) == (None, None, 1, 0)
    watcher = figures(GOOD, VEGAS, Ramp(((-9, 0),)))
    assert (watcher.edge_percent, watcher.risk_of_ruin, watcher.trip_risk) == (0, 0, 0)
    assert set(watcher.outlook.curves[0]) == {10_000}


def test_no_rising_ramp_beats_the_best():
    every = combinations_with_replacement(range(10_00, 65_00, 5_00), 4)
    ramps = [Ramp(tuple(enumerate(bets, 1))) for bets in every]
    highest = max(figures(GOOD, VEGAS, ramp).score or 0 for ramp in ramps)
    assert figures(GOOD, VEGAS, best_ramp(GOOD, VEGAS, 6)).score == pytest.approx(highest)


@pytest.mark.parametrize(
    ("changes", "step"),
    [
        ({"max_bet": 52_00}, 5_00),
        ({"min_bet": 7_25}, 5_00),
        ({"chip": 2_00}, 10_00),
        ({"chip": 25_00, "min_bet": 25_00}, 25_00),
    ],
)
def test_the_best_ramp_is_one_that_the_table_takes(changes, step):
    rules = VEGAS.changed(**changes)
    ramp = best_ramp(GOOD, rules, 12)
    ramp.check(rules)
    assert ramp.steps
    assert all(cents % step == 0 and cents <= 12 * rules.min_bet for _, cents in ramp.steps)


@pytest.mark.parametrize(
    ("sample", "rules", "steps", "said"),
    [
        (GOOD, VEGAS, ((1, 100_00),), "This plan wins"),
        (GOOD, VEGAS, (), "but the best ramp"),
        (GOOD, VEGAS, ((-5, 0),), "never bets"),
        (sample_of({0: -0.5}, 5000), VEGAS, (), "too short"),
        (Sample({0: CountSums(1, 10, 100)}), VEGAS, (), "too short"),
        (sample_of({0: -2}), TABLES["strip"], (), "cannot be beaten by counting"),
        (sample_of({0: -2, 5: 0.5}), VEGAS, (), "cannot be beaten with"),
    ],
)
def test_verdicts(sample, rules, steps, said):
    assert said in simulation.verdict(Forecast.of(sample, rules, Ramp(steps), Trip()))


@pytest.mark.parametrize(("span", "counts"), [(5, range(-5, 6)), (20, range(-20, 21, 2))])
def test_a_plot_spans_the_counts_however_wide_they_spread(span, counts):
    rows = [AtCount(at, 1 / (2 * span + 1), 0, 1) for at in range(-span, span + 1)]
    plotted = usual_counts(SimpleNamespace(by_count=rows), 21)
    assert [row.count for row in plotted] == list(counts)
