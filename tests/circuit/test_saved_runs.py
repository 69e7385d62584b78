import json
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.circuit import road
from blackjack_tui.circuit.comps import Marks, Purchase
from blackjack_tui.circuit.perks import PERKS, PERKS_BY_NAME
from blackjack_tui.circuit.twists import TWISTS_BY_NAME
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Bet, InputError, Move, Phase, SeatRules
from blackjack_tui.odds import chart_move
from blackjack_tui.plain.lines import Lines
from blackjack_tui.store.database import FILE_NAME, Database
from blackjack_tui.store.decisions import Goal
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save
from blackjack_tui.table.updates import End
from tests.support import COMMAND, run

PLAIN = ("circuit", "--plain", "--pace", "instant", "--name", "Ann")
ANY_ANSWERS = ["", "stand", "no"]


def opened():
    return closing(Services(Database.open(), Calculator()))


def sit(services, saved):
    while saved.run.picks:
        saved.change(lambda run: run.pick(run.offer[0]))
    return services.circuit.play_stop(saved, {"pace": 0}, animated=False)


def play_right(viewer, until=lambda viewer: False):
    while not isinstance(update := viewer.next(), End):
        if update is None:
            if until(viewer):
                return
            seen = viewer.view
            viewer.answer(Bet(25_00) if seen.phase is Phase.BET else chart_move(seen))


def forfeit_a_stop(services, saved):
    viewer = sit(services, saved)
    viewer.leave()
    services.games.delete(viewer.game)


def in_round_three(viewer):
    return viewer.view.round >= 3 and viewer.view.phase is Phase.PLAY


def test_leaving_keeps_the_hand_and_the_marks_and_a_stop_is_entered_once():
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=7))
        play_right(viewer, in_round_three)
        seen, marks, perks = viewer.view, viewer.marks, viewer.run.perks
        assert (marks.right > 0, seen.rules) == (True, viewer.run.rules)
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=8))
        assert (viewer.view, viewer.marks, viewer.run.perks) == (seen, marks, perks)
        play_right(viewer)
        marks = viewer.marks  # The program stops before the run hears of the end.
    for _ in range(2):
        with opened() as services:
            after = services.circuit.open("Ann").run
            assert [result.marks for result in after.results] == [marks]
            assert after.comps == 10 + marks.comps(20)


def test_the_coach_opens_in_assisted_mode_which_marks_the_run():
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann", seed=7))
        play_right(viewer, lambda viewer: viewer.view.phase is Phase.PLAY)
        with pytest.raises(InputError, match="assisted mode"):
            viewer.coach.hint()
        viewer.assist()
        viewer.coach.hint()
    with opened() as services:
        viewer = sit(services, services.circuit.open("Ann"))
        assert (viewer.run.assisted, viewer.coach.refusal) == (True, "")


def test_a_mistake_under_a_perk_is_reviewed_by_the_build_and_reaches_no_drill(home):
    build = (PERKS_BY_NAME["Late Bloomer"], PERKS_BY_NAME["Soft Landing"])
    with opened() as services:
        saved = services.circuit.open("Ann", seed=23)
        saved.change(lambda run: replace(run, perks=build))
        viewer = sit(services, saved)
        play_right(viewer, lambda viewer: viewer.view.phase is Phase.PLAY)
        assert viewer.view.hand.total == 13
        viewer.answer(Move.STAND)
        play_right(viewer, lambda viewer: viewer.view.round == 2)
        assert viewer.marks == Marks(right=0, wrong=1)
        review = services.games.review(viewer.game)
        review.grade_all()
        [wrong] = map(review.graded, review.mistakes(0))
        assert (wrong.grade.wanted, review.round(0, 1).views[-1].rules) == (
            Move.DOUBLE,
            viewer.run.rules,
        )
        review.try_again(wrong, Move.STAND)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        for table in ("progress", "slips"):
            assert not connection.execute(f"SELECT * FROM {table}").fetchall()


def test_a_stop_with_a_knockout_and_secret_bets_is_saved_and_reviewed(monkeypatch):
    twist = TWISTS_BY_NAME["Early Night"]
    twist = twist._replace(everyone=twist.everyone | SeatRules(secret_rounds=3))
    monkeypatch.setattr(road, "twists_of", lambda seed: (twist,) * 6)
    with opened() as services:
        saved = services.circuit.open("Ann", seed=2)
        play_right(viewer := sit(services, saved), lambda viewer: viewer.view.round == 3)
        live = services.games.review(viewer.game)
        live.grade_all()
        assert [hands[0].bet for hands in viewer.view.hands[1:-1]] == [0, 0, 0]
        assert not live.rival_bets(3)
        assert not [each for seat in (1, 2, 3) for each in live.mistakes(seat) if each.round == 3]
        play_right(viewer)
        viewer.stand_up()
        viewer.enter_result()
        [result] = services.circuit.open("Ann").run.results
        assert (result.place, result.chips, result.rounds) == (4, 0, 3)
        assert services.players.careers()[0].tournaments.entered == 1
        third = services.games.review(viewer.game).round(0, 3)
        bet, at_bet, at_move = third.decisions[3], *third.views[3:5]
        assert bet.grade.goal is Goal.PLACE
        for seen in (bet.stored.decision.view, at_bet):
            assert [hands[0].bet for hands in seen.hands[1:-1]] == [0, 0, 0]
            assert seen.seats[0].balance == at_move.seats[0].balance + 25_00


def test_the_runs_of_the_last_release_are_kept_and_go_on(home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("runs-format-5.db"), home / FILE_NAME)
    with opened() as services:
        lost, between, at_a_table = (each.saved for each in services.circuit.entries().values())
        assert (lost.run.over, lost.run.stop, lost.run.rounds, lost.games) == (
            True,
            2,
            24,
            [1, 2, 3],
        )
        assert lost.review(lost.run.results[0]).summaries()[0].tally.rounds == 8
        run = between.run
        assert (run.stop, run.comps, run.re_entries, run.picks) == (1, 21, 0, 1)
        viewer = sit(services, services.circuit.open(at_a_table.player))
        assert (viewer.game, viewer.view.rules.rounds, viewer.view.rules.advance) == (7, 8, 2)
        play_right(viewer, lambda viewer: viewer.view.round > 4)
        run = viewer.run.finish_stop(None, Marks())
        assert (run.comps, replace(run, over=False).picks) == (62, 2)


def test_deleting_a_stop_s_game_fails_the_stop():
    with opened() as services:
        forfeit_a_stop(services, services.circuit.open("Ann", seed=7))
        after = services.circuit.open("Ann").run
        assert (after.stop, after.re_entries, after.table) == (1, 0, None)


def test_two_terminals_cannot_both_spend_a_comp_or_begin_a_stop():
    with opened() as one, opened() as other:
        mine, theirs = one.circuit.open("Ann", seed=7), other.circuit.open("Ann")
        for _ in range(2):
            mine.change(lambda run: run.buy(Purchase.NEW_OFFER))
        with pytest.raises(InputError, match="you have 0"):
            theirs.change(lambda run: run.buy(Purchase.NEW_OFFER))
        theirs.change(lambda run: run.pick(run.offer[0]))
        mine.catch_up()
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
    # The most that may be bet soon loses all, which keeps the run short.
    out = run(*PLAIN, "--seed", 7, answers=["9", "2", "", *["max", "hit", "no", ""] * 200]).stdout
    assert "type a number from 1 to 3" in out
    assert "Edge -0.6% becomes +" in out
    assert "Chips after a win, a push and a loss:" in out
    assert "Play again" not in out
    assert "Now open: Near Miss" in out
    assert out.endswith("blackjack-tui circuit --seed 7\n")
    assert out.splitlines()[-2].startswith("Late Bloomer")
    (listed,) = json.loads(run("circuit", "--runs", "--json", "--name", "ann").stdout)
    assert list(listed)[:5] == ["seed", "level", "stop", "won", "rounds"]
    assert (listed["seed"], listed["won"], listed["perks"][0]) == (7, False, "Late Bloomer")
    assert listed["rounds"] >= 4
    assert "with Late Bloomer" in run("circuit", "--runs").stdout


def test_the_perks_are_listed_with_the_goals_that_open_them():
    listed = json.loads(run("circuit", "--perks", "--json").stdout)
    assert listed == [{"name": perk.name, "text": perk.text} for perk in PERKS]
    assert "To open it: reach Tahoe" in run("circuit", "--perks").stdout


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
        patience = threading.Timer(60, process.kill)
        patience.start()
        said = any(text in line for line in process.stdout)
        patience.cancel()
        process.kill()
    assert said


def test_a_kill_undoes_no_purchase_and_escapes_no_bad_hand():
    before, after = ["new", "1", "", "25", "300"], ["comps", "stand"]
    straight = run(*PLAIN, "--seed", 7, "--no-save", answers=before + after).stdout
    the_hand = next(line for line in straight.splitlines() if "Hit, stand" in line)
    killed_at(the_hand, *before)
    resumed = run(*PLAIN, answers=after).stdout

    def from_the_hand_on(text):
        return text[text.index(the_hand) : text.rindex("?")]

    assert "You have 5 comps and 1 re-entry." in resumed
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
    with opened() as services:
        forfeit_a_stop(services, services.circuit.open("Ann"))
    assert run(*PLAIN, answers=["give up"]).stdout.endswith(f"--seed {seed}\n")


def test_giving_up_at_a_keyboard_is_confirmed(monkeypatch):
    with opened() as services:
        forfeit_a_stop(services, services.circuit.open("Ann", seed=7))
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
        said = run(*PLAIN, "--seed", 7, answers=["", "", *ANY_ANSWERS * 40]).stdout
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
