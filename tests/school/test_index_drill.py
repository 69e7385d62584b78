import re
from collections import defaultdict

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES
from blackjack_tui.school.school import School
from blackjack_tui.store.database import Database
from tests.school.support import open_drill, status
from tests.support import run

VEGAS = TABLES["vegas"]


@pytest.fixture
def plays(tmp_path):
    def write(*rows):
        (tmp_path / "plays.csv").write_text("\n".join(["hand,up,move,below,index", *rows]))
        return str(tmp_path / "plays.csv")

    return write


@pytest.mark.parametrize(
    ("table", "system"), [("vegas", "hi-lo"), ("spanish21", "ko"), ("freebet", "zen")]
)
def test_every_play_is_asked_on_both_sides_of_its_index_before_it_is_known(table, system):
    rules, school = TABLES[table], School(Database(), Calculator())
    school.keep_plan(rules, Plan(SYSTEMS[system]))
    assert status("indices", school, rules) == ("not started", False)
    drill, answers = open_drill("indices", rules, school), defaultdict(set)
    while not status("indices", school, rules)[1]:
        question = drill.ask()
        index = int(re.search(r"at (\S+) or more", question.dealt.topic.answer)[1])
        assert question.dealt.count.name.startswith("running" if system == "ko" else "true")
        answers[question.dealt.topic].add(
            (question.dealt.count.value >= index, question.dealt.wanted)
        )
        assert drill.answer(question, question.dealt.wanted, 1).right
    assert status("indices", school, rules) == ("22 of 22 known", True)
    assert all(len(sides) == len(dict(sides)) == 2 for sides in answers.values())
    assert status("strategy", school, rules) == ("not started", False)


def test_sixteen_has_three_cards_where_two_would_be_surrendered(plays):
    flags = ("drill", "--indices", "--table", "vegas", "--plays", plays("hard 16,10,stand,hit,0"))
    text = run(*flags, "--hands", 20, "--seed", 1, answers=["stand"] * 20).stdout
    asked = re.findall(r"true count is (\S+)\. Hit or stand\?\n(Right|No)", text)
    assert len(asked) == 20
    assert all((int(count) >= 0) == (verdict == "Right") for count, verdict in asked)
    assert "Remember: Stand at 0 or more, else hit." in text
    assert ("0", "Right") in asked


def test_progress_is_of_the_system_and_the_index(plays):
    flags = (
        "drill",
        "--indices",
        "--table",
        "vegas",
        "--plays",
        plays("insurance,A,insure,decline,3"),
    )
    assert "Hand 1: insurance. " in run(*flags, "--hands", 1, answers=["y"]).stdout
    assert "insure at +3 or more, else decline (shaky)" in run(*flags, "--map").stdout
    assert "1 shaky" in run(*flags, "--map", "--rule", "decks=2").stdout
    assert "0 shaky" in run(*flags, "--map", "--system", "zen").stdout
    plays("insurance,A,insure,decline,2")
    assert "0 shaky" in run(*flags, "--map").stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--system", "zen"], "add --indices"),
        (["--indices", "--plays", "none"], "try --plays top"),
        (["--indices", "--plays", "gone.csv"], "no such file"),
        (["--indices", "--system", "what"], "There is no system"),
    ],
)
def test_bad_flags_are_refused_in_a_line(flags, said):
    done = run("drill", *flags)
    assert (done.returncode, said in done.stderr) == (2, True)
