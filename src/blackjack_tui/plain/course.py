"""This module runs the course line by line."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from blackjack_tui.engine import Action, Answer, Kind, Phase, View, legal_actions
from blackjack_tui.plain.answers import prompt, read_move
from blackjack_tui.plain.lines import Commands, Leave, Lines, not_an_answer, read_yes_or_no
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.school.course.lessons import Lesson
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.course.syllabus import AfterExam, Course, LessonPage
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.table.updates import EventUpdate, Pause
from blackjack_tui.text.story import recap

_HELP = "Answer with a move or its key. At any question: lesson, lessons, glossary, rules, quit."
_PLAY_ON = "Play on, at this table or in the Circuit's tournaments? (table, circuit, or no)"
_WAYS_ON = {"table": AfterExam.TABLE, "circuit": AfterExam.CIRCUIT, "no": None, "": None}


def take_course(
    lines: Lines,
    course: Course,
    first: Lesson | None,
    pace: float,
    lead_on: Callable[[AfterExam], object],
) -> None:
    """`lead_on` is told where a player who has passed wants to go."""
    lines.say(f"The course, {course.table.title}, for {course.player}.", *_contents(course), _HELP)
    lesson = first or course.next_lesson
    with suppress(Leave, KeyboardInterrupt):
        while True:
            commands: Commands = {
                "lesson": partial(_page_lines, course.page(lesson)),
                "lessons": partial(_contents, course),
                "rules": partial(_rule_lines, course, lesson),
                "help": lambda: [_HELP],
            }
            lines.say("", *commands["lesson"]())
            _offer_a_new_start(lines, course, lesson, commands)
            with closing(LessonTable(course, lesson, pace, animated=False)) as table:
                _play(lines, table, commands)
                outcome = table.finish()
            lines.say("", *_page_lines(outcome))
            invited = outcome.passed and lines.at_keyboard
            if invited and (way_on := lines.ask(_PLAY_ON, _read_way_on, commands)):
                lead_on(way_on)
            if not (following := course.after(lesson)):
                break
            lesson = following
            if not lines.ask(f"{course.heading(lesson)}. Go on? (yes or no)", _goes_on, commands):
                break
    lines.say("", f"The course: {course_status(course.school, course.table.rules).words}.")


def _offer_a_new_start(lines: Lines, course: Course, lesson: Lesson, commands: Commands) -> None:
    """A script's answers are written for a lesson's first hand, so a pipe always starts there."""
    if attempt := course.progress.begun.get(lesson.key):
        question = f"You stopped at {attempt.place}. Go on from there? (yes, or no to start again)"
        if not (lines.at_keyboard and lines.ask(question, _goes_on, commands)):
            course.keep_attempt(lesson, None)


def _read_way_on(text: str) -> AfterExam | None:
    said = "table" if meaning(text) == "yes" else meaning(text)
    if said not in _WAYS_ON:
        raise not_an_answer(text, "table, circuit or no")
    return _WAYS_ON[said]


def _rule_lines(course: Course, lesson: Lesson) -> list[str]:
    return [f"{topic}: {text}" for topic, text in course.rule_topics(lesson)]


def _contents(course: Course) -> list[str]:
    marks = ((lesson.title, course.progress.mark(lesson)) for lesson in course.steps)
    return [
        f"{number}. {title}{f' ({mark})' if mark else ''}"
        for number, (title, mark) in enumerate(marks, 1)
    ]


def _page_lines(page: LessonPage) -> list[str]:
    """The rules say in words what the strip of the chart shows."""
    return [
        page.heading,
        *([f"Congratulations! {page.passed}."] if page.passed else []),
        *page.paragraphs,
        *(example.in_words() for example in page.examples),
        *(f"- {rule}" for rule in page.rules),
    ]


def _goes_on(text: str) -> bool:
    return not text or read_yes_or_no(text)


def _play(lines: Lines, table: LessonTable, commands: Commands) -> None:
    viewer, announced = table.viewer, ""
    if table.is_resumed:
        announced = table.place
        lines.say("", f"{table.place}. {table.remark}".strip(), *recap(viewer.view))
    while True:
        update = viewer.next()
        if table.place != announced:
            announced = table.place
            lines.say("", f"{table.place}. {table.remark}".strip())
        if isinstance(update, EventUpdate) and update.event.kind is not Kind.NEW_ROUND:
            lines.say(*(line.text for line in table.narrate(update)))
        elif isinstance(update, Pause):
            lines.wait(update.seconds)
        elif update:
            continue
        elif viewer.view.phase is not Phase.AGAIN:
            _ask(lines, table, commands)
        elif table.is_last:
            return
        else:
            table.deal_again()


def _ask(lines: Lines, table: LessonTable, commands: Commands) -> None:
    view = table.viewer.view
    if table.tip:
        lines.say(table.tip)
    _, words = lines.ask(prompt(view), lambda text: table.answer(_read(view, text)), commands)
    if words:
        lines.say(words)


def _read(view: View, text: str) -> Action:
    if view.phase is Phase.PLAY:
        return read_move(view.rules, legal_actions(view), text, view.hand)
    return Answer.YES if read_yes_or_no(text) else Answer.NO
