from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import Bet, InputError, Kind, Phase, apply, new_game, standings, view
from blackjack_tui.engine.cards import DECK, nicknames
from tests.support import any_action, play, rule_sets, start

BET = Bet(10_00, side_bets={})


def shown(seen):
    return [(hands[0].hidden, nicknames(hands[0].cards), hands[0].total) for hands in seen.hands]


def test_a_seat_sees_its_own_cards_and_the_later_cards_of_the_others():
    state, events = play(start("pitch", "2S KH 9C 3S 9H 8C 4D", players=2), BET, BET, "hit")
    assert shown(view(state, 0)) == [(0, "2S 3S 4D", 9), (2, "", 0), (0, "8C", 8)]
    assert shown(view(state, 1)) == [(2, "4D", 0), (0, "KH 9H", 19), (0, "8C", 8)]
    assert view(state) == view(state, 0)
    assert [event.card for event in events if event.kind is Kind.DEAL] == [None] * 5


def test_a_view_cannot_be_made_to_show_more_and_the_dealer_s_turn_shows_nothing():
    state, _ = play(start("pitch", "KS KH 2C 9S 9H 3C", players=2), BET, BET, "stand")
    assert shown(view(view(state, 0), 1))[:2] == [(2, "", 0)] * 2
    state, _ = apply(state, "stand")
    assert (state.phase, shown(view(state))[:2]) == (Phase.DEALER, [(2, "", 0)] * 2)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_a_seat_that_is_none_is_refused(seat):
    with pytest.raises(InputError, match="pass 0 to 1"):
        view(start("pitch", players=2), seat)


@pytest.mark.parametrize(
    ("cards", "rules", "side_bets", "moves", "turned_up"),
    [
        ("KS 6S", {}, {}, ["stand"], False),
        ("KS 6S 5D", {}, {}, ["hit"], False),
        ("KS 6S", {}, {"lucky_ladies": 5_00, "buster": 5_00}, [], False),
        ("KS QD", {}, {"lucky_ladies": 5_00}, [], True),
        ("QH QH", {}, {"lucky_ladies": 5_00}, [], True),
        ("KS AS", {}, {}, [], True),
        ("KS 6S QD", {}, {}, ["hit"], True),
        ("5S 6S 2D", {}, {}, ["double"], True),
        ("8S 8D", {}, {}, ["split"], True),
        ("KS 6S", {"surrender": True}, {}, ["surrender"], True),
        ("2S 3S 2D 3D 4D", {"charlie": 5}, {}, ["hit"] * 3, True),
    ],
)
def test_what_turns_a_hand_up(cards, rules, side_bets, moves, turned_up):
    first, second, *later = cards.split()
    state = start("pitch", f"{first} KH 9C {second} 9H 8C {' '.join(later)}", players=2, **rules)
    state, events = play(state, Bet(10_00, side_bets=side_bets), BET, *moves)
    assert [event.seat for event in events if event.kind is Kind.TURN_UP] == [0] * turned_up
    assert view(state, 1).hands[0][0].hidden == (moves.count("double") if turned_up else 2)


@pytest.mark.parametrize(("card", "seen"), [("2D", (1, "KS 2S", 0)), ("QD", (0, "KS 2S QD", 22))])
def test_a_double_s_card_is_face_down_until_the_results_or_a_bust(card, seen):
    state = start("pitch", f"KS KH 9C 2S 9H 8C {card}", players=2)
    state, events = play(state, BET, BET, "double")
    assert [event.card for event in events if event.kind is Kind.DOUBLE_CARD] == [None]
    assert shown(view(state, 0))[0][:2] == (0, f"KS 2S {card}")
    assert shown(view(state, 1))[0] == seen
    assert shown(view(play(state, "stand")[0], 1))[0][:2] == (0, f"KS 2S {card}")


def test_the_rest_are_turned_up_one_by_one_with_their_results():
    _, events = play(start("pitch", "KS KH 9C 9S 9H 8C", players=2), BET, BET, "stand", "stand")
    ending = [(event.kind, event.seat) for event in events[-5:-1]]
    assert ending == [(Kind.TURN_UP, 0), (Kind.RESULT, 0), (Kind.TURN_UP, 1), (Kind.RESULT, 1)]


@given(rule_sets(), st.integers(1, 4), st.integers())
def test_the_game_is_that_of_a_face_up_table_and_a_hidden_card_counts_as_unseen(rules, seats, seed):
    random, names = Random(seed), list("ABCD"[:seats])
    up, down = (new_game(rules.changed(face_down=it), names, seed=seed) for it in (False, True))
    for _ in range(60):
        if up.phase is Phase.OVER:
            return
        action = any_action(up, random)
        (up, _), (down, _) = apply(up, action), apply(down, action)
        assert (down.shoe, down.turn, standings(down)) == (up.shoe, up.turn, standings(up))
        seen = view(down, random.randrange(seats))
        known = Counter(card for hands in seen.hands for hand in hands for card in hand.cards)
        known += Counter(dict(zip(DECK, seen.unseen_cards, strict=True)))
        assert known == Counter(down.shoe.cards[down.shoe.discarded :])
