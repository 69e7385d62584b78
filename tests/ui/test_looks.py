import pytest
from rich.segment import Segment

from blackjack_tui.store.database import Database
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.felts import FELTS, TOWN_FELTS, filters_of
from blackjack_tui.ui.art.palette import ink
from tests.ui.support import home_app, make_app, press, press_and_rest


def grounds(app):
    rows = app.screen._compositor.render_strips()
    return {part.style.bgcolor.name for row in rows for part in row if part.style.bgcolor}


async def test_the_looks_change_at_once_and_are_remembered():
    database, blue = Database(), FELTS["blue"].cloth
    async with make_app(database=database).run_test() as pilot:
        assert blue not in grounds(pilot.app)
        await press_and_rest(pilot, "f2 right down right enter")
        assert blue in grounds(pilot.app)
        assert colours.FELT not in grounds(pilot.app)
    async with home_app(database).run_test() as pilot:
        await press(pilot, "")
        assert pilot.app.appearance.looks == ("blue", False)
        assert blue in grounds(pilot.app)


def test_a_felt_that_was_chosen_to_be_legible_is_kept_in_every_town():
    appearance, reno = make_app().appearance, TOWN_FELTS["Reno"]
    assert appearance.felt(reno) == reno
    appearance.looks = appearance.looks._replace(felt="high contrast")
    assert appearance.felt(reno) == FELTS["high contrast"]


def luminance(colour):
    """By WCAG 2."""
    parts = (part / 255 for part in colour.get_truecolor())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", FELTS | TOWN_FELTS)
def test_text_can_be_read_on_every_felt(name):
    for colour in (colours.CREAM, colours.MUTED, colours.GOLD, colours.WIN, colours.FELT_PRINT):
        parts = [Segment("x", ink(colour, colours.FELT))]
        for recolouring in filters_of((FELTS | TOWN_FELTS)[name]):
            parts = recolouring.apply(parts, None)
        dark, light = sorted(map(luminance, (parts[0].style.color, parts[0].style.bgcolor)))
        assert (light + 0.05) / (dark + 0.05) >= (7 if name == "high contrast" else 3.5), colour
