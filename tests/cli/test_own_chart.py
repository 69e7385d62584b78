"""The commands price, keep and drill a player's own chart."""

import json
from contextlib import closing

import pytest

from blackjack_tui.engine import Bet, Move
from blackjack_tui.store.database import Database
from tests.coach.own_charts import CLEAN
from tests.store.playing import SavedGame
from tests.support import run, start


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(CLEAN, encoding="utf-16")
    return path


def figures(*flags):
    return json.loads(run(*flags, "--json").stdout)


def test_edge_gives_both_edges_and_the_cost_an_hour(file):
    flags = ("edge", "--chart", file, "--bet", "25", "--speed", "80")
    found = figures(*flags)
    assert found["house_edge_percent"] == pytest.approx(1.102, abs=0.008)
    assert found["best_edge_percent"] == figures("edge")["house_edge_percent"]
    assert found["cost_per_hour"] == 11.55
    assert "$25 a round and 80 rounds an hour, this chart costs $11.55" in run(*flags).stdout


def test_chart_marks_the_wrong_cells_and_lists_the_changes(file):
    text = " ".join(run("chart", "--chart", file).stdout.split())
    assert "hard 11 Dh Dh Dh Dh Dh Dh Dh Dh H× H×" in text
    assert "3 Double 11 against a 10 or an ace. 0.086% $0.86 0.827%" in text
    worst = figures("chart", "--chart", file)["wrong_cells"][0]
    assert [worst[key] for key in ("hand", "up", "yours", "book")] == ["hard 11", "10", "H", "Dh"]


def test_the_book_s_csv_reads_back_without_a_wrong_cell(file):
    file.write_text(run("chart", "--csv").stdout)
    done = run("chart", "--chart", file)
    assert ("No cell of this chart is wrong." in done.stdout, done.stderr) == (True, "")


def test_the_short_chart_prices_each_place_to_stop():
    assert "The first 5 1.022% $4.95" in " ".join(run("chart", "--short").stdout.split())
    assert [stop["rules"] for stop in figures("chart", "--short")["stops"]][:3] == [5, 10, 15]


def test_a_chart_is_kept_for_one_player_and_one_table(file):
    run("chart", "--chart", file, "--keep", "--name", "Ann", "--csv")
    mine = ("edge", "--chart", "mine", "--name")
    assert figures(*mine, "Ann") == figures("edge", "--chart", file)
    assert "Bob keeps no chart" in run(*mine, "Bob").stderr
    assert "Ann keeps no chart" in run(*mine, "Ann", "--table", "europe").stderr


def test_a_chart_from_the_moves_most_often_made_at_this_table():
    with closing(Database.open(create=True)) as database:
        for move in (Move.STAND, Move.STAND, Move.HIT):
            game = SavedGame.start(database, start("vegas", "KS 7H 2D 8C"))
            game.act(Bet(10_00))
            game.act(move)
    done = run("chart", "--chart", "played", "--json")
    assert "3 moves of yours filled 1 cell" in done.stderr
    [wrong] = json.loads(done.stdout)["wrong_cells"]
    assert (wrong["hand"], wrong["yours"]) == ("hard 12", "S")
    assert "no move at this table" in run("edge", "--chart", "played", "--table", "europe").stderr


def test_the_drill_asks_the_costliest_cells_first_and_brings_back_a_miss(file):
    flags = ("drill", "--chart", file, "--plain", "--hands", 8, "--seed", 1)
    lines = run(*flags, answers=["s", "r", "r", *"hhhhh"]).stdout.splitlines()
    asked = [line.split(": ")[1].split(".")[0] for line in lines if line.startswith("Hand ")]
    assert asked[:3] == ["hard 11 against 10", "hard 16 against 10", "hard 16 against A"]
    assert asked[0] in asked[3:]
    assert asked[1] not in asked[3:]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["edge", "--chart", "nowhere.csv"], "'nowhere.csv': there is no such file"),
        (["edge", "--bet", "5"], "add --chart"),
        (["edge", "--chart", "dealer", "--bet", "0"], "--bet"),
        (["chart", "--keep"], "add --chart"),
        (["chart", "--chart", "dealer", "--short"], "choose one"),
        (["drill", "--chart", "book", "--plain"], "nothing to drill"),
    ],
)
def test_what_cannot_be_done_is_refused(flags, message):
    done = run(*flags)
    assert done.returncode
    assert message in done.stderr
