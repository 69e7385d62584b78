"""The scheduler, against a simulated learner."""

import time
from collections import Counter
from datetime import datetime
from random import Random
from statistics import fmean

import pytest

from blackjack_tui.engine import TABLES
from blackjack_tui.odds import chart_for
from blackjack_tui.school.drills.scheduler import Mastery, Scheduler, staleness_test
from blackjack_tui.school.drills.topics import chart_topics
from blackjack_tui.store.progress import CellProgress

DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def topics():
    return list(chart_topics(TABLES["casino"], chart_for(TABLES["casino"])).values())


def practise(topics, answer, runs, hands=100, progress=()):
    """Each run starts from nothing but the progress that the last one left."""
    progress, asked = dict(progress), []
    for run in range(runs):
        scheduler = Scheduler(progress, Random(run))
        for _ in range(hands):
            asked.append(scheduler.pick(topics))
            scheduler.record(asked[-1], *answer(asked[-1]))
        progress = scheduler.progress
    return asked, scheduler


@pytest.mark.parametrize("weak_cells", [5, 30, 100])
@pytest.mark.parametrize("weakness", [(False, 1), (True, 9)], ids=["missed", "slow"])
def test_weak_cells_come_back_three_times_as_often_and_none_is_starved(
    topics, weak_cells, weakness
):
    weak = set(Random(0).sample(topics, weak_cells))
    asked, scheduler = practise(topics, lambda topic: weakness if topic in weak else (True, 1), 50)
    times = Counter(asked)
    assert fmean(times[t] for t in weak) >= 3 * fmean(times[t] for t in set(topics) - weak)
    assert set(asked[:1800]) == set(asked[-1800:]) == set(topics)
    assert {t for t in topics if scheduler.mastery(t.key) is Mastery.SHAKY} == weak


def test_a_learner_who_learns_comes_to_know_the_whole_chart(topics):
    met = Counter()

    def wrong_only_the_first_time(topic):
        met[topic] += 1
        return met[topic] > 1, 1

    _, scheduler = practise(topics, wrong_only_the_first_time, 18)
    assert {scheduler.mastery(topic.key) for topic in topics} == {Mastery.KNOWN}


@pytest.mark.parametrize(("days", "back"), [(1, 0), (3, 9), (8, 10)])
def test_what_is_known_comes_back_after_days(topics, monkeypatch, days, back):
    first, scheduler = practise(topics, lambda _: (True, 1), 1, 10)
    later = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    again, _ = practise(topics, lambda _: (True, 1), 1, 14, scheduler.progress)
    assert len(set(first) & set(again)) == back


@pytest.mark.parametrize(("now", "stale"), [("03-03 23:59", False), ("03-04 00:01", True)])
def test_two_days_are_calendar_days(monkeypatch, now, stale):
    evening = datetime(2026, 3, 2, 22).timestamp()
    monkeypatch.setattr(time, "time", datetime.fromisoformat(f"2026-{now}").timestamp)
    assert staleness_test()(CellProgress(level=2, asked_at=evening)) is stale
