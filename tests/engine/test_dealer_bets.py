"""Side bets that wait for the dealer's hand: Buster, and the fifth odds of Lucky Ladies."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from blackjack_tui.engine import TABLES, Answer, Bet, InputError, Kind, Phase, view
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.odds import side_bet_edges, side_bet_value
from blackjack_tui.store.codec import decode, encode
from tests.support import play, run, start, told

LADIES, BUSTER = (4, 9, 19, 125, 1000), (2, 2, 4, 12, 50, 250)


@pytest.mark.parametrize(
    ("table", "cards", "steps", "odds", "said"),
    [
        ("vegas", "QH AS QH KC", [], 1000, "TWO QUEENS OF HEARTS AGAINST A BLACKJACK!"),
        ("europe", "QH AS QH KC", ["stand"], 1000, "AGAINST A BLACKJACK!"),
        ("vegas", "QH 9S QH KC", ["stand"], 125, "TWO QUEENS OF HEARTS! Player 1 wins $625"),
        ("vegas", "QH 9S QH KC 9D 9D", ["split", "stand", "stand"], 125, "wins $625"),
        ("vegas", "QD AS QD KC", [], 19, "for identical 20"),
    ],
)
def test_the_fifth_odds_need_both_queens_and_a_natural(table, cards, steps, odds, said):
    state, text = told(start(table, cards, lucky_ladies=LADIES), Bet(10_00), "yes", *steps)
    assert state.seats[0].side_bets[0].net == 5_00 * odds
    assert said in text


@pytest.mark.parametrize(
    ("cards", "pays", "balance"),
    [("QH 9S QH KC", LADIES, 485), ("QH 9S QH KC", LADIES[:4], 1115), ("QS 9S KH KC", LADIES, 510)],
)
def test_only_the_queens_wait_and_only_for_a_fifth_odds(cards, pays, balance):
    state, events = play(start("vegas", cards, lucky_ladies=pays), 10, "yes")
    assert state.seats[0].balance == balance * 100
    assert (Kind.SIDE_WAITS in [event.kind for event in events]) == (balance == 485)
    assert decode(encode(state)) == state


@pytest.mark.parametrize(
    ("table", "cards", "steps", "odds"),
    [
        ("vegas", "KS 9H QD 9C", ["stand"], -1),
        ("vegas", "KS AH QD KC", [], -1),
        ("vegas", "AS KH KD 6C QD", [], 2),
        ("vegas", "KS 2H 6D 3C QD 4S 5S KD", ["hit"], 4),
        ("vegas", "KS KH 6D 6C QD", ["surrender"], 2),
        ("vegas", "KS 2H QD 2C 2S 2D 2H 2C KD", ["stand"], 50),
        ("vegas", "KS 2H QD 2C 2S 2D 2H 2C 2S 2D KD", ["stand"], 250),
        ("freebet", "KS KH QD 6C 6D", ["stand"], 2),
    ],
)
def test_buster_has_the_dealer_play_out_and_pays_by_the_cards(table, cards, steps, odds):
    state, text = told(start(table, cards, buster=BUSTER), Bet(10_00), "yes", *steps)
    assert state.seats[0].side_bets[0].net == 5_00 * odds
    assert "would have" not in text


def test_the_dealer_draws_nothing_for_a_buster_that_nobody_took():
    state, _ = play(start("vegas", "AS KH KD 6C QD", buster=BUSTER), 10, "no")
    assert len(state.dealer.cards) == 2


@pytest.mark.parametrize(
    ("rules", "edge"),
    [
        ({"lucky_ladies": LADIES}, 24.709),
        ({"buster": BUSTER}, 6.214),
        ({"buster": BUSTER, "soft17": "stand"}, 8.246),
    ],
)
def test_the_house_edge_is_the_published_one(rules, edge):
    (found,) = side_bet_edges(TABLES["vegas"].changed(**rules)).values()
    assert 100 * found == pytest.approx(edge, abs=5e-4)


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        ({"lucky_ladies": LADIES}, "QH QH QH AS KC 9D"),
        ({"buster": (2, 3, 4, 5, 6, 7)}, "KS KS KS KS 6D 6D 2C"),
    ],
)
def test_the_price_is_what_the_engine_pays_over_every_order_of_the_shoe(rules, left):
    offered, _ = play(start("vegas", **rules), 10)

    def with_shoe(cards):
        return replace(offered, shoe=replace(offered.shoe, cards=cards))

    def net(cards):
        state, _ = play(with_shoe(cards), "yes")
        while state.phase in (Phase.INSURANCE, Phase.PLAY):
            state, _ = play(state, "stand" if state.phase is Phase.PLAY else Answer.NO)
        return state.seats[0].side_bets[0].net

    nets = [net(cards) for cards in set(permutations(parse_cards(left)))]
    price = side_bet_value(view(with_shoe(parse_cards(left))))
    assert price == pytest.approx(sum(nets) / len(nets) / 5_00)


def test_a_pay_table_of_the_wrong_length_is_refused():
    with pytest.raises(InputError, match="4 or 5 whole odds"):
        start(lucky_ladies=(4, 9, 19))
    with pytest.raises(InputError, match="of 6 whole odds"):
        start(buster=BUSTER[:5])


def test_a_save_cannot_hold_a_bet_that_waits_after_the_results():
    saved = json.loads(encode(play(start("pitch", "KS 9H QD 9C"), 10, "no", "yes", "stand")[0]))
    saved["seats"][0]["wagers"][0]["net"] = None
    with pytest.raises(ValueError, match="a wager does not fit"):
        decode(json.dumps(saved))


def test_buster_is_exported_after_the_released_columns():
    flags = ("--table", "pitch", "--players", 1, "--seed", 1, "--pace", "instant")
    run(*flags, answers=["10", "no", "5", "stand"])
    (hand,) = json.loads(run("history", "--json").stdout)
    assert (float(hand["buster_net"]) > 0) == (hand["dealer_total"] > 21)
    assert list(hand).index("buster_net") > list(hand).index("count")
