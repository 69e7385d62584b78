import pytest
from textual._xterm_parser import XTermParser
from textual.events import Key

from blackjack_tui.engine import Phase
from blackjack_tui.ui.keyboard import HOLD_BACK, Keyboard
from tests.ui.support import make_app, press, screen_text, wait_for


def struck(name, time):
    key = Key(name, None)
    key.time = time
    return key


def acted_on(*strokes):
    keyboard, keys = Keyboard(), []
    for name, time in strokes:
        if keyboard.held_back and time - keyboard.held_back.time >= HOLD_BACK:
            keys += keyboard.release()
        keys += keyboard.press(struck(name, time))
    return [key.key for key in (*keys, *keyboard.release())]


def held(name, delay, rate, repeats=12):
    return [(name, 0), *((name, delay + repeat / rate) for repeat in range(repeats))]


@pytest.mark.parametrize("delay", [0.15, 0.25, 0.5, 0.66, 1])
@pytest.mark.parametrize("rate", [6, 8, 30, 90])
def test_a_held_key_answers_once(delay, rate):
    assert acted_on(*held("enter", delay, rate)) == ["enter"]
    assert acted_on(*held("h", delay, rate, repeats=2), ("s", 1.2)) == ["h", "s"]


def test_deliberate_presses_all_count_and_keep_their_order():
    assert acted_on(*(("s", 0.3 * press) for press in range(5))) == ["s"] * 5
    assert acted_on(("h", 0), ("h", 0.3), ("s", 0.31)) == ["h", "h", "s"]


@pytest.mark.parametrize("name", ["0", "up", "backspace"])
def test_digits_arrows_and_backspace_are_never_held_back(name):
    keyboard = Keyboard()
    assert all(keyboard.press(struck(*stroke)) for stroke in held(name, 0.2, 30))


def test_a_double_click_is_one_click():
    keyboard = Keyboard()
    assert [len(keyboard.click(struck("s", time))) for time in (0, 0.15, 0.6)] == [1, 0, 1]


async def test_a_held_key_neither_bets_nor_plays_for_the_next_seat():
    app = make_app(cards="KS KH 9H QD QH 9C", players=2, guard=True)
    async with app.run_test() as pilot:
        for name, phase in (("enter", Phase.BET), ("s", Phase.PLAY)):
            for stroke in held(name, 0.5, 8):
                app.post_message(struck(*stroke))
            await pilot.pause(2 * HOLD_BACK)
            assert (app.viewer.view.phase, app.viewer.view.turn) == (phase, 1)
            if phase is Phase.BET:
                await press(pilot, "5 enter")
        for time in (20, 20.3):  # The second is held back, and then counts.
            app.post_message(struck("s", time))
        await wait_for(pilot, "Not now: the round is over")


async def test_a_modifier_or_lock_key_by_itself_is_no_key():
    app = make_app("casino", "KS 9H QD 9C")
    async with app.run_test() as pilot:
        before = await press(pilot, "1")
        for code in (57358, 57359, 57360, *range(57441, 57455)):  # As kitty sends them.
            for key in XTermParser().feed(f"\x1b[{code}u\x1b[{code};2u\x1b[{code};6u"):
                app.post_message(key)
        await pilot.pause()
        assert screen_text(app) == before
        await press(pilot, "2 5 enter")
        assert app.viewer.view.hand.bet == 125_00
