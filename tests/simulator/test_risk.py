"""The risk of a trip, and the plot of its bankroll."""

import math
from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest

from benchmarks.trip_risk import CASES, played_trips
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.simulator import CHUNK, figures, is_installed, run_chunk
from blackjack_tui.simulator.layout import COUNTS, LOGGED_ROUND
from blackjack_tui.simulator.risk import PERCENTILES, Outlook, chance_of_at_most, risk_of_ruin

needs_numba = pytest.mark.skipif(not is_installed(), reason="The simulator needs numba.")


def log_of(shoes):
    """Log shoes of equal length, whose nets are all at the count 0."""
    rounds = np.zeros(shoes.shape, LOGGED_ROUND)
    rounds["slot"], rounds["net"] = COUNTS // 2, shoes
    rounds["slot"][:, 0] += COUNTS
    return rounds.tobytes()


def tosses(bankroll, rounds, heads=0.5):
    """Even bets of $10 on a fair coin, though the logged one may have been lucky."""
    nets = np.where(np.random.default_rng(1).random((20_000, 20)) < heads, 10, -10)
    return Outlook(0, 10, bankroll, rounds, {0: 10_00}, (log_of(nets),))


def touches(bets, rounds):
    """The exact chance that a fair walk is ever so many bets down, by reflection."""
    ends = {2 * won - rounds: math.comb(rounds, won) for won in range(rounds + 1)}
    return sum(ways * (1 + (end < -bets)) for end, ways in ends.items() if end <= -bets) / 2**rounds


@pytest.mark.parametrize(("bets", "rounds"), [(3, 7), (10, 50), (30, 110), (120, 1000)])
def test_a_coin_s_risk_is_the_exact_one_however_small(bets, rounds):
    assert tosses(bets * 10_00, rounds).risk == pytest.approx(touches(bets, rounds), rel=0.1)


def test_the_luck_of_the_logged_shoes_is_taken_out():
    assert tosses(600_00, 1000, heads=0.51).risk == pytest.approx(touches(60, 1000), rel=0.07)


def test_a_bankroll_beyond_the_trip_s_reach_is_safe_and_its_plot_starts_there():
    outlook = tosses(1_000_000_000_00, 100)
    assert outlook.risk == 0
    assert {curve[0] for curve in outlook.curves} == {1_000_000_000}
    ends = [curve[-1] - 1e9 for curve in outlook.curves]
    assert ends == pytest.approx([-164, -67, 0, 67, 164], abs=20)  # They move in steps of $20.


def test_a_trip_too_long_for_the_logs_is_a_brownian_motion():
    assert tosses(100_000_00, 10**8).risk == pytest.approx(2 * NormalDist().cdf(-1))


@needs_numba
def test_four_hours_at_vegas_are_as_risky_as_in_an_independent_simulation():
    """These are the shares of 500,000 trips that were played card by card."""
    job, typed = CASES["vegas"]
    sample, ramp = run_chunk(job, 0), read_ramp(typed, job.rules)
    for dollars, risk in {500: 0.415, 1000: 0.143, 2000: 0.0108, 2500: 0.0025}.items():
        found = figures(sample, job.rules, ramp, 100 * dollars, hours=4)
        assert found.trip_risk == pytest.approx(risk, rel=0.1)


@needs_numba
@pytest.mark.parametrize("case", ["vegas, enter 2, leave 0", "downtown, two boxes"])
def test_risk_and_plot_are_those_of_trips_played_card_by_card(case):
    job, typed = CASES[case]
    ramp = read_ramp(typed, job.rules)
    job = job.for_ramp(ramp)
    lows, ends = played_trips(job, ramp, [100], chunks=1)[100]
    found = figures(run_chunk(job, 0, CHUNK // 2), job.rules, ramp, 700_00, hours=1)
    assert found.trip_risk == pytest.approx((lows <= -700).mean(), rel=0.08)
    real = np.percentile(np.where(lows <= -700, 0, 700 + ends), PERCENTILES)
    assert [curve[-1] for curve in found.outlook.curves] == pytest.approx(real, abs=60)


@needs_numba
def test_a_sample_logs_only_its_first_chunks_whatever_their_seeds():
    job = CASES["vegas"][0]
    parts = [run_chunk(replace(job, seed=seed), at, 100) for at in (2, 1, 0) for seed in (5, 6)]
    whole = sum(parts[1:], parts[0])
    assert list(whole.logs) == [(0, 5), (0, 6)]
    assert 0 < figures(whole, job.rules, Ramp(), 100_00).trip_risk <= 1


@pytest.mark.parametrize("win", [0.3, -0.3])
def test_a_brownian_motion_s_risk_and_plot_match_random_walks(win):
    paths = 400 + np.random.default_rng(1).normal(win, 10, (4000, 1000)).cumsum(axis=1)
    # A walk in steps of 10 is ruined as often as a smooth one if it stops 5.8 higher.
    ends = np.where(paths.min(axis=1) <= 5.8, 0, paths[:, -1])
    outlook = Outlook(win, 10, 400_00, 1000)
    assert outlook.risk == pytest.approx((ends == 0).mean(), abs=0.025)
    for percent, curve in zip(PERCENTILES, outlook.curves, strict=True):
        assert curve[0] == 400
        assert (
            (ends < curve[-1]).mean() - 0.025 < percent / 100 < (ends <= curve[-1]).mean() + 0.025
        )


@pytest.mark.parametrize("win", [2, -2])
def test_far_from_ruin_its_plot_is_the_normal_distribution_s(win):
    for percent, curve in zip(PERCENTILES, Outlook(win, 10, 10_000_00, 400).curves, strict=True):
        wanted = NormalDist(10_000 + 400 * win, 200).inv_cdf(percent / 100)
        assert curve[-1] == pytest.approx(wanted, abs=0.05)


def test_a_curve_stays_at_nothing_once_that_share_is_ruined():
    """In an even game, 31.7% of walks touch one SD below their start."""
    for outlook in (Outlook(0, 10, 200_00, 400), tosses(200_00, 400)):
        assert [curve[-1] > 0 for curve in outlook.curves] == [False, False, True, True, True]


def test_a_game_without_luck_ruins_a_loser_on_time():
    assert [risk_of_ruin(win, 0, 100) for win in (-0.5, 0, 0.5)] == [1, 0, 0]
    assert [chance_of_at_most(0, -1, 0, 100, rounds) for rounds in (99, 100)] == [0, 1]


def test_the_risk_holds_where_its_terms_are_too_small_for_a_float():
    """Half the walks end below nothing. By Mills's ratio, pdf(0) / 40 more touch it on the way."""
    wanted = 0.5 + NormalDist().pdf(0) / 40
    assert chance_of_at_most(0, -1, 1, 400, 400) == pytest.approx(wanted, abs=2e-5)


def test_a_winner_s_risk_on_a_very_long_trip_is_the_risk_of_ruin():
    assert chance_of_at_most(0, 0.1, 10, 100, 10**8) == pytest.approx(math.exp(-0.2))
