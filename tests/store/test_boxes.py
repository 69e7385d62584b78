"""Boxes, markers and rescues in the history."""

import json
from contextlib import closing

import pytest

from blackjack_tui.engine import TABLES, Bet, Dealer, Phase, view
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import all_decisions
from blackjack_tui.store.stats import tallies
from tests.store.playing import SavedGame
from tests.support import WORDS, run, start

TWO = Bet(10_00, (20_00,), {})


@pytest.fixture
def database():
    with closing(Database.open()) as database:
        yield database


def saved(database, table, cards, bet, answers):
    game = SavedGame.start(database, start(table, cards))
    for action in (bet, *map(WORDS.get, answers.split())):
        game.act(action)
    while game.state.phase is Phase.DEALER:
        game.act(Dealer.DRAW)
    game.save.close()
    return game.state


def test_moves_stay_with_their_hands_when_an_earlier_box_splits(database):
    saved(database, "freebet", "8S AS 7H 8D KD AC AD 3S 2S", TWO, "no yes split stand double")
    fields = ("hand", "box", "moves", "bet", "net")
    assert [
        [row[key] for key in fields] for row in json.loads(run("history", "--json").stdout)
    ] == [
        [1, 1, ["decline", "split", "stand"], "10.00", "10.00"],
        [2, 1, ["double"], "0.00", "0.00"],
        [3, 2, ["insure"], "20.00", "20.00"],
    ]
    tally = tallies(database, 1)[0]
    assert (tally.wins, tally.ties, tally.losses) == (2, 0, 1)
    assert (tally.naturals, tally.first_bets) == (1, 30_00)
    assert "Box 1, hand 2: " in (text := run("history").stdout)
    assert "Bet $20 in markers: lost, +$0." in text
    _, last = all_decisions(database, 1, TABLES["freebet"])[-1]
    assert (last.hands, last.hand.markers, last.hand.split) == (2, 10_00, True)
    assert last.unseen_cards is None


def test_a_rescue_and_a_bonus_are_read_back(database):
    state = saved(database, "spanish21", "6S 5D 9H 7S 6D 9C 8S 2S", TWO, "hit double surrender")
    text = run("history").stdout
    assert "Bet $10: won 3:1 for a 6-7-8 of Spades, +$30." in text
    assert "Moves: double, rescue. Bet $40: rescue, -$20." in text
    _, last = all_decisions(database, 1, TABLES["spanish21"])[-1]
    assert (last.hands, last.hand.doubled, last.hand.split) == (1, True, False)
    assert sum(last.unseen_cards) == view(state).cards_left + 1
