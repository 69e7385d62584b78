"""This module runs the course line by line."""

from contextlib import closing, suppress
from functools import partial

from blackjack_tui.engine import Action, Answer, Kind, Phase, View, legal_actions
from blackjack_tui.plain.answers import prompt, read_move
from blackjack_tui.plain.help import rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, read_yes_or_no
from blackjack_tui.school.course.lessons import Lesson
from blackjack_tui.school.course.progress import course_status
from blackjack_tui.school.course.syllabus import Course, LessonPage
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.table.updates import EventUpdate, Pause
from blackjack_tui.text.story import narrate

_HELP = "Answer with a move or its key. At any question: lesson, lessons, glossary, rules, quit."


def take_course(lines: Lines, course: Course, first: Lesson | None, pace: float) -> None:
    lines.say(f"The course, {course.table.title}, for {course.player}.", *_contents(course), _HELP)
    lesson = first or course.next_lesson
    with suppress(Leave, KeyboardInterrupt):
        while True:
            commands: Commands = {
                "lesson": partial(_page_lines, course.page(lesson)),
                "lessons": partial(_contents, course),
                "rules": partial(rule_lines, course.table.rules),
                "help": lambda: [_HELP],
            }
            lines.say("", *commands["lesson"]())
            with closing(LessonTable(course, lesson, pace, animated=False)) as table:
                _play(lines, table, commands)
                lines.say("", *_page_lines(table.finish()))
            if not (following := course.after(lesson)):
                break
            lesson = following
            if not lines.ask(f"{course.heading(lesson)}. Go on? (yes or no)", _goes_on, commands):
                break
    lines.say("", f"The course: {course_status(course.school, course.table.rules).words}.")


def _contents(course: Course) -> list[str]:
    marks = ((lesson.title, course.progress.mark(lesson)) for lesson in course.steps)
    return [
        f"{number}. {title}{f' ({mark})' if mark else ''}"
        for number, (title, mark) in enumerate(marks, 1)
    ]


def _page_lines(page: LessonPage) -> list[str]:
    return [page.heading, *page.paragraphs, *(f"- {rule}" for rule in page.rules)]


def _goes_on(text: str) -> bool:
    return not text or read_yes_or_no(text)


def _play(lines: Lines, table: LessonTable, commands: Commands) -> None:
    viewer, announced = table.viewer, ""
    while True:
        update = viewer.next()
        if table.place != announced:
            announced = table.place
            lines.say("", f"{table.place}. {table.remark}".strip())
        if isinstance(update, EventUpdate) and update.event.kind is not Kind.NEW_ROUND:
            lines.say(*(line.text for line in narrate(update.event, update.view)))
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
