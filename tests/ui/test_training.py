from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import CellProgress, save_progress
from tests.ui.support import (
    drill_app,
    make_app,
    one_drill,
    press,
    press_and_rest,
    wait_for,
)


def drill_with(missed):
    database = Database()
    save_progress(database, TABLES["casino"], {missed: CellProgress()})
    return drill_app(database=database)


async def test_a_drill_grades_one_key_and_explains_a_miss():
    async with drill_with("pair 10 against 10").run_test() as pilot:
        await wait_for(pilot, "(20) against the")
        assert "0 of 0 right" in await press(pilot, "x y enter")
        text = await press_and_rest(pilot, "p")
        assert "No: stand on pair 10 against 10." in text
        assert "Remember: " in text
        assert "Splitting breaks up your 20" in text
        assert "busts 92%" not in text
        assert "0 of 1 right" in await press(pilot, "s")
        assert "hand 2 of 20" in await press(pilot, "enter")
        assert "0 known, 1 shaky" in await press(pilot, "g")


async def test_the_drill_s_insurance_takes_y_or_n():
    async with drill_with("insurance").run_test() as pilot:
        await wait_for(pilot, "Insure your")
        assert "press y or n" in await press(pilot, "h")
        assert "Right: decline insurance." in await press_and_rest(pilot, "n")


async def test_index_plays_show_the_count_and_a_miss_the_index(tmp_path):
    (tmp_path / "plays.csv").write_text("hand,up,move,below,index\nhard 12,3,stand,hit,2")
    school = School(Database(), Calculator())
    app = one_drill(school, named("vegas"), "indices", plays=str(tmp_path / "plays.csv"))
    async with app.run_test() as pilot:
        await wait_for(pilot, "True count")
        assert "Remember: Stand at +2 or more, else hit." in await press_and_rest(pilot, "d")
        assert "else hit (shaky)" in await press(pilot, "g")


async def test_k_shows_the_count_and_the_quiz_hides_it():
    async with make_app("vegas", "KS 9H QD 9C", quiz=1).run_test() as pilot:
        assert "Your edge -0.53%" in await press_and_rest(pilot, "k")
        text = await press(pilot, "enter")
        assert ("Running count -2" in text, "Your edge" in text) == (True, False)
        assert "Running count" not in await press(pilot, "s")
        assert "The count stays hidden" in await press(pilot, "k")
        assert "'1e2' is not a count" in await press(pilot, "1 e 2 enter")
        text = await press(pilot, "down down enter")
        assert "Right: the running count is -2." in text
        assert "Running count -2" in text
        assert "Running count" not in await press(pilot, "k")


async def test_the_form_seats_five_at_most_and_computers_play_by_themselves():
    app = make_app(players=None)
    async with app.run_test() as pilot:
        await press(pilot, "3 down down right right right enter enter enter s s")
        await wait_for(pilot, "Play again?")
        assert [seat.computer for seat in app.viewer.view.seats] == [False] * 2 + [True] * 3
