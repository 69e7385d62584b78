import csv
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from blackjack_tui import solver
from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    Dealer,
    Move,
    Phase,
    apply,
    bet_range,
    legal_actions,
    new_game,
    view,
)
from blackjack_tui.engine.tournament import going_on
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import full_shoe
from blackjack_tui.solver.box import box_model
from blackjack_tui.solver.hand_graph import hands_behind
from blackjack_tui.solver.typed import read_position
from tests.support import any_action, play

TOURNAMENT = TABLES["tournament"]
SIMPLE = TOURNAMENT.changed(decks=8, max_hands=1, surrender=False, insurance=False)
LINES = (Path(__file__).parent / "last-round.csv").read_text(encoding="utf-8").splitlines()
REFERENCE = list(csv.DictReader(line for line in LINES if not line.startswith("#")))


@cache
def bets(chips, placed="", rules=TOURNAMENT, **more):
    return solver.bet_chances(read_position(rules, chips, placed, **more))


def moves(chips, placed, hands, up, rules=TOURNAMENT, **more):
    return solver.move_chances(read_position(rules, chips, placed, hands, up, **more))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: " ".join(list(row.values())[:6]))
def test_the_last_seat_matches_the_reference(row):
    rules = SIMPLE.changed(advance=int(row["advance"]))
    if row["hands"]:
        found = moves(row["chips"], row["bets"], row["hands"], row["up"], rules)
        chance, best = found[Move(row["choice"])], max(found.values())
    else:
        found = bets(row["chips"], row["bets"], rules)
        chance, best = found.chance_of(int(row["choice"]) * 100), found.chance
    assert chance == pytest.approx(float(row["chance"]), abs=0.004)
    assert (chance == best) == (row["best"] == "yes")


@pytest.mark.parametrize(
    ("table", "changes"),
    [
        ("tournament", {}),
        ("europe", {"early_surrender": "not_ace"}),
        ("strip", {"charlie": 5}),
        ("spanish21", {"max_hands": 2}),
        ("freebet", {"max_hands": 2}),
        ("classic", {"decks": 8}),
    ],
)
def test_a_box_played_for_money_has_the_calculator_s_edge(table, changes):
    rules = TABLES[table].changed(**changes)
    model = box_model(rules, full_shoe(rules))
    wins = model.cards @ (model.by_chart(model.undealt)[:, -1] * model.averages.T).sum(axis=1)
    # An endless shoe costs the player a little, and so does one split at most.
    assert -wins == pytest.approx(chart_for(rules).house_edge + 0.0009, abs=0.001)


def test_a_leader_who_bets_first_covers_a_double():
    found = bets("1801 1200")
    assert found.best == 400_00
    assert found.chance > found.chance_of(395_00) + 0.08
    assert solver.best_action(read_position(TOURNAMENT, "1801 1200")) == Bet(400_00)


def test_a_later_seat_sees_through_a_big_bet_that_would_be_surrendered():
    # If it took the low against $500, a surrender would win whenever the dealer had no natural.
    assert bets("1075 690").chance_of(500_00) < 0.9
    assert solver.best_action(read_position(TOURNAMENT, "1075 690", "500")).cents > 130_00


def test_the_seat_that_moves_first_expects_the_next_to_play_for_its_place():
    # By the chart, 12 against 4 stands and never passes. A double on it wins over a third of hands.
    found = moves("1700 1000", "10 500", "10 6 / 10 2", "4", seat=1)
    assert 0.55 < found[Move.STAND] < 0.66


def test_a_double_needs_chips_held_back():
    found = bets("1501 810", "10")
    assert found.chance_of(405_00) == pytest.approx(0.3, abs=0.02)
    assert found.chance_of(410_00) < 0.001


def test_a_pair_is_split_and_doubled_when_only_three_bets_will_do():
    assert bets("1701 1000", "10", TOURNAMENT.changed(max_bet=250_00)).chance > 0.02
    assert bets("1701 1000", "10", SIMPLE.changed(max_bet=250_00)).chance == 0
    found = moves("1701 1000", "10 250", "10 6 9 / K Q", "6")
    assert next(iter(found)) is Move.SPLIT
    assert found[Move.SPLIT] > 0.3
    assert found[Move.DOUBLE] == 0


def test_the_hands_of_a_split_add_up():
    # Both must win. They do whenever the dealer busts, and in about a fifth of the other rounds.
    found = moves("1160 1000", "10 100", "10 6 9 / A A", "6", SIMPLE.changed(max_hands=2))
    assert found[Move.SPLIT] == pytest.approx(0.44 + 0.56 / 5, abs=0.05)


def test_splitting_again_is_worth_something():
    once, again = (
        moves("1701 1000", "10 250", "10 6 9 / K Q", "6", TOURNAMENT.changed(max_hands=most))
        for most in (2, 4)
    )
    assert again[Move.SPLIT] > once[Move.SPLIT] + 0.01


def test_the_second_hand_of_a_split_is_played_to_suit_the_first():
    # The first hand has bust, so only a won double leaves the seat up.
    found = moves("1150 1000", "100 100", "10 6 9 / 8 6 10 + 8 10", "6")
    assert found[Move.STAND] == 0
    assert next(iter(found)) is Move.DOUBLE


def test_a_surrender_can_make_sure_of_the_place():
    found = moves("1000 1001", "100 190", "10 6 9 / 10 10", "10")
    assert next(iter(found.items())) == (Move.SURRENDER, 1)


def test_early_surrender_is_foreseen_only_against_the_upcards_that_allow_it():
    europe = TABLES["europe"].changed(max_bet=500_00)
    never, mostly, always = (
        bets("1000 1006", "10", europe.changed(early_surrender=upcards)).chance_of(20_00)
        for upcards in ("none", "not_ace", "any")
    )
    assert never < mostly < always


def test_insurance_is_taken_when_a_dealer_s_natural_would_cost_the_place():
    found = moves("1000 1300", "10 500", "10 6 / 10 10", "A", at_insurance=True)
    assert found[Answer.YES] > found[Answer.NO] + 0.2


def test_a_bet_allows_for_the_choice_to_insure():
    rules = TOURNAMENT.changed(surrender=False)
    with_it, without = (
        bets("1000 1300", "10", rules.changed(insurance=offered)).chance_of(500_00)
        for offered in (True, False)
    )
    # It can save the place only when an ace shows and hides a ten.
    assert 0.005 < with_it - without < 4 / 13 / 13


def test_an_earlier_seat_s_insurance_and_double_count():
    europe = TABLES["europe"].changed(double="any")
    plain, insured, doubled = (
        moves("1000 1001", "100 100", f"{first} / 10 8", "A", europe)[Move.STAND]
        for first in ("9 3 6", "9 3 6 insured", "9 3 6 doubled")
    )
    assert plain == 1
    assert insured == pytest.approx(9 / 13, abs=0.01)
    assert doubled < 0.9


@pytest.mark.parametrize(
    ("chips", "advance", "chance"),
    [("1000 1000", 1, 0.5), ("5000 1000 1000", 2, 1), ("5000 1001 1000", 2, 0)],
)
def test_a_tie_is_played_off_for_one_place_and_shares_the_last_of_several(chips, advance, chance):
    seats = len(chips.split())
    rules, hands = TOURNAMENT.changed(advance=advance), " / ".join(["10 9"] * seats)
    assert moves(chips, "100 " * seats, hands, "7", rules)[Move.STAND] == chance


def test_nobody_wins_when_the_house_has_every_chip():
    found = moves("100 100", "100 100", "10 6 9 / 10 6", "6")
    assert found[Move.STAND] == pytest.approx(0.44, abs=0.01)


def test_a_chip_of_one_cent_finds_the_threshold_to_the_cent():
    found = bets("1101.37 1000", "100", SIMPLE.changed(chip=1, max_bet=None))
    assert found.best == 301_38
    assert found.chance_of(301_36) < found.chance - 0.01
    assert found.chance_of(450_01) == found.chance


def test_a_bet_that_is_asked_for_is_solved():
    seen = read_position(TOURNAMENT, "1100 1000 900", rounds_left=2)
    unsolved = next(
        b
        for b in range(10_00, 500_00, 5_00)
        if b not in dict(bets("1100 1000 900", rounds_left=2).solved)
    )
    assert unsolved in dict(solver.bet_chances(seen, also=[unsolved]).solved)


def test_two_boxes_can_win_what_one_cannot():
    rules = TOURNAMENT.changed(boxes=2, double="none", max_hands=1)
    seen = read_position(rules, "1901 1100", "10")
    assert solver.bet_chances(seen).chance == 0
    assert 0.25 < solver.chance_of_boxes(seen, (500_00, 500_00)) < 0.4


def test_more_rounds_give_the_trailer_more_hope():
    one, two, three = (bets("2101 1000", "10", rounds_left=left).chance for left in (1, 2, 3))
    assert one < 0.02 < two < three < 0.5


def test_of_equal_moves_the_one_that_wins_more_comes_first():
    seen = read_position(TOURNAMENT, "100 5000", "10 10", "10 6 9 / 6 5", "6")
    assert set(solver.move_chances(seen).values()) == {1}
    assert next(iter(solver.move_chances(seen))) is Move.DOUBLE
    assert solver.best_action(seen) is Move.DOUBLE


def pitch_game(first_hand):
    rules = TOURNAMENT.changed(face_down=True, rounds=1)
    first, second = first_hand.split()
    state = new_game(rules, ["Ann", "Bob"], seed=1, stack=f"{first} 10H 9C {second} 8D 10C")
    return play(state, 100, 100, "stand")[0]


def test_a_face_down_hand_is_judged_by_its_moves_and_not_by_its_cards():
    strong, weak = (solver.move_chances(view(pitch_game(hand))) for hand in ("KS QS", "KS 7S"))
    assert strong == weak
    # Whoever stands against a ten has 17 or more, and more often beats 18 than not.
    assert 0.3 < strong[Move.STAND] < 0.45


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("6S 10H 9C 5S 8D 10C {}", ["double"]),
        ("3S 10H 9C 3D 8D 10C 8S {} 10D 10S", ["split", "double", "hit"]),
    ],
)
def test_a_double_s_face_down_card_counts_as_any_card(cards, moves):
    def chance_to_stand(card, face_down):
        rules = TOURNAMENT.changed(face_down=face_down, rounds=1, button=False)
        state = new_game(rules, ["Ann", "Bob"], seed=1, stack=cards.format(card))
        return solver.move_chances(view(play(state, 100, 100, *moves)[0]))[Move.STAND]

    face_up = [chance_to_stand(f"{rank}H", False) for rank in "A23456789KKKK"]
    assert chance_to_stand("2H", True) == chance_to_stand("KH", True)
    assert chance_to_stand("2H", True) == pytest.approx(sum(face_up) / 13, abs=0.01)


def test_a_face_down_double_has_not_bust_and_may_be_on_a_free_split():
    rules = TABLES["freebet"].changed(face_down=True, rebuy=False, rounds=1)
    stack = "8S 10H 9C 8D 8H 10C KS 7S 2D"  # The free hand doubles 15, and pays for it.
    state = new_game(rules, ["Ann", "Bob"], seed=1, stack=stack)
    state, _ = play(state, 100, 100, "split", "stand", "double")
    seen = view(state)
    assert sorted(hands_behind(rules, seen.hands[0][1])) == [1, 2, 3, 4, 5, 6]
    assert 0 < solver.move_chances(seen)[Move.STAND] < 1


def test_the_answer_ignores_the_cards_of_earlier_rounds():
    seen = read_position(TOURNAMENT, "1101 1000", "100 150", "10 10 / 10 9", "7")
    no_twos = tuple(0 if value % 13 == 1 else n for value, n in enumerate(seen.unseen_cards))
    assert solver.move_chances(replace(seen, unseen_cards=no_twos)) == solver.move_chances(seen)


def test_only_a_tournament_s_last_three_rounds_are_covered():
    def covered(rules, names=("Ann", "Bob")):
        return solver.covers(view(new_game(rules, names, seed=1)))

    assert covered(TOURNAMENT.changed(rounds=3))
    assert not covered(TOURNAMENT.changed(rounds=4))
    assert not covered(TOURNAMENT.changed(rounds=3), ["Ann"])
    assert not covered(TABLES["vegas"])


@pytest.mark.parametrize("table", ["classic", "europe", "spanish21", "freebet", "pitch"])
def test_every_turn_of_a_random_game_gets_a_legal_answer(table):
    luck = random.Random(table)
    rules = TABLES[table].changed(rebuy=False, rounds=2, button=True, advance=luck.choice((1, 2)))
    state = new_game(rules, ["Ann", "Bob", "Cy"], seed=luck.randrange(1000))
    while state.phase is not Phase.OVER:
        if state.phase in (Phase.BET, Phase.PLAY, Phase.INSURANCE):
            apply(state, solver.best_action(view(state)))
        if state.phase is Phase.PLAY:
            assert set(solver.move_chances(view(state))) == set(legal_actions(state))
        if state.phase in (Phase.AGAIN, Phase.DEALER):
            assert sum(solver.seat_chances(view(state))) == pytest.approx(rules.advance, abs=0.2)
        action = Dealer.DRAW if state.phase is Phase.DEALER else any_action(state, luck)
        state, _ = apply(state, action)
    chances = solver.seat_chances(view(state))
    assert [seat for seat, chance in enumerate(chances) if chance] == sorted(going_on(state))


def test_a_short_stack_has_one_bet():
    seen = read_position(TOURNAMENT, "1000 7.50", "10")
    assert solver.bet_chances(seen).solved == ((bet_range(seen)[0], 0),)
