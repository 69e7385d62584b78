"""Limits, boxes and the variants, worked from the rules. Each round's words are checked too."""

# ruff: noqa: E501 - a round to a line

import pytest

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    IllegalActionError,
    InputError,
    Kind,
    Move,
    Phase,
    bet_range,
    legal_actions,
    standings,
    view,
)
from blackjack_tui.text.questions import question
from tests.support import play, start, told

EARLY = {"early_surrender": "any"}
TWO = Bet(10_00, (20_00,), {})
ONE = Bet(10_00, side_bets={})

# table, changed rules, cards, steps after a $10 bet, net in dollars, something that is said
ONE_BOX = {
    "hit split aces": ("vegas", {"hit_split_aces": True}, "AS 9H AD 9C 2S 7D 5H 4C", "split hit stand double", 30, "doubles to $20"),
    "early surrender": ("europe", EARLY, "9S KH 7D AC", "no surrender", -5, "by surrender"),
    "Charlie": ("vegas", {"charlie": 5}, "2S KH 3D QC 2H 4S 2D", "hit hit hit", 10, "5-card Charlie"),
    "Charlie, natural": ("europe", {"charlie": 5}, "2S AH 3D QC 2H 4S 2D", "hit hit hit", -10, "loses $10"),
    "Spanish natural": ("spanish21", {}, "AS KH JD AC", "", 15, "blackjack, which always wins"),
    "Spanish 21": ("spanish21", {}, "9S 5H 5D 6C 7S", "hit", 10, "21, which always wins"),
    "five cards": ("spanish21", {}, "2S 9H 3D 9C 4S 5S 7S", "hit hit hit", 15, "five-card 21 pays 3:2"),
    "six cards": ("spanish21", {}, "2S 9H 3D 9C 4S 5S 2D 5D", "hit " * 4, 20, "six-card 21 pays 2:1"),
    "eight cards": ("spanish21", {}, "2S 9H 2D 9C 2H 2C 3S 3D 3H 4S", "hit " * 6, 30, "pays 3:1"),
    "mixed 6-7-8": ("spanish21", {}, "8S 9H 6D 9C 7S", "hit", 15, "a 6-7-8 pays 3:2"),
    "suited 7-7-7": ("spanish21", {}, "7D 9H 7D 9C 7D", "hit", 20, "a suited 7-7-7 pays 2:1"),
    "Spades": ("spanish21", {}, "6S 9H 7S 9C 8S", "hit", 30, "6-7-8 of Spades pays 3:1"),
    "doubled 6-7-8": ("spanish21", {}, "6S 9H 7S 9C 8S", "double", 20, "wins $20 with 21"),
    "split bonus": ("spanish21", {}, "7S 9H 7D 9C 6S 8S AD", "split hit stand", 30, "of Spades"),
    "late double": ("spanish21", {}, "2S 9H 3D 9C 6S 9D", "hit double stand", 20, "doubles to $20"),
    "rescue": ("spanish21", {"surrender": False}, "5S 9H 6D 9C 2S", "double surrender", -10, "by rescue"),
    "free double won": ("freebet", {}, "5S 9H 6D 9C 9S", "double", 20, "to $10 and a $10 marker"),
    "free double lost": ("freebet", {}, "5S 9H 6D 9C 2S", "double", -10, "doubles for free"),
    "paid double": ("freebet", {}, "AS 9H 8D KC 2S", "double", 20, "doubles to $20"),
    "free hand lost": ("freebet", {}, "8S 9H 8D 8C KS 7D", "split stand stand", 10, "costs nothing"),
    "two markers": ("freebet", {}, "8S 9H 8D 8C KS 3D 9D", "split stand double", 30, "$20 in markers"),
    "paid split": ("freebet", {}, "KS 9H QD 9C 7S 7D", "split stand stand", -20, "another $10"),
    "22 pushes": ("freebet", {}, "KS 6H QD KC 6S", "stand", 0, "has 22, which pushes"),
    "23 busts": ("freebet", {}, "KS 6H QD KC 7S", "stand", 10, "busts with 23"),
}  # fmt: skip
# The same at `downtown`, after bets of $10 and $20.
TWO_BOXES = {
    "own natural": ("KS AS 9H 7D KD 9C", "stand", 20, "(box 2) has blackjack"),
    "own insurance": ("KS 9S KH 7D 9D AC", "no yes", -10, "(box 2) wins $20 on insurance"),
    "own split": ("KS 9S 9H 7D 9D 9C KD QD", "stand split stand stand", 30, "(box 2, hand 2 of 2)"),
}


@pytest.mark.parametrize(
    ("table", "rules", "cards", "steps", "net", "said"), ONE_BOX.values(), ids=ONE_BOX
)
def test_round(table, rules, cards, steps, net, said):
    state, text = told(start(table, cards, **rules), ONE, *steps.split())
    assert (state.phase, standings(state)[0].net) == (Phase.AGAIN, net * 100)
    assert said in text


@pytest.mark.parametrize(("cards", "steps", "net", "said"), TWO_BOXES.values(), ids=TWO_BOXES)
def test_each_box_is_a_hand_of_its_own(cards, steps, net, said):
    state, text = told(start("downtown", cards), TWO, *steps.split())
    assert (state.phase, standings(state)[0].net) == (Phase.AGAIN, net * 100)
    assert "Player 1 (box 1) bets $10." in text
    assert said in text


def test_a_hand_that_has_won_does_not_make_the_dealer_draw():
    state, _ = play(start("spanish21", "9S 2H 5D 3C 7S", play_out=True), ONE, "hit")
    assert len(state.dealer.cards) == 2


def test_max_hands_counts_by_box():
    state, _ = play(start("downtown", "8S 9S 9H 8D 9D 7C 8H KD", max_hands=2), TWO, "split")
    assert Move.SPLIT not in legal_actions(state)
    assert Move.SPLIT in legal_actions(play(state, "stand", "stand")[0])


def test_a_free_move_needs_no_chips():
    state, _ = play(start("freebet", "5S 9H 5D 9C"), 500)
    assert {Move.DOUBLE, Move.SPLIT} <= set(legal_actions(state))


def test_not_ace_refuses_only_the_ace():
    def moves(up, *steps):
        state = start("europe", f"9S 5H 7D {up}", early_surrender="not_ace")
        return legal_actions(play(state, 10, *steps)[0])

    assert Move.SURRENDER in moves("KC")
    assert Move.SURRENDER not in moves("AC", "no")


@pytest.mark.parametrize(
    ("bet", "why"),
    [
        (Bet(505_00), r"a box takes \$10 to \$500"),
        (Bet(10_00, (5_00,)), r"a box takes \$10 to \$500"),
        (Bet(12_00), r"smallest chip is \$5"),
        (Bet(500_00, (500_00,)), r"come to \$1,000, and you have \$802"),
        (Bet(10_00, (10_00, 10_00)), "2 boxes at most"),
        (Bet(10_00, side_bets={"lucky_ladies": 26_00}), r"from \$5 to \$25"),
        (Bet(10_00, side_bets={"plus_three": 5_00}), "no side bet 'plus_three'"),
    ],
)
def test_a_bet_outside_the_limits_names_them(bet, why):
    with pytest.raises(IllegalActionError, match=why):
        play(start("downtown", bankroll=802_00), bet)


@pytest.mark.parametrize(("dollars", "most"), [(802, 500), (63, 60)])
def test_the_question_gives_the_balance_and_the_limits(dollars, most):
    state = start("downtown", bankroll=dollars * 100)
    assert bet_range(state) == (10_00, most * 100)
    assert question(view(state)) == f"Player 1, you have ${dollars}. Your bet ($10 to ${most})?"


def test_the_spare_box_goes_to_whoever_asks_first():
    state, _ = play(start("freebet", players=4), TWO)
    with pytest.raises(IllegalActionError, match="other boxes are taken"):
        play(state, TWO)


def test_same_bets_repeats_boxes_and_side_bets():
    state = start("downtown", "KS 9S 9H 7D 9D 9C / KS 9C 9H 7D 9D 9S")
    bet = Bet(10_00, (20_00,), {"lucky_ladies": 7_00})
    state, _ = play(state, bet, "stand", "stand", Answer.SAME_BETS)
    assert [hand.bet for hand in state.hands[0]] == [10_00, 20_00]
    assert [wager.stake for wager in state.seats[0].side_bets] == [7_00]


def test_a_continuous_shuffler_shuffles_in_silence():
    state, _ = play(start("strip", "KS 9H QD 9C"), Bet(15_00, side_bets={}), "stand")
    assert Kind.SHUFFLE in [event.kind for event in play(state, "yes")[1]]
    assert told(state, "yes")[1] == "Round 2"


def test_a_spanish_deck_has_no_tens():
    assert view(start("spanish21")).cards_left == 6 * 48
    with pytest.raises(InputError, match="no Ten of Spades"):
        start("spanish21", "10S")


@pytest.mark.parametrize(
    ("table", "rules", "why"),
    [
        ("vegas", EARLY, "early_surrender needs peek=no"),
        ("europe", {"variant": "free_bet"}, "needs peek=yes and double=any"),
        ("spanish21", {"double": "9-11"}, "needs double=any"),
        ("freebet", {"charlie": 6}, "needs charlie=none"),
        ("vegas", {"chip": 3_00}, "min_bet .* multiple of chip"),
        ("strip", {"max_bet": 22_00}, "max_bet .* multiple of chip"),
        ("strip", {"max_bet": 10_00}, "must reach min_bet"),
        ("strip", {"side_max": 4_00}, "side_max must reach"),
    ],
)
def test_rules_that_contradict_each_other_are_refused(table, rules, why):
    with pytest.raises(InputError, match=why):
        TABLES[table].changed(**rules)
