"""Luck is spread evenly over games that the engine deals."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from blackjack_tui.coach.luck import luck_of_bets
from blackjack_tui.coach.review_words import luck_odds, luck_word
from blackjack_tui.engine import TABLES, Answer, Bet, Dealer, Phase, apply, new_game, view
from blackjack_tui.odds import chart_for, chart_move, side_bet_edges

GAMES = 300
BETS = {"flat": [10], "varied": [10, 10, 15, 25, 50, 100], "a rare big one": [5] * 19 + [500]}


@cache
def dealt(table, boxes):
    """Give the nets of rounds played by the chart, for a bet of 1 on each box, and their mean."""
    rules = TABLES[table].changed(bankroll=1_000_000_00)
    state, nets = new_game(rules, ["Ann"], seed=1), []
    while len(nets) < 1500:
        if state.phase is Phase.AGAIN:
            nets.append(state.round_net(0) / 20_00)
        others = {
            Phase.BET: Bet.on([20_00] * boxes, {}),
            Phase.DEALER: Dealer.DRAW,
            Phase.AGAIN: Answer.YES,
        }
        state, _ = apply(state, others.get(state.phase) or chart_move(view(state)))
    return nets, sum(nets) / len(nets)


@pytest.mark.parametrize(
    ("table", "boxes", "rounds", "bets"),
    [
        ("vegas", 1, 3, "varied"),
        ("vegas", 1, 20, "a rare big one"),
        ("vegas", 1, 400, "varied"),
        ("classic", 1, 40, "flat"),
        ("strip", 2, 30, "flat"),
    ],
)
def test_luck_is_evenly_spread(table, boxes, rounds, bets):
    rules, random, (nets, mean) = TABLES[table], Random(1), dealt(table, boxes)
    edge, found = chart_for(rules).house_edge, []
    for _ in range(GAMES):
        stakes = [100 * dollars for dollars in random.choices(BETS[bets], k=rounds)]
        net = sum(stake * random.choice(nets) for stake in stakes)
        # The games reuse one sample of rounds, whose own luck is taken off the long ones.
        net -= (mean + edge * boxes) * sum(stakes) if rounds > 20 else 0
        placed = Counter((stake,) * boxes for stake in stakes)
        found.append(luck_of_bets(rules, -edge, placed, {}, net).percentile)
    for below in (5, 10, 25, 50, 75, 90, 95):
        error = 100 * (below / 100 * (1 - below / 100) / GAMES) ** 0.5
        share = 100 * sum(each < below for each in found) / GAMES
        assert share == pytest.approx(below, abs=3 * error)


def test_one_won_round_is_lucky_and_the_stakes_do_not_matter():
    small, large = (
        luck_of_bets(TABLES["vegas"], -0.005, {(bet,): 1}, {}, bet).percentile
        for bet in (500, 50000)
    )
    assert small == pytest.approx(large)
    assert 70 < small < 76  # 57% of rounds end worse, and 32% just the same.


def test_a_side_bet_s_edge_is_expected_and_its_rare_win_is_luck():
    rules, rounds, ladies = TABLES["downtown"], {(10_00,): 1}, {("lucky_ladies", 100_00): 1}
    edge = side_bet_edges(rules)["lucky_ladies"]
    lost, won = (luck_of_bets(rules, 0, rounds, ladies, net) for net in (-100_00, 400_00))
    assert lost.expected == won.expected == round(-edge * 100_00)
    assert (lost.cents, won.cents) == (-100_00 - lost.expected, 400_00 - won.expected)
    # Nine in ten of these bets lose, and one in twelve wins just this much.
    assert (lost.percentile, won.percentile) == pytest.approx((46, 93.6), abs=2)


@pytest.mark.parametrize(("net", "percentile"), [(10**9, 100), (-(10**9), 0), (3000_00, 100)])
def test_a_net_far_beyond_the_usual_is_the_end_of_the_scale(net, percentile):
    luck = luck_of_bets(TABLES["vegas"], 0, {(10_00,): 200}, {}, net)
    assert luck.percentile == pytest.approx(percentile, abs=0.01)


@pytest.mark.parametrize(
    ("percentile", "words"),
    [
        (0, "very unlucky, unluckier than 99 games in 100"),
        (28, "unlucky, unluckier than 7 games in 10"),
        (50, "average luck, luckier than 5 games in 10"),
        (91, "very lucky, luckier than 9 games in 10"),
        (97, "very lucky, luckier than 97 games in 100"),
    ],
)
def test_luck_in_words(percentile, words):
    assert f"{luck_word(percentile)}, {luck_odds(percentile)}" == words
