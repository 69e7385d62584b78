"""Taking out the luck must leave the figures unbiased, and their stated errors must be true."""

import math
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.simulator import Job, Sample, best_ramp, figures, run_chunk, simulate
from blackjack_tui.simulator.job import FINE, UNIT

pytest.importorskip("numba")
from blackjack_tui.simulator import shoe
from blackjack_tui.simulator.tables import tables_for

VEGAS, DOWNTOWN, HI_LO = TABLES["vegas"], TABLES["downtown"], SYSTEMS["hi-lo"]
RAMP = read_ramp("1:20,2:40,3:80,4:120", VEGAS)
TWO = ((-999, 2),)


def sum_of(sample, field):
    return sum(getattr(sums, field) for sums in sample.by_count.values())


def gain(found):
    """How many times the variance is smaller than that of the real results."""
    return found.sd_per_round**2 / found.rounds / found.standard_error**2


@pytest.mark.parametrize(("leave", "win", "error"), [(None, 0.1305, 0.0002), (-2, 0.2852, 0.0004)])
def test_the_win_is_that_of_an_independent_simulator(leave, win, error):
    found = figures(simulate(Job(VEGAS, HI_LO, leave=leave), 5_000_000), VEGAS, RAMP)
    assert found.win_per_round == pytest.approx(
        win, abs=3 * math.hypot(error, found.standard_error)
    )
    assert gain(found) > 300


@pytest.mark.parametrize(
    "job",
    [
        Job(VEGAS, HI_LO),
        Job(DOWNTOWN, SYSTEMS["zen"], others=1, boxes=((2, 2),), enter=1, leave=-3, walk=4),
    ],
    ids=["plain", "planned"],
)
def test_the_errors_are_the_spread_between_seeds(job):
    ramp = replace(RAMP, two_boxes=frozenset({2, 3, 4} if job.boxes else ()))
    runs = [figures(run_chunk(job, index, 100_000), job.rules, ramp) for index in range(100)]
    for figure, error in (("win_per_round", "standard_error"), ("score", "score_error")):
        spread = stdev(getattr(run, figure) for run in runs)
        assert fmean(getattr(run, error) for run in runs) == pytest.approx(spread, rel=0.2)


@pytest.mark.parametrize("table", TABLES)
def test_most_of_the_noise_goes_at_every_table(table):
    rules = TABLES[table]
    assert gain(figures(run_chunk(Job(rules, HI_LO), 0, 200_000), rules, Ramp())) > 8


@pytest.mark.parametrize("others", [0, 3])
def test_luck_averages_nothing_even_where_shoes_run_dry(others):
    """Few cards are left here, so a card that was told out of order would show."""
    rules = DOWNTOWN.changed(decks=1, penetration=0.9, face_down=True)
    sample = run_chunk(Job(rules, HI_LO, others=others, boxes=TWO), 0)
    error = math.sqrt(sum_of(sample, "squares"))
    assert abs(sum_of(sample, "luck") / FINE) < 3 * error


def test_repeats_leave_the_win_as_it_is_and_shrink_its_error(monkeypatch):
    rules = DOWNTOWN.changed(decks=1, penetration=0.9, face_down=True)
    ramp = read_ramp("2:2x50,4:2x100", rules)
    job = Job(rules, HI_LO, others=1, enter=1, leave=-3, walk=2).for_ramp(ramp)
    repeated, tables = figures(run_chunk(job, 0, 1_000_000), rules, ramp), tables_for(job)
    games = tables.games.copy()
    games["repeats"] = 0
    monkeypatch.setattr(shoe, "tables_for", lambda _: tables._replace(games=games))
    once = figures(run_chunk(job, 0, 1_000_000), rules, ramp)
    assert repeated.win_per_round == pytest.approx(once.win_per_round, abs=3 * once.standard_error)
    assert repeated.standard_error < 0.7 * once.standard_error


def test_the_exact_frequencies_are_those_of_a_worked_case():
    """After four cards of one deck, Hi-Lo is at its highest only if all four were low."""
    visits = tables_for(Job(VEGAS.changed(decks=1, penetration=0.1), HI_LO)).visits
    assert visits.sum() == pytest.approx(2)
    assert visits[visits > 0][-1] == pytest.approx(math.comb(20, 4) / math.comb(52, 4))


def test_a_side_count_of_aces_puts_hi_opt_2_ahead_at_double_deck():
    plain = Job(DOWNTOWN, SYSTEMS["hi-opt-2"])
    jobs = (plain, Job(DOWNTOWN, HI_LO), replace(plain, side_count=SideCount.ACE))
    samples = [run_chunk(job, 0) for job in jobs]
    without, hi_lo, with_aces = (figures(s, DOWNTOWN, best_ramp(s, DOWNTOWN)) for s in samples)
    assert with_aces.score > max(without.score, hi_lo.score) + with_aces.score_error
    # The exact frequencies must be those of the corrected count, or this would be far from zero.
    surplus = (abs(sums.surplus) for sums in samples[2].by_count.values())
    assert sum(surplus) / FINE < 0.01 * samples[2].rounds


def test_two_flat_boxes_have_the_published_variance_and_covariance():
    """The figures are the Wizard of Odds'."""
    rules = VEGAS.changed(surrender=False, boxes=2)
    ramp = read_ramp("-999:2x10", rules)
    found = figures(simulate(Job(rules, HI_LO).for_ramp(ramp), 5_000_000), rules, ramp)
    rows = found.by_count
    assert sum(row.frequency * row.sd**2 for row in rows) == pytest.approx(1.346, abs=0.005)
    assert sum(row.frequency * row.covariance for row in rows) == pytest.approx(0.499, abs=0.005)
    assert found.sd_per_round**2 == pytest.approx(2 * (1.346 + 0.499) * UNIT**2, rel=0.005)
    assert found.average_bet == 20


def test_watching_and_walking_take_time_and_win_nothing():
    sample = run_chunk(Job(VEGAS, HI_LO, enter=1, leave=-1, walk=6), 0, 500_000)
    found = figures(sample, VEGAS, Ramp())
    assert sample.rounds == 500_000
    assert min(sample.watched, sample.walked) > 50_000
    assert found.share_played == pytest.approx(sum_of(sample, "rounds") / 500_000, rel=0.05)
    assert found.average_bet_played == 10
    assert found.average_bet == pytest.approx(10 * found.share_played)


def test_samples_add_up_in_any_order_and_stay_as_small():
    parts = [run_chunk(Job(VEGAS, HI_LO), index, 10_000) for index in range(20)]
    whole = sum(parts, Sample())
    assert whole == sum(reversed(parts), Sample())
    assert len(whole.batches) == 128
    assert sum(whole.batches.values(), Sample()).by_count == whole.by_count


def test_a_ramp_needs_a_sample_with_its_boxes():
    job, ramp = Job(DOWNTOWN, HI_LO), read_ramp("1:20,2:2x40,3:2x50,9:100", DOWNTOWN)
    assert job.for_ramp(ramp).boxes == ((2, 2), (9, 1))
    with pytest.raises(InputError, match="for_ramp"):
        figures(run_chunk(job, 0, 5000), DOWNTOWN, ramp)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"rules": DOWNTOWN.changed(boxes=1), "boxes": TWO}, "only one box"),
        ({"others": 4, "boxes": TWO}, "no second box"),
        ({"boxes": ((1, 3),)}, "boxes cannot be"),
        ({"leave": 0}, "leave every shoe"),
        ({"enter": 1.5}, "whole count"),
        ({"abandon": -2}, "count to enter at"),
        ({"side_count": "five"}, "side_count cannot be"),
        ({"walk": -1}, "walk cannot be"),
    ],
)
def test_jobs_that_cannot_be_played(changes, said):
    with pytest.raises(InputError, match=said):
        replace(Job(DOWNTOWN, HI_LO), **changes)
