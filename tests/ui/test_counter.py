import re
from random import Random

import pytest

from blackjack_tui.counting.plan import Plan, usual_plan
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, Kind, Phase, new_game, view
from blackjack_tui.engine.play import unfold
from blackjack_tui.text import no_totals
from blackjack_tui.ui.school.drills.numbers import NumberDrillScreen
from tests.support import any_action
from tests.ui.support import home_app, make_app, press, press_and_rest, wait_for

PLAN = Plan(plays="none")


@pytest.mark.parametrize("size", [(80, 24), (140, 44)])
async def test_a_counter_sees_the_tray_and_no_total(size):
    async with make_app("vegas", "9S 9H 4D 8C 3S", counter=PLAN).run_test(size=size) as pilot:
        for keys in ("enter", "h", "s"):
            text = await press(pilot, keys)
            felt = text.replace("soft 17", "")
            assert not re.search(r"\b(13|16|17)\b", felt)
            assert "Discards" in text
            assert "■" not in text


@pytest.mark.parametrize("table", ["vegas", "classic"])
def test_no_line_gives_a_total_away(table):
    random, state = Random(1), new_game(TABLES[table].changed(rebuy=True), ["Ann"], seed=1)
    while state.round < 60 and state.phase is not Phase.OVER:
        state, story = unfold(state, any_action(state, random))
        lines = [
            line.text
            for event, seen in story
            if event.kind not in (Kind.NEW_ROUND, Kind.SHUFFLE)
            for line in no_totals.narrate(event, seen)
        ]
        for line in (*lines, no_totals.question(view(state))):
            assert not re.search(r"\d", re.sub(r"\$[\d,.]+|(hand|box) \d( of \d)?", "", line))


async def test_the_report_card_is_one_key_from_its_drills():
    async with make_app("vegas", "KS 9H QD 8C", counter=PLAN).run_test() as pilot:
        await press(pilot, "enter s t")
        assert "Edge by the count" in await wait_for(pilot, "plays 100%")
        await press(pilot, "r")
        await wait_for(pilot, "100% of 1")
        await press_and_rest(pilot, "escape escape n")
        await wait_for(pilot, "Practise next")
        await press(pilot, "1")
        assert isinstance(pilot.app.screen, NumberDrillScreen)


async def test_home_starts_a_counter_s_game():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "n o")
        while getattr(getattr(pilot.app.focused, "offer", None), "label", "") != "Counting":
            await press(pilot, "down")
        await press(pilot, "right right right right enter")
        await wait_for(pilot, "Your plan")
        assert pilot.app.viewer.options.quiz == 5
        assert pilot.app.viewer.options.counter == usual_plan(pilot.app.viewer.view.rules)


async def test_a_counter_without_index_plays_is_drilled_in_the_best_ones():
    plan = PLAN._replace(system=SYSTEMS["ko"])
    async with make_app("vegas", "KS 9H QD 8C", counter=plan).run_test() as pilot:
        await press_and_rest(pilot, "enter s n")
        await wait_for(pilot, "Index plays")
        await press(pilot, "2")
        await wait_for(pilot, "Index plays in ko")


async def test_one_key_walks_to_a_new_shoe_and_its_button_fits_a_crowded_row():
    async with make_app("downtown", counter=PLAN).run_test() as pilot:
        assert "New shoe" in await press(pilot, "+")
        assert "Player 1 walks to a new shoe" in await press(pilot, "v")


async def test_a_count_left_on_show_is_marked_for_every_round():
    async with make_app("vegas", "KS 9H QD 8C / KH 9D QS 8D", counter=PLAN).run_test() as pilot:
        await press_and_rest(pilot, "k enter c s enter t r")
        card = await wait_for(pilot, "Practise next")
        assert "count in 2 rounds, hint in 1 round" in card
        assert re.search("^ +3 ", card, re.MULTILINE)


async def test_a_counter_sees_a_side_bet_s_pay_table_and_no_more():
    async with make_app("casino", counter=PLAN).run_test() as pilot:
        text = await press_and_rest(pilot, "w")
        assert "1,000:1" in text
        assert "True return" not in text
