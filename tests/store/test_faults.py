"""Real processes and real files, going wrong."""

import os
import sqlite3
import subprocess
from contextlib import closing
from random import Random

import pytest

from benchmarks.kills import kill_once
from blackjack_tui.engine import Bet, Move, view
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import delete_game, find_game
from blackjack_tui.store.stats import tallies
from tests.store.playing import SavedGame, obey_permissions, posix_permissions, sql
from tests.support import COMMAND, run, run_process, start

NEW = ("--players", "1", "--seed", "1", "--pace", "instant")
ROUNDS = ["5", "hold", "yes"]


def seated(*flags):
    pipe = subprocess.PIPE
    return subprocess.Popen([*COMMAND, *flags], stdin=pipe, stdout=pipe, text=True)


@pytest.mark.parametrize("seed", range(4))
def test_kill_9_loses_nothing_that_was_shown(seed):
    assert kill_once(Random(seed)) in (0, 1)


def test_several_terminals_play_different_games_at_once():
    processes = [seated(*NEW) for _ in range(4)]
    for process in processes:
        process.stdin.write("\n".join(ROUNDS * 10) + "\n")
        process.stdin.flush()
    assert all("Saved as game" in process.communicate()[0] for process in processes)
    assert run("games").stdout.count("round 11") == 4


def test_an_open_game_is_refused_elsewhere_until_its_process_dies():
    with seated(*NEW) as first, closing(Database.open()) as database:
        first.stdout.readline()
        done = run_process("--resume")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "open in another terminal" in done.stderr
        with pytest.raises(StoreError, match="another terminal"):
            delete_game(database, 1)
        first.kill()
    assert "Your bet" in run("--resume").stdout


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 300)


FAULTS = {
    "no database": (lambda path: path.write_text("not a database " * 99), "is damaged"),
    "cut short": (lambda path: os.truncate(path, 9000), "is damaged"),
    "a bad page": (lambda path: overwrite(path, 5 * 4096), "is damaged"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 99"), "newer release"),
    "foreign": (lambda path: sql(path, "PRAGMA application_id = 7"), "another program"),
}


@pytest.mark.parametrize(("spoil", "why"), FAULTS.values(), ids=FAULTS)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(home, spoil, why):
    run(*NEW, answers=ROUNDS)
    path = home / "blackjack.db"
    spoil(path)
    before = path.read_bytes()
    for flags in ([], ["--resume"], ["stats"]):
        done = run(*flags, answers=["1", *ROUNDS])
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert all(part in done.stderr for part in (str(path), why, "--no-save"))
    assert path.read_bytes() == before


def test_a_large_file_is_checked_again_once_something_else_has_touched_it(home):
    run(*NEW)
    path = home / "blackjack.db"
    sql(path, "CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    run("--resume")
    assert (home / "blackjack.checked").exists()
    overwrite(path, 300 * 4096)
    assert "is damaged" in run("--resume").stderr


def test_on_a_full_disk_the_game_goes_on_and_the_last_save_stays_good():
    resource = pytest.importorskip("resource", reason="only POSIX can limit a file's size")
    run(*NEW, answers=ROUNDS)

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    full = run_process(
        "--resume", "--pace", "instant", answers=ROUNDS * 12, preexec_fn=fill_the_disk
    )
    assert (full.returncode, full.stderr) == (0, "")
    assert "Round 14" in full.stdout
    assert full.stdout.count("not being saved") > 3
    with closing(Database.open()) as database:
        saved = find_game(database, 1).view
        assert 2 <= saved.round < 14
        assert tallies(database, 1)[0].rounds in (saved.round - 1, saved.round)


def test_saving_catches_up_when_the_disk_comes_back():
    with closing(Database.open()) as database:
        game = SavedGame.start(database, start())
        with closing(sqlite3.connect(database.path)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            game.act(Bet(5_00))
            assert "locked" in game.save.trouble
        game.act(Move.STAND)
        game.save.close()
        assert (game.save.trouble, find_game(database, 1).view) == ("", view(game.state))


@posix_permissions
def test_in_an_unwritable_folder_a_saved_game_can_still_be_played(home):
    run(*NEW, answers=ROUNDS)
    before = (home / "blackjack.db").read_bytes()
    for path in (*home.rglob("*"), home):
        path.chmod(0o555)
    done = run_process("--resume", "--pace", "instant", answers=ROUNDS, preexec_fn=obey_permissions)
    assert "not being saved" in done.stdout
    assert "Round 3" in done.stdout
    assert (home / "blackjack.db").read_bytes() == before


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file is in the way")
    done = run(*NEW, answers=ROUNDS)
    assert (done.returncode, done.stderr) == (0, "")
    assert "not being saved" in done.stdout
