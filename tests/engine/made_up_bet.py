"""Run by test_side_bets.py, against a copy of the game that has two more side bets."""

from dataclasses import replace
from itertools import permutations

import pytest

from blackjack_tui.engine import Answer, InputError, Kind, view
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.play import unfold
from blackjack_tui.odds import side_bet_value
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.codec import decode, encode
from blackjack_tui.text.questions import fresh_side_bet_terms, question
from blackjack_tui.text.rules import in_detail
from blackjack_tui.text.story import jackpot, narrate
from tests.support import play, start, told


def at_the_offer(cards=""):
    return play(start("casino", cards, red_carpet=(2, 7)), 10, "no")[0]


def test_it_is_a_rule_with_words():
    rules = choose_table("vegas", ["red_carpet=2,7"])[0].rules
    terms = fresh_side_bet_terms(rules, "red_carpet")
    assert terms[0] == "Two reds 2:1, three reds 7:1."
    claim = "A $5 side bet that your first two cards are red."
    assert dict(in_detail(rules))["Red Carpet"] == " ".join([claim, *terms])


def test_it_is_offered_after_the_others():
    assert question(view(at_the_offer())) == "Player 1, Red Carpet for $5?"


@pytest.mark.parametrize(
    ("cards", "net", "words"),
    [
        ("9H 2C 7S 8D", -5, "Player 1 loses $5 on Red Carpet."),
        ("9H 2D 7D 8C", 10, "Player 1 wins $10 on Red Carpet, for two reds."),
        ("9H 2C 7D 8D", 35, "THREE REDS! Player 1 wins $35 on Red Carpet!"),
    ],
)
def test_it_is_settled_and_told(cards, net, words):
    state, story = unfold(at_the_offer(cards), Answer.YES)
    said = {event.kind: narrate(event, seen)[0].text for event, seen in story}
    assert said[Kind.SIDE_BET] == "Player 1 puts $5 on Red Carpet."
    assert said[Kind.SIDE_RESULT] == words
    assert state.seats[0].balance == (500 - 10 + net) * 100
    assert jackpot(view(state), 0) == (state.seats[0].wagers[0] if net == 35 else None)


def test_its_price_is_what_the_engine_pays_over_every_deal():
    state, left = at_the_offer(), parse_cards("9H 9H 7D 2D 8C 8C")

    def with_shoe(cards):
        return replace(state, shoe=replace(state.shoe, cards=cards))

    nets = [play(with_shoe(cards), "yes")[0].seats[0].wagers[0].net for cards in permutations(left)]
    assert side_bet_value(view(with_shoe(left))) == pytest.approx(sum(nets) / len(nets) / 5_00)


def test_a_bet_on_the_dealer_s_hand_waits_is_saved_and_is_paid():
    state, _ = play(start("vegas", "KS 9H QD 3C 5D", seventeen=(5,)), 10, "yes")
    assert decode(encode(state)).seats[0].wagers[0].net is None
    assert "wins $25 on Seventeen, for a dealer's 17." in told(state, "surrender")[1]


def test_a_bet_on_the_dealer_s_hand_has_its_price():
    state = start("vegas", seventeen=(5,))
    left = replace(state.shoe, cards=parse_cards("KS KH 7D 7C 7H"))
    # Of the 20 ways to start, 12 make 17. Two Sevens draw to 21 or 24.
    assert side_bet_value(view(replace(state, shoe=left))) == pytest.approx(6 * 12 / 20 - 1)


def test_with_two_side_bets_and_no_offer_the_key_is_needed():
    with pytest.raises(InputError, match="pass 'lucky_ladies' or 'red_carpet'"):
        side_bet_value(view(start("casino", red_carpet=(2, 7))))
