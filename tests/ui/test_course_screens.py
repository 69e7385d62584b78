import re
from contextlib import closing

import pytest

from blackjack_tui.school.course.lessons import EXAM
from blackjack_tui.school.course.table import LessonTable
from blackjack_tui.store.database import Database
from tests.school.test_course import by_the_chart, course_at, questions
from tests.ui.support import course_app, home_app, make_app, press, press_and_rest, wait_for


async def step(pilot, keys, text):
    await press(pilot, keys)
    return await wait_for(pilot, text)


async def test_a_lesson_is_read_played_and_kept():
    async with course_app().run_test() as pilot:
        await wait_for(pilot, "lesson 1 of 10")
        await step(pilot, "enter", "You play against the dealer")
        await step(pilot, "enter", "The move here: stand.")
        await step(pilot, "h", "Not that one. Hitting busts 9")
        await step(pilot, "l", "You play against the dealer")
        await step(pilot, "enter", "The move here")
        await step(pilot, "?", "The chips are for practice")
        await step(pilot, "? s", "wins $10 with 20")
        await step(pilot, "enter h s enter h enter", "Finish")
        await step(pilot, "enter", "Done: 3 of 4 hands right")
        await step(pilot, "enter", "A hand is soft")
        await step(pilot, "enter", "Hand 1 of 3")
        assert "done" in await step(pilot, "escape", "lesson 2 of 10")


@pytest.mark.parametrize(
    ("at_table", "keys"),
    [(True, keys) for keys in ("", "t", "g", "m", "q")] + [(False, k) for k in ("", "r", "p", "d")],
)
async def test_every_screen_has_help_and_a_glossary(at_table, keys):
    async with (make_app("vegas") if at_table else home_app()).run_test() as pilot:
        await pilot.pause(0.2)
        await press(pilot, keys)
        await pilot.pause(0.2)
        place = pilot.app.screen
        await step(pilot, "?", "g Glossary")
        await step(pilot, "g", "To go over 21, which loses")
        await press(pilot, "escape ?")
        assert pilot.app.screen is place


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_first_hand_shows_only_what_has_been_taught(size):
    async with course_app().run_test(size=size) as pilot:
        await wait_for(pilot, "lesson 1 of 10")
        assert "21, a blackjack" in await step(pilot, "enter", "♠")
        felt = await step(pilot, "enter", "The move here")
        assert "Hit" in felt
        assert "is dealt" not in felt
        shown = felt + await step(pilot, "?", "Glossary")
        assert not re.findall("(?i)double|split|surrender|insur|soft", shown)


async def test_a_lesson_that_is_left_goes_on_or_starts_again():
    async with course_app().run_test() as pilot:
        await wait_for(pilot, "lesson 1 of 10")
        await step(pilot, "enter", "Deal")
        await step(pilot, "enter", "The move here")
        await step(pilot, "s", "Next hand")
        await step(pilot, "enter", "The move here: hit")
        await step(pilot, "escape", "at hand 2 of 4")
        await step(pilot, "enter", "Go on at hand 2 of 4")
        assert "Hand 2 of 4" in await step(pilot, "enter", "The move here: hit")
        await step(pilot, "escape", "at hand 2 of 4")
        await step(pilot, "enter", "Start again")
        await step(pilot, "a", "Hand 1 of 4")


async def test_enter_turns_to_the_rest_of_a_long_page_before_it_deals():
    async with course_app().run_test() as pilot:
        await wait_for(pilot, "lesson 1 of 10")
        assert "Never split" not in await step(pilot, "down " * 5 + "enter", "Read on")
        assert "Never split" in await step(pilot, "enter", "Deal")


def at_the_end_of_a_perfect_exam(database):
    course = course_at(database=database)
    with closing(LessonTable(course, EXAM, 0, animated=False)) as sitting:
        for view in questions(sitting):
            sitting.answer(by_the_chart(course, view))


@pytest.mark.parametrize(
    ("key", "there"), [("enter", "Your bet"), ("r", "each begins with a perk")]
)
async def test_a_passed_exam_is_celebrated_and_leads_on(key, there):
    at_the_end_of_a_perfect_exam(database := Database())
    async with home_app(database).run_test() as pilot:
        await press_and_rest(pilot, "")
        await step(pilot, "l", "exam, at hand 50 of 50")
        await step(pilot, "enter", "Begin")
        await wait_for(pilot, "11  The exam")
        await press_and_rest(pilot, "")
        await step(pilot, "enter", "Go on at hand 50")
        await step(pilot, "enter", "Finish")
        assert "50 of 50" in await step(pilot, "enter", "Player 1 knows how to play Vegas")
        await step(pilot, key, there)


async def test_the_smallest_screen_holds_every_step_of_the_school():
    async with home_app().run_test(size=(80, 24)) as pilot:
        await press_and_rest(pilot, "")
        await step(pilot, "l", "Next · The course: lesson 1 of 10")
        unfolded = await step(pilot, "c", "True count")
        assert "1  The course" in unfolded
        assert "r  Tournament drill" in unfolded


async def test_the_school_folds_counting_away_until_it_is_wanted():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "")
        folded = await step(pilot, "l", "Next · The course: lesson 1 of 10")
        assert "nothing today" in folded
        assert "7 more steps" in folded
        assert "True count" not in folded
        await step(pilot, "down down enter", "True count")
        await press_and_rest(pilot, "escape")
        await step(pilot, "l", "True count")
        await step(pilot, "c", "7 more steps")
