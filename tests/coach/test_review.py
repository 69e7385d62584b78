"""A stored game is replayed, graded and summed up."""

from contextlib import closing
from random import Random

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.summary import rank_of
from blackjack_tui.engine import (
    TABLES,
    BuyIn,
    InputError,
    Move,
    Phase,
    legal_actions,
    new_game,
    view,
)
from blackjack_tui.engine.hand import Status
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import find_game
from blackjack_tui.store.stats import Tally
from tests.store.playing import SavedGame
from tests.support import any_action


@pytest.fixture
def database():
    with closing(Database.open()) as opened:
        yield opened


def played(database, table, rounds, seed=1):
    """Play at random, stop at a decision, and give the review with the view at each decision."""
    game = SavedGame.start(database, new_game(TABLES[table], ["Ann", "Bob"], seed=seed))
    random, seen = Random(seed), []
    while (phase := game.state.phase) is not Phase.OVER:
        if phase is Phase.PLAY and game.state.round > rounds and seen[-1].round > rounds:
            break
        if phase in (Phase.PLAY, Phase.INSURANCE):
            seen.append(view(game.state))
        action = any_action(game.state, random)
        if phase is Phase.PLAY and Move.SPLIT in legal_actions(game.state):
            action = Move.SPLIT
        game.act(BuyIn(500_00, game.state.turn) if phase is Phase.BUY_IN else action)
    game.save.close()
    return GameReview(database, Calculator(), find_game(database, game.save.id)), seen


def on_the_felt(shown):
    def plain(hand):
        """A 21 that stands by itself before its turn has come looks no different."""
        return hand.ended(Status.OPEN) if hand.status in (Status.STOOD, Status.WON) else hand

    hands = [[plain(hand) for hand in held] for held in shown.hands]
    playing = (seat for seat, held in zip(shown.seats, shown.hands, strict=False) if held)
    seats = [(seat.balance, seat.side_bets) for seat in playing]
    shoe = (shown.unseen, shown.cards_left)
    return hands, shown.phase, shown.turn, shown.active, shoe, seats


@pytest.mark.parametrize("table", TABLES)
def test_each_decision_is_shown_as_the_engine_showed_it(database, table):
    review, seen = played(database, table, 25)
    now = review.game.view
    for seat in (0, 1):
        last = now.round - any(hand.hidden for hand in now.hands[seat])
        replayed, number = [], 0
        while (number := review.round_beside(seat, number, 1)) and number <= last:
            views = review.round(seat, number).views
            replayed += (each for each in views if each.phase is not Phase.BET)
        real = [each for each in seen if each.turn == seat and each.round <= last]
        assert list(map(on_the_felt, replayed)) == list(map(on_the_felt, real))


def test_the_mistakes_come_costliest_first_and_add_up_to_the_summary(database):
    review, _ = played(database, "vegas", 20)
    ann, _ = review.summaries()
    costs = [each.verdict.cost for each in review.mistakes(0)]
    assert len(costs) == ann.tally.mistakes > 3
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == ann.tally.cost
    assert 0 <= ann.luck.percentile <= 100


def test_a_review_goes_no_further_than_its_view(database):
    review, seen = played(database, "vegas", 5)
    early = next(each for each in seen if each.round == 3)
    trailing = GameReview(database, Calculator(), review.game._replace(view=early))
    assert trailing.round_beside(0, 3, 1) is None
    assert trailing.round(early.turn, 3).play is None
    with pytest.raises(InputError, match="Ann did not play round 99"):
        review.round(0, 99)


@pytest.mark.parametrize(
    ("graded", "cost", "rank"),
    [(19, 0, None), (20, 0, "Master"), (20, 5_00, "Expert"), (20, 5_01, "Skilled"),
     (20, 40_00, "Casual"), (20, 40_01, "Beginner")],
)  # fmt: skip
def test_the_rank_goes_by_the_cost_as_a_share_of_the_bets(graded, cost, rank):
    assert rank_of(Tally(graded=graded, cost=cost, first_bets=1000_00)) == rank
    assert rank_of(Tally(graded=graded, cost=7 * cost, first_bets=7000_00, net=-5)) == rank
