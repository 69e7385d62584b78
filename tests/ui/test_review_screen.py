"""The summary that ends a game, and the review that opens from it."""

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.engine import TABLES
from blackjack_tui.school.course.lessons import EXAM
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import CellProgress, load_progress, save_progress
from blackjack_tui.ui.school.course import CourseScreen
from blackjack_tui.ui.window import OneScreen
from tests.ui.support import (
    REVIEW_CARDS,
    REVIEW_KEYS,
    make_app,
    press,
    press_and_rest,
    unguarded,
    wait_for,
)

ELEVEN = "hard 11 against 6"


async def test_the_summary_leads_to_the_mistakes_costliest_first():
    async with make_app("vegas", REVIEW_CARDS).run_test() as pilot:
        summary = await press_and_rest(pilot, f"{REVIEW_KEYS} n")
        for words in ("50% of 4 decisions", "2 mistakes cost $", "No rank under 20", "games in 10"):
            assert words in summary
        await press(pilot, "v")
        first = await wait_for(pilot, "mistake 1 of 2")
        assert "Hard 11 against a 6: standing cost $" in first
        assert "Dealer shows 6" in first
        assert "Hard 15 against a 7: standing cost $" in await press(pilot, "m")
        assert "Hard 12 against a 7: hitting was right." in await press(pilot, "left")
        assert "This is the first round." in await press(pilot, "up")
        assert "The round's net was -$10, leaving $490." in await press(pilot, "right right")
        assert "round 2 of 3" in await press(pilot, "right")
        assert "round 3 of 3" in await press(pilot, "end")
        assert "Standings" in await press(pilot, "escape")


async def test_trying_again_hides_the_answer_and_a_second_miss_comes_due():
    database, rules = Database(), TABLES["vegas"]
    async with make_app("vegas", REVIEW_CARDS, database=database).run_test() as pilot:
        await press_and_rest(pilot, f"{REVIEW_KEYS} n")
        save_progress(database, rules, {ELEVEN: CellProgress(level=3, due=50)})
        await press(pilot, "t")
        asked = await wait_for(pilot, "what would you do now?")
        assert "best" not in asked
        assert "Choose one of the buttons" in await press(pilot, "p")
        assert "doubling was right" in await press(pilot, "d")
        assert load_progress(database, rules)[ELEVEN].due == 50
        assert "Wrong twice" in await press(pilot, "t h")
        assert load_progress(database, rules)[ELEVEN][:2] == (0, 0)
        assert "Hard 15 against a 7: what would you do now?" in await press(pilot, "m")
        assert "standing cost" in await press(pilot, "escape")


async def test_the_statistics_open_the_round_that_is_picked():
    async with make_app("vegas", REVIEW_CARDS).run_test() as pilot:
        await press_and_rest(pilot, f"{REVIEW_KEYS} t")
        await press(pilot, "down enter")
        assert "standing was right" in await wait_for(pilot, "round 2 of 3")


async def test_a_game_without_a_round_has_nothing_to_review():
    async with make_app("vegas").run_test() as pilot:
        await press_and_rest(pilot, "t v")
        await wait_for(pilot, "Player 1 has played no round yet.")
        assert "Statistics" in await press(pilot, "m t right escape")


async def test_the_summary_of_a_game_without_a_round_offers_no_review():
    async with make_app("vegas").run_test() as pilot:
        await press_and_rest(pilot, "q y")
        assert "Review" not in await wait_for(pilot, "No decisions yet")


async def test_one_key_plays_again_with_the_same_seats():
    async with make_app("vegas", REVIEW_CARDS, names=("Ann",), computers=1).run_test() as pilot:
        first = pilot.app.viewer
        assert "Play again" in await press_and_rest(pilot, "enter s n")
        await press_and_rest(pilot, "a")
        second = pilot.app.viewer
        assert (second.game, second.title.name) == (first.game + 1, "Vegas")
        assert [seat.name for seat in second.view.seats] == ["Ann", "Computer 1"]


async def test_a_game_that_flags_started_without_carry_is_played_again_with_new_chips():
    async with make_app("vegas", REVIEW_CARDS).run_test() as pilot:
        assert "$490" in await press_and_rest(pilot, "enter s n")
        await press_and_rest(pilot, "a")
        assert pilot.app.viewer.view.seats[0].balance == 500_00


async def test_leaving_a_game_that_flags_started_shows_the_summary():
    async with make_app("vegas", REVIEW_CARDS).run_test() as pilot:
        summary = await press_and_rest(pilot, f"{REVIEW_KEYS} q y")
        assert "2 mistakes cost $" in summary
        assert "Review" in summary
        await pilot.press("enter")
        assert pilot.app.return_code == 0
    *_, thanks, standing = pilot.app.last_words()
    assert (thanks, standing[:11]) == ("Thank you for playing.", "1. Player 1")


async def test_q_in_the_review_of_an_ended_game_does_not_ask_about_the_table():
    async with make_app("vegas", REVIEW_CARDS).run_test() as pilot:
        await press_and_rest(pilot, f"{REVIEW_KEYS} n")
        await press(pilot, "v")
        await wait_for(pilot, "mistake 1 of 2")
        await pilot.press("q")
        await pilot.pause()
        assert pilot.app.return_code == 0


async def test_a_counter_sees_the_count_and_the_bet():
    plan = Plan(ramp=read_ramp("-1:50", TABLES["vegas"]))
    async with make_app("vegas", REVIEW_CARDS, counter=plan).run_test() as pilot:
        await press_and_rest(pilot, "1 0 enter s t")
        await press(pilot, "enter")
        shown = await wait_for(pilot, "Running count")
        assert "Your ramp bets $50 at a count of 0, and" in shown
        assert "standing cost" in await press(pilot, "right")


async def test_the_exam_s_hands_can_be_reviewed():
    school, table = School(Database(), Calculator()), choose_table("vegas")[0]
    app = unguarded(OneScreen(lambda: CourseScreen(school, table, EXAM, pace=0, seed=1)))
    async with app.run_test() as pilot:
        await wait_for(pilot, "Deal")
        await press(pilot, "enter")
        shown = await wait_for(pilot, "Hand 1 of")
        while "Finish" not in shown:
            shown = await press(pilot, "enter" if "Next hand" in shown else "n s")
        await press(pilot, "enter")
        await wait_for(pilot, "Review the hands")
        await press(pilot, "v")
        assert "on average" in await wait_for(pilot, "mistake 1 of")
