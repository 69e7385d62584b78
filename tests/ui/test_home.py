"""Home, the new game's form and the records."""

from contextlib import closing
from datetime import timedelta

import pytest

from blackjack_tui.app.preferences import keep_options, keep_setup, last_options, last_setup
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store import daily
from blackjack_tui.store.database import Database
from blackjack_tui.text.rules import TABLE_LINES
from tests.support import run
from tests.ui.support import home_app, make_app, press, press_and_rest, wait_for

WIN = "KS 9H QD 9C"


@pytest.fixture
def database():
    with closing(Database.open()) as database:
        yield database


async def test_it_remembers_names_table_and_coach_and_carries_the_chips(database):
    async with home_app(database, WIN).run_test() as pilot:
        await press(pilot, "n")
        await press(pilot, "right right o down A n n down down down right right enter")
        assert "Ann" in await press(pilot, "enter s q y")
        text = await press_and_rest(pilot, "enter")
        assert "Welcome back, Ann" in text
        assert "Vegas, round 1: Ann $510" in text
    app = home_app(database)
    async with app.run_test() as pilot:
        assert "sit down with $510" in await press_and_rest(pilot, "n o")
        assert "Ann, you have $510" in await press(pilot, "escape p")
        assert app.viewer.options.coach == "review"


@pytest.mark.parametrize(
    ("keys", "title", "players"),
    [("enter", "Classic", 1), ("3", "Classic", 3), ("down enter", "Vegas", 1)],
)
async def test_someone_new_is_dealt_in_with_no_question(keys, title, players):
    app = home_app()
    async with app.run_test() as pilot:
        assert "Circuit" not in await press(pilot, "")
        await press(pilot, keys)
        text = await wait_for(pilot, "Your bet")
        assert (app.viewer.title.name, len(app.viewer.view.seats)) == (title, players)
        told = ["Get nearer to 21" in text, "an ace and a king are just 21" in text]
        assert told == [title == "Classic"] * 2


async def test_someone_new_learns_at_a_casino_s_table():
    async with home_app().run_test() as pilot:
        await press(pilot, "down down enter")
        await wait_for(pilot, "You play against the dealer")
        await press(pilot, "escape")
        await wait_for(pilot, "The course · Vegas")


async def test_rows_open_into_further_rows_and_escape_comes_back():
    async with home_app().run_test() as pilot:
        assert "Daily shoe" in await press(pilot, "up enter")
        assert "▸ w  Ask the coach" in await press(pilot, "up up up")
        assert "Ask ·" in await press_and_rest(pilot, "enter")
        assert "Daily shoe" in await press_and_rest(pilot, "escape")
        assert "Quick game" in await press(pilot, "escape")


@pytest.mark.parametrize(("keys", "name"), [("A n n enter", "Ann"), ("escape", "Player 1")])
async def test_a_name_is_asked_once_and_only_with_a_round_to_keep(database, keys, name):
    async def leave_after(moves):
        await press(pilot, "enter")
        await wait_for(pilot, "Leave the table")
        await press_and_rest(pilot, f"{moves} q y")
        return await press_and_rest(pilot, "enter")

    async with home_app(database, WIN).run_test() as pilot:
        assert "your name" not in await leave_after("")
        asked = await leave_after("enter s")
        assert ("What is your name?" in asked, "Go without" in asked) == (True, True)
        assert f"round 1: {name} $" in await press_and_rest(pilot, keys)
        text = await leave_after("")
        assert (f"Welcome back, {name}" in text, "your name" in text) == (True, False)


async def test_every_table_is_listed_with_its_line_and_enter_deals_it():
    app = home_app()
    async with app.run_test() as pilot:
        text = await press_and_rest(pilot, "n")
        assert [line for line in TABLE_LINES.values() if line not in text] == []
        assert "Computers" in await press(pilot, "up up o")
        assert "Computers" not in await press(pilot, "t")
        assert "Friends · host" in await press_and_rest(pilot, "f")
        assert "Quick game" in await press_and_rest(pilot, "escape")
        await press_and_rest(pilot, "n")
        await press(pilot, "up up enter")
        await wait_for(pilot, "Your bet")
        assert app.viewer.title.name == "Tournament"


async def test_help_at_the_table_begins_with_the_aim_and_the_keys_that_work_now():
    async with make_app("vegas", "2S 9H 3D 9C 4S").run_test() as pilot:
        lines = (await press(pilot, "enter h ?")).splitlines()
        assert "Get nearer to 21" in lines[2]
        assert " ".join(lines[5].strip("│").split()) == "Keys now h Hit · s Stand"


async def test_leaving_a_table_that_flags_opened_shows_the_standings_and_then_quits():
    app = make_app()
    async with app.run_test() as pilot:
        await press(pilot, "q y")
        await wait_for(pilot, "Standings")
        await pilot.press("q")
        assert app._exit


async def test_the_drill_s_table_is_remembered(database):
    run("drill", "--table", "vegas", answers=["quit"])
    async with home_app(database).run_test() as pilot:
        assert "Strategy drill · Vegas" in await press_and_rest(pilot, "d")
        assert "Quick game" in await press_and_rest(pilot, "escape")
        await press_and_rest(pilot, "l")
        await press_and_rest(pilot, "right escape")
        assert "Counting drill · Europe" in await press_and_rest(pilot, "k")


async def test_the_form_takes_names_and_refuses_bad_ones():
    app = make_app(players=None)
    async with app.run_test() as pilot:
        text = await press(pilot, "2 down")
        assert ("▸ Names" in text, "Leave" in text) == (True, False)
        assert "Two seats are called" in await press(pilot, "q tab Q enter")
        await press(pilot, "[ / ] enter")
        assert [seat.name for seat in app.viewer.view.seats] == ["q", "Q[/]"]


async def test_a_table_from_flags_is_dealt_as_described():
    async with make_app("vegas", players=None, rules=["decks=2"]).run_test() as pilot:
        assert "Vegas (changed) · 2 decks" in await press(pilot, "down down down up up up enter")


async def test_changed_rules_come_back_to_the_form_with_their_edge(tmp_path):
    async with home_app(shelf=SavedTables(tmp_path)).run_test() as pilot:
        assert "house edge 4.25%" in await press_and_rest(pilot, "n")
        await press_and_rest(pilot, "r")
        await press_and_rest(pilot, "down down right enter")
        assert "4.25%" not in await wait_for(pilot, "Classic (changed)")


async def test_a_busy_game_is_refused_without_closing_the_list(database):
    first = home_app(database)
    async with first.run_test() as pilot, home_app(Database.open()).run_test() as other:
        await press(pilot, "enter")
        await press_and_rest(other, "s")
        text = await press(other, "enter")
        assert ("open in another terminal" in text, "Delete" in text) == (True, True)


async def test_players_are_renamed_and_deleted(database):
    run("--players", 1, "--name", "Ann", answers=["10", "s"])
    async with home_app(database).run_test() as pilot:
        await press_and_rest(pilot, "s")
        assert "1 game" in await press_and_rest(pilot, "p")
        await press(pilot, "r")
        assert "Zo" in await press_and_rest(pilot, "Z o enter")
        assert "Nobody has played" in await press_and_rest(pilot, "x y")


async def test_four_colours_tell_the_suits_apart():
    def colours(app):
        strips = app.screen._compositor.render_strips()
        return {
            style.bgcolor for strip in strips for text, style, _ in strip if set(text) & set("♠♣♥♦")
        }

    for four in (False, True):
        async with make_app(cards="2S 2H 3D 4C 5H", four_colours=four).run_test() as pilot:
            await press(pilot, "enter h")
            assert len(colours(pilot.app)) == (4 if four else 2)


async def test_the_school_shows_what_is_due_and_seats_a_counter(database):
    run("drill", "--table", "vegas", "--hands", 3, "--seed", 2, answers=["r", "no"] * 6)
    due = next(line for line in run("school").stdout.splitlines() if "Strategy drill" in line)
    due = due.partition(": ")[2].partition(" (")[0]
    assert due.endswith(" due")
    app = home_app(database)
    async with app.run_test() as pilot:
        await press(pilot, "e")
        await wait_for(pilot, due)
        assert f"· {due}" in await press_and_rest(pilot, "l")
        await press_and_rest(pilot, "left left")
        assert "shuffles every round" in await press(pilot, "9")
        await press_and_rest(pilot, "right")
        await press_and_rest(pilot, "9")
        assert str(app.viewer.options.counter.ramp) == "2:10,3:20,4:30,5:40"


async def test_a_mistake_at_the_table_is_due_at_once(database):
    flags = ("--table", "vegas", "--players", 1, "--name", "Ann", "--seed", 1, "--pace", "instant")
    run(*flags, answers=["10", "stand"])
    async with home_app(database).run_test() as pilot:
        assert "1 mistake to review" in await wait_for(pilot, "1 hand due")


async def test_home_left_open_past_midnight_shows_the_new_day(database, monkeypatch):
    monkeypatch.setattr("blackjack_tui.ui.setup_screen._DATE_CHECK_SECONDS", 0.02)
    today = daily.today()
    monkeypatch.setattr(
        daily, "standing", lambda _db, _name, day: daily.DailyStanding(streak=70 + (day > today))
    )
    async with home_app(database).run_test() as pilot:
        assert "70" in await press_and_rest(pilot, "e")
        monkeypatch.setattr(daily, "today", lambda: today + timedelta(1))
        assert "70" not in await wait_for(pilot, "71")


async def test_counting_at_the_school_s_table_leaves_home_s_choices_alone(database):
    with database.writing() as connection:
        keep_setup(connection, Setup(named("vegas"), 2, ("Ann", "Bo"), computers=2))
        keep_options(connection, Options(coach="hints"))
    before = last_setup(database), last_options(database)
    app = home_app(database)
    async with app.run_test() as pilot:
        await press_and_rest(pilot, "l")
        await app.screen.action_go("counter")
        await wait_for(pilot, "Your bet")
    assert (last_setup(database), last_options(database)) == before


async def test_the_tabs_of_the_statistics_show_whole_names():
    names = [f"Friend number {n}" for n in range(1, 6)]
    async with make_app(players=5, names=tuple(names)).run_test() as pilot:
        await press_and_rest(pilot, "t")
        for name in names:
            assert name in (await press(pilot, "")).splitlines()[0]
            await press(pilot, "right")


async def test_a_beginner_is_shown_few_keys_and_the_others_as_the_rounds_go_by():
    database, cards = Database(), " / ".join(["KS 9H QD 9C"] * 3)
    async with home_app(database, cards).run_test() as pilot:
        first = await press(pilot, "v")
        assert "↑ add" in first
        assert not any(words in first for words in ("halve", "Max", "Buy chips", "Coach", "Count"))
        assert "/ halves" in await press(pilot, "?")
        assert "$20" in await press(pilot, "? x")  # A key works before it is listed.
        assert "c Coach" in await press(pilot, "enter s y")
        third = await press(pilot, "enter s y")
        assert "halve" in third
        assert "Count" not in third
        await press(pilot, "q y")
    async with home_app(database).run_test() as pilot:
        assert "halve" in await press(pilot, "v")
