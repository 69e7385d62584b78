from tests.table.support import SlowCalculator
from tests.ui.support import make_app, press, press_and_rest, wait_for

SIXTEEN_THEN_TWENTY = "10S KH 9H 6D QS 9C"


async def test_c_opens_the_coach_for_one_decision():
    async with make_app("vegas", SIXTEEN_THEN_TWENTY, 2).run_test() as pilot:
        assert "The coach speaks when" in await press(pilot, "c")
        assert "▸ Surrender" in await press_and_rest(pilot, "enter enter c")
        assert "▸" not in await press_and_rest(pilot, "r")


async def test_hints_never_show_the_answer_to_an_earlier_question():
    calculator = SlowCalculator()
    app = make_app("vegas", SIXTEEN_THEN_TWENTY, 2, coach="hints", calculator=calculator)
    async with app.run_test() as pilot:
        assert "The coach is counting" in await press(pilot, "enter enter r")
        calculator.finish(newest_first=True)
        assert "Your 20 wins" in await press(pilot, "")


async def test_a_review_outlasts_the_next_answer_and_goes_with_its_round():
    calculator = SlowCalculator()
    app = make_app("vegas", SIXTEEN_THEN_TWENTY, 2, coach="review", calculator=calculator)
    async with app.run_test() as pilot:
        await press(pilot, "enter enter s s")
        calculator.finish()
        assert (await wait_for(pilot, "surrender on hard 16 against 9")).count("Coach:") == 1
        assert "Coach:" not in await press(pilot, "y")
