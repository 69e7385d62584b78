"""A player changes the chart on its screen, and sees what that costs."""

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.spellings import read_cell
from blackjack_tui.engine import Move
from blackjack_tui.school.own_chart import keep_chart, kept_chart
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.ui.school.own_chart import OwnChartScreen
from tests.coach.own_charts import CAUTIOUS, VEGAS
from tests.ui.support import OneScreen, click, make_app, press_and_rest, unguarded, wait_for


def editor(chart):
    school = School(Database(), Calculator())
    keep_chart(school, VEGAS, chart)
    return unguarded(OneScreen(lambda: OwnChartScreen(school, named("vegas"))))


async def test_from_a_hand_to_its_cell_its_cost_and_its_drill():
    database = Database()
    app = make_app("vegas", "6S KH 5D QC", names=("Ann",), database=database)
    async with app.run_test() as pilot:
        await press_and_rest(pilot, "enter")
        text = await press_and_rest(pilot, "g e")
        assert "Hard 11 against 10" in text
        assert "House edge 0.530%" in text
        assert "You cannot split hard 11" in await press_and_rest(pilot, "p")
        assert "House edge 0.612%  ▲ 0.082%" in await press_and_rest(pilot, "h")
        assert "▲ 0.003%" in await press_and_rest(pilot, "right h")
        assert "1  Double 11 against a 10 or an ace." in await press_and_rest(pilot, "c")
        assert "1 wrong cell" in await press_and_rest(pilot, "escape u")
        await press_and_rest(pilot, "w")
        await wait_for(pilot, "hand 1 of")
        assert "No: double on hard 11 against 10." in await press_and_rest(pilot, "h")
    kept = kept_chart(School(database, Calculator(), "Ann"), VEGAS)
    assert [kept.moves_at(read_cell("11", up))[0] for up in ("10", "a")] == [Move.HIT, Move.DOUBLE]


async def test_only_the_keys_of_the_table_s_moves_are_offered():
    school = School(Database(), Calculator())
    async with OneScreen(lambda: OwnChartScreen(school, named("classic"))).run_test() as pilot:
        await wait_for(pilot, "· h s change the cell")


async def test_a_new_start_can_be_undone():
    async with editor(CAUTIOUS).run_test() as pilot:
        await wait_for(pilot, "House edge 1.105%")
        assert "no move at this table" in await press_and_rest(pilot, "n m")
        assert "House edge 5.894%" in await press_and_rest(pilot, "n d")
        assert "no wrong cell" in await press_and_rest(pilot, "n b")
        assert "House edge 1.105%" in await press_and_rest(pilot, "u u")


async def test_a_row_that_the_book_leaves_out_can_be_mended():
    rash = CAUTIOUS.changed({read_cell("19", "2"): (Move.SURRENDER, Move.STAND)})
    async with editor(rash).run_test() as pilot:
        assert "Hard 19 against 2" in await click(pilot, "×Rs")
        text = await press_and_rest(pilot, "s")
        assert "hard 19 ▸S" in text
        assert "House edge 1.105%" in text


def test_the_picture(snap_compare):
    async def priced(pilot):
        await wait_for(pilot, "wins back")

    assert snap_compare(editor(CAUTIOUS), terminal_size=(120, 40), run_before=priced)


async def test_the_short_chart_is_one_key_from_the_chart():
    async with make_app("vegas").run_test() as pilot:
        await press_and_rest(pilot, "")
        assert "Stopping after 5 costs $4.95 an hour" in await press_and_rest(pilot, "g s")
        assert "Stopping after 20" in await press_and_rest(pilot, "pagedown")
