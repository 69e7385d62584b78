from collections import Counter

import pytest

from blackjack_tui.engine import TABLES, Answer, InputError, Kind, Phase, view
from blackjack_tui.engine.play import reopen
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.seating import sit_down
from blackjack_tui.engine.tournament import chips_after, going_on, live_chips, places, rounds_left
from blackjack_tui.plain.answers import read_typed_action, typed_prompt
from blackjack_tui.store import codec
from blackjack_tui.store.games import is_finished
from blackjack_tui.text.story import THANKS, farewell
from blackjack_tui.ui.table.controls import Controls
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


def test_the_first_button_is_drawn_by_lot_and_leaves_the_shuffles_alone():
    games = [start("tournament", players=3, seed=seed) for seed in range(300)]
    firsts = Counter(state.turn for state in games)
    assert all(80 < firsts[seat] < 120 for seat in range(3))
    assert games[7].shoe == start("tournament", players=3, seed=7, button=False).shoe
    assert {start("tournament", "AS", players=3, seed=seed).turn for seed in range(9)} == {0}


def test_guests_who_sit_down_before_the_first_bet_are_in_the_draw():
    for seed in range(12):
        state = start("tournament", seed=seed)
        for name in ("Player 2", "Player 3"):
            state, _ = sit_down(state, name)
        assert state == start("tournament", players=3, seed=seed)


def test_the_button_passes_over_a_seat_without_chips():
    state = start("tournament", "KS 9S KD 9H QD 7D QH 9C", players=3, bankroll=500_00)
    state, _ = play(state, 10, 500, 10, *["stand"] * 3, "yes")
    assert (state.button, state.order) == (2, [2, 0, 1])


def test_the_last_seat_with_chips_wins_at_once():
    state = start("tournament", FIRST_WINS, players=2, bankroll=500_00)
    state, _ = play(state, 10, 500, "stand", "stand")
    assert is_finished(view(state))
    assert reopen(state) == (state, ())
    assert farewell(view(state))[0] == "Player 1 wins the tournament with $510, by $510."


def test_all_who_tie_for_the_last_place_that_goes_on_do_so_without_an_extra_round():
    cards = "KS KD KH 9S 9H QD QS QH 7D 9C"
    state = start("tournament", cards, players=4, rounds=1, advance=2)
    state, _ = play(state, 50, 50, 50, 10, *["stand"] * 4)
    assert (state.phase, going_on(state)) == (Phase.OVER, [0, 1, 2])
    assert farewell(view(state))[0] == "Player 1, Player 2 and Player 3 go on."


def test_a_game_with_no_more_seats_than_places_is_played_out():
    state = start("tournament", FIRST_WINS, players=2, advance=2, bankroll=500_00)
    assert play(state, 10, 500, "stand", "stand")[0].phase is Phase.AGAIN


def test_only_a_tournament_has_places_that_go_on():
    with pytest.raises(InputError, match="advance=2 needs rounds"):
        TABLES["vegas"].changed(advance=2)


@pytest.mark.parametrize(("rounds", "answer"), [(7, Answer.SAME_BETS), (6, Answer.YES)])
def test_enter_asks_for_the_bet_in_the_last_five_rounds(rounds, answer):
    state = start("tournament", FIRST_WINS, players=2, rounds=rounds)
    seen = view(play(state, 100, 50, "stand", "stand")[0])
    assert Controls(seen).press("enter") is read_typed_action(seen, "") is answer
    assert typed_prompt(seen).endswith("[yes]" if answer is Answer.YES else "[same]")


def test_a_place_follows_the_chips_beside_it_which_a_bust_has_left():
    state = start("tournament", f"{FIRST_WINS} / 9S KS 9H 7D 6D 9C KH", players=2, button=False)
    state, _ = play(state, 20, 10, "stand", "stand", "yes", 500, 10)
    assert (places(state), live_chips(state, 0)) == ({0: 1, 1: 2}, 1020_00)
    state, _ = play(state, "hit")
    assert (places(state), live_chips(state, 0)) == ({1: 1, 0: 2}, 520_00)
