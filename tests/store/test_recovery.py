"""Saving notices what happens to its files, and comes back when it can."""

import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from blackjack_tui.engine import Bet, Move, view
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import database as database_module
from blackjack_tui.store import files, save
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import find_game
from blackjack_tui.store.save import Save
from blackjack_tui.store.stats import tallies
from blackjack_tui.table.table import Table
from tests.store.playing import SavedGame, deletes_open_files, obey_permissions, posix_permissions
from tests.store.test_faults import NEW, ROUNDS, seated
from tests.support import run, run_process, start


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(save, "RETRY_SECONDS", 0.02)
    for module in (database_module, files):
        monkeypatch.setattr(module, "BUSY_SECONDS", 0)


@posix_permissions
def test_a_read_only_file_is_read_whole_and_saves_again_once_writable(home):
    run(*NEW, answers=ROUNDS)
    path = home / "blackjack.db"
    path.chmod(0o444)
    stats = run_process("stats", preexec_fn=obey_permissions)
    assert (stats.returncode, stats.stderr, "Skill and luck" in stats.stdout) == (0, "", True)
    assert "file is read-only" in run_process("--resume", preexec_fn=obey_permissions).stdout
    path.chmod(0o644)
    assert (
        "Saved as game 2" in run_process(*NEW, answers=ROUNDS, preexec_fn=obey_permissions).stdout
    )


def test_stats_are_whole_while_another_program_holds_the_file(home):
    run(*NEW, answers=ROUNDS)
    with closing(sqlite3.connect(home / "blackjack.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        stats = run("stats")
    assert (stats.returncode, "Skill and luck" in stats.stdout) == (0, True)


@deletes_open_files
@pytest.mark.parametrize("other_leaves", [False, True])
def test_without_locks_two_terminals_do_not_write_over_one_game(home, other_leaves):
    with closing(Database.open()) as here, closing(Database.open()) as there:
        first = SavedGame.start(here, start())
        shutil.rmtree(home / "locks")
        second = SavedGame(Save(there, 1))
        second.act(Bet(10_00))
        if other_leaves:
            second.save.close()
        first.act(Bet(5_00))
        first.save.close()
        second.save.close()
        assert "another terminal" in first.save.trouble
        assert find_game(here, 1).view == view(second.state)


@deletes_open_files
def test_a_deleted_lock_is_taken_again(home):
    with closing(Database.open()) as database:
        game = SavedGame.start(database, start())
        shutil.rmtree(home / "locks")
        game.act(Bet(5_00))
        assert game.save.trouble == ""
        with pytest.raises(StoreError, match="another terminal"):
            Save(database, 1)
        game.save.close()


@deletes_open_files
@pytest.mark.parametrize("typed", ["", "5\n"])
def test_the_farewell_does_not_say_saved_once_the_folder_is_gone(home, typed):
    with seated(*NEW) as game:
        game.stdout.readline()
        shutil.rmtree(home)
        said = game.communicate(typed)[0]
    assert "blackjack.db has been deleted" in said
    assert "Saved" not in said


@pytest.mark.parametrize("busy_from", ["opening", "the start", "the first bet"])
def test_a_failed_save_catches_up_by_itself_and_wakes_everyone(home, quick, busy_from):
    home.mkdir()
    with closing(sqlite3.connect(home / "blackjack.db")) as rival:

        def reach(moment):
            if moment == busy_from:
                rival.execute("BEGIN IMMEDIATE")

        reach("opening")
        database = Database.open()
        reach("the start")
        table = Table(
            Save.create(database, TableTitle("Classic"), start(cards="KS 9H QD 9C")), None
        )
        woken = [threading.Event(), threading.Event()]
        for event in woken:
            table.join(lambda step: None, event.set)
        reach("the first bet")
        for action in (Bet(5_00), Move.STAND):
            table.answer(table._step.asks[0], action)
        assert "locked" in table.trouble
    with closing(database), closing(table), closing(Database.open()) as other:
        assert all(event.wait(30) for event in woken)
        assert (table.on_disk, table.number) == (True, 1)
        assert find_game(other, 1).view == table.view
        assert tallies(other, 1)[0].wins == 1


def test_a_sync_reaches_the_disk_itself():
    with closing(Database.open()) as database, database.reading() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("usual", "for_sqlite"),
    [
        ("file://server/a%20b/c.db", "file:////server/a%20b/c.db"),
        ("file:///C:/a/c.db", "file:///C:/a/c.db"),
        ("file:///a%3F/c.db", "file:///a%3F/c.db"),
    ],
)
def test_a_uri_names_no_host(usual, for_sqlite):
    assert files.uri_of(SimpleNamespace(as_uri=lambda: usual)) == for_sqlite
