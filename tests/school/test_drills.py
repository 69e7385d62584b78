import io
import re
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.cell_hands import deal
from blackjack_tui.engine import TABLES, Answer, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import Situation
from blackjack_tui.plain import drills
from blackjack_tui.plain.drills import run_drill
from blackjack_tui.plain.lines import Lines
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import CellProgress, save_progress
from blackjack_tui.text.terms import doing
from tests.school.support import open_drill, school_in
from tests.support import run

QUESTION = re.compile(r"^Hand (\d+): ((?:hard|soft|pair) \w+ against \w+)\.", re.MULTILINE)


@pytest.mark.parametrize("table", TABLES)
def test_every_cell_is_dealt_real_cards_and_graded_by_the_chart(table):
    rules = TABLES[table]
    drill, met = open_drill("strategy", rules), set()
    while met != set(drill.topics()):
        question = drill.ask()
        met.add(question.dealt.topic)
        assert question.dealt.topic.key.removeprefix(
            "3-card "
        ) == question.dealt.where.removeprefix("3-card ")
        assert {*question.dealt.hand.cards, question.dealt.up} <= set(rules.pack)
        assert (
            len({*question.dealt.hand.cards[:2], question.dealt.up}) == 3
            or question.dealt.cell.cards > 4
        )
        answer = Answer.NO if question.dealt.is_insurance else Move(question.dealt.topic.answer)
        assert drill.answer(question, answer, 1).right


def test_a_wrong_word_or_an_illegal_move_is_asked_again_and_not_graded():
    flags = ("drill", "--table", "casino", "--only", "soft", "--hands", 2, "--seed", 1)
    text = run(*flags, answers=["what", "split", "", "surrender", "surrender"]).stdout
    asked = QUESTION.findall(text)
    assert [number for number, _ in asked] == ["1"] * 4 + ["2"]
    assert all(spot.startswith("soft") for _, spot in asked)
    assert re.search(r"^No: \w+ on soft .+\nCoach: .+\nSurrendering gives up", text, re.MULTILINE)
    assert text.endswith("\n0 of 2 right\n")


def test_leaving_keeps_progress_for_tables_with_the_same_answer():
    assert run("drill", "--table", "vegas", "--only", "soft", answers=["r"]).stdout.endswith(
        "0 of 1 right\n"
    )
    assert "1 shaky" in run("drill", "--map", "--table", "vegas", "--rule", "min_bet=25").stdout
    assert "1 shaky" in run("drill", "--map", "--table", "vegas", "--rule", "blackjack=6:5").stdout


def test_a_mistake_at_the_table_is_the_first_question():
    run("--table", "vegas", "--players", 1, "--seed", 5, "--pace", "instant", answers=["10", "hit"])
    with closing(Database.open()) as database, database.reading() as connection:
        assert connection.execute("SELECT cards, up FROM decisions").fetchall() == [("KH 6C", "5H")]
    assert QUESTION.findall(run("drill", "--table", "vegas").stdout) == [("1", "hard 16 against 5")]


def test_a_table_without_splits_has_no_pairs():
    done = run("drill", "--table", "classic", "--only", "pairs")
    assert (done.returncode, "no pairs" in done.stderr) == (2, True)


@pytest.mark.parametrize("table", ["classic", "vegas"])
def test_a_miss_is_explained_by_the_move_made_and_the_right_one_alone(table):
    rules = TABLES[table]
    drill = open_drill("strategy", rules)
    for _ in range(150):
        question = drill.ask()
        best = question.dealt.wanted
        wrong = [] if question.dealt.is_insurance else set(question.dealt.situation.moves) - {best}
        for move in wrong:
            reason = drill.explain(question, move).reason.lower()
            assert reason.startswith(doing(rules, move))
            assert f"{doing(rules, best)} is " in reason
            assert not any(other.value in reason for other in wrong if other is not move)
        drill.answer(question, best, 1)


def test_a_pair_missed_at_a_table_without_splits_comes_back():
    rules, database = TABLES["classic"], Database()
    save_progress(database, rules, {"pair 7 against 10": CellProgress(0, 0, 0)})
    question = open_drill("strategy", rules, school_in(database)).ask()
    assert str(question.dealt.cell) == "pair 7 against 10"


@pytest.mark.parametrize("command", ["help", "map", "rules"])
@pytest.mark.parametrize(("before", "verdict"), [(1, "Right:"), (9, "Right, but slow:")])
def test_time_spent_reading_is_not_slowness(monkeypatch, command, before, verdict):
    rules, now = TABLES["classic"], [0]
    first = open_drill("strategy", rules).ask()
    typed = iter([(before, command), (60, chart_for(rules).move(first.dealt.situation).value)])

    class Typist(io.StringIO):
        def readline(self, _):
            seconds, text = next(typed)
            now[0] += seconds
            return f"{text}\n"

    monkeypatch.setattr(drills.time, "monotonic", lambda: now[0])
    said, school = io.StringIO(), School(Database(), Calculator())
    kind, settings = drill_named("strategy"), DrillSettings(hands=1, seed=1)
    run_drill(Lines(Typist(), said), school, named("classic"), kind, settings)
    assert verdict in said.getvalue()


@pytest.mark.parametrize(
    "rules",
    [
        TABLES["spanish21"].changed(decks=1),
        TABLES["freebet"].changed(resplit_aces=False, double_after_split=False),
        TABLES["classic"].changed(charlie=7),
        TABLES["europe"].changed(early_surrender="not_ace", hit_split_aces=True),
    ],
)
def test_any_cell_that_can_be_missed_can_be_dealt(rules):
    chart, random = chart_for(rules), Random(1)
    for spot, cell in chart.cells.items():
        hand, _ = deal(rules, spot, random)
        situation = Situation.of_hand(rules, hand, spot.up, (), hands=1 + hand.split)
        assert chart.move(situation) is cell.ranked[0]


@pytest.mark.parametrize(
    ("table", "missed", "answer", "said"),
    [
        ("spanish21", "doubled 15 against 10", "rescue", "Stand or rescue?"),
        ("freebet", "free hard 17 against 7", "hit", "(17), a free hand"),
    ],
)
def test_a_rescue_and_a_free_hand_are_drilled_in_their_own_words(table, missed, answer, said):
    save_progress(Database.open(), TABLES[table], {missed: CellProgress()})
    text = run("drill", "--table", table, "--hands", 1, answers=[answer]).stdout
    assert said in text
    assert f"Right: {answer} on {missed}." in text
