"""What a person at a keyboard is spared, and a script is not."""

import pytest

from blackjack_tui.plain.lines import Lines
from tests.support import run_game

ROUND = "KS 9H QD 9C"
WITH_COMPUTERS = "10S KH 9D 7C 4S QH KD 10C 7H"


def test_a_brief_round_has_the_cards_that_no_question_shows_and_the_results():
    text = run_game("vegas", WITH_COMPUTERS, ["10", "hit", "no"], "--brief", "--computers", 2)
    assert text.split("Round 1\n")[1].split("Play again?")[0].splitlines()[2:] == [
        "Player 1 takes the Seven of Hearts, for 21.",
        "The dealer stands on 17: Seven of Clubs, Ten of Clubs.",
        "Player 1 wins $10 with 21.",
        "Computer 1 wins $10 with 20.",
        "Computer 2 wins $10 with 19.",
        "Player 1 has $510. Computer 1 has $510. Computer 2 has $510.",
    ]


def test_whoever_is_asked_for_the_count_hears_of_every_card():
    flags = ("--brief", "--computers", 2, "--count-quiz", 1)
    assert "Queen of Hearts" in run_game("vegas", WITH_COMPUTERS, ["10", "hit"], *flags)


@pytest.mark.parametrize("at_keyboard", [True, False])
def test_enter_deals_again_only_at_a_keyboard(monkeypatch, at_keyboard):
    monkeypatch.setattr(Lines, "at_keyboard", at_keyboard)
    text = run_game("classic", f"{ROUND} / {ROUND}", ["7", "hold", ""])
    assert text.count("Player 1 bets $7.") == 1 + at_keyboard
    assert ("same bets) [same]" in text) is at_keyboard


@pytest.mark.parametrize(
    ("at_keyboard", "table", "coach", "pay_tables", "returns"),
    [
        (True, "downtown", "off", 1, 0),
        (True, "downtown", "review", 1, 2),
        (True, "casino", "off", 1, 2),
        (False, "downtown", "off", 2, 2),
    ],
)
def test_a_true_return_comes_with_the_coach_or_for_a_good_bet(
    monkeypatch, at_keyboard, table, coach, pay_tables, returns
):
    monkeypatch.setattr(Lines, "at_keyboard", at_keyboard)
    text = run_game(table, ROUND, ["10", "no", "stand", "yes", "10"], "--coach", coach)
    assert (text.count(" 4:1"), text.count("True return")) == (pay_tables, returns)


def test_a_hint_gives_a_side_bet_s_true_return(monkeypatch):
    monkeypatch.setattr(Lines, "at_keyboard", True)
    assert "True return on 2 decks" in run_game("downtown", ROUND, ["10", "hint"])
