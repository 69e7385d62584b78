from dataclasses import fields, replace
from fractions import Fraction
from random import Random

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
    SeatRules,
    apply,
    bet_range,
    legal_actions,
    new_game,
    view,
)
from blackjack_tui.engine.play import unfold
from blackjack_tui.engine.state import joint_view, seen_by
from blackjack_tui.engine.tournament import places
from blackjack_tui.store import codec
from blackjack_tui.text.story import narrate, recap
from tests.support import any_action, play, random_seat_rules

VEGAS = TABLES["vegas"].changed(surrender=False)
TOURNAMENT = TABLES["tournament"].changed(rounds=4, advance=2)
HALF, TWICE, THREE_TO_TWO = Fraction(1, 2), Fraction(2), Fraction(3, 2)


def game(own, cards="", table=VEGAS, seats=1):
    names = ["Ann", "Bo", "Cy", "Di"][:seats]
    return new_game(table, names, seed=1, stack=cards, seat_rules=own)


# The cards go to the seat, the hole, the seat and the upcard, and then as they are drawn.
@pytest.mark.parametrize(
    ("own", "cards", "moves", "without", "net"),
    [
        (SeatRules(natural_pays=Fraction(3)), "AS 9H KS 9D", "", 150, 300),
        (SeatRules(double_pays=THREE_TO_TWO), "6S 9H 5S 9D KC", "double", 200, 300),
        (SeatRules(free_doubles=frozenset({11})), "6S 9H 5S 9D 2C", "double", -200, -100),
        (SeatRules(ties_won=frozenset({18})), "KS 9H 8S 9D", "stand", 0, 100),
        (SeatRules(ties_won=frozenset({17})), "KS 9H 8S 9D", "stand", 0, 0),
        (SeatRules(near_miss=True), "KS 9H 7S 9D", "stand", -100, 0),
        (SeatRules(near_miss=True), "KS 9H 6S 9D", "stand", -100, -100),
        (SeatRules(bust_refund=HALF), "KS 9H 6S 9D KC", "hit", -100, -50),
        (SeatRules(stiff_pays=TWICE), "KS KH 6S 6D KC", "stand", 100, 200),
        (SeatRules(stiff_pays=TWICE), "KS KH 7S 6D KC", "stand", 100, 100),
        (SeatRules(stiff_pays=TWICE, dealer_bust_pays=TWICE), "KS KH 6S 6D KC", "stand", 100, 400),
        (SeatRules(dealer_bust_pays=TWICE), "KS KH KD 9D", "stand", 100, 100),
        (SeatRules(trio_pays=Fraction(9)), "6S KH 7S 6D 8C 5C", "hit", 0, 900),
        (SeatRules(trio_pays=Fraction(9)), "6S KH 7S 6D 8C 5C", "double", 0, 200),
        (SeatRules(wins_on_21=True, twenty_one_pays=TWICE), "9S KH 7S 6D 5C 5H", "hit", 0, 200),
        (SeatRules(split_naturals=True), "AS KH AD 9D KC 9C", "split", 200, 250),
    ],
)
def test_a_seat_s_own_rule_changes_what_it_is_paid(own, cards, moves, without, net):
    nets = [play(game([each], cards), 100, *moves.split())[0].round_net(0) for each in (None, own)]
    assert nets == [without * 100, net * 100]


def test_joined_rules_keep_what_goes_further():
    first = SeatRules(charlie=5, charlie_pays=TWICE, free_doubles=frozenset({9}), rescue=True)
    second = SeatRules(charlie=4, charlie_pays=THREE_TO_TWO, free_doubles=frozenset({12}))
    joined = replace(first, charlie=4, free_doubles=frozenset({9, 12}))
    assert first | second == second | first == joined


def test_own_rules_hold_for_that_seat_alone_and_its_view_carries_them():
    own = SeatRules(surrender=True, surrender_refund=Fraction(3, 4), max_bet=900_00)
    state = game([own], "KS KH 9C 6S 6H 9D", VEGAS.changed(max_bet=100_00), seats=2)
    assert (bet_range(state), bet_range(play(state, 400)[0])) == ((10_00, 500_00), (10_00, 100_00))
    state, _ = play(state, 400, 100)
    assert (state.rules.own, view(state).rules.own, view(state, 1).rules.own) == (None, own, None)
    assert view(view(state), 1).rules == state.rules
    state, _ = play(state, "surrender")
    with pytest.raises(IllegalActionError, match="no surrender"):
        apply(state, Move.SURRENDER)
    assert play(state, "stand")[0].round_net(0) == -100_00


def test_a_marker_cannot_be_rescued():
    own = SeatRules(rescue=True, free_doubles=frozenset({11}))
    free, paid = (play(game([own], f"6S 9H {c}S 9D 2C"), 10, "double")[0] for c in (5, 4))
    assert (free.phase, legal_actions(paid)) == (Phase.AGAIN, (Move.STAND, Move.SURRENDER))


def played_out(state, bets):
    while state.phase is Phase.BET:
        state, _ = apply(state, Bet(bets[state.asked] * 100))
    events = []
    while state.phase not in (Phase.AGAIN, Phase.OVER):
        state, events = play(state, "stand" if state.phase is Phase.PLAY else "no")
    return state, events


def test_a_seat_that_bets_last_never_has_the_button():
    state, orders = game([SeatRules(bets_last=True)], table=TOURNAMENT, seats=3), []
    for _ in range(3):
        orders.append(state.order)
        assert state.turn == state.order[0] == state.button
        state, _ = apply(played_out(state, [10] * 3)[0], Answer.YES)
    assert orders[0] == orders[2]
    assert sorted(orders[:2]) == [[1, 2, 0], [2, 1, 0]]


def test_the_minimum_rises_with_the_rounds_and_then_stays():
    state, least = game([SeatRules(minimums=(5_00, 20_00, 50_00))], table=TOURNAMENT), []
    for _ in range(4):
        least.append(bet_range(view(state))[0] // 100)
        state, _ = played_out(state, least[-1:])
        state = apply(state, Answer.YES)[0] if state.phase is Phase.AGAIN else state
    assert least == [10, 20, 50, 50]


def test_no_other_seat_can_tell_a_secret_bet_before_the_deal():
    state = game([SeatRules(secret_rounds=1)], "9S", TOURNAMENT.changed(rounds=1), seats=2)
    seen = []
    for cents in (10_00, 500_00):
        after, story = unfold(state, Bet(cents))
        seen.append((view(after), [(event, seen_by(joint, [1])) for event, joint in story]))
    assert seen[0] == seen[1]
    [(event, joint)] = story
    said = [narrate(event, seen_by(joint, [seat]))[0].text for seat in (0, 1)]
    assert said == ["Ann bets $500 in secret.", "Ann bets in secret."]
    assert recap(view(after)) == ["Ann has bet in secret."]
    assert view(apply(after, Bet(10_00))[0], 1).hands[0][0].bet == 500_00
    earlier = game([SeatRules(secret_rounds=1)], "9S", TOURNAMENT.changed(rounds=2), seats=2)
    assert view(apply(earlier, Bet(10_00))[0]).hands[0][0].bet == 10_00


@pytest.mark.parametrize(("bets", "out"), [([10, 20, 30, 40], [3]), ([10, 20, 40, 40], [])])
def test_a_seat_that_is_alone_in_last_place_is_knocked_out(bets, out):
    cards = "9S 9H 9D 9C KS 8S 8H 8D 8C KH"
    state, events = played_out(game([SeatRules(knockout=1)] * 4, cards, TOURNAMENT, 4), bets)
    assert [event.seat for event in events if event.kind is Kind.KNOCKED_OUT] == out
    assert [seat for seat in range(4) if not state.seats[seat].balance] == out
    assert (state.phase, places(state)[3]) == (Phase.AGAIN, 4 if out else 3)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_keep_their_cents_and_survive_saving(seed):
    random = Random(seed)
    own = [random_seat_rules(random), None, random_seat_rules(random)]
    table = TABLES[random.choice(["vegas", "europe", "spanish21", "freebet"])]
    state = new_game(table.changed(decks=1), ["A", "B", "C"], seed=seed, seat_rules=own)
    results = (Kind.RESULT, Kind.INSURANCE_RESULT, Kind.SIDE_RESULT)
    won = 0
    for _ in range(120):
        if state.phase is Phase.OVER:
            break
        state, story = unfold(state, any_action(state, random))
        assert codec.decode(codec.encode(state)) == state
        won += sum(event.cents for event, _ in story if event.kind in results)
        for event, joint in story:
            narrate(event, joint)
        if state.phase is Phase.AGAIN:
            assert sum(seat.balance - seat.bought_in for seat in state.seats) == won


def test_every_seat_rule_is_saved_and_a_saved_view_has_its_seat_s_rules():
    assert set(codec._SEAT_RULES) == {field.name for field in fields(SeatRules)}
    own = SeatRules(minimums=(10_00, 20_00), max_bet=1, bets_last=True, secret_rounds=2, knockout=3)
    seen = view(game([own], table=TOURNAMENT))
    assert codec.decode_view(codec.encode_view(seen)) == seen
    assert "own_rules" not in codec.encode_view(joint_view(game([SeatRules()])))


@pytest.mark.parametrize("text", ['{"wings": true}', '{"double_pays": "1/0"}', '{"charlie": 1}'])
def test_a_damaged_seat_rule_is_refused(text):
    with pytest.raises(ValueError, match="rule"):
        codec.decode_own_rules(text)


@pytest.mark.parametrize("own", [SeatRules(), [None, None], ["charlie"]])
def test_seat_rules_of_the_wrong_kind_are_refused(own):
    with pytest.raises(InputError, match="rules are"):
        game(own)
