"""Boxes, side-bet amounts and the rescue, as they are typed."""

import pytest

from blackjack_tui.engine import Answer, Bet, InputError, Move, view
from blackjack_tui.plain.answers import prompt, read_action
from tests.support import play, start


@pytest.mark.parametrize(
    ("text", "bet"),
    [
        ("25+10", Bet(25_00, (10_00,))),
        ("bet $25 + $10", Bet(25_00, (10_00,))),
        ("all", Bet(500_00)),
        ("min", Bet(10_00)),
    ],
)
def test_a_bet(text, bet):
    assert read_action(view(start("downtown", bankroll=900_00)), text) == bet


@pytest.mark.parametrize("text", ["min+min", "25+", "+25", "25++10"])
def test_a_plus_joins_only_amounts(text):
    with pytest.raises(InputError, match=r"like 25\+10"):
        read_action(view(start("downtown")), text)


def test_an_empty_line_takes_every_box_of_the_last_bet():
    bet = Bet(25_00, (10_00,))
    state, _ = play(start("freebet", "KS KD 9H QS QD 9C"), bet, "stand", "stand", "yes")
    assert prompt(view(state)).endswith("[$25+$10]")
    assert read_action(view(state), "") == bet


def test_a_side_bet_takes_an_amount_only_where_it_can_be_more_than_the_least():
    seen = view(play(start("downtown"), 10)[0])
    answers = [read_action(seen, text) for text in ("yes", "no", "12", "max")]
    assert answers == [Answer.YES, Answer.NO, Bet(12_00), Bet(25_00)]
    with pytest.raises(InputError, match="type yes or no"):
        read_action(view(play(start("casino"), 10)[0]), "12")


def test_a_doubled_hand_is_asked_about_the_rescue():
    seen = view(play(start("spanish21", "5S 9H 6D 9C 2S"), 10, "no", "double")[0])
    assert prompt(seen).endswith("Stand or rescue?")
    assert {read_action(seen, text) for text in ("rescue", "surrender", "r")} == {Move.SURRENDER}
