import math
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import TABLES, Move, Phase, view
from blackjack_tui.engine.cards import DECK, best_total, count_each
from blackjack_tui.odds import chart_for, decide, edge_of_shoe
from blackjack_tui.odds.decision import _from_ample_shoe
from blackjack_tui.odds.dry import DryShoe
from blackjack_tui.odds.situation import BUST, RANKS, Situation, full_shoe, insurance_value, without
from tests.odds import reference
from tests.odds.slow import hand_of, slow_values
from tests.support import play, rule_sets, start


def counts(cards):
    return tuple(cards.count(rank) for rank in RANKS)


def situation(rules, cards, up, unseen, **seat):
    return Situation.of_hand(rules, hand_of(*cards, bet=1), up, unseen, **seat)


def test_moves_match_the_reference():
    for case, row in reference.decisions():
        values = decide(case).values
        for move in (Move.STAND, Move.HIT, Move.DOUBLE):
            assert values.get(move) == (
                pytest.approx(float(row[move]), abs=1e-8) if row[move] else None
            )
        if row.get("split_low"):
            assert (
                float(row["split_low"]) - 1e-5
                < values[Move.SPLIT]
                < float(row["split_high"]) + 1e-5
            )


def test_edges_match_the_reference():
    for rules, percent in reference.edges():
        assert chart_for(rules).house_edge * 100 == pytest.approx(percent, abs=0.005)


def test_charts_match_the_reference():
    assert [
        cell for cell in reference.cells() if chart_for(cell[0]).cells[cell[1]].code != cell[2]
    ] == []


@given(rule_sets(), st.integers())
def test_both_methods_match_a_slow_one_on_small_shoes(rules, seed):
    random = Random(seed)
    cards = random.choice([(10, 2), (9, 6), (1, 6), (5, 6), (1, 1, 9), (10, 6, 5), (10, 1)])
    up = random.choice([1, 2, 6, 9, 10])
    unseen = [10, 10, 10, 9, 8, random.randint(1, 4), random.randint(1, 7)]
    each = count_each(hand_of(*unseen).cards)
    case = situation(rules, cards, up, counts(unseen), unseen_cards=each)._replace(moves=())
    wanted = pytest.approx(slow_values(rules, cards, up, unseen), abs=1e-12)
    fast, dry = _from_ample_shoe(case, False, False), DryShoe(case).odds(False)
    assert fast.values == wanted
    assert dry.values == wanted
    assert (fast.bust, *fast.dealer) == pytest.approx((dry.bust, *dry.dealer), abs=1e-11)


@pytest.mark.parametrize("max_hands", [2, 3, 4])
def test_resplit_aces_match_the_engine_over_every_order_of_a_shoe(max_hands):
    unseen = [1, 1, 10, 10, 10, 10, 9, 9, 8]
    game = start("vegas", resplit_aces=True, max_hands=max_hands)
    nets = []
    for hole, *rest in set(permutations(unseen)):
        cards = tuple(DECK[rank - 1] for rank in (1, hole, 1, 6, *rest))
        shoe = replace(game.shoe, cards=cards + game.shoe.cards[len(cards) :])
        state, _ = play(replace(game, shoe=shoe), 10)
        while state.phase is Phase.PLAY:
            state, _ = play(state, "split")
        nets.append(state.round_net(0) / 10_00)
    case = situation(game.rules, (1, 1), 6, counts(unseen))
    value = _from_ample_shoe(case, False, True).values[Move.SPLIT]
    assert value == pytest.approx(sum(nets) / len(nets), abs=1e-5)


@given(rule_sets(), st.lists(st.integers(1, 10), min_size=1, max_size=14), st.integers())
def test_a_nearly_empty_shoe_gives_sound_numbers(rules, unseen, seed):
    random = Random(seed)
    first, up = random.choice(RANKS), random.choice(RANKS)
    cards = (first, random.choice([first, random.choice(RANKS)]))
    if set(unseen) == {11 - up} or best_total(cards)[0] == 21:
        return
    odds = decide(situation(rules, cards, up, counts(unseen)))
    assert all(math.isfinite(value) and abs(value) <= 8 for value in odds.values.values())
    assert 0 <= odds.bust <= 1 + 1e-9
    assert sum(odds.dealer) == pytest.approx(1)


def test_when_the_shoe_runs_dry_the_discards_decide():
    # Only the hole card is left, a six. The dealer's 16 then draws from the 48 discards, of which
    # four each of ace to five save the hand.
    odds = decide(situation(TABLES["classic"], (10, 10), 10, counts([6])))
    assert odds.dealer[BUST] == pytest.approx(28 / 48)


def test_the_hole_card_and_the_order_of_the_shoe_change_nothing():
    answers = []
    for seed, hole in enumerate(("2C", "9H", "KS")):
        state, _ = play(start("vegas", f"8S {hole} 8D 10C", seed=seed), 10)
        answers.append(decide(Situation.of(view(state))))
    assert answers[0] == answers[1] == answers[2]


def test_a_split_is_worth_less_to_a_seat_that_cannot_follow_it_up():
    shoe = without(full_shoe(TABLES["casino"]), (3, 3, 6))
    poor, rich = (decide(situation(TABLES["casino"], (3, 3), 6, shoe, balance=b)) for b in (1, 8))
    plain = replace(TABLES["casino"], max_hands=2, double_after_split=False)
    assert poor.values == decide(situation(plain, (3, 3), 6, shoe)).values
    assert poor.values[Move.SPLIT] < rich.values[Move.SPLIT]


def test_insurance_breaks_even_at_a_third_tens():
    assert insurance_value(counts([10, 2, 3])) == 0
    assert insurance_value(full_shoe(TABLES["classic"])) == pytest.approx(-1 / 26)


def test_the_edge_follows_the_shoe():
    casino, shoe = TABLES["casino"], full_shoe(TABLES["casino"])
    assert edge_of_shoe(casino, shoe) == chart_for(casino).house_edge
    assert edge_of_shoe(casino, without(shoe, [5] * 20)) < 0
    assert edge_of_shoe(casino, counts([10] * 20)) == pytest.approx(0, abs=1e-6)
    assert edge_of_shoe(casino, counts([10, 5, 2])) is None
