import subprocess
from contextlib import closing
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import Bet, Move, Phase, apply, new_game
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import latest_to_continue
from tests.store.playing import SavedGame
from tests.support import COMMAND, any_action, rule_sets, run, start

BROKE = ("--players", 1, "--seed", 7, "--pace", "instant")


@given(rule_sets(), st.integers(1, 5), st.integers())
def test_every_state_survives_being_saved(rules, seats, seed):
    random, state = Random(seed), new_game(rules, ["Zoë", "[/]", '"', "王", "5"][:seats], seed=seed)
    for _ in range(150):
        assert codec.decode(codec.encode(state)) == state
        if state.phase is not Phase.OVER:
            state, _ = apply(state, any_action(state, random))


def test_a_game_killed_in_mid_split_ends_as_if_played_straight_through():
    flags = ["--table", "vegas", "--players", "1", "--seed", "10", "--pace", "instant"]
    flags += ["--rule", "insurance=no"]
    before, after = ["10", "split", "stand"], ["stand", *["yes", "10", "stand"] * 60]
    straight = run(*flags, "--no-save", answers=before + after).stdout

    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, *flags], stdin=pipe, stdout=pipe, text=True) as process:
        process.stdin.write("\n".join(before) + "\n")
        process.stdin.flush()
        assert any("(hand 2 of 2): " in line for line in process.stdout)
        process.kill()
    resumed = run("--resume", "--pace", "instant", answers=after).stdout

    def from_the_split_on(text):
        lines = text[text.index("Player 1 (hand 2 of 2): ") :].splitlines()
        return [line for line in lines if not line.startswith("Saved as")]

    assert "shuffles" in resumed
    assert from_the_split_on(resumed) == from_the_split_on(straight)


def test_plain_offers_the_latest_unless_a_flag_describes_a_new_game():
    run("--players", 1, "--name", "Ann", answers=["25"])
    text = run(answers=["yes"]).stdout
    assert text.startswith("Continue game 1 (Classic, round 1 in mid-hand: Ann $100)?")
    assert "Hit or hold?" in text
    assert "How many players" in run(answers=["no"]).stdout
    assert run("--table", "vegas", answers=["2"]).stdout.startswith("How many players")
    listed = run("games").stdout.splitlines()
    assert [line.split()[0] for line in listed] == ["2", "1"]
    assert "Ann has" in run("--game", 1).stdout


def test_a_game_that_was_ended_goes_on_at_the_next_bets():
    run(*BROKE, answers=["10", "hold", "no"])
    assert "Round 2" in run("--resume").stdout


def test_a_broke_game_is_finished_or_resumes_at_the_buy_in():
    bust = ["all", *["hit"] * 9]
    assert "To look back: blackjack-tui stats --game 1" in run(*BROKE, answers=bust).stdout
    assert "finished" in run("games").stdout
    assert "Game 1 is finished" in run("--resume").stdout
    assert run().stdout.startswith("How many players")

    run(*BROKE, "--rule", "rebuy=yes", answers=[*bust, "no"])
    text = run("--resume", answers=["40", "yes"]).stdout
    assert "Buy back in" in text
    assert "Round 2\n" in text
    assert text.endswith("1. Player 1: $40 (-$100)\n")


def test_no_save_a_stack_and_looking_touch_no_file(home):
    for flags in (["--no-save", "--players", 1], ["--stack", "AS", "--players", 1], ["games"]):
        assert run(*flags, answers=["10"]).returncode == 0
    assert not home.exists()


def test_what_cannot_be_resumed_is_said_in_a_line():
    for flags, message in (
        (["--resume"], "no saved game yet"),
        (["--game", 10**30], "There is no game"),
        (["--resume", "--table", "vegas"], "--table is for a new game"),
    ):
        done = run(*flags)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert message in done.stderr


@pytest.mark.parametrize(("answers", "wanted"), [(["10"], 1), (["10", "hold", "no"], 2)])
def test_a_game_that_was_only_opened_gives_way_to_one_left_in_mid_hand(answers, wanted):
    flags = ("--players", 1, "--seed", 1, "--pace", "instant")
    run(*flags, answers=answers)
    run(*flags)
    with closing(Database.open()) as database:
        assert latest_to_continue(database).id == wanted
    assert ("Hit or hold?" in run("--resume").stdout) == (wanted == 1)


def test_the_end_of_every_round_is_synced_and_no_single_card_is():
    with closing(Database.open()) as database:
        game, said = SavedGame.start(database, start(cards="KS 9H 2D 9C 3S")), []
        database._opened.set_trace_callback(said.append)
        synced = []
        for action in (Bet(10_00), Move.HIT, Move.STAND):
            said.clear()
            game.act(action)
            setting = [each for each in said[: said.index("BEGIN IMMEDIATE")] if "synchro" in each]
            synced.append(setting[-1].endswith("FULL"))
        assert (game.state.phase, synced) == (Phase.AGAIN, [False, False, True])
        game.save.close()
