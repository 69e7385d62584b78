from dataclasses import replace

from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Phase
from blackjack_tui.store.database import Database
from blackjack_tui.table import pacing
from blackjack_tui.ui.art.felts import TOWN_FELTS
from blackjack_tui.ui.table.review import ReviewScreen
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
        shown = await wait_for(pilot, "edge stays -0.6%")
        assert "edge -0.6% → +6.3%" in shown
        assert "double hard 13 v any" in shown
        assert "Choose a perk first" in await press(pilot, "enter")
        assert "costs 30 comps, and you have 10" in await press(pilot, "s")
        await press(pilot, "2 enter")
        await wait_for(pilot, "Your edge is +6.3%")
        await press(pilot, "enter")
        shown = await wait_for(pilot, "Wells, Curtain Call")
        assert ("Late Bloomer" in shown, app.screen.own_felt) == (True, TOWN_FELTS["Wells"])
        assert "Play this run assisted?" in await press(pilot, "g")
        await press(pilot, "escape")
        await press(pilot, "q y")
        await wait_for(pilot, "stop 1 of 6")
        await press(pilot, "r")
        await wait_for(pilot, "Round 1 of 5 · best two go on")
        keys, viewer = {Phase.PLAY: "s", Phase.INSURANCE: "n"}, app.viewer
        while "Back on the road" not in screen_text(app):
            await press(pilot, keys.get(viewer.view.phase, "enter"))
        await press(pilot, "enter")
        await wait_for(pilot, "decisions right")
        await press(pilot, "x y")
        assert "? Help" in await wait_for(pilot, "Now open: Near Miss")
        await press(pilot, "c")
        assert app.clipboard.splitlines()[-1] == "blackjack-tui circuit --seed 7"
        await press(pilot, "escape")
        await wait_for(pilot, "your best: stop")
        await press(pilot, "s")
        shown = await wait_for(pilot, "Circuit · Player 1 · level 1")
        assert ("Late Bloomer" in shown, "Circuit: Wells" in shown) == (True, False)
        await press(pilot, "enter")
        assert "? Help" in await wait_for(pilot, "Wells, Curtain Call:")
        await press(pilot, "r")
        await wait_for(pilot, "Review")
        assert isinstance(app.screen, ReviewScreen), screen_text(app)
    assert app.last_words()[-4:] == app.clipboard.splitlines()


async def test_assistance_is_not_offered_after_the_last_card_of_a_run(monkeypatch):
    monkeypatch.setattr(pacing, "LEAST_RESULT", 600)
    database = Database()
    saved = Services(database, Calculator()).circuit.open(None, seed=7)
    saved.change(lambda run: replace(run.pick(run.offer[0]), re_entries=0))
    app = home_app(database)
    async with app.run_test() as pilot:
        await press(pilot, "e")
        await wait_for(pilot, "on the road to Las Vegas")
        await press(pilot, "r")
        await wait_for(pilot, "Your edge is")
        await press(pilot, "enter")
        await wait_for(pilot, "Round 1 of 5")
        keys, viewer = {Phase.PLAY: "h", Phase.INSURANCE: "n"}, app.viewer
        while "The run ends in Wells" not in screen_text(app):
            await press(pilot, keys.get(viewer.view.phase, "enter"))
        shown = await press(pilot, "c")
        assert ("The run is over" in shown, "assisted?" in shown) == (True, False)


async def test_any_tournament_s_last_rounds_show_the_chips_after_a_bet_as_it_is_typed():
    app = make_app("tournament", players=2, rules=["rounds=3"])
    async with app.run_test() as pilot:
        await wait_for(pilot, "no bet yet")
        shown = await press(pilot, "2 5 0")
        assert "$1,250" in next(line for line in shown.splitlines() if "a win" in line)
        assert "$750" in next(line for line in shown.splitlines() if "a loss" in line)
