"""Rounds worked by hand from the rules."""

from dataclasses import FrozenInstanceError

import pytest

from blackjack_tui.engine import (
    Answer,
    BuyIn,
    IllegalActionError,
    Kind,
    Move,
    Phase,
    legal_actions,
    standings,
    view,
)
from tests.support import play, start

# table, changed rules, cards, steps after a $10 bet, net in dollars
ROUNDS = {
    "higher total": ("classic", {}, "10S 9H JD 8C", "stand", 10),
    "tie": ("classic", {}, "10S 9H 7D 8C", "stand", 0),
    "a bust loses to a bust": ("classic", {}, "10S 9H 6D 7C KS KD", "hit", -10),
    "no naturals": ("classic", {}, "AS 5H KD 6C JH", "stand", 0),
    "aces fall to one": ("classic", {}, "AS KH AD 9C KS 8H", "hit hit stand", 10),
    "dealer holds soft 17": ("classic", {}, "9S AH 9D 6C 3S", "stand", 10),
    "dealer hits soft 17": ("vegas", {}, "9S AH 9D 6C 3S", "stand", -10),
    "3:2": ("vegas", {}, "AS 9H JD 7C", "", 15),
    "6:5": ("vegas", {"blackjack": "6:5"}, "AS 9H JD 7C", "", 12),
    "naturals push": ("vegas", {}, "AS AH JD QC", "", 0),
    "even money": ("vegas", {}, "AS 5H JD AC", "yes", 10),
    "a 6:5 natural insures": ("vegas", {"blackjack": "6:5"}, "AS 5H JD AC", "yes", 7),
    "insurance wins": ("vegas", {}, "9S QH 9D AC", "yes", 0),
    "insured surrender": ("vegas", {}, "9S 5H 7D AC", "yes surrender", -10),
    "double": ("vegas", {}, "7S 9H 4D 9C 9D", "double", 20),
    "split and double": ("vegas", {}, "9S 9H 9D 8C 2S KD 7H", "split double stand", 10),
    "split aces pay 1:1": ("vegas", {}, "AS 9H AD 8C KS QS", "split", 20),
    "resplit": ("vegas", {"resplit_aces": True}, "AS 9H AD 8C AH KS QS JS", "split split", 30),
    "no peek takes all": ("europe", {}, "8S AH 8D KC 3S KD 2H 9H", "split double double", -40),
    "no peek insurance": ("europe", {}, "9S QH 9D AC", "yes stand", 0),
    "Ladies, soft 20": ("casino", {}, "AS KH 9D QC", "yes stand", 20),
    "Ladies, suited": ("casino", {}, "AS KH 9S QC", "yes stand", 125),
    "Ladies, identical": ("casino", {}, "QD KH QD QC", "yes stand", 500),
    "Ladies, two Queens": ("casino", {}, "QH KH QH QC", "yes stand", 5000),
    "Ladies lost on 21": ("casino", {}, "AH KH QH 9C", "yes", 10),
}


@pytest.mark.parametrize(("table", "rules", "cards", "steps", "net"), ROUNDS.values(), ids=ROUNDS)
def test_round(table, rules, cards, steps, net):
    state, _ = play(start(table, cards, **rules), 10, *steps.split())
    assert state.phase is Phase.AGAIN
    assert standings(state)[0].net == state.round_net(0) == net * 100


@pytest.mark.parametrize(
    ("cards", "steps", "net"), [("AS 9H JD 7C", [], 787), ("9S 9H 7D KC", ["surrender"], -263)]
)
def test_what_is_paid_rounds_down(cards, steps, net):
    state, _ = play(start("casino", cards), 5.25, "no", *steps)
    assert state.round_net(0) == net


@pytest.mark.parametrize(
    ("table", "cards", "steps", "move", "reason"),
    [
        ("classic", "5S 9H 5D 9C", [10], Move.DOUBLE, "no doubling"),
        ("vegas", "2S 9H 3D 9C 4S", [10, "hit"], Move.DOUBLE, "first two cards"),
        ("vegas", "5S 9H 5D 9C", [300], Move.SPLIT, r"costs \$300, and you have \$200"),
        ("vegas", "8S 9H 8D 9C 8H", [10, "split"], Move.SURRENDER, "after a split"),
        ("europe", "8S 9H 8D 9C 8H", [10, "split"], Move.SPLIT, "2 hands at most"),
        ("europe", "AS 9H 8D 9C", [10], Move.DOUBLE, "9-11 only, and you have 19"),
    ],
)
def test_a_move_that_is_not_offered_says_why(table, cards, steps, move, reason):
    state, _ = play(start(table, cards), *steps)
    assert move not in legal_actions(state)
    with pytest.raises(IllegalActionError, match=reason):
        play(state, move)


def test_aces_that_can_be_split_again_may_only_split_or_stand():
    state, _ = play(start("vegas", "AS 9H AD 8C AH", resplit_aces=True), 10, "split")
    assert legal_actions(state) == (Move.STAND, Move.SPLIT)


def test_under_the_minimum_the_bet_is_everything():
    state, _ = play(start(cards="9S KH 7D 9C"), 97, "stand", "yes")
    with pytest.raises(IllegalActionError, match=r"all of it: \$3"):
        play(state, 2)
    assert play(state, 3)[0].seats[0].balance == 0


def test_a_natural_waits_while_the_others_play():
    state, _ = play(start("vegas", "AS 9H 6C KD 9D 5C QH", players=2), 10, 10)
    assert (state.phase, state.turn, state.seats[0].balance) == (Phase.PLAY, 1, 490_00)
    state, _ = play(state, "stand")
    assert [state.round_net(seat) for seat in (0, 1)] == [15_00, -10_00]


@pytest.mark.parametrize(
    ("table", "cards", "steps", "draws"),
    [
        ("casino", "KS 2H 6D 9C KD 9S", ["no", "hit"], 1),
        ("casino", "KS 2H 6D 9C 9S", ["no", "surrender"], 1),
        ("casino", "AS 2H KD 9C", ["no"], 0),
        ("vegas", "KS 2H 6D 9C KD", ["hit"], 0),
    ],
)
def test_when_the_dealer_plays_out(table, cards, steps, draws):
    _, events = play(start(table, cards), 10, *steps)
    assert sum(event.kind is Kind.DEALER_DRAW for event in events) == draws


def test_same_bets_repeats_what_it_can_and_asks_for_the_rest():
    state = start("casino", "9S 9H 9D KC 7S 7H 7D QC", players=3)
    state, _ = play(state, 10, "yes", 300, "no", 246, "yes", *["stand"] * 3, "same")
    assert (state.phase, state.turn) == (Phase.BET, 1)
    assert [bool(seat.side_bets) for seat in state.seats] == [True, False, False]
    assert [hands[0].bet for hands in state.hands[:3] if hands] == [10_00, 246_00]


def test_a_broke_seat_is_asked_once_and_can_come_back():
    state = start("vegas", "9S KH KC 7S QH 9C / KS 9H QS 9D", players=2)
    state, _ = play(state, 500, 10, "stand", "stand")
    assert (state.phase, state.turn) == (Phase.BUY_IN, 0)
    state, _ = play(state, "no", "same", "stand")
    assert (state.phase, state.hands[0]) == (Phase.AGAIN, ())
    state, _ = play(state, BuyIn(100_00, 0), "yes")
    assert state.turn == 0
    assert (standings(state)[1].balance, standings(state)[1].net) == (100_00, -500_00)


def test_a_round_that_everyone_sits_out_deals_nothing():
    first = start("vegas")
    state, _ = play(first, Answer.SKIP, "yes")
    assert state == first


def test_leaving_returns_open_stakes_and_keeps_settled_ones():
    state, _ = play(start("casino", "8S 9H 8D 9C 3S"), 50, "yes", "split")
    assert (state.seats[0].balance, standings(state)[0].balance) == (395_00, 495_00)


def test_states_and_views_are_frozen():
    for frozen in (start(), view(start())):
        with pytest.raises(FrozenInstanceError):
            frozen.round = 2
