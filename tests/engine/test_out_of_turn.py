"""Seats that bet or buy in without waiting, seats that do not repeat a bet, and a given shoe."""

from itertools import permutations

import pytest

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    BuyIn,
    Dealer,
    IllegalActionError,
    Kind,
    Move,
    Phase,
    apply,
    new_game,
    view,
)
from blackjack_tui.engine.out_of_turn import (
    UnplacedBet,
    act,
    bet_question,
    buy_in_question,
    may_bet,
)
from blackjack_tui.engine.play import repeat_bets, with_new_shoe
from blackjack_tui.engine.seating import renamed

TWO_HANDS = "KS 9H 7C QD 8H KC"


def game(table="vegas", names=("Ann", "Bo"), stack=TWO_HANDS, **more):
    return new_game(TABLES[table], names, seed=1, stack=stack, **more)


def after(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


@pytest.mark.parametrize("order", permutations(range(3)))
def test_answers_in_any_order_deal_the_round_that_answers_in_turn_deal(order):
    answers = (Bet(15_00, side_bets={"plus_three": 5_00}), Answer.SKIP, Bet(20_00, (25_00,), {}))
    state = start = game("strip", ("Ann", "Bo", "Cleo"), stack="")
    for seat in order:
        assert not state.dealer.cards
        state, _ = act(state, seat, answers[seat])
    assert state == after(start, *answers)


def test_a_bet_out_of_turn_is_told_as_its_seat_s_and_the_turn_stays_with_the_first():
    state, story = act(game(), 1, Bet(20_00))
    assert [(event.kind, event.seat, seen.turn) for event, seen in story] == [(Kind.BET, 1, 1)]
    assert (state.turn, may_bet(state, 0), may_bet(state, 1)) == (0, True, False)


def test_a_bet_is_held_to_its_own_seat_s_chips():
    state = game(chips=[500_00, 50_00])
    assert bet_question(view(state), 1).seat.balance == 50_00
    with pytest.raises(IllegalActionError, match="more than you have"):
        act(state, 1, Bet(60_00))


@pytest.mark.parametrize(
    ("state", "action", "why"),
    [
        (game("tournament"), Bet(10_00), "cannot bet now"),
        (act(game(), 1, Bet(10_00))[0], Bet(10_00), "cannot bet now"),
        (after(game(), Bet(10_00), Bet(10_00)), Bet(10_00), "cannot bet now"),
        (game("classic"), Answer.SKIP, "every seat with money plays"),
        (game(), Move.HIT, "only bet or skip"),
    ],
    ids=["tournament", "twice", "dealt", "skip", "move"],
)
def test_what_the_second_seat_may_not_do_is_refused(state, action, why):
    with pytest.raises(IllegalActionError, match=why):
        act(state, 1, action)


@pytest.mark.parametrize("chips", [15_00, 20_00, 26_00, 500_00])
@pytest.mark.parametrize("answer", [Answer.NO, Answer.YES])
def test_an_unplaced_bet_makes_the_offers_that_the_table_makes_in_turn(chips, answer):
    start = game("strip", chips=[chips])
    in_turn, unplaced = after(start, Bet(15_00)), UnplacedBet.begin(view(start), 0, Bet(15_00))
    while in_turn.phase is Phase.SIDE_BET:
        asked = unplaced.question(view(start))
        assert (asked.phase, asked.offer) == (in_turn.phase, in_turn.offer)
        assert asked.seat.balance == in_turn.seat.balance
        in_turn, unplaced = after(in_turn, answer), unplaced.answered(view(start), answer)
    assert not unplaced.offers
    assert act(start, 0, unplaced.bet)[0] == in_turn


def test_an_unplaced_bet_takes_a_stake_within_the_limits():
    seen = view(game("strip"))
    unplaced = UnplacedBet.begin(seen, 1, Bet(15_00))
    assert unplaced.answered(seen, Bet(7_00)).bet.side_bets == {"perfect_pairs": 7_00}
    with pytest.raises(IllegalActionError, match="whole dollars"):
        unplaced.answered(seen, Bet(7_50))


def test_a_broke_seat_is_offered_chips_between_rounds_but_not_while_it_is_all_in():
    all_in = after(game(stack="9S KH KC 7D QH 9C"), Bet(500_00))
    assert buy_in_question(view(all_in), 0) is None
    state = after(all_in, Bet(10_00), Move.STAND, Move.STAND, Answer.NO, Answer.YES)
    asked = buy_in_question(view(state), 0)
    assert (state.turn, asked.turn, asked.phase) == (1, 0, Phase.BUY_IN)
    assert buy_in_question(view(state), 1) is None
    assert (may_bet(state, 0), may_bet(after(state, BuyIn(100_00, 0)), 0)) == (False, True)


def test_a_seat_that_does_not_repeat_its_bet_is_asked_for_one():
    state = after(game(), Bet(10_00), Bet(20_00), Move.STAND, Move.STAND)
    while state.phase is Phase.DEALER:
        state = after(state, Dealer.DRAW)
    assert repeat_bets(state, except_for=())[0] == after(state, Answer.SAME_BETS)
    state, _ = repeat_bets(state, except_for=[0])
    assert (state.phase, state.turn, state.hands[1][0].bet) == (Phase.BET, 0, 20_00)
    with pytest.raises(IllegalActionError, match="a bet comes first"):
        repeat_bets(state, except_for=())


def test_a_new_shoe_deals_in_its_own_order_and_comes_only_before_the_deal():
    state = game(names=("Ann",), stack="")
    cards = state.shoe.cards[::-1]
    state = after(with_new_shoe(state, cards), Bet(10_00))
    assert state.hands[0][0].cards == (cards[0], cards[2])
    with pytest.raises(IllegalActionError, match="only before the deal"):
        with_new_shoe(state, cards)


def test_a_renamed_seat_changes_nothing_else():
    assert renamed(game(), 1, "Cleo") == game(names=("Ann", "Cleo"))
