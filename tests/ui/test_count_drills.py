import re

import pytest

from blackjack_tui.counting.systems import SYSTEMS
from tests.ui.support import click, count_app, press, wait_for


def verdict(text):
    return re.search(r"(Right|No|Near enough): .*\.", text)[0]


async def test_a_counting_run_asks_both_counts():
    async with count_app("table").run_test() as pilot:
        await press(pilot, "enter")
        await wait_for(pilot, "What is the running count?")
        assert "Type a whole number" in await press(pilot, "enter")
        assert "what is the true count?" in await press(pilot, "- 2 enter")
        assert "A new personal best!" in await press(pilot, "- 5 enter")


async def test_the_player_turns_a_deck_and_a_key_too_many_does_no_harm():
    async with count_app("table", drill="deck", system=SYSTEMS["halves"]).run_test() as pilot:
        await press(pilot, "enter right space right")
        assert "What is" not in await click(pilot, "Next")
        assert "What is the running count?" in await press(pilot, "right right")
        assert "-0.5▏" in await press(pilot, "down")
        text = await press(pilot, "backspace backspace 9 enter")
        assert verdict(text).endswith("not -9.")
        assert "That took" in text


async def test_the_tray_stays_beside_its_answer():
    async with count_app(drill="tray").run_test() as pilot:
        assert "not a number of decks" in await press(pilot, "enter down")
        text = await press(pilot, "up up up enter")
        assert verdict(text) == "Right: 41 cards are left, or about 0.75 decks."
        assert ("1 of 1 right" in text, "╰──" in text) == (True, True)


async def test_another_system_brings_its_own_ramp_and_record():
    async with count_app(drill="bet").run_test() as pilot:
        await wait_for(pilot, "by the true count")
        assert "0 of 1 right" in await press(pilot, "enter 1 2 3 4 enter")
        await press(pilot, "right")
        assert "of 1 right" not in await wait_for(pilot, "by the running count")


SCENES = {
    "deck": "",
    "tray": "enter 1 enter",
    "true": "enter",
    "bet": "enter 7 enter",
}


@pytest.mark.parametrize(("drill", "keys"), SCENES.items(), ids=SCENES)
def test_a_drill_s_picture(snap_compare, drill, keys):
    assert snap_compare(count_app(drill=drill), run_before=lambda pilot: press(pilot, keys))
