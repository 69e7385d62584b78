"""These are pictures of the Circuit's screens. test_snapshots.py says how to update them."""

from dataclasses import replace

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.circuit.comps import Earnings
from blackjack_tui.circuit.run import StopResult
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.database import Database
from blackjack_tui.ui import places
from blackjack_tui.ui.app import BlackjackApp
from tests.ui.support import press_and_rest, unguarded, wait_for

SMALL, LARGE = (80, 24), (120, 40)
EARNED = Earnings(comps=31, right=11)
WON = [(1, 1), (2, 2), (3, 4), (3, 1), (4, 2), (5, 2), (6, 1)]
LOST = [(1, 1), (2, 3), (2, 2), (3, 4)]

SCENES = {
    "first-stop": ([], False, "", SMALL),
    "shop-large": (LOST[:3], False, "right 1 1 4", LARGE),
    "lost": (LOST, True, "", SMALL),
    "won": (WON, True, "", SMALL),
    "won-large": (WON, True, "", LARGE),
}


def road_app(stops_and_places, over=False):
    services = Services(Database(), Calculator())
    saved = services.circuit.open("Ann", seed=7)
    results = tuple(
        StopResult(stop, "Vegas", place, (1700 - 225 * place) * 100, 8, EARNED)
        for stop, place in stops_and_places
    )
    if results:
        saved.change(lambda run: replace(run, comps=41, re_entries=0, results=results, over=over))

    def road():
        return places.road(services, saved.caught_up, {"pace": 0})

    return unguarded(BlackjackApp(services, Setup(), {}, None, road))


@pytest.mark.parametrize(("results", "over", "keys", "size"), SCENES.values(), ids=SCENES)
def test_circuit(snap_compare, results, over, keys, size):
    async def play(pilot):
        await wait_for(pilot, "No hand was misplayed" if over else "Head start")
        await press_and_rest(pilot, keys)

    assert snap_compare(road_app(results, over), terminal_size=size, run_before=play)


async def test_the_road_before_the_final_cuts_nothing_off():
    async with road_app(WON[:-1]).run_test(size=SMALL) as pilot:
        shown = await wait_for(pilot, "each rival $1,200.")
        assert "…" not in shown
