"""These are pictures of the Circuit's screens. test_snapshots.py says how to update them."""

import re
from dataclasses import replace

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.circuit import road, words
from blackjack_tui.circuit.comps import Marks
from blackjack_tui.circuit.perks import PERKS, PERKS_BY_NAME
from blackjack_tui.circuit.road import twists_of
from blackjack_tui.circuit.run import Run, StopResult
from blackjack_tui.circuit.twists import TWISTS
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import SeatRules
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.database import Database
from blackjack_tui.ui import places
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import NIGHT
from blackjack_tui.ui.circuit.panels import Build, BuildPanel, ComingStop, StopPanel
from blackjack_tui.ui.circuit.road_panel import RoadPanel
from tests.ui.support import press_and_rest, unguarded, wait_for

SMALL, LARGE = (80, 24), (120, 40)
WON = [(1, 1), (2, 2), (3, 4), (3, 1), (4, 2), (5, 2), (6, 1)]
LOST = [(1, 1), (2, 3), (2, 2), (3, 4)]

SCENES = {
    "first-stop": ([], False, "", SMALL),
    "offer-large": (LOST[:3], False, "right", LARGE),
    "lost": (LOST, True, "", SMALL),
    "won": (WON, True, "", SMALL),
    "won-large": (WON, True, "", LARGE),
}


def road_app(stops_and_places, over=False, perks=None, seed=7):
    services = Services(Database(), Calculator())
    saved, twists = services.circuit.open("Ann", seed=seed), twists_of(seed)
    results = tuple(
        StopResult(stop, twists[stop - 1].name, place, (1700 - 225 * place) * 100, 5, Marks(9), 20)
        for stop, place in stops_and_places
    )
    if results:
        perks = perks or PERKS[: sum(result.passed for result in results)]
        changes = {"comps": 41, "re_entries": 0, "results": results, "over": over, "perks": perks}
        saved.change(lambda run: replace(run, **changes))

    def on_the_road():
        return places.road(services, saved.caught_up, {"pace": 0})

    return unguarded(BlackjackApp(services, Setup(), {}, None, on_the_road))


@pytest.mark.parametrize(("results", "over", "keys", "size"), SCENES.values(), ids=SCENES)
def test_circuit(snap_compare, results, over, keys, size):
    async def play(pilot):
        await wait_for(pilot, "Next is" if over else "edge")
        await pilot.app.workers.wait_for_complete()
        await press_and_rest(pilot, keys)

    assert snap_compare(road_app(results, over), terminal_size=size, run_before=play)


def test_a_perk_that_has_paid_is_named_however_large_the_build():
    canvas = Canvas(80, 1, NIGHT)
    BuildPanel().paint(canvas, Build(PERKS[:10], frozenset([PERKS[9]])))
    assert re.fullmatch(r" *★Sure Thing .* \+\d *", canvas.strip(0).text)


def test_the_twists_names_stand_apart_on_the_narrowest_road():
    for seed in range(100):
        canvas = Canvas(80, 3, NIGHT)
        RoadPanel().paint(canvas, Run(seed))
        names = re.split(" {2,}", canvas.strip(2).text.strip())
        assert names == [twist.name for twist in twists_of(seed)]


async def test_the_road_before_the_final_cuts_nothing_off():
    build = sorted(PERKS, key=lambda perk: perk.rules.for_strategy() != SeatRules())[:7]
    build.append(PERKS_BY_NAME["Five Alive"])
    async with road_app(WON[:-1], perks=tuple(build)).run_test(size=SMALL) as pilot:
        shown = await wait_for(pilot, "Your edge is")
        assert "…" not in shown
        assert shown.count("knows the best bets") == 3
        assert all(perk.name in shown for perk in build)


def test_the_longest_line_of_a_stop_fits_beside_its_luck_and_a_scroll_bar():
    table = max((twist.name for twist in TWISTS), key=len)
    line = words.result_line(StopResult(6, table, 1, 12526_50, 5, Marks(21), 20), brief=True)
    assert len(f" {line} {words.luck_words(99)} ") <= SMALL[0] - 2


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.name)
def test_every_twist_fits_its_card_with_all_the_rivals(twist, monkeypatch):
    monkeypatch.setattr(road, "twists_of", lambda seed: (twist,) * 6)
    canvas = Canvas(80, 12, NIGHT)
    StopPanel().paint(canvas, ComingStop(Run(7, level=3), "Ann", None))
    shown = "\n".join(canvas.strip(y).text for y in range(canvas.height))
    assert ("…" in shown, shown.count("knows the best bets")) == (False, 3)


@pytest.mark.parametrize("perk", PERKS, ids=lambda perk: perk.name)
def test_every_perk_s_words_fit_its_card(perk):
    assert len(wrapped(perk.text, 24)) <= 3
