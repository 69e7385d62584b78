import json
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from blackjack_tui import simulator
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES
from blackjack_tui.odds import chart_for
from blackjack_tui.simulator import CHUNK, Job, figures, run_chunk, runs, simulate
from tests.support import run, unix_only

needs_numba = pytest.mark.skipif(not simulator.is_installed(), reason="numba is not installed")
JOB = Job(TABLES["vegas"], SYSTEMS["hi-lo"], seed=1)
VEGAS = ("simulate", "--table", "vegas", "--seed", "1")


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@needs_numba
def test_any_executor_gives_the_same_sample(monkeypatch):
    monkeypatch.setattr(runs, "_IN_FLIGHT", 2)
    monkeypatch.setattr(runs, "CHUNK", 50_000)
    expected = run_chunk(JOB, 0, 50_000) + run_chunk(JOB, 1, 50_000) + run_chunk(JOB, 2, 7)
    assert expected.rounds == 100_007
    assert run_chunk(JOB, 0, 1000) != run_chunk(JOB, 1, 1000)
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(1, get_context("spawn"))):
        with executor:
            assert simulate(JOB, expected.rounds, executor) == expected


@needs_numba
@pytest.mark.parametrize("table", ["vegas", "europe", "spanish21", "freebet"])
def test_fresh_shoes_give_the_calculated_edge(table):
    rules = TABLES[table].changed(penetration=0)
    found = figures(simulate(Job(rules, JOB.system), 1_000_000), rules, Ramp())
    allowed = 0.05 + 3 * 100 * found.standard_error / found.average_bet
    assert found.edge_percent == pytest.approx(-100 * chart_for(rules).house_edge, abs=allowed)


@needs_numba
def test_the_json_is_that_of_the_function_and_near_an_independent_simulator_s():
    done = run(*VEGAS, "--rounds", "3M", "--ramp", "1:20,2:40,3:80,4:120", "--jobs", 3, "--json")
    found = json.loads(done.stdout)
    assert found["average_bet"] == pytest.approx(20.87, abs=0.1)
    assert found["sd_per_round"] == pytest.approx(37.8, abs=0.3)
    assert found["win_per_round"] == pytest.approx(0.130, abs=3 * found["standard_error"])
    flat = figures(simulate(JOB, 3_000_000), JOB.rules, Ramp())
    assert found["by_count"] == flat.as_json()["by_count"]


@needs_numba
@pytest.mark.parametrize("rounds", ["1", "2k"])
def test_the_report_fits_the_terminal(rounds):
    done = run(*VEGAS, "--rounds", rounds, "--ramp", "best")
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("Win an hour", "100 hours", "too short"))
    assert max(map(len, done.stdout.splitlines())) <= 80


@needs_numba
@unix_only
def test_ctrl_c_gives_the_figures_so_far():
    code = f"""
import os
from blackjack_tui import cli, simulator
def interrupted(*arguments, samples=simulator.samples):
    run = samples(*arguments)
    try:
        yield next(run)
        os.kill(os.getpid(), {signal.SIGINT.value})
        yield from run
    finally:
        run.close()
simulator.samples = interrupted
cli.main()
"""
    done = python(code, *VEGAS, "--rounds", "1B", "--jobs", "1", "--json")
    assert (done.returncode, json.loads(done.stdout)["rounds"]) == (130, CHUNK)
    assert "Stopped after 2,500,000 of 1,000,000,000 rounds." in done.stderr


def test_without_numba_it_says_how_to_install_it():
    code = "import sys; sys.modules['numba'] = None; from blackjack_tui.cli import main; main()"
    done = python(code, *VEGAS)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.endswith(f"{simulator.INSTALL_LINE}\n")


def test_numba_and_numpy_wait_for_a_run():
    code = "import sys, blackjack_tui.text.simulation; print({'numba', 'numpy'} & {*sys.modules})"
    assert python(code).stdout == "set()\n"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--rounds", "0"), "not a number of rounds"),
        (("--rounds", "1.5"), "not a number of rounds"),
        (("--rounds", "1,5M"), "not a number of rounds"),
        (("--bankroll", "0"), "lost already"),
        (("--spread", "8"), "--ramp best"),
        (("--others", "5"), "0 to 4"),
    ],
)
def test_refusals(flags, said):
    done = run(*VEGAS, *flags)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert said in done.stderr
