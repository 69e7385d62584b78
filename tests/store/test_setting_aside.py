"""One bad game is its own trouble."""

from contextlib import closing

import pytest

from blackjack_tui.engine import Bet, Move
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import ungraded
from blackjack_tui.store.errors import UnreadableGameError
from blackjack_tui.store.games import ListedGame, UnreadableGame, all_games, delete_game, find_game
from blackjack_tui.store.history import all_plays
from blackjack_tui.store.stats import net_over_time, tallies
from tests.store.playing import SavedGame, sql
from tests.support import run, start

NOT_UTF_8 = "CAST(x'ff41' AS TEXT)"
STATES = {
    "state = '{'": "not JSON",
    "state = '{}'": "state.seats is missing",
    f"state = {NOT_UTF_8}": "not UTF-8",
    f"title = {NOT_UTF_8}": "not UTF-8",
    "state = json_set(state, '$.version', 99)": "newer release",
    "played_at = 1e300": "not a time",
}
ROWS = {
    "hands SET cards = 'ZZ'": lambda *game: list(all_plays(*game)),
    f"rounds SET dealer = {NOT_UTF_8}": lambda *game: list(all_plays(*game)),
    "hands SET seat = 4": lambda *game: list(all_plays(*game)),
    "decisions SET move = 'dance'": lambda *game: list(all_plays(*game)),
    "decisions SET unseen = '1 2'": lambda *game: ungraded(*game, 5),
    "decisions SET move = 'split'": lambda *game: ungraded(*game, 5),
    "decisions SET move = 'surrender'": lambda *game: ungraded(*game, 5),
    "plays SET net_so_far = 'much'": lambda *game: net_over_time(*game, 0),
    "tallies SET wins = 'all'": tallies,
}


@pytest.fixture
def path(home):
    with closing(Database.open()) as database:
        for _ in range(2):
            game = SavedGame.start(database, start(cards="KS 9H QD 9C"), "Classic")
            game.act(Bet(10_00))
            game.act(Move.STAND)
            game.save.close()
    return home / "blackjack.db"


@pytest.mark.parametrize(("change", "why"), STATES.items())
def test_a_bad_game_is_named_and_can_be_deleted(path, change, why):
    sql(path, f"UPDATE games SET {change} WHERE id = 2")
    with closing(Database.open()) as database:
        bad, good = all_games(database)
        assert (type(bad), type(good)) == (UnreadableGame, ListedGame)
        assert why in bad.why
        with pytest.raises(UnreadableGameError, match=f"Game 2 cannot be read .*{why}"):
            find_game(database, 2)
        warnings = []
        assert find_game(database, None, warnings.append) == good
        assert [line[:6] for line in warnings] == ["Game 2"]
        delete_game(database, 2)
        assert list(all_games(database)) == [good]


@pytest.mark.parametrize(("change", "read"), ROWS.items())
def test_a_bad_row_of_history_stops_no_other_game(path, change, read):
    sql(path, f"UPDATE {change} WHERE game = 2")
    with closing(Database.open()) as database:
        with pytest.raises(UnreadableGameError, match="Game 2 cannot be read"):
            read(database, 2)
        assert read(database, 1)


def test_the_others_list_and_play_and_the_bad_one_stays_as_it_was(path):
    sql(path, "UPDATE games SET state = '{' WHERE id = 2")
    before = sql(path, "SELECT * FROM games WHERE id = 2")
    assert "Classic, cannot be read: its state is not JSON" in run("games").stdout
    resumed = run("--resume", "--pace", "instant", answers=["yes", "5"])
    assert (resumed.returncode, resumed.stderr.count("Game 2 cannot be read")) == (0, 1)
    assert "Round 2" in resumed.stdout
    refused = run("--game", 2)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert sql(path, "SELECT * FROM games WHERE id = 2") == before
