"""Every format that was ever released must open whole. Never write its files again."""

import json
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.app.preferences import last_setup
from blackjack_tui.engine import TABLES, Move
from blackjack_tui.engine.rules import STRATEGY_KEYS
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import progress as progress_module
from blackjack_tui.store.careers import all_careers
from blackjack_tui.store.codec import encode_rules
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Mistake, costliest
from blackjack_tui.store.games import find_game
from blackjack_tui.store.keys import read_cell_key
from blackjack_tui.store.progress import CountRecord, load_count_record, load_progress, rule_set
from blackjack_tui.store.schema import MIGRATIONS
from blackjack_tui.store.stats import tallies
from tests.store.playing import sql
from tests.support import run

FIXTURES = Path(__file__).with_name("fixtures")
FORMATS = sorted(path.stem for path in FIXTURES.glob("*.db"))


def put_in(home, name):
    home.mkdir()
    shutil.copy(FIXTURES / f"{name}.db", home / "blackjack.db")


def test_today_s_format_has_a_file():
    assert f"format-{len(MIGRATIONS)}" in FORMATS


@pytest.mark.parametrize("name", FORMATS)
def test_every_game_keeps_its_history_and_plays_on(home, name):
    put_in(home, name)
    wanted = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    for game, expected in wanted.items():
        hands = json.loads(run("history", "--game", game, "--json").stdout)
        assert [
            {key: hand[key] for key in old}
            for hand, old in zip(hands, expected["hands"], strict=True)
        ] == expected["hands"]
        played = run("--game", game, "--pace", "instant", answers=expected["answers"]).stdout
        assert played.split("Thank you for playing.\n")[1].splitlines() == expected["standings"]


def test_format_3_keeps_grades_progress_and_personal_bests(home):
    put_in(home, "format-3")
    with closing(Database.open()) as database:
        tally = tallies(database, 1)[0]
        assert (tally.graded, tally.mistakes, tally.cost) == (5, 3, 9_91)
        slip = Mistake(read_cell_key("pair 10 against 8"), Move.SPLIT, Move.STAND, 5_18)
        assert costliest(database, 1, 0, 1) == [(slip, 1)]
        progress = load_progress(database, TABLES["casino"])
        assert len(progress) == 6
        assert progress["soft 13 against 10"].level < progress["soft 20 against 10"].level
        assert load_count_record(database, "2") == CountRecord(2, 1, 1, 1, 100)


@pytest.mark.parametrize("name", ["format-1", "format-3"])
def test_the_side_bet_s_old_columns_are_moved_whole(home, name):
    put_in(home, name)
    path = home / "blackjack.db"
    bets = sql(path, "SELECT game, round, seat, ladies_net FROM plays WHERE ladies_net NOT NULL")
    totals = sql(path, "SELECT game, seat, net, ladies_net FROM tallies")
    with closing(Database.open()) as database:
        for game, seat, net, ladies in totals:
            tally = tallies(database, game)[seat]
            assert (tally.net, tally.side_nets.get("lucky_ladies", 0)) == (net, ladies)
    assert bets
    assert sorted(sql(path, "SELECT game, round, seat, net FROM side_bets")) == sorted(bets)


def test_progress_stays_filed_where_it_was_when_a_rule_key_is_added(monkeypatch):
    released = (
        "decks=1 soft17=stand blackjack=none peek=no double=none double_after_split=no "
        "max_hands=1 resplit_aces=no surrender=no auto_stand=no"
    )
    assert rule_set(TABLES["classic"]) == released
    monkeypatch.setattr(progress_module, "STRATEGY_KEYS", (*STRATEGY_KEYS, "rebuy"))
    assert rule_set(TABLES["classic"]) == released
    assert rule_set(TABLES["classic"].changed(rebuy=True)) == f"{released} rebuy=yes"


def test_old_games_go_by_their_seats_names_past_one_that_cannot_be_read(home):
    put_in(home, "format-3")
    path = home / "blackjack.db"
    states = [json.loads(state) for (state,) in sql(path, "SELECT state FROM games")]
    people = [seat["name"] for state in states for seat in state["seats"] if not seat["computer"]]
    sql(path, "INSERT INTO games VALUES (99, 'Torn', 1e10, 0, CAST(x'7bff' AS TEXT))")
    with closing(Database.open()) as database:
        assert {each.name: each.games for each in all_careers(database)} == Counter(people)
        assert len(load_progress(database, TABLES["casino"])) == 6
        assert not load_progress(database, TABLES["casino"], "A friend")


def test_progress_without_a_game_goes_to_player_1(home):
    put_in(home, "format-3")
    sql(home / "blackjack.db", "DELETE FROM games")
    with closing(Database.open()) as database:
        assert len(load_progress(database, TABLES["casino"], "player 1")) == 6
        assert load_count_record(database, "2").runs == 2


def test_format_5_keeps_the_mark_of_changed_rules(home):
    put_in(home, "format-5")
    path = home / "blackjack.db"
    sql(path, "UPDATE games SET title = 'Vegas (changed)' WHERE id = 1")
    note = {"title": "Vegas (changed)", "rules": encode_rules(TABLES["europe"]), "computers": 0}
    sql(path, f"REPLACE INTO house_notes VALUES ('table', '{json.dumps(note)}')")
    with closing(Database.open()) as database:
        assert find_game(database, 1).title == TableTitle("Vegas", changed=True)
        assert not find_game(database, 2).title.changed
        assert last_setup(database).table == (TableTitle("Vegas", changed=True), TABLES["europe"])
