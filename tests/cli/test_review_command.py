"""The `review` command, and the grades in an export."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.engine import Answer, Bet, Dealer, Move
from blackjack_tui.plain.lines import Lines
from blackjack_tui.store.database import FILE_NAME, Database, data_folder
from tests.store.playing import SavedGame, sql
from tests.support import run, run_game, start

RELEASES = Path(__file__).parent.parent / "release"
CARDS = "KS 9H QD 7C 2C / 6S KH 5D 6C 4H"  # A right stand on 20, and a wrong one on 11.


@pytest.fixture
def two_rounds():
    with closing(Database.open()) as database:
        game = SavedGame.start(database, start("vegas", CARDS), "Vegas")
        for action in (Bet(10_00), Move.STAND, Dealer.DRAW, Answer.YES) * 2:
            game.act(action)
        game.save.close()


def reviewed(*flags):
    return json.loads(run("review", "--json", *flags).stdout)["seats"]


def test_a_later_game_without_a_deal_is_passed_over(two_rounds):
    with closing(Database.open()) as database:
        SavedGame.start(database, start("casino"), "Casino").save.close()
    assert reviewed()[0]["decisions"] == 2
    assert reviewed("--game", 2)[0]["decisions"] == 0


def test_the_json_has_each_mistake_and_changes_no_game(two_rounds):
    before = sql(data_folder() / FILE_NAME, "SELECT * FROM games")
    (seat,) = reviewed()
    (mistake,) = seat.pop("mistakes")
    assert 0 < seat.pop("luck_percentile") < 100
    assert seat.pop("luck") == pytest.approx(8, abs=1)
    assert seat.pop("bet_mistakes") == []
    assert seat == {"name": "Player 1", "decisions": 2, "right": 1, "rank": None}
    cost = mistake.pop("cost")
    assert 7 < float(cost) < 9
    assert mistake == {
        "round": 2, "hand": 1, "cards": ["6S", "5D"], "up": "6C", "move": "stand", "best": "double"
    }  # fmt: skip
    assert sql(data_folder() / FILE_NAME, "SELECT * FROM games") == before
    assert f"Hard 11 against a 6: standing cost ${cost} on average." in run("review").stdout


def test_the_export_has_the_best_moves_and_their_cost(two_rounds):
    right, wrong = json.loads(run("history", "--json").stdout)
    assert (right["best_moves"], right["mistake_cost"]) == (["stand"], "0.00")
    assert wrong["best_moves"] == ["double"]
    assert wrong["mistake_cost"] == reviewed()[0]["mistakes"][0]["cost"]


def test_a_name_picks_its_seat_or_is_refused(two_rounds):
    assert [seat["name"] for seat in reviewed("--name", "player 1")] == ["Player 1"]
    assert "has no seat 'Zed': try Player 1." in run("review", "--name", "Zed").stderr


def test_a_daily_shoe_keeps_its_answers_until_it_is_finished():
    run("daily", "--date", "2026-01-31", "--pace", "instant", answers=["no", "stand"] * 3)
    assert "once it is finished" in run("review").stderr
    hands = json.loads(run("history", "--json").stdout)
    assert {hand["best_moves"] for hand in hands if hand["moves"]} == {None}


@pytest.mark.parametrize("saves", ["ccb7dab/saves.db", "b1395aa/home/blackjack.db"])
def test_every_game_of_a_release_is_reviewed_and_no_grade_counts_twice(saves):
    data_folder().mkdir(parents=True, exist_ok=True)
    path = shutil.copy(RELEASES / saves, data_folder() / FILE_NAME)
    mistakes = 0
    for (game,) in sql(path, "SELECT id FROM games"):
        found = run("review", "--json", "--game", game)
        if "A daily shoe" in found.stderr:
            continue
        for seat in json.loads(found.stdout)["seats"]:
            mistakes += len(seat["mistakes"])
        query = f"SELECT total(graded), total(mistakes) FROM tallies WHERE game = {game}"
        each = f"SELECT count(*), total(wanted != move) FROM decisions WHERE game = {game}"
        each += " AND graded AND NOT is_bet"  # Bets are tallied apart.
        assert sql(path, query) == sql(path, each)
    assert mistakes


@pytest.mark.parametrize("at_keyboard", [True, False])
def test_plain_sums_up_at_a_keyboard_and_not_in_a_pipe(monkeypatch, at_keyboard):
    monkeypatch.setattr(Lines, "at_keyboard", at_keyboard)
    played = run_game("vegas", CARDS, ["10", "stand", "no"])
    assert ("Player 1: 100% of 1 decision right, and no mistakes." in played) is at_keyboard
    assert played.splitlines()[-1].startswith("1. Player 1")
