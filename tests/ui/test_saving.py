import time
from contextlib import closing

import pytest

from blackjack_tui.store import stats
from blackjack_tui.store.database import Database
from tests.ui.support import home_app, make_app, press, press_and_rest, wait_for

THREE_ROUNDS = "KS 9H QD 9C / 9S KH 7D 9C / 8S KH 8D 7C 3S KD 9H"
KEYS = "enter s enter s enter p d s"


@pytest.fixture
def database():
    with closing(Database.open()) as database:
        yield database


async def leave_after(database, keys, *game):
    app = make_app(*game, database=database)
    async with app.run_test() as pilot:
        text = await press(pilot, keys)
    app.viewer.leave()
    return text


async def test_enter_continues_in_mid_split(database):
    left = await leave_after(database, "enter p s", "vegas", "8S KH 8D 7C 3S KD")
    async with home_app(database).run_test() as pilot:
        assert "Vegas, round 1 in mid-hand: Player 1 $500" in await press(pilot, "")
        resumed = await press(pilot, "enter")
    assert resumed.splitlines()[:17] == left.splitlines()[:17]
    assert "(hand 2 of 2): Eight of Diamonds, King of Diamonds" in resumed


async def test_a_game_left_in_the_dealer_s_turn_goes_on_by_itself(database):
    app = make_app("classic", "KS 6H QD 5C 7S", database=database, pace=1000)
    async with app.run_test() as pilot:
        await press(pilot, "enter x s x")
    app.viewer.leave()
    async with home_app(database).run_test() as pilot:
        await press(pilot, "enter")
        assert "WON +$5" in await wait_for(pilot, "Play again?")


async def test_other_games_are_listed_and_deleted_after_a_confirmation(database):
    for table in ("vegas", "europe", "casino"):
        await leave_after(database, "", table)
    async with home_app(database).run_test() as pilot:
        assert "Casino" in await press(pilot, "s x n")
        assert "Casino" not in await press(pilot, "x y")
        await press(pilot, "down enter")
        assert "Vegas · 6 decks" in await wait_for(pilot, "Welcome back")


async def test_a_past_round_opens_to_its_cards_and_moves():
    async with make_app("vegas", THREE_ROUNDS).run_test() as pilot:
        await press(pilot, KEYS + " t")
        await wait_for(pilot, "21 won, 17 push")
        await press(pilot, "enter")
        assert "splitting was right" in await wait_for(pilot, "round 3 of 3")


async def test_an_unsaved_game_says_so_for_as_long_as_it_lasts(home):
    home.write_text("a file is in the way")
    async with make_app(cards=THREE_ROUNDS, database=Database.open()).run_test() as pilot:
        for keys in ("", "enter", "s enter"):
            assert "not being saved" in await press(pilot, keys)


async def test_the_plot_is_the_same_when_the_disk_is_slow(monkeypatch):
    async def plotted():
        async with make_app("vegas").run_test() as pilot:
            await press_and_rest(pilot, "enter s " * 3 + "t")
            await wait_for(pilot, "round 3")
            return await press_and_rest(pilot, "")

    def slowly(*args, read=stats.net_over_time):
        time.sleep(0.3)
        return read(*args)

    prompt = await plotted()
    monkeypatch.setattr(stats, "net_over_time", slowly)
    assert await plotted() == prompt


async def test_the_plot_follows_a_resize():
    async def plotted(size):
        async with make_app("vegas").run_test(size=size) as pilot:
            await press_and_rest(pilot, "enter s " * 3 + "t")
            await wait_for(pilot, "round 3")
            await pilot.resize_terminal(120, 40)
            await pilot.pause(0.2)
            return await press_and_rest(pilot, "")

    assert await plotted((80, 24)) == await plotted((120, 40))
