import io
import re

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.plain.game import play
from blackjack_tui.plain.lines import Lines
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.database import Database
from tests.support import run, run_game

VEGAS = ("--table", "vegas", "--pace", "instant", "--players", 1)


def test_a_mistake_feeds_only_its_own_player_s_drill():
    run(*VEGAS, "--name", "Ann", "--seed", 5, answers=["10", "hit"])
    assert "0 shaky" in run("drill", "--map", "--table", "vegas", "--name", "Bo").stdout
    assert "1 shaky" in run("drill", "--map", "--table", "vegas", "--name", "ANN").stdout
    assert "0 shaky" in run("drill", "--map", "--table", "vegas", "--name", "Bo").stdout
    assert re.search(r"Right decisions +0% of 1", run("stats", "--player", "ann").stdout)
    assert "no player called 'Bo'" in run("stats", "--player", "Bo").stderr


def test_an_unfinished_round_is_no_luck_and_no_history(tmp_path):
    run("--players", 1, "--seed", 5, "--pace", "instant", answers=["10"])
    assert "No round has finished" in run("history").stdout
    assert "No round has finished" in run("history", "--excel", tmp_path / "a.xlsx").stdout
    run(*VEGAS, "--players", 2, "--seed", 5, answers=["10", "10", "hit", "hit"])
    text = run("stats").stdout
    assert re.search(r"Mistakes.+-\$", text)
    assert re.search(r"Luck +\+?\$0 +\+?\$0", text)


def test_chips_carry_only_when_asked():
    left = run(*VEGAS, "--seed", 5, answers=["10", "surrender"]).stdout
    balance = re.search(r"1\. Player 1: (\S+) \(-\$5\)", left)[1]
    assert f"you have {balance}." in run(*VEGAS, "--carry").stdout
    assert f"you have {balance}." not in run(*VEGAS).stdout
    assert "no effect" in run("--carry", "--players", 1).stderr


def test_a_script_gets_the_defaults_whatever_was_played_last():
    run(*VEGAS, "--name", "Ann", "--coach", "hints", "--seed", 5)
    assert "Coach:" in run(answers=["continue", "10"]).stdout
    afresh = run(answers=["no", ""]).stdout
    assert ("Classic" in afresh, "Player 1, you have $100." in afresh) == (True, True)
    described = run("--players", 1, "--seed", 5, "--pace", "instant", answers=["10"]).stdout
    assert described.startswith("Classic")
    assert "Player 1" in described
    assert "Coach:" not in described


def test_a_script_that_resumes_gets_no_quiz_that_it_did_not_ask_for():
    run("--players", 1, "--seed", 1, "--count-quiz", 1)
    played = run("--resume", "--pace", "instant", answers=["5", "hold", "no"]).stdout
    assert ("Play again?" in played, "running count" in played) == (True, False)


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def test_a_script_s_answer_to_the_wrong_question_is_still_refused():
    text = run_game("classic", "KS 9H QD 9C / KS 9H QD 9C", ["7", "s", "12", "yes", "same"])
    assert text.count("Type help for more.") == 2


def test_everyday_answers():
    cards = " / ".join(["KS 9H QD 9C"] * 4)
    answers = ["7", "What should I do?", "I'm good", "12", "balance", "s", "again", "same", "s"]
    typed, said = "\n".join([*answers, "9999", "eh", "5", "s", "deal", "bye"]), io.StringIO()
    services = Services(Database(), Calculator(), Cards(stack=cards))
    play(Lines(Keyboard(typed), said), services, Setup(players=1), {"pace": 0}, None)
    text = said.getvalue()
    assert "Coach:" in text
    assert "bought in for" in text
    assert "more than you have" in text
    assert text.count("Type help for more.") == 1
    assert text.endswith("(+$36)\n")


def test_dunno_passes_the_quiz():
    text = run_game("vegas", "KS 9H QD 9C", ["10", "s", "dunno"], "--count-quiz", 1)
    assert "a number, or pass" in text
    assert "not a count" not in text
