import io
import re
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES, Answer, InputError, Move, Phase, legal_actions
from blackjack_tui.odds.chart import UPCARDS, ChartCell, ChartRow, RowKind
from blackjack_tui.odds.situation import Situation
from blackjack_tui.plain.course import take_course
from blackjack_tui.plain.lines import Lines
from blackjack_tui.school.course import deals, lessons, unfinished
from blackjack_tui.school.course.lessons import EXAM
from blackjack_tui.school.course.marking import MissedRule, cost_an_hour
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.course.syllabus import AfterExam, Course, lesson_of
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.database import Database
from tests.support import run

VEGAS = TABLES["vegas"]


def course_at(table="vegas", *rules, database=None, name=None, seed=1):
    school = School(database or Database(), Calculator(), name)
    return Course(school, choose_table(table, rules)[0], seed=seed)


def by_the_chart(course, view):
    return Answer.NO if view.phase is Phase.INSURANCE else course.chart.move(Situation.of(view))


def never_draw(course, view):
    return Answer.YES if view.phase is Phase.INSURANCE else Move.STAND


def questions(sitting):
    while True:
        while sitting.viewer.next():
            pass
        if sitting.viewer.view.phase is not Phase.AGAIN:
            yield sitting.viewer.view
        elif sitting.is_last:
            return
        else:
            sitting.deal_again()


def take(course, lesson, choose=by_the_chart):
    with closing(LessonTable(course, lesson, 0, animated=False)) as sitting:
        for view in questions(sitting):
            assert sitting.answer(choose(course, view))[0]
        return sitting.finish()


@pytest.mark.parametrize(
    "table",
    [*([name] for name in TABLES), ["vegas", "decks=1", "charlie=5"], ["classic", "double=10-11"]],
    ids=" ".join,
)
def test_whoever_follows_the_chart_passes_at_any_table(table):
    course = course_at(*table)
    assert all(lesson_of(thumb) in course.steps for thumb in course.thumbs)
    for number, lesson in enumerate(course.steps[:-1], 1):
        assert course_status(course.school, course.table.rules)[0].startswith(f"lesson {number} of")
        page = course.page(lesson)
        assert page.examples or lesson is lessons.TOGETHER
        assert all(card in course.table.rules.pack for e in page.examples for card in e.cards)
        assert take(course, lesson).rules == []
    assert course_status(course.school, course.table.rules) == SchoolStatus(
        "the exam is next", False
    )
    assert "would cost nothing an hour" in take(course, EXAM).paragraphs[1]
    assert course_status(course.school, course.table.rules) == SchoolStatus(
        "passed, 50 of 50", True
    )


def test_a_lesson_that_does_not_apply_is_left_out():
    assert lessons.SPLITTING not in lessons.lessons_at(TABLES["classic"])
    assert len(lessons.lessons_at(VEGAS)) == 10


def test_a_lesson_asks_again_after_a_wrong_move_and_names_the_rule():
    course = course_at()
    with closing(LessonTable(course, lessons.DOUBLING, 0, animated=False)) as sitting:
        view = next(questions(sitting))
        played, words = sitting.answer(Move.STAND)
        assert (played, sitting.viewer.view) == (False, view)
        assert words.startswith("Not that one. ")
        assert "double hard" in words.lower()
        with pytest.raises(InputError, match="Not now"):
            sitting.answer(Answer.YES)


def test_a_failed_exam_is_priced_and_never_lowers_the_best():
    course = course_at()
    page = take(course, EXAM, never_draw)
    assert page.paragraphs[0].startswith("Not yet")
    assert "would cost about $" in page.paragraphs[1]
    assert "sit it again" in page.paragraphs[2]
    assert (len(page.rules), page.rules[-1].endswith("rules that cost less.")) == (6, True)
    take(course, EXAM)
    take(course, EXAM, never_draw)
    assert course_status(course.school, VEGAS) == SchoolStatus("passed, 50 of 50", True)


def test_the_weights_undo_the_exam_s_taste_for_hard_hands():
    """Losing $1 in every round but a blackjack's is $95.25 in a hundred rounds."""
    dealt = deals.mixed(deals.openings(VEGAS), 4000, Random(1))
    misses = [MissedRule(hand, "", 1_00) for hand in range(len(dealt))]
    assert cost_an_hour(dealt, misses) == pytest.approx(95_25, rel=0.07)


def test_a_mistake_on_hands_with_an_ace_costs_as_often_as_a_table_deals_them():
    """Of six decks' first two cards, 10.07% are an ace without a ten. An exam has far more."""
    dealt = deals.mixed(deals.openings(VEGAS), 2000, Random(1))
    with_an_ace = [n for n, deal in enumerate(dealt) if "A" in "".join(deal.cards.split()[::2])]
    misses = [MissedRule(hand, "", 1_00) for hand in with_an_ace]
    assert len(misses) > 0.2 * len(dealt)
    assert cost_an_hour(dealt, misses) == pytest.approx(10_07, rel=0.1)


@pytest.mark.parametrize(("wrong", "passed"), [(5, True), (6, False)])
def test_45_hands_of_50_pass_the_exam_and_44_do_not(wrong, passed):
    spoilt = set()

    def give_up_good_hands(course, view):
        fresh = view.phase is Phase.PLAY and len(view.hand.cards) == 2 and not view.hand.split
        if fresh and view.hand.total < 14 and len(spoilt) < wrong:
            spoilt.add(view.round)
            return Move.SURRENDER
        return by_the_chart(course, view)

    course = course_at()
    verdict = take(course, EXAM, give_up_good_hands).paragraphs[0]
    assert f"{50 - wrong} of 50" in verdict
    assert verdict.startswith("Passed") is passed
    assert course_status(course.school, VEGAS)[1] is passed


def test_progress_is_each_player_s_own_and_survives_a_damaged_note():
    database = Database()
    ann = course_at(database=database, name="Ann")
    take(ann, ann.steps[0])
    assert course_status(ann.school, VEGAS) == SchoolStatus("lesson 2 of 10", False)
    assert course_status(School(database, Calculator(), "Bo"), VEGAS) == SchoolStatus(
        "lesson 1 of 10", False
    )
    ann.school.keep_note("course lessons", 7)
    assert course_status(ann.school, VEGAS) == SchoolStatus("lesson 1 of 10", False)


def test_the_plain_course_goes_on_where_it_stopped():
    flags = ("learn", "--table", "vegas", "--plain", "--pace", "instant", "--seed", 1)
    done = run(*flags, answers=["glossary", "h", "s", "h", "s", "h", "no"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Soft: A hand with an ace that counts 11" in done.stdout
    assert "Done: 3 of 4 hands right" in done.stdout
    assert "Lesson 2 of 10: Soft and hard\nA hand is soft" in run(*flags).stdout
    assert "choose 1 to 10, or 11 for the exam" in run(*flags, "--lesson", 12).stderr


def test_the_chart_in_words_fits_a_page():
    lines = run("chart", "--table", "vegas", "--words").stdout.splitlines()
    assert "21. Stand on hard 13 to 16 against 2 to 6; otherwise hit." in lines
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80
    assert "choose one" in run("chart", "--words", "--json").stderr


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def typed(course, lesson, answers, source=Keyboard):
    """What `--plain` prints, and where it leads on to."""
    printed, chosen = io.StringIO(), []
    lines = Lines(source("".join(f"{answer}\n" for answer in answers)), printed)
    take_course(lines, course, lesson, 0, chosen.append)
    return printed.getvalue(), chosen


@pytest.mark.parametrize("table", ["vegas", "europe", "spanish21", "freebet"])
def test_no_move_is_offered_before_its_lesson(table):
    course, taught = course_at(table), {Move.HIT, Move.STAND}
    new = {
        "doubling": {Move.DOUBLE, *([Move.SURRENDER] if table == "spanish21" else [])},  # Rescue.
        "splitting": {Move.SPLIT},
        "surrender": {Move.SURRENDER, Answer.YES, Answer.NO},
    }
    for lesson in course.steps[: course.steps.index(lessons.SURRENDER) + 1]:
        taught |= new.get(lesson.key, set())
        offered = set()
        with closing(LessonTable(course, lesson, 0, animated=False)) as sitting:
            for view in questions(sitting):
                offered.update(legal_actions(view))
                sitting.answer(by_the_chart(course, view))
        assert offered <= taught
        assert offered & new.get(lesson.key, {Move.HIT})


def test_the_first_lesson_uses_no_word_of_a_later_one():
    course = course_at()
    printed, _ = typed(course, course.steps[0], ["rules", "d", "s", "h", "s", "h"])
    lesson = printed.partition("Lesson 1 of 10")[2].partition("Lesson 2 of 10")[0]
    assert not re.findall("(?i)double|split|surrender|insur|soft|hole|peek", lesson)
    assert "A later lesson teaches that move." in lesson
    assert "Example: the Ace of Spades and the King of Hearts (21, a blackjack)." in lesson
    assert "pays 3:2 here: a bet of $10 wins $15." in lesson
    assert "wins $15" in lesson.partition("Hand 4 of 4")[2]


@pytest.mark.parametrize("table", ["vegas", "spanish21", "freebet"])
def test_no_page_uses_a_word_before_its_lesson(table):
    course = course_at(table)
    firsts = {
        "soft|hard": course.steps[1],
        "upcard|hole card": lessons.DEALER_PLAY,
        "doubl|rescue": lessons.DOUBLING,
        "split": lessons.SPLITTING,
        "surrender|insur": lessons.SURRENDER,
    }
    for words, first in firsts.items():
        for page in map(course.page, course.steps[: course.steps.index(first)]):
            shown = [*page.paragraphs, *page.rules, *(each.caption for each in page.examples)]
            assert not re.findall(f"(?i){words}", " ".join(shown)), page.heading


def test_a_strip_shows_its_lesson_s_rows_with_the_moves_taught_so_far():
    course = course_at()

    def strip(lesson):
        return {r.hands: "".join(m[0] for m in r.moves) for r in course.page(lesson).strip}

    assert strip(lessons.HITTING) == {
        "hard 5-11": "hhhhhhhhhh",
        "hard 12": "hhssshhhhh",
        "hard 13-16": "ssssshhhhh",
        "hard 17": "ssssssssss",
    }
    assert strip(lessons.DOUBLING) == {
        "hard 9": "hddddhhhhh",
        "hard 10": "ddddddddhh",
        "hard 11": "dddddddddd",
    }
    (row,) = (row for row in course.page(lessons.SURRENDER).strip if row.hands == "hard 16")
    cells = (ChartCell(ChartRow(RowKind.HARD, 16), up) for up in UPCARDS)
    assert row.moves == tuple(course.chart.moves_at(cell)[0] for cell in cells)


def leave_the_exam(database, answers):
    course = course_at(database=database)
    with closing(LessonTable(course, EXAM, 0, animated=False)) as sitting:
        asked = questions(sitting)
        for _ in range(answers):
            sitting.answer(never_draw(course, next(asked)))
        return next(asked)


def test_an_exam_that_was_left_goes_on_with_its_cards_and_its_mistakes():
    database = Database()
    view = leave_the_exam(database, 20)
    course = course_at(database=database, seed=None)
    assert course.next_lesson is EXAM
    assert course_status(course.school, VEGAS).words == f"exam, at hand {view.round} of 50"
    with closing(LessonTable(course, EXAM, 0, animated=False)) as sitting:
        assert sitting.viewer.view == view
    assert take(course, EXAM, never_draw) == take(course_at(), EXAM, never_draw)
    assert not unfinished.load(course.school, VEGAS)


@pytest.mark.parametrize(
    "damage", [{"answers": ["yes", "split"] * 3}, {"deals": 7}, {"seed": "x"}, {"misses": [{}]}]
)
def test_a_damaged_attempt_starts_afresh(damage):
    database = Database()
    leave_the_exam(database, 3)
    school, key = School(database, Calculator()), unfinished._key(VEGAS)
    school.keep_note(key, {"exam": school.note(key)["exam"] | damage})
    with closing(LessonTable(course_at(database=database, seed=None), EXAM, 0, False)) as sitting:
        assert sitting.place == "Hand 1 of 50"


@pytest.mark.parametrize(
    ("source", "answers", "goes_on"),
    [(Keyboard, [""], True), (Keyboard, ["no"], False), (io.StringIO, [], False)],
)
def test_plain_goes_on_halfway_at_a_keyboard_but_not_for_a_script(source, answers, goes_on):
    database = Database()
    typed(course_at(database=database), None, ["s", "h"])
    printed, _ = typed(course_at(database=database, seed=None), None, answers, source)
    assert ("Hand 1 of 4" in printed) is not goes_on
    assert ("has Two of Spades, Five of Hearts, King of Diamonds (17)" in printed) is goes_on


@pytest.mark.parametrize("way_on", AfterExam)
def test_a_passed_exam_leads_on(way_on):
    answers = []

    def noted(course, view):
        answers.append(by_the_chart(course, view))
        return answers[-1]

    take(course_at(), EXAM, noted)
    printed, chosen = typed(course_at(), EXAM, [*answers, "what", way_on.name])
    assert "Congratulations! Player 1 knows how to play Vegas." in printed
    assert chosen == [way_on]
