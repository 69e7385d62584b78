import csv
import io
import json
from contextlib import closing
from dataclasses import replace
from decimal import Decimal

import pytest

from blackjack_tui.engine import TABLES, Bet, Dealer, Phase, Seat, new_game
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import delete_game
from blackjack_tui.store.stats import Tally, net_over_time, tallies
from tests.store.playing import SavedGame
from tests.support import WORDS, run, start

# Cards, answers after a $10 bet, and in the comment the round's net.
ROUNDS = {
    "AS 9H KD 9C": "no",  # +15
    "KS KH 10S QC": "yes stand",  # a push, and +125 on the side
    "8S KH 8D 7C 3S KD 7H QH": "no split double hit",  # +20, -10
    "9S 5H 7D AC 9D": "yes yes surrender",  # -5 three times
    "KS 9H QD 9C": "no stand",  # +10
}


@pytest.fixture
def database():
    with closing(Database.open()) as database:
        state = new_game(TABLES["casino"], ["=1+1"], seed=1, stack=" / ".join(ROUNDS))
        game = SavedGame.start(database, state)
        for answers in ROUNDS.values():
            for action in (Bet(10_00), *(WORDS[word] for word in answers.split()), WORDS["yes"]):
                while game.state.phase is Phase.DEALER:
                    game.act(Dealer.DRAW)
                game.act(action)
        game.save.close()
        yield database


def test_the_figures(database):
    assert tallies(database, 1) == [
        Tally(
            rounds=5,
            wins=3,
            ties=1,
            losses=2,
            naturals=1,
            busts=1,
            biggest_win=15_00,
            longest_streak=2,
            first_bets=50_00,
            net=145_00,
            side_nets={"lucky_ladies": 120_00},
        )
    ]
    assert [net // 100 for _, net in net_over_time(database, 1, 0)] == [0, 15, 140, 150, 135, 145]
    assert net_over_time(database, 1, 0, before=3) == [(0, 0), (1, 15_00), (2, 140_00)]
    assert "+$145" in run("stats").stdout


def test_each_decision_keeps_the_unseen_cards(database):
    with database.reading() as connection:
        first = connection.execute("SELECT cards, up, unseen, move FROM decisions").fetchone()
    assert first == ("KS 10S", "QC", "31 32 32 32 32 32 32 32 30 124", "stand")


def test_exports_are_exact_and_a_name_stays_text(database):
    hands = json.loads(run("history", "--json").stdout)
    rows = list(csv.DictReader(io.StringIO(run("history", "--csv").stdout)))
    assert (hands[0]["name"], rows[0]["name"]) == ("=1+1", "'=1+1")
    assert (hands[2]["moves"], rows[2]["cards"]) == (["split", "double"], "8S 3S KD")
    for table in (hands, rows):
        nets = (row[key] or 0 for row in table for key in row if key.endswith("net"))
        assert sum(map(Decimal, nets)) == 145
    assert "Moves: insure, surrender. Bet $10: surrender, -$5." in run("history").stdout


def test_deleting_a_game_takes_its_history_and_never_frees_its_number(database):
    delete_game(database, 1)
    with database.reading() as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for table in {name for (name,) in tables} - {"sqlite_sequence", "players"}:
            assert connection.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
    assert SavedGame.start(database, start()).save.id == 2


def test_a_seat_that_joins_later_has_its_figures():
    database = Database()
    game = SavedGame.start(database, start(cards="KS KH 9H QD 7D 9C"))
    seats = (*game.state.seats, Seat("Late", 100_00, 100_00))
    game.state = replace(game.state, seats=seats, hands=((), *game.state.hands))
    game.act(Bet(5_00))
    assert tallies(database, 1) == [Tally(), Tally()]
    for action in (Bet(10_00), WORDS["stand"], WORDS["stand"]):
        game.act(action)
    assert [tally.net for tally in tallies(database, 1)] == [5_00, -10_00]
