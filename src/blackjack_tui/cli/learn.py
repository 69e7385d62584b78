"""`blackjack-tui learn`."""

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.plain.course import take_course
from blackjack_tui.school.course.syllabus import Course, step_numbered
from blackjack_tui.settings.setup import PACES


@click.command(epilog="Example: blackjack-tui learn --table vegas")
@flags.table_flags
@click.option(
    "--lesson",
    type=flags.Number(min=1),
    metavar="N",
    help="Start here, not where you stopped. The last is the exam.",
)
@flags.name_flag
@flags.pace_flag
@flags.seed_flag
@flags.no_save_flag
@flags.plain_flag
def learn(
    table: str | None,
    rules: tuple[str, ...],
    lesson: int | None,
    name: str | None,
    pace: str,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Learn to play, from the first card to an exam."""
    choice = flags.read_table(table, rules)
    first = step_numbered(choice.rules, lesson) if lesson else None
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        if table is not None:
            services.preferences.remember_table(choice)
        school = services.players.school(name)
        if on_screen:
            from blackjack_tui.ui.school.course import CourseScreen

            front_ends.run_screen(lambda: CourseScreen(school, choice, first, PACES[pace], seed))
        else:
            lines = front_ends.standard_lines()
            take_course(lines, Course(school, choice, seed), first, PACES[pace])
