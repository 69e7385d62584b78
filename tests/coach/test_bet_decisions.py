"""A bet is stored, graded and reviewed as any other decision is."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.counting.bets import Stake
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.engine import TABLES, Answer, Bet, Move, Phase, new_game, view
from blackjack_tui.store import codec, decisions
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import BetDecision, Goal
from blackjack_tui.store.games import find_game
from blackjack_tui.store.keys import choice_key, read_stake_key
from tests.store.playing import SavedGame
from tests.support import run
from tests.table.test_counter import FIRST_ROUND, act, sit

RAMP = Plan(ramp=read_ramp("2:50", TABLES["vegas"]), plays="none")
OLD_HOME = Path(__file__).parents[1] / "release" / "b1395aa" / "home"


def bets_of(game):
    made = decisions.all_decisions(game.save.database, game.save.id, game.state.rules)
    return [(number, each) for number, each in made if isinstance(each, BetDecision)]


def test_a_repeated_bet_is_a_step_of_its_round_and_a_mistake_in_the_list():
    viewer = sit(RAMP)
    act(viewer, *FIRST_ROUND, Answer.SAME_BETS, Answer.NO, Move.HIT)
    review = viewer.review()
    (summary,) = review.summaries()
    reviewed = review.round(0, 2)
    bet, shown = reviewed.decisions[0].grade, reviewed.views[0]
    assert (bet.goal, bet.choice, bet.wanted) == (Goal.BANKROLL, Stake((10_00,)), Stake((50_00,)))
    assert (shown.phase, shown.hands[0], sum(shown.unseen)) == (Phase.BET, (), 43)
    assert (summary.tally.bets, summary.tally.bet_mistakes) == (2, 1)
    assert summary.tally.bet_cost == round(bet.cost) > 0
    assert reviewed.decisions[0].stored in review.mistakes(0)
    assert review.try_again(reviewed.decisions[0], Stake((50_00,))).right


def test_one_action_can_hold_the_bets_and_side_bets_of_several_seats():
    rules = TABLES["downtown"].changed(insurance=False)
    game = SavedGame.start(Database(), new_game(rules, ["Ann", "Bob"], seed=2))
    game.save.plan = RAMP
    game.act(Bet(20_00, (10_00,), {"lucky_ladies": 5_00}))
    game.act(Bet(15_00, side_bets={}))
    while game.state.phase is not Phase.AGAIN:
        game.act(Move.STAND if game.state.phase is Phase.PLAY else "draw")
    balance = game.state.seats[0].balance
    game.act(Answer.SAME_BETS)
    repeated = [each for number, each in bets_of(game) if number == 2]
    assert [(each.seat, each.choice.boxes, each.side_bet) for each in repeated] == [
        (0, (20_00, 10_00), ""),
        (0, (5_00,), "lucky_ladies"),
        (1, (15_00,), ""),
    ]
    assert [each.situation.chips for each in repeated[:2]] == [balance, balance - 30_00]


def test_a_bet_at_an_ordinary_table_is_no_decision():
    game = SavedGame.start(Database(), new_game(TABLES["vegas"], ["Ann"], seed=1))
    game.act(Bet(20_00))
    assert not bets_of(game)


def test_an_old_counter_s_bets_keep_their_verdicts_and_change_no_figure(home):
    shutil.copytree(OLD_HOME, home)
    with closing(Database.open()) as database:
        review = GameReview(database, Calculator(), find_game(database, 10))
        (summary,) = review.summaries()
        bets = [review.round(0, number).decisions[0].grade for number in range(1, 11)]
    assert {(each.choice, each.wanted, each.right) for each in bets} == {
        (Stake((20_00,)), Stake((10_00,)), False)
    }
    assert (summary.tally.bets, summary.tally.bet_cost) == (0, 0)
    (seat,) = json.loads(run("review", "--game", 10, "--json").stdout)["seats"]
    assert seat["bet_mistakes"][0] == {"round": 1, "bet": 20, "best": 10, "cost": 0}
    assert seat["decisions"] - seat["right"] == len(seat["mistakes"])


@pytest.mark.parametrize("stake", [Stake(), Stake(walks=True), Stake((25_00, 10_50))])
def test_a_stake_is_read_as_it_was_spelt(stake):
    assert read_stake_key(choice_key(stake)) == stake


def test_a_view_is_read_as_it_was_written_with_its_face_down_cards():
    game = SavedGame.start(Database(), new_game(TABLES["pitch"], ["Ann", "Bob"], seed=1))
    for _ in range(2):
        game.act(Bet(10_00, side_bets={}))
    seen = view(game.state)
    assert any(hand.hidden for hands in seen.hands for hand in hands)
    assert codec.decode_view(codec.encode_view(seen)) == seen
