import json
import sqlite3
import subprocess
from contextlib import closing

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.circuit.comps import Perk
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Bet, InputError, Phase
from blackjack_tui.odds import chart_move
from blackjack_tui.plain.lines import Lines
from blackjack_tui.store.database import FILE_NAME, Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save
from blackjack_tui.table.updates import End
from tests.support import COMMAND, run

PLAIN = ("circuit", "--plain", "--pace", "instant", "--name", "Ann")
BAD_HAND = "(19) against the Three of Spades"


def opened():
    return closing(Services(Database.open(), Calculator()))


def sit(services, saved):
    offer = None if saved.run.table else saved.offers[0]
    return services.circuit.play_stop(saved, offer, {"pace": 0}, animated=False)


def play_right(viewer, until=lambda viewer: False):
    while not isinstance(update := viewer.next(), End):
        if update is None:
            if until(viewer):
                return
            seen = viewer.view
            viewer.answer(Bet(25_00) if seen.phase is Phase.BET else chart_move(seen))


def in_round_four(viewer):
    return viewer.view.round >= 4 and viewer.view.phase is Phase.PLAY


def test_leaving_keeps_the_hand_and_the_comps_and_a_stop_is_entered_once():
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=7))
        play_right(viewer, in_round_four)
        hand, earned = viewer.view.hand, viewer.earned
        assert earned.comps > 0
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=8))
        assert (viewer.view.hand, viewer.earned, viewer.run.seed) == (hand, earned, 7)
        play_right(viewer)
        earned = viewer.earned  # The program stops before the run hears of the end.
    for _ in range(2):
        with opened() as services:
            after = services.circuit.open("Ann").run
            assert [result.earned for result in after.results] == [earned]
            assert (after.comps, earned.wrong) == (10 + earned.comps, 0)


def test_a_hint_is_bought_saved_and_earns_nothing():
    with opened() as services:
        saved = services.circuit.open("Ann", seed=7)
        saved.change(lambda run: run.buy(Perk.HINTS))
        viewer = sit(services, saved)
        play_right(viewer, in_round_four)
        with pytest.raises(InputError, match="comps buy hints"):
            viewer.coach.hint()
        viewer.spend_hint()
        viewer.coach.hint()
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann"))
        play_right(viewer, in_round_four)
        viewer.spend_hint()
        before = viewer.earned
        viewer.answer(chart_move(viewer.view))
        assert (viewer.run.hints, viewer.earned) == (2, before)


def test_deleting_a_stop_s_game_fails_the_stop():
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=7))
        viewer.leave()
        services.games.delete(viewer.game)
        after = services.circuit.open("Ann").run
        assert (after.stop, after.re_entries, after.table) == (1, 0, None)


def test_two_terminals_cannot_both_spend_a_comp_or_begin_a_stop():
    with opened() as one, opened() as other:
        mine, theirs = one.circuit.open("Ann", seed=7), other.circuit.open("Ann")
        mine.change(lambda run: run.buy(Perk.CHART))
        with pytest.raises(InputError, match="you have 0"):
            theirs.change(lambda run: run.buy(Perk.HEAD_START))
        sit(one, mine)
        with pytest.raises(StoreError, match="Another terminal"):
            sit(other, theirs)


def test_a_damaged_run_is_left_alone(home):
    run(*PLAIN, "--seed", 7)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        with connection:
            connection.execute("UPDATE runs SET state = '[1'")
        assert "seed 8" in run(*PLAIN, "--seed", 8).stdout
        assert connection.execute("SELECT state FROM runs").fetchall()[0] == ("[1",)


def test_a_whole_run_in_lines_is_reviewed_shared_and_listed():
    assert run("circuit", "--runs", "--json").stdout == "[]\n"
    played = run(*PLAIN, "--seed", 7, answers=["9", "", "", *["", "stand", "no"] * 400])
    out = played.stdout
    assert "type a number from 0 to 5" in out
    assert "Chips after a win, a push and a loss:" in out
    assert "Play again" not in out
    assert "The review:" in out
    assert out.endswith("blackjack-tui circuit --seed 7\n")
    (listed,) = json.loads(run("circuit", "--runs", "--json", "--name", "ann").stdout)
    assert list(listed) == ["seed", "level", "stop", "won", "rounds"]
    assert (listed["seed"], listed["level"], listed["won"]) == (7, 1, False)
    assert listed["rounds"] >= 16


def test_a_level_must_be_opened_and_a_run_in_progress_goes_on():
    assert "win a run at level 1" in run(*PLAIN, "--level", 2).stderr
    run(*PLAIN, "--seed", 7, answers=["", ""])
    again = run(*PLAIN, "--seed", 8)
    assert "seed 7" in again.stdout
    assert "run in progress goes on" in again.stderr


def killed_at(text, *answers):
    """Type these answers into a real process, and kill it once it has said `text`."""
    command, pipe = [*COMMAND, *PLAIN, "--seed", "7"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        process.stdin.write("".join(f"{answer}\n" for answer in answers))
        process.stdin.flush()
        assert any(text in line for line in process.stdout)
        process.kill()


def test_a_kill_undoes_no_purchase_escapes_no_bad_hand_and_loses_no_comp():
    shop, before, after = ["4"], ["1", "25", "stand", "300"], ["comps", "stand", "25"]
    straight = run(*PLAIN, "--seed", 7, "--no-save", answers=shop + before + after).stdout
    killed_at("Bought: 3 hints", *shop)
    killed_at(BAD_HAND, *before)
    resumed = run(*PLAIN, answers=after).stdout

    def from_the_hand_on(text):
        return text[text.index(BAD_HAND) : text.rindex("?")]

    assert "comps, 1 re-entry and 3 hints." in resumed
    assert from_the_hand_on(resumed) == from_the_hand_on(straight)


def test_whoever_leaves_is_told_the_command_that_continues_their_own_run():
    for answers in ([], ["", ""]):
        left = run("circuit", "--plain", "--name", "Mary Ann", answers=answers).stdout
        assert "blackjack-tui circuit goes on" in left
    assert "The Circuit: Mary Ann" in run("circuit", "--plain").stdout


def test_a_newcomer_who_gives_a_name_keeps_the_run():
    run("circuit", "--plain", "--seed", 7, answers=["", ""])
    with opened() as services:
        services.players.take_name("Ann")
        overview = services.overview()
        assert (overview.player, [each.seed for each in overview.runs]) == ("Ann", [7])


def test_a_drawn_seed_is_shown_only_when_the_run_has_ended():
    begun = run(*PLAIN, answers=["", ""]).stdout
    with opened() as services:
        seed = str(services.circuit.open("Ann").run.seed)
    for text in (
        begun,
        *(run(*words, "--json").stdout for words in (["circuit", "--runs"], ["games"])),
    ):
        assert "seed" not in text
        assert seed not in text
    assert run(*PLAIN, answers=["", "stand", "no"] * 500).stdout.endswith(f"--seed {seed}\n")


def test_giving_up_at_a_keyboard_is_confirmed(monkeypatch):
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=7))
        play_right(viewer)
    monkeypatch.setattr(Lines, "at_keyboard", True)
    kept = run(*PLAIN, answers=["give up", "", "give up", "no"]).stdout
    assert kept.count("The run goes on.") == 2
    assert "The run ends" not in kept
    assert "The run ends" in run(*PLAIN, answers=["give up", "yes"]).stdout


def test_a_stop_that_cannot_be_saved_holds_the_run_up_until_it_can(monkeypatch):
    def refuse(save, patient):
        raise StoreError("the disk is full")

    with monkeypatch.context() as full:
        full.setattr(Save, "_write", refuse)
        said = run(*PLAIN, "--seed", 7, answers=["", "", *["", "stand", "no"] * 40]).stdout
        assert "The run cannot go on until this stop is saved: the disk is full." in said
        assert "On to" not in said
        assert said.count("Round 1 of") == 1
    with opened() as services:
        with monkeypatch.context() as full:
            full.setattr(Save, "_write", refuse)
            play_right(viewer := sit(services, services.circuit.open("Ann")))
            assert "cannot go on" in viewer.held_up(retry=True)
        assert not viewer.held_up(retry=True)
        viewer.stand_up()
        assert len(services.circuit.open("Ann").run.results) == 1
