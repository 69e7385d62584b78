"""Backups."""

import shutil
from contextlib import closing

from blackjack_tui.engine import TABLES, Bet, Move, new_game
from blackjack_tui.store.database import Database
from tests.store.playing import SavedGame
from tests.support import run


def play_a_round(database, name="Ann"):
    state = new_game(TABLES["classic"], [name], seed=1, stack="KS 9H QD 9C")
    game = SavedGame.start(database, state)
    game.act(Bet(12_50))
    game.act(Move.STAND)
    return closing(game.save)


def test_a_backup_made_during_a_game_restores_it(home, tmp_path):
    copy = tmp_path / "copy.db"
    with closing(Database.open()) as database, play_a_round(database):
        assert "Backed up 1 game" in run("backup", copy).stdout
        before = run("history", "--json").stdout
    assert sorted(tmp_path.iterdir()) == [copy, home]
    (home / "blackjack.db").unlink()
    shutil.copy(copy, home / "blackjack.db")
    assert run("history", "--json").stdout == before
    assert "12.50" in before


def test_a_backup_overwrites_nothing_by_accident(home, tmp_path):
    def refusal(*words):
        done = run("backup", *words)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        return done.stderr

    essay = tmp_path / "essay.txt"
    essay.write_text("mine")
    assert "nothing to back up" in refusal(essay, "--force")
    with closing(Database.open()) as database, play_a_round(database):
        assert "--force" in refusal(essay)
        assert "saved in it" in refusal(home / "locks" / ".." / "blackjack.db", "--force")
        assert "saved in it" in refusal(home / "blackjack.db-wal", "--force")
        assert "not a file" in refusal(tmp_path, "--force")
        assert "cannot be written" in refusal(tmp_path / "missing" / "copy.db")
    assert essay.read_text() == "mine"
    run("backup", essay, "--force")
    assert essay.read_bytes().startswith(b"SQLite")
