import pytest
from rich.color import Color, ColorSystem

from blackjack_tui.coach.chart_pages import COLOURS
from blackjack_tui.ui.art.palette import in_sixteen
from tests.ui.support import make_app, press_and_rest


@pytest.mark.parametrize("keys", ["", "enter", "enter enter enter enter", "g"])
async def test_nothing_vanishes_in_sixteen_colours(keys):
    async with make_app("casino", players=None).run_test() as pilot:
        await press_and_rest(pilot, "3 " + keys)
        for strip in pilot.app.screen._compositor.render_strips():
            for text, style, _ in strip:
                if text.strip():
                    assert in_sixteen(style).color.number != in_sixteen(style).bgcolor.number, text


def test_each_move_keeps_a_colour_of_its_own_in_sixteen():
    nearest = {
        Color.parse(each).downgrade(ColorSystem.STANDARD).number for each in COLOURS.values()
    }
    assert len(nearest) == len(COLOURS)
