import pytest

from blackjack_tui.engine import TABLES, InputError, Kind, Phase, view
from blackjack_tui.engine.play import reopen
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.tournament import chips_after, places, rounds_left
from blackjack_tui.store import codec
from blackjack_tui.store.games import is_finished
from blackjack_tui.text.story import THANKS, farewell
from tests.support import play, start, told

FIRST_WINS = "KS 9S 9H QD 7D 9C"
BOTH_WIN = "KS KD 9H QD QS 9C"


def test_the_button_moves_and_the_last_round_ends_the_game():
    state = start("tournament", f"{FIRST_WINS} / {FIRST_WINS}", players=2, rounds=2)
    state, said = told(play(state, 100, 50)[0], "stand", "stand", "yes")
    assert "Player 1 leads by $150, with 1 round to go." in said
    assert "Round 2 of 2\nPlayer 2 has the button." in said
    assert (state.turn, rounds_left(state)) == (1, 1)
    state, _ = play(state, 200, 10, "stand", "stand")
    assert (state.phase, places(state)) == (Phase.OVER, {1: 1, 0: 2})
    assert is_finished(view(state))
    assert reopen(state) == (state, ())
    assert farewell(view(state))[:2] == [
        "Player 2 wins the tournament with $1,150, by $60.",
        THANKS,
    ]


def test_a_shared_lead_adds_a_round_and_may_be_left_and_resumed():
    state = start("tournament", f"{BOTH_WIN} / {FIRST_WINS}", players=2, rounds=1)
    state, said = told(play(state, 50, 50)[0], "stand", "stand", "no")
    assert "share the lead with $1,050, so there is one more round." in said
    assert places(state) == {0: 1, 1: 1}
    assert not is_finished(view(state))
    state, _ = play(reopen(state)[0], 10, 10, "stand", "stand")
    assert is_finished(view(state))


def test_same_bets_go_in_turn_even_through_a_save():
    state = start("tournament", "9S KS 9H 7D QD 9C / KS 9S 9H QD 7D 9C", players=2, bankroll=100_00)
    state, _ = play(state, 10, 10, "stand", "stand", "yes", 10, 60, "stand", "stand")
    state, events = play(state, "same")
    assert state.turn == 0  # It cannot cover $60 again, and the next seat waits.
    assert Kind.BET not in [event.kind for event in events]
    _, events = play(codec.decode(codec.encode(state)), 20)
    assert [(e.seat, e.cents) for e in events if e.kind is Kind.BET] == [(0, 20_00), (1, 10_00)]


def test_a_tournament_sells_no_chips():
    with pytest.raises(InputError, match="rounds needs rebuy=no"):
        TABLES["vegas"].changed(rounds=5)


@pytest.mark.parametrize("text", ["0", "201", "2.5", "yes", ""])
def test_a_length_that_cannot_be(text):
    with pytest.raises(InputError, match="1 to 200, or none"):
        RULE_KEYS["rounds"].parse(text)


def test_among_seats_without_chips_whoever_lasted_longer_is_placed_higher():
    cards = "9S 9D KS KH 10H 8S 8D QS QH 9C / 9S KS KH 10H 8S QS QH 9C"
    state = start("tournament", cards, players=4, rounds=2, button=False, bankroll=500_00)
    state, _ = play(state, 500, 100, 100, 50, *["stand"] * 4, "yes")
    state, _ = play(state, 400, 100, 50, *["stand"] * 3)
    assert [seat.balance for seat in state.seats[:2]] == [0, 0]
    for saved in (state, codec.decode(codec.encode(state))):
        assert list(places(saved).items()) == [(2, 1), (3, 2), (1, 3), (0, 4)]


def test_chips_after_count_a_decided_hand_alike_and_an_open_one_three_ways():
    cards = "AS 10H 5D 9C KS 6H 6D 7C KH"
    state, _ = play(start("tournament", cards, players=3), 100, 200, 50, "hit")
    assert chips_after(state, 0) == (1150_00,) * 3
    assert chips_after(state, 1) == (800_00,) * 3
    assert chips_after(state, 2) == (1050_00, 1000_00, 950_00)
