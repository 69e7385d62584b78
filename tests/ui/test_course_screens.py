import pytest

from tests.ui.support import course_app, home_app, make_app, press, wait_for


async def step(pilot, keys, text):
    await press(pilot, keys)
    return await wait_for(pilot, text)


async def test_a_lesson_is_read_played_and_kept():
    async with course_app().run_test() as pilot:
        await wait_for(pilot, "lesson 1 of 10")
        await step(pilot, "enter", "You play against the dealer")
        await step(pilot, "enter", "The move here: stand.")
        await step(pilot, "h", "Not that one.")
        await step(pilot, "l", "You play against the dealer")
        await step(pilot, "l ?", "The chips are for practice")
        await step(pilot, "? s", "wins $10 with 20")
        await step(pilot, "enter h s enter h enter", "Finish")
        await step(pilot, "enter", "Done: 3 of 4 hands right")
        await step(pilot, "enter", "A hand is soft")
        await step(pilot, "enter", "Hand 1 of 3")
        assert "done" in await step(pilot, "escape y", "lesson 2 of 10")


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
