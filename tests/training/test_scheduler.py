"""The scheduler, against a simulated learner."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from blackjack_tui.engine import TABLES
from blackjack_tui.odds import chart_for
from blackjack_tui.training.scheduler import Mastery, Scheduler, importance


@pytest.fixture(scope="module")
def chart():
    return chart_for(TABLES["casino"])


def practise(chart, answer, runs, hands=100):
    """Each run starts from nothing but the progress that the last one left."""
    progress, asked = {}, []
    for run in range(runs):
        scheduler = Scheduler(chart, progress, Random(run))
        for _ in range(hands):
            asked.append(scheduler.pick(list(chart.cells)))
            scheduler.record(asked[-1], *answer(asked[-1]))
        progress = scheduler.progress
    return asked, scheduler


@pytest.mark.parametrize("weak_cells", [5, 30, 100])
@pytest.mark.parametrize("weakness", [(False, 1), (True, 9)], ids=["missed", "slow"])
def test_weak_cells_come_back_three_times_as_often_and_none_is_starved(chart, weak_cells, weakness):
    weak = set(Random(0).sample(list(chart.cells), weak_cells))
    asked, scheduler = practise(chart, lambda spot: weakness if spot in weak else (True, 1), 50)
    times = Counter(asked)
    assert fmean(times[s] for s in weak) >= 3 * fmean(times[s] for s in set(chart.cells) - weak)
    assert set(asked[:1600]) == set(asked[-1600:]) == set(chart.cells)
    assert {s for s in chart.cells if scheduler.mastery(s) is Mastery.SHAKY} == weak


def test_a_learner_who_learns_comes_to_know_the_whole_chart(chart):
    met = Counter()

    def wrong_only_the_first_time(spot):
        met[spot] += 1
        return met[spot] > 1, 1

    _, scheduler = practise(chart, wrong_only_the_first_time, 15)
    assert {scheduler.mastery(spot) for spot in chart.cells} == {Mastery.KNOWN}


def test_costly_and_common_cells_come_first(chart):
    asked, _ = practise(chart, lambda _: (True, 1), 8)
    order = [importance(chart.cells[spot]) for spot in dict.fromkeys(asked)]
    assert fmean(order[:30]) > 3 * fmean(order[30:])
