import pytest
from textual._xterm_parser import XTermParser
from textual.events import Key

from blackjack_tui.engine import Phase
from blackjack_tui.ui.keyboard import HOLD_BACK, Keyboard
from blackjack_tui.ui.textual_internals import InputParser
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
@pytest.mark.parametrize("rate", [10.9, 1 / 0.09, 25, 30, 90])
def test_a_held_key_answers_once(delay, rate):
    assert acted_on(*held("enter", delay, rate)) == ["enter"]
    assert acted_on(*held("h", delay, rate, repeats=2), ("s", 1.2)) == ["h", "s"]


def test_a_repeat_that_comes_late_is_still_dropped():
    assert acted_on(("h", 0), ("h", 0.5), ("h", 0.59), ("h", 0.79), ("h", 0.8)) == ["h"]


def test_quick_presses_all_count_and_wait_no_more_than_a_tenth_of_a_second():
    assert acted_on(*(("h", 0.14 * press) for press in range(4))) == ["h"] * 4
    assert HOLD_BACK <= 0.1


@pytest.mark.parametrize(
    ("press", "repeat", "release", "name"),
    [
        ("104;;104u", "104;1:2;104u", "104;1:3u", "h"),
        ("104:72;2;72u", "104:72;2:2;72u", "104;1:3u", "H"),
        ("13u", "13;1:2u", "13;1:3u", "enter"),
        ("3~", "3;1:2~", "3;1:3~", "delete"),
    ],
)
def test_where_releases_are_reported_no_press_waits_and_no_repeat_counts(
    press, repeat, release, name
):
    keyboard, parser = Keyboard(), InputParser()

    def keys_after(sequence):
        (key,) = parser.feed(f"\x1b[{sequence}".encode())
        return [each.key for each in keyboard.press(key)]

    strokes = (press, release, press, repeat, repeat, release, press)
    assert list(map(keys_after, strokes)) == [[name], [], [name], [], [], [], [name]]


def test_a_reported_repeat_of_an_arrow_counts():
    (key,) = InputParser().feed(b"\x1b[1;1:2A")
    assert [(type(each), each.key) for each in Keyboard().press(key)] == [(Key, "up")]


@pytest.mark.parametrize("code", ["1089", "968", "1489", "1089::99", "3649::99"])
async def test_ctrl_c_quits_on_a_layout_of_another_alphabet(code):
    app = make_app()
    async with app.run_test() as pilot:
        for key in InputParser().feed(f"\x1b[{code};5u".encode()):
            app.post_message(key)
        await pilot.pause()
        assert app.return_code == 0


async def test_a_key_that_is_held_back_lights_its_button_at_once(monkeypatch):
    monkeypatch.setattr("blackjack_tui.ui.window.HOLD_BACK", 60)
    app = make_app(cards="2S 9H 2D 9C 2C 2H", guard=True)
    async with app.run_test() as pilot:
        await press(pilot, "5 enter")
        looks = []
        for time in (0, 0.3):
            app.post_message(struck("h", time))
            await wait_for(pilot, " 6 ")
            await pilot.pause()
            looks.append(app.screen._compositor.render_strips()[-2])
        assert len(app.viewer.view.hand.cards) == 3
        assert looks[0].text == looks[1].text
        assert looks[0] != looks[1]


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
            for stroke in held(name, 0.5, 11):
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
