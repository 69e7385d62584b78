"""Nothing typed or pasted is dropped in silence."""

import pytest
from textual import events

from blackjack_tui.engine import Phase
from blackjack_tui.ui.widgets.prompt import TypedLine
from tests.ui.support import count_app, make_app, press, wait_for

TWO_ROUNDS = "KS 9H QD 9C / 5S 9H 4D 9C"


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    return await press(pilot, "")


async def test_digits_at_play_again_start_a_new_bet():
    async with make_app(cards=TWO_ROUNDS).run_test() as pilot:
        assert " $100 ━" in await press(pilot, "enter s 1 0 0 enter")


async def test_a_digit_that_hurries_the_results_still_counts():
    async with make_app(cards=TWO_ROUNDS, pace=1000).run_test() as pilot:
        assert "$25▏" in await press(pilot, "enter x s 2 5")


async def test_a_key_in_the_dealer_s_turn_is_told_to_wait():
    async with make_app(cards="KS 2H QD 3C", pace=1000).run_test() as pilot:
        assert "The dealer is drawing" in await press(pilot, "enter x s x h")


async def test_a_paste_fills_a_field_and_never_plays():
    app = make_app(cards=TWO_ROUNDS, quiz=1)
    async with app.run_test() as pilot:
        assert "'40 50' is not an amount" in await paste(pilot, "40\n50")
        assert "$35▏" in await paste(pilot, "$35\n")
        assert app.viewer.view.phase is Phase.BET
        await press(pilot, "enter")
        assert "A paste goes only into a field" in await paste(pilot, "h\nh\n")
        assert len(app.viewer.view.hand.cards) == 2
        await press(pilot, "s")
        await paste(pilot, "-2")
        assert "Right: the running count" in await press(pilot, "enter")
        assert "$12.50▏" in await paste(pilot, "12.50")


async def test_a_pasted_name_loses_its_control_characters():
    async with make_app(players=None).run_test() as pilot:
        assert "A paste goes only into a field" in await paste(pilot, "Ann")
        await press(pilot, "down down")
        assert "Ann[2J" in await paste(pilot, "Ann\x1b[2J\n")


async def test_the_counting_drill_takes_a_paste():
    async with count_app("table").run_test() as pilot:
        await press(pilot, "enter")
        await wait_for(pilot, "What is the running count?")
        assert "-17▏" in await paste(pilot, "-17")


@pytest.mark.parametrize("keys", ["", "enter", "enter enter", "r", "enter t"])
async def test_a_stray_key_gets_a_line(keys):
    async with make_app(players=None, cards=TWO_ROUNDS).run_test() as pilot:
        await press(pilot, keys)
        assert "switch your keyboard to a Latin layout" in await press(pilot, "\u0440")
        assert "j does nothing here" in await press(pilot, "j")


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("a space b backspace", "a "),
        ("a space b c space ctrl+w", "a "),
        ("a space b ctrl+u c", "c"),
        ("a up enter", "a"),
        ("1 2 3 4 5 6 7", "123456"),
    ],
)
def test_a_line_is_edited_as_in_a_shell(keys, text):
    line = TypedLine(longest=6)
    for key in keys.split():
        line.press(key)
    assert line.text == text
