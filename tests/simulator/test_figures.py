"""What is made of a sample. None of it needs numba."""

import math
from itertools import combinations_with_replacement
from statistics import NormalDist
from types import SimpleNamespace

import numpy as np
import pytest

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import TABLES
from blackjack_tui.simulator import Sample, bankroll_fan, best_ramp, figures
from blackjack_tui.simulator.job import CountSums
from blackjack_tui.simulator.risk import chance_of_at_most, risk_of_ruin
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
    """In 10,000 rounds at $10, 5,100 are won and 4,900 lost."""
    sample = Sample({0: CountSums(10_000, 2000, 100 * 10_000)})
    forecast = Forecast.of(sample, VEGAS, Ramp(), Trip(bankroll=250_00, hours=4))
    money = ["+$20 ± $10", "36.8%", "$800", "12.2%", "$100"]
    assert [value for _, value in simulation.money_rows(forecast)] == money
    play = ["100%", "$10", "400.2 ± 400.1", "25 hours", "+2.000%"]
    assert [value for _, value in simulation.play_rows(forecast)] == play


def test_a_loser_has_no_score_and_a_watcher_no_risk():
    loser = figures(GOOD, VEGAS, Ramp(), bankroll=1_000_000_000_00)
    assert (loser.n0, loser.score, loser.risk_of_ruin, loser.trip_risk) == (None, None, 1, 0)
    watcher = figures(GOOD, VEGAS, Ramp(((-9, 0),)))
    assert (watcher.edge_percent, watcher.risk_of_ruin, watcher.trip_risk) == (0, 0, 0)
    assert set(bankroll_fan(watcher, 500_00, 10).curves[5]) == {500}


@pytest.mark.parametrize("win", [0.3, -0.3])
def test_risk_and_fan_match_random_walks(win):
    paths = 400 + np.random.default_rng(1).normal(win, 10, (10_000, 1000)).cumsum(axis=1)
    # A walk in steps of 10 is ruined as often as a smooth one if it stops 5.8 higher.
    ends = np.where(paths.min(axis=1) <= 5.8, 0, paths[:, -1])
    assert chance_of_at_most(0, win, 10, 400, 1000) == pytest.approx((ends == 0).mean(), abs=0.025)
    found = figures(GOOD, VEGAS, Ramp())._replace(win_per_round=win, sd_per_round=10)
    for percent, curve in bankroll_fan(found, 400_00, 10).curves.items():
        assert curve[0] == 400
        assert (
            (ends < curve[-1]).mean() - 0.025 < percent / 100 < (ends <= curve[-1]).mean() + 0.025
        )


@pytest.mark.parametrize("win", [2, -2])
def test_far_from_ruin_the_fan_is_the_normal_distribution_s(win):
    fan = bankroll_fan(SimpleNamespace(win_per_round=win, sd_per_round=10), 10_000_00, 4, steps=4)
    assert fan.hours == [0, 1, 2, 3, 4]
    assert list(fan.curves) == [5, 25, 50, 75, 95]
    for percent, curve in fan.curves.items():
        wanted = NormalDist(10_000 + 400 * win, 200).inv_cdf(percent / 100)
        assert curve[-1] == pytest.approx(wanted, abs=0.05)


def test_a_curve_of_the_fan_stays_at_nothing_once_that_share_is_ruined():
    """In an even game, 31.7% of walks touch one SD below their start."""
    fan = bankroll_fan(SimpleNamespace(win_per_round=0, sd_per_round=10), 200_00, 4)
    assert [curve[-1] > 0 for curve in fan.curves.values()] == [False, False, True, True, True]


def test_a_game_without_luck_ruins_a_loser_on_time():
    assert [risk_of_ruin(win, 0, 100) for win in (-0.5, 0, 0.5)] == [1, 0, 0]
    assert [chance_of_at_most(0, -1, 0, 100, rounds) for rounds in (99, 100)] == [0, 1]


def test_the_risk_holds_where_its_terms_are_too_small_for_a_float():
    """Half the walks end below nothing. By Mills's ratio, pdf(0) / 40 more touch it on the way."""
    wanted = 0.5 + NormalDist().pdf(0) / 40
    assert chance_of_at_most(0, -1, 1, 400, 400) == pytest.approx(wanted, abs=2e-5)


def test_a_winner_s_risk_on_a_very_long_trip_is_the_risk_of_ruin():
    assert chance_of_at_most(0, 0.1, 10, 100, 10**8) == pytest.approx(math.exp(-0.2))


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
