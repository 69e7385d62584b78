"""The review of a pitch game, and its statistics, show only what was known at the time."""

from contextlib import closing

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.engine import TABLES, Bet, InputError, Move, new_game, view
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.store import decisions
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import find_game
from tests.store.playing import SavedGame

BET = Bet(10_00, side_bets={})


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


def played(database, cards, *actions):
    game = SavedGame.start(database, new_game(TABLES["pitch"], ["Ann", "Bo"], seed=1, stack=cards))
    for action in actions:
        game.act(action)
    return game


def review_of(database, game):
    return GameReview(database, Calculator(), find_game(database, game.save.id))


def test_a_neighbour_s_cards_change_no_decision_and_show_with_the_result(database):
    one, other = (
        review_of(database, played(database, cards, BET, BET, Move.STAND, Move.STAND)).round(1, 1)
        for cards in ("KS KH 9C QS 6H KC", "2S KH 9C 3S 6H KC")
    )
    (first,), (second,) = one.decisions, other.decisions
    (shown,), (other_shown,) = one.views, other.views
    assert shown.hands[0][0].hidden == 2
    assert (shown.hands, shown.unseen) == (other_shown.hands, other_shown.unseen)
    assert first.grade.values == second.grade.values
    assert [nicknames(each.end.hands[0][0].cards) for each in (one, other)] == ["KS QS", "2S 3S"]


@pytest.mark.parametrize(("key", "hidden"), [("lucky_ladies", 0), ("buster", 2)])
def test_a_hand_that_won_a_side_bet_on_its_own_cards_was_known(database, key, hidden):
    game = played(database, "KS KH 9C QS 6H KC", Bet(10_00, side_bets={key: 5_00}), BET, Move.STAND)
    then = view(game.state)
    game.act(Move.STAND)
    (shown,) = review_of(database, game).round(1, 1).views
    assert shown.hands[0][0].hidden == hidden
    assert (shown.hands, shown.cards_left) == (then.hands, then.cards_left)


def test_an_unfinished_round_shows_nobody_s_cards_and_no_mistake(database):
    game = played(database, "2S KH 9C 3S QH KC", BET, BET, Move.STAND)
    review = review_of(database, game)
    assert [hands[0].hidden for hands in review.game.view.hands[:2]] == [2, 2]
    with pytest.raises(InputError, match="once its cards are turned up"):
        review.round(1, 1)
    review.grade_all()
    assert decisions.count_ungraded(database, game.save.id) == 0
    assert decisions.costliest(database, game.save.id, 0, 1) == []
    game.act(Move.STAND)
    review.grade_all()
    assert len(decisions.costliest(database, game.save.id, 0, 1)) == 1
