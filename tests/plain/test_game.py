import io
import subprocess
import sys

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.plain.game import play
from blackjack_tui.plain.lines import Lines
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from tests.support import COMMAND, run, run_game


def test_a_classic_round_is_told_in_full():
    text = run_game("classic", "KS 6H QD 5C 9S", ["10", "hold", "no"])
    assert text.splitlines()[3:] == [
        "Player 1, you have $100. Your bet ($5 to $100)? [$5]",
        "Player 1 bets $10.",
        "Player 1 is dealt the King of Spades.",
        "The dealer's first card stays hidden.",
        "Player 1 is dealt the Queen of Diamonds.",
        "The dealer shows the Five of Clubs.",
        "Player 1: King of Spades, Queen of Diamonds (20) against the Five of Clubs. Hit or hold?",
        "Player 1 holds on 20.",
        "The dealer's first card is the Six of Hearts.",
        "The dealer's second card is the Five of Clubs, for 11.",
        "The dealer takes a card: the Nine of Spades, for 20.",
        "The dealer holds on 20.",
        "Player 1 ties with 20, and keeps the $10 bet.",
        "Player 1 has $100.",
        "Play again? (yes, no, or same for the same bets)",
        "",
        "Thank you for playing.",
        "1. Player 1: $100 (+$0)",
    ]


def test_bad_answers_get_a_reason_and_cost_nothing():
    answers = [
        "ten",
        "4",
        "101",
        "5" * 5000,
        "skip",
        "buy 5",
        "\x1b[2J",
        " $25 ",
        "d",
        "",
        " STAY ",
    ]
    text = run_game("classic", "KS 9H QD 9C", answers)
    for reason in ("not an amount", "at least $5", "at most $100", "over 1,000 characters"):
        assert reason in text
    for reason in (
        "every seat with money plays",
        "no more chips",
        "no doubling",
        "needs an answer",
    ):
        assert reason in text
    assert "\x1b" not in text
    assert text.endswith("1. Player 1: $125 (+$25)\n")


def test_it_asks_for_the_number_of_players():
    text = run("--name", "Zoë", answers=["6", "rules", "2", "quit"]).stdout
    assert "type a number from 1 to 5" in text
    assert text.endswith("1. Zoë: $100 (+$0)\n2. Player 2: $100 (+$0)\n")


def test_the_end_of_input_gives_the_stakes_back():
    assert run_game("classic", "KS 9H 5D 9C", ["60"]).endswith("$100 (+$0)\n")


def test_buying_sitting_out_and_coming_back():
    answers = ["all", "buy 50", "skip", "stand", "all", "no", "buy 20", "chips", "no"]
    text = run_game("vegas", "9S KH 7D 9C", answers, players=2)
    assert "A buy-in is a number" in text
    assert "Player 1 has $20, bought in for $520: net -$500." in text
    assert text.endswith("1. Player 2: $550 (+$0)\n2. Player 1: $20 (-$500)\n")


def test_the_casino_shows_the_side_bet_s_worth_and_the_dealer_s_hand_after_a_bust():
    text = run_game("casino", "KS 2H 6D 9C KD 8S", ["10", "no", "hit"])
    assert "True return on 8 decks: +75.6%" in text
    assert "the dealer would have had 19" in text


def test_a_player_who_bust_first_is_told_that_the_dealer_s_bust_changes_nothing():
    text = run_game("casino", "KS 6H 6D TC KD QS", ["10", "no", "hit"])
    assert "The dealer busts with 26.\nThat changes nothing" in text


@pytest.mark.parametrize(
    ("table", "cards", "answers", "pauses"),
    [
        ("classic", "KS 2H 2D 3C 5S 4S 9S", "10 h s", [1, 1]),
        ("vegas", "5S 9H 6D KC 9S", "10 d", [0.9, 0.9]),
        ("vegas", "5S 9H 4D 9C 4S 6S", "10 h h s", [0.45]),
    ],
)
def test_pauses_come_where_they_should_and_scale(table, cards, answers, pauses):
    slept = []
    lines = Lines(io.StringIO("\n".join(answers.split())), io.StringIO(), slept.append)
    services = Services(Database(), Calculator(), Cards(stack=cards))
    play(lines, services, Setup(named(table), 1), {"pace": 2}, None)
    assert slept == [2 * seconds for seconds in pauses]


def test_bytes_that_are_not_text_are_only_a_wrong_answer():
    done = subprocess.run([*COMMAND, "--players", "1"], input=b"\xff\xfe\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"not an amount" in done.stdout


def test_a_closed_pipe_ends_the_game_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--players", "1"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"10\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_it_imports_neither_textual_nor_numpy():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--plain", "--players", "1"]
    imports = subprocess.run(command, input="10\n", capture_output=True, text=True).stderr
    assert "blackjack_tui.plain.table" in imports
    assert "textual" not in imports
    assert "numpy" not in imports


def test_the_round_s_nets_name_every_seat_that_played():
    answers = ["10", "10", "skip", "split", "stand", "stand", "stand", "maybe"]
    text = run_game("vegas", "8S KH 7H 8D 6D KC KS KD", answers, players=3)
    assert "Net for the round: Player 1 +$20, Player 2 -$10.\n" in text
    assert "'maybe' is not an answer here: type yes, no or same." in text


def test_last_stats_and_chart_answer_at_any_question():
    answers = ["last", "10", "stand", "yes", "10", "last", "stats", "chart"]
    text = run_game("vegas", "6S 10H 5D 6C AS / KS 9H 7D 9C", answers)
    assert "No round has been finished yet." in text
    assert "Round 1, Player 1:" in text
    assert "Hard 11 against a 6: standing cost $" in text
    assert "  Right decisions: 0% of 1" in text
    assert "Make the first move that fits your hand" in text
    assert "Nine of Hearts" not in text  # The hole card of the round that is under way.


def test_last_marks_a_right_move_once():
    assert "(best, yours)" in run_game("vegas", "KS 9H QD 7C 2C", ["10", "stand", "last"])


@pytest.mark.parametrize("word", ["last", "stats", "chart"])
def test_the_daily_shoe_answers_none_of_them(word):
    assert "played without help" in run("daily", "--pace", "instant", answers=[word]).stdout
