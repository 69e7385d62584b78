from contextlib import closing
from functools import cache, partial

import pytest
from textual import events

from blackjack_tui import simulator
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.index_play import IndexPlay, OwnPlays
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.systems import read_system
from blackjack_tui.engine import TABLES, Answer
from blackjack_tui.school.school import School
from blackjack_tui.store.database import Database
from tests.ui.support import home_app, press, press_and_rest, wait_for

pytest.importorskip("numba")
CHART_ALONE = "down down left"


def short_chunk(run_chunk, job, index, rounds=simulator.CHUNK):
    return run_chunk(job, index, rounds // 10)


@pytest.fixture(scope="module")
def run_chunk():
    """The tests share their chunks. The kernel is compiled first, where no wait can time out."""
    simulator.run_chunk(simulator.Job(TABLES["vegas"], Plan().system), 0, 0)
    return cache(partial(short_chunk, simulator.run_chunk))


@pytest.fixture(autouse=True)
def short_runs(monkeypatch, run_chunk):
    monkeypatch.setattr("blackjack_tui.simulator.run_chunk", run_chunk)
    monkeypatch.setattr("blackjack_tui.ui.lab.runs.CHUNKS", 2)
    monkeypatch.setattr("blackjack_tui.school.school.plays_for", lambda *_: ())


async def test_a_new_ramp_needs_no_new_run_and_enter_keeps_it(monkeypatch):
    with closing(Database.open()) as database:
        async with home_app(database).run_test() as pilot:
            await press_and_rest(pilot, "a")
            await press_and_rest(pilot, CHART_ALONE)
            await wait_for(pilot, "500,000 rounds")
            monkeypatch.setattr("blackjack_tui.simulator.run_chunk", None)
            assert "is not a step of a ramp" in await press_and_rest(pilot, "down 2")
            assert "$10, then $50 from +2" in await press_and_rest(pilot, ": 5 0")
            assert "Risk of losing $900" in await press_and_rest(pilot, "down 9 0 0")
            assert "Kept as Player 1's plan for Vegas" in await press(pilot, "enter")
        plan = School(database, Calculator()).plan(TABLES["vegas"])
        assert (str(plan.ramp), plan.plays, plan.system.name) == ("2:50", "none", "hi-lo")


async def test_without_numba_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr("blackjack_tui.simulator.is_installed", lambda: False)
    async with home_app().run_test() as pilot:
        assert "Install it with" in await press_and_rest(pilot, "a")
        assert "no plan to keep" in await press(pilot, "enter")


async def test_the_options_reach_the_figures_the_kept_plan_and_the_card():
    with closing(Database.open()) as database:
        async with home_app(database).run_test() as pilot:
            await press_and_rest(pilot, "a down down down down down right")
            assert "Bankroll for 10% risk" in await press_and_rest(pilot, "down 1 0")
            await press_and_rest(pilot, "down 2 down down right down down down down - 2")
            await wait_for(pilot, "500,000 rounds")
            assert "steps 2, leave -2" in await press_and_rest(pilot, "enter up up")
            await press_and_rest(pilot, "p")
        plan = School(database, Calculator()).plan(TABLES["vegas"])
        assert (len(plan.ramp.steps), plan.leave, plan.keep_tens) == (2, -2, True)
        assert "Walk away at -2" in (database.folder / "card.html").read_text(encoding="utf-8")


async def test_a_plan_that_never_enters_has_no_edges_to_plot():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "a down down down down down right" + " down" * 7)
        assert "never plays" in await press_and_rest(pilot, "9 9")
        assert "at each count" not in await press_and_rest(pilot, "up " * 7 + "left")


async def test_systems_are_compared_side_by_side():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "a")
        await press_and_rest(pilot, "down down down down down right right")
        await wait_for(pilot, "This run cannot tell")
        assert (await press_and_rest(pilot, "down")).count("±") == 8
        await press(pilot, "x")
        shown = await wait_for(pilot, "name one thing")
        assert (shown.count("±"), "not for what is typed" in shown) == (2, False)


async def test_typing_that_comes_right_behind_an_arrow_is_all_kept():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "a down down down")
        for key in ("down", "9", "0", "0"):
            pilot.app.post_message(events.Key(key, key if key.isdigit() else None))
        await wait_for(pilot, "Risk of losing $900 ")


async def test_a_kept_plan_comes_back_whole_and_best_counts_are_kept_as_numbers():
    own = OwnPlays("mine.csv", (IndexPlay(None, Answer.YES, Answer.NO, 3),))
    system = read_system("0,1,1,1,1,1,0,0,-1,-1")
    kept = Plan(system, None, own, 0.5, 2, 0, True, -1, "ace", 8000_00)
    with closing(Database.open()) as database:
        school = School(database, Calculator())
        school.keep_plan(TABLES["vegas"], kept)
        async with home_app(database).run_test() as pilot:
            assert "You change tables" in await press_and_rest(pilot, "a")
            await press_and_rest(pilot, "enter")
            assert school.plan(TABLES["vegas"])._replace(ramp=None) == kept
            await press_and_rest(pilot, "down down down b e s t down down right" + " down" * 9)
            assert "Watch each shoe" in await press_and_rest(pilot, "b e s t")
            await press_and_rest(pilot, "enter")
        assert school.plan(TABLES["vegas"]).abandon < 0


async def test_figures_come_back_the_same_after_their_logs_were_given_up():
    async with home_app().run_test() as pilot:
        first = await press_and_rest(pilot, "a down")
        for keys in ("right", "right", "right", "left left"):
            await press_and_rest(pilot, keys)
        assert await press_and_rest(pilot, "left") == first


async def test_a_refused_form_does_not_claim_to_be_dealing():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "a")
        await press(pilot, "down down down x")
        assert "Lab · stopped" in await wait_for(pilot, "not for what is typed")


def test_the_lab(snap_compare):
    async def to_the_figures(pilot):
        await press_and_rest(pilot, "a")
        await wait_for(pilot, "500,000 rounds")

    assert snap_compare(home_app(), run_before=to_the_figures)
