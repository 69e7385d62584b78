"""What the strategy drill asks first, and what carries from table to table."""

import re
import time
from contextlib import closing

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.rules_of_thumb import rule_of_thumb
from blackjack_tui.engine import TABLES, InputError, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import ROWS, UPCARDS, ChartCell
from blackjack_tui.school.drills.scheduler import Mastery
from blackjack_tui.school.school import School
from blackjack_tui.store.database import Database
from blackjack_tui.store.keys import read_cell_key
from blackjack_tui.store.progress import CellProgress, save_progress
from tests.school.support import open_drill, school_in, status
from tests.store.test_formats import put_in
from tests.support import run

VEGAS = TABLES["vegas"]


def answer_right(drill, hands):
    asked = []
    for _ in range(hands):
        asked.append(drill.ask())
        assert drill.answer(asked[-1], asked[-1].dealt.wanted, 1).right
    return asked


def on_an_edge(chart, question):
    spot = question.dealt.cell
    if question.dealt.is_insurance or spot.row not in ROWS:
        return False
    row, column = ROWS.index(spot.row), UPCARDS.index(spot.up)
    rows = [other for other in ROWS[max(row - 1, 0) : row + 2] if other.kind is spot.row.kind]
    cross = [ChartCell(other, spot.up) for other in rows]
    cross += [ChartCell(spot.row, up) for up in UPCARDS[max(column - 1, 0) : column + 2]]
    return len({chart.cells[each].ranked[0] for each in cross if each in chart.cells}) > 1


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("table", TABLES)
def test_the_first_hundred_hands_are_the_hard_ones(table, seed):
    rules, chart = TABLES[table], chart_for(TABLES[table])
    asked = answer_right(open_drill("strategy", rules, seed=seed), 100)
    assert sum(on_an_edge(chart, question) for question in asked) >= 70
    assert sum(len(question.dealt.hand.cards) > 2 for question in asked) >= 10
    assert any(question.dealt.is_insurance for question in asked) == rules.insurance
    assert sum(question.dealt.where.startswith("pair 10") for question in asked) <= 3


@pytest.mark.parametrize(
    ("cell", "wanted"), [("soft 18 against 4", Move.STAND), ("hard 16 against 10", Move.HIT)]
)
def test_three_cards_lose_the_double_and_the_surrender(cell, wanted):
    database, chart = Database(), chart_for(VEGAS)
    save_progress(database, VEGAS, {f"3-card {cell}": CellProgress()})
    drill = open_drill("strategy", VEGAS, school_in(database))
    question = drill.ask()
    assert (question.dealt.where, len(question.dealt.hand.cards), question.dealt.wanted) == (
        cell,
        3,
        wanted,
    )
    with pytest.raises(InputError):
        drill.answer(question, chart.cells[question.dealt.cell].ranked[0], 1)
    (wrong,) = set(question.dealt.situation.moves) - {wanted}
    assert drill.answer(question, wrong, 1).words == f"No: {wanted} on {cell}, with three cards."
    advice = drill.explain(question, wrong)
    assert [worth.move for worth in advice.worths] == [wanted, wrong]


def test_insurance_is_answered_yes_or_no():
    save_progress(Database.open(), VEGAS, {"insurance": CellProgress()})
    text = run("drill", "--table", "vegas", "--hands", 1, answers=["maybe", "yes"]).stdout
    assert len(re.findall(r"^Hand 1: insurance\. You have .+ Ace of ", text, re.MULTILINE)) == 2
    assert "No: decline insurance.\nRemember: Never insure" in text
    assert text.endswith("0 of 1 right\n")


def test_a_miss_shows_its_rule_of_thumb():
    question = open_drill("strategy", VEGAS, only="soft").ask()
    text = run("drill", "--table", "vegas", "--only", "soft", "--seed", 1, answers=["r"]).stdout
    assert f"Remember: {rule_of_thumb(VEGAS, chart_for(VEGAS), question.dealt.situation)}\n" in text


@pytest.mark.parametrize("other", [VEGAS.changed(blackjack="6:5"), *TABLES.values()])
def test_progress_carries_exactly_where_the_answer_is_the_same(other):
    school = School(Database(), Calculator())
    learnt = {
        (q.dealt.topic.key, q.dealt.topic.answer)
        for q in answer_right(open_drill("strategy", VEGAS, school), 60)
    }
    there = open_drill("strategy", other, school)
    known = {topic[:2] for topic in there.topics() if there.mastery_of(topic) is Mastery.KNOWN}
    assert known == learnt & {topic[:2] for topic in there.topics()}
    assert known


def test_a_later_miss_elsewhere_outweighs_what_was_known_here():
    school = School(Database(), Calculator())
    here = open_drill("strategy", VEGAS, school, only="hard")
    question = here.ask()
    here.answer(question, question.dealt.wanted, 1)
    wrong = next(
        move for move in question.dealt.situation.moves if move is not question.dealt.wanted
    )
    open_drill("strategy", VEGAS.changed(blackjack="6:5"), school).answer(question, wrong, 1)
    assert open_drill("strategy", VEGAS, school).mastery_of(question.dealt.topic) is Mastery.SHAKY


def test_released_progress_carries_too(home):
    put_in(home, "format-3")
    with closing(Database.open()) as database:
        school = School(database, Calculator())
        carried = open_drill(
            "strategy", TABLES["casino"].changed(blackjack="6:5"), school
        ).mastery()
        assert sum(level is not Mastery.UNTRIED for level in carried.values()) >= 6
        assert carried[read_cell_key("soft 20 against 10")] is Mastery.KNOWN
        assert carried[read_cell_key("soft 13 against 10")] is Mastery.SHAKY


def test_the_standing_needs_no_calculator(monkeypatch):
    database, rules = Database(), TABLES["classic"]
    home = School(database, calculator=None)
    assert status("strategy", home, rules) == ("not started", False)
    save_progress(database, rules, {"hard 12 against 3": CellProgress()})
    assert status("strategy", home, rules) == ("1 hand due", False)
    drill = open_drill("strategy", rules, School(database, Calculator()))
    known = len({question.dealt.topic for question in answer_right(drill, 30)})
    assert status("strategy", home, rules) == (f"{known} of 210 known", False)
    answer_right(drill, 700)
    assert status("strategy", home, rules) == ("210 of 210 known", True)
    later = time.time() + 31 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert status("strategy", home, rules) == ("210 hands due", True)
