"""Payoffs at the edges of their rules, in whole rounds with a bet of $10."""

import pytest

from tests.support import play, start


def settled(table, cards, hits, **rules):
    """The outcome and the net of a hand that only hits."""
    state = start(table, cards, min_bet=10_00, match_dealer=None, **rules)
    hand = play(state, 10, *["hit"] * hits)[0].hands[0][0]
    return hand.outcome, hand.net


@pytest.mark.parametrize(("pays", "net"), [("3:2", 15_00), ("6:5", 12_00), ("1:1", 10_00)])
def test_a_blackjack_pays_what_the_rule_says(pays, net):
    assert settled("vegas", "AS 9H KD 9C", 0, blackjack=pays) == ("blackjack", net)


@pytest.mark.parametrize(("fifth", "result"), [("7D", ("win", 10_00)), ("8D", ("bust", -10_00))])
def test_a_charlie_of_21_beats_the_dealer_s_21_and_one_of_22_is_bust(fifth, result):
    assert settled("vegas", f"2S 6H 3D 5C 4H 5H {fifth} KS", 3, charlie=5) == result


@pytest.mark.parametrize(
    ("cards", "result"),
    [
        ("2S 9H 2D 9C 2H 3H 3D 9S", ("win", 20_00)),
        ("2S 9H 2D 9C 2H 2C 3H 3D 7S", ("win", 30_00)),
        ("2S 9H 2D 9C 2H 2C 3H 3D 3C 4S", ("win", 30_00)),
        ("6S 9H 7S 9C 8S", ("win", 30_00)),
        ("6S 9H 7S 9C 8D", ("win", 15_00)),
        ("6S 9H 7S 9C 9S", ("bust", -10_00)),
    ],
)
def test_a_spanish_bonus_goes_by_the_number_of_cards_and_their_suits(cards, result):
    assert settled("spanish21", cards, len(cards.split()) - 4) == result
