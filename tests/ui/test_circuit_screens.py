from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Phase
from blackjack_tui.store.database import Database
from blackjack_tui.table import pacing
from tests.ui.support import home_app, make_app, press, screen_text, wait_for


async def test_a_run_leads_from_home_through_a_stop_to_its_ending(monkeypatch):
    monkeypatch.setattr(pacing, "LEAST_RESULT", 600)
    database = Database()
    Services(database, Calculator()).circuit.open(None, seed=7)
    app = home_app(database)
    async with app.run_test() as pilot:
        await press(pilot, "e")
        await wait_for(pilot, "on the road to Las Vegas")
        await press(pilot, "r")
        shown = await wait_for(pilot, "hard 16 v 9 to A")
        assert "8 changes from the usual chart" in shown
        assert ("Pick a table" in shown, "Sit down" in shown) == (True, False)
        assert "Pick a table first" in await press(pilot, "enter")
        assert "You have $1,100" in await press(pilot, "1")
        assert "costs 10 comps, and you have 0" in await press(pilot, "2")
        await press(pilot, "z left enter")
        await wait_for(pilot, "Wells, Pitch · ★ 10 comps")
        assert "comps buy hints and the chart" in await press(pilot, "g")
        await press(pilot, "q y")
        await wait_for(pilot, "stop 1 of 6")
        await press(pilot, "r")
        await wait_for(pilot, "Round 1 of 8 · best two go on")
        keys, viewer = {Phase.PLAY: "s", Phase.INSURANCE: "n"}, app.viewer
        while "Back on the road" not in screen_text(app):
            await press(pilot, keys.get(viewer.view.phase, "enter"))
        await press(pilot, "enter")
        await wait_for(pilot, "decisions right")
        await press(pilot, "x y")
        await wait_for(pilot, "misplayed")
        await press(pilot, "c")
        assert app.clipboard.splitlines()[2] == "blackjack-tui circuit --seed 7"
        await press(pilot, "escape")
        await wait_for(pilot, "your best: stop")
    assert app.last_words()[-3:] == app.clipboard.splitlines()


async def test_any_tournament_s_last_rounds_show_the_chips_after_a_bet_as_it_is_typed():
    app = make_app("tournament", players=2, rules=["rounds=3"])
    async with app.run_test() as pilot:
        await wait_for(pilot, "no bet yet")
        shown = await press(pilot, "2 5 0")
        assert "$1,250" in next(line for line in shown.splitlines() if "a win" in line)
        assert "$750" in next(line for line in shown.splitlines() if "a loss" in line)
