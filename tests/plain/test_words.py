import pytest

from blackjack_tui.engine import Answer, Bet, BuyIn, InputError, Move, view
from blackjack_tui.plain.answers import read_action
from tests.support import play, run_game, start


def asked(*answers):
    return view(play(start("casino", "8S 9H 8D 9C"), *answers)[0])


BET, MOVE, AGAIN = (), (10, "no"), (10, "no", "stand")
SAID = [
    (BET, Bet(25_00), ["25 dollars", "25 bucks", "25$", "bet 25", "i'll bet $25, please"]),
    (BET, Bet(5_00), ["min", "minimum", "bet min", ""]),
    (BET, Bet(asked().seat.balance), ["max", "all", "all in", "all-in!", "bet it all"]),
    (BET, BuyIn(100_00, 0), ["buy 100 dollars"]),
    (BET, Answer.SKIP, ["skip", "sit out"]),
    (MOVE, Move.HIT, ["h", "hit me", "hit  me!", "hit me, please"]),
    (MOVE, Move.STAND, ["s", "hold", "stay", "i stand", "i\u2019ll stick."]),
    (MOVE, Move.DOUBLE, ["double down", "double-down"]),
    (MOVE, Move.SPLIT, ["split them"]),
    (MOVE, Move.SURRENDER, ["i give up"]),
    (AGAIN, Answer.YES, ["y", "yeah", "ok", "sure!", "yes please"]),
    (AGAIN, Answer.NO, ["n", "nope", "nah", "no, thanks"]),
    (AGAIN, Answer.SAME_BETS, ["same", "same bet", Answer.SAME_BETS.value]),
]
REFUSED = [
    (BET, ["-5", "5.555", "nan", "1e3", "ten", "ten dollars", "25 cents", "25 euros", "ok"]),
    (BET, ["bet", "!", ".", "please", "25 30", "buy all", "buy max", "buy min"]),
    (MOVE, ["", "yes", "ok", "no", "don't hit me", "hit or stand", "hit?"]),
    (AGAIN, ["", "maybe", "yeah no", "not ok", "thanks"]),
]


@pytest.mark.parametrize(
    ("before", "action", "text"), [(b, a, text) for b, a, texts in SAID for text in texts]
)
def test_what_people_say_is_understood(before, action, text):
    assert read_action(asked(*before), text) == action


@pytest.mark.parametrize(("before", "text"), [(b, text) for b, texts in REFUSED for text in texts])
def test_nothing_doubtful_is_guessed_at(before, text):
    with pytest.raises(InputError):
        read_action(asked(*before), text)


def test_europe_tells_of_no_hidden_card():
    text = run_game("europe", "6S 9H 5D 9C KD", ["25 Dollars", "Double down!", "Nope"])
    assert "hidden" not in text
    assert "first card" not in text
    assert "The dealer takes a second card: the Nine of Hearts, for 18." in text
    assert text.endswith("(+$50)\n")
