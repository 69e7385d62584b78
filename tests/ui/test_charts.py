"""The charts of more than one page, and their drills, at 80×24."""

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.odds.typed import read_situation
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import CellProgress, save_progress
from blackjack_tui.ui.school.chart import ChartScreen
from tests.ui.support import OneScreen, one_drill, press_and_rest, unguarded, wait_for

CHARTS = {
    "spanish": ("spanish21", "K 4", {}, ""),
    "four-cards": ("spanish21", "2 3 4 5", {}, ""),
    "rescue": ("spanish21", "K 4", {}, "left"),
    "free-hands": ("freebet", "8 9", {"free": True}, ""),
}
DRILLS = {
    "rescue": ("spanish21", "doubled 15 against 10", "s"),
    "six-cards": ("spanish21", "6-card hard 17 against 9", ""),
    "free-hand": ("freebet", "free hard 17 against 7", ""),
    "map": ("freebet", "free hard 17 against 7", "h g right"),
}


def after(text, keys):
    async def run(pilot):
        await wait_for(pilot, text)
        await press_and_rest(pilot, keys)

    return run


@pytest.mark.parametrize(("table", "hand", "kind", "keys"), CHARTS.values(), ids=CHARTS)
def test_chart(snap_compare, table, hand, kind, keys):
    choice = named(table)
    here = read_situation(choice.rules, hand, "4", "", **kind)
    app = unguarded(OneScreen(lambda: ChartScreen(Calculator(), choice.title, choice.rules, here)))
    assert snap_compare(app, run_before=after("dealer", keys))


@pytest.mark.parametrize(("table", "missed", "keys"), DRILLS.values(), ids=DRILLS)
def test_drill(snap_compare, table, missed, keys):
    choice, database = named(table), Database()
    save_progress(database, choice.rules, {missed: CellProgress()})
    school = School(database, Calculator())
    app = one_drill(school, choice, "strategy", seed=1)
    assert snap_compare(app, run_before=after("hand 1 of", keys))
