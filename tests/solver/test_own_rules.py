from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from blackjack_tui import solver
from blackjack_tui.engine import TABLES, Bet, Move, Phase, SeatRules, apply, new_game, view
from blackjack_tui.odds import edge_of_shoe
from blackjack_tui.odds.situation import full_shoe
from blackjack_tui.solver.box import own_edge
from blackjack_tui.solver.contest import Contest
from tests.support import play, random_seat_rules

TABLE = TABLES["tournament"].changed(surrender=False, insurance=False, max_hands=2, chip=10_00)


def game(own, dollars, rounds=1, cards="9S", **rules):
    """The first seat has the button."""
    names, chips = ["Ann", "Bo", "Cy"][: len(dollars)], [each * 100 for each in dollars]
    table = TABLE.changed(rounds=rounds, **rules)
    return new_game(table, names, seed=1, stack=cards, chips=chips, seat_rules=own)


def chance_of(state, dollars):
    return solver.bet_chances(view(state), [dollars * 100]).chance_of(dollars * 100)


@pytest.mark.parametrize("seed", range(2))
def test_a_box_wins_under_own_rules_what_the_calculator_says(seed):
    rules = TABLE.for_seat(random_seat_rules(Random(seed)))
    with_own, without = (edge_of_shoe(each, full_shoe(each)) for each in (rules, TABLE))
    assert own_edge(rules) == pytest.approx(without - with_own, abs=0.006)


def test_a_move_is_chosen_by_the_seat_s_own_payoffs():
    """Bo must win $250 with a bet of $100, which only a double at 3:2 does."""
    chances = []
    for own in (None, SeatRules(double_pays=Fraction(3, 2))):
        state = game([None, own], [1260, 1000], cards="KS 6H 9D 6S 5H 9C KH")
        chances.append(solver.move_chances(view(play(state, 10, 100, "hit")[0])))
    assert set(chances[0].values()) == {0}
    assert chances[1][Move.DOUBLE] > 0.4 > chances[1][Move.HIT]


def test_a_later_seat_cannot_answer_a_secret_bet():
    secret, shown = (game([own], [1100, 1000]) for own in (SeatRules(secret_rounds=1), None))
    answers = {solver.best_action(view(apply(secret, Bet(bet))[0])) for bet in (10_00, 500_00)}
    assert len(answers) == 1
    best = [solver.bet_chances(view(state)).chance for state in (secret, shown)]
    assert best[0] > best[1] + 0.01


def test_a_seat_that_bets_last_does_so_in_the_last_round_too():
    state = game([SeatRules(bets_last=True)], [1000] * 3, rounds=2)
    turns = {each.seat: each.last_turn for each in Contest.of(view(state)).entrants}
    assert turns == {2: 0, 1: 1, 0: 2}


def test_between_rounds_the_next_minimum_holds():
    state = game([SeatRules(minimums=(10_00, 200_00))] * 2, [1000] * 2, 2, "KS KH KD 9S 9H 9D")
    state, _ = play(state, 10, 10, "stand", "stand")
    assert state.phase is Phase.AGAIN
    assert {each.rules.minimum for each in Contest.of(view(state)).entrants} == {200_00}


def test_a_bet_that_cannot_leave_the_last_place_has_no_chance_before_a_knockout():
    chances = []
    for own in (SeatRules(knockout=1), None):
        state, _ = play(game([own] * 3, [1200, 1200, 1000], rounds=2, advance=2), 10, 10)
        chances.append((chance_of(state, 10), chance_of(state, 300)))
    assert chances[0][0] == 0 < 0.2 < min(chances[0][1], chances[1][0])


def test_an_edge_counts_in_the_rounds_to_come():
    state = game([SeatRules(bust_refund=Fraction(1, 2))], [1000, 1000], rounds=3)
    plain = replace(state, seats=(replace(state.seats[0], own_rules=None), state.seats[1]))
    assert chance_of(state, 10) > chance_of(plain, 10) + 0.02
