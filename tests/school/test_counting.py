from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import TABLES, InputError, Kind, new_game
from blackjack_tui.engine.play import unfold
from blackjack_tui.text.counting import parse_count
from tests.support import any_action, run, run_game


def hi_lo(cards):
    return sum((2 <= c.getCardValue() <= 6) - (not 2 <= c.getCardValue() <= 9) for c in cards)


@settings(max_examples=15)
@given(st.sampled_from([rules for rules in TABLES.values() if not rules.face_down]), st.integers())
def test_the_count_is_of_the_cards_shown_since_the_shuffle(rules, seed):
    random, state, shown = Random(seed), new_game(rules, list("ABCDE"), seed=seed), []
    while state.round < 25 and state.phase != "over" and len(shown) < 1000:
        state, story = unfold(state, any_action(state, random))
        for event, view in story:
            if event.kind is Kind.SHUFFLE:
                shown = []
            elif event.card:
                shown.append(event.card)
            start = -4 * rules.decks if rules.variant == "spanish21" else 0
            assert Count.at(Plan(), view).running == start + hi_lo(shown)


def test_plain_counts_the_hole_card_only_once_it_is_shown():
    text = run_game(
        "vegas", "2S KH 3D 4C 5S", ["10", "count", "stand", "count"], "--rule", "decks=2"
    )
    assert "\nRunning count +3, true count +1.5\n1.9 decks left.\n" in text
    assert "\nRunning count +3, true count +1.6\n1.9 decks left. Your edge +0." in text


def test_the_dealer_asks_every_few_rounds():
    cards, one_round = " / ".join(["KS 9H QD 9C"] * 2), ["10", "stand"]
    text = run_game("vegas", cards, [*one_round, "yes", *one_round, "?!", "-4"], "--count-quiz", 2)
    assert text.count("The dealer asks") == 2
    assert "Right: the running count is -4." in text


def test_the_quiz_can_be_passed_but_not_peeked_at():
    text = run_game("vegas", "KS 9H QD 9C", ["10", "stand", "count", "pass"], "--count-quiz", 1)
    before, after = text.split("The count stays hidden")
    assert "Running count" not in before
    assert "Running count -2, true count -0.3.\nPlay again?" in after


@pytest.mark.parametrize("text", ["", "nan", "1e2", "--1", "1.5"])
def test_a_running_count_is_a_whole_number(text):
    with pytest.raises(InputError, match="whole number"):
        parse_count(text, whole=True)


def test_computers_bet_the_minimum_and_play_the_chart():
    cards = "KS 6H 8S 9H QD 5D 8D 6C 9S KD QS JH"
    text = run_game("casino", cards, ["50", "no", "stand"], "--computers", 2)
    for line in ("Computer 1 bets $5.", "Computer 1 doubles to $10", "Computer 2 splits"):
        assert line in text
    assert "Computer 1," not in text


def test_no_chips_are_bought_for_a_computer():
    text = run_game("vegas", "KS", ["buy 100 for 2"], "--computers", 1)
    assert "Chips cannot be bought for a computer seat." in text


def test_the_game_ends_when_no_person_can_play_on():
    text = run_game("classic", "KS KH KD 7S QH 9C", ["all", "hold"], "--computers", 1)
    assert "Play again" not in text
    assert text.endswith("1. Computer 1: $105 (+$5)\n2. Player 1: $0 (-$100)\n")


def test_computers_are_saved_and_must_leave_a_seat():
    run("--players", 1, "--computers", 1, "--pace", "instant")
    assert "Computer 1 bets $5." in run("--resume", "--pace", "instant", answers=["5"]).stdout
    assert "5 seats, not 6" in run("--players", 2, "--computers", 4).stderr


def test_a_computer_plays_an_unsplit_pair_by_its_total_as_it_always_has():
    text = run_game("classic", "KS 7S 9H QD 7D KC 2S", ["5", "hold"], "--computers", 1)
    assert "Computer 1 takes the Two of Spades" in text
