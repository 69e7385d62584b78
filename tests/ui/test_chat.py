"""The chat's history, while it is open."""

from textual.events import Key

from blackjack_tui.ui.table.chat import ChatHistory
from blackjack_tui.ui.window import OneScreen
from tests.ui.support import press, unguarded, wait_for


async def test_the_history_follows_new_lines_until_it_is_scrolled_up():
    lines = [f"line {number}." for number in range(22)]
    async with unguarded(OneScreen(lambda: ChatHistory(lambda: tuple(lines)))).run_test() as pilot:
        await wait_for(pilot, "line 21.")
        for number in range(22, 26):
            lines.append(f"line {number}.")
            await wait_for(pilot, lines[-1])
        assert "line 0." in await press(pilot, "pageup")
        lines[1:2] = ["a change.", "one more."]
        assert "line 0." in await wait_for(pilot, "a change.")


async def test_keys_that_come_within_one_frame_all_scroll():
    lines = tuple(f"line {number}." for number in range(60))
    async with unguarded(OneScreen(lambda: ChatHistory(lambda: lines))).run_test() as pilot:
        await wait_for(pilot, "line 59.")
        for _ in range(3):
            pilot.app.post_message(Key("pageup", None))
        assert "line 0." in await press(pilot, "")
