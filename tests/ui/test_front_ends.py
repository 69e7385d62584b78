"""The two front ends are viewers of one loop."""

import io

import pytest

from blackjack_tui.engine import Kind
from blackjack_tui.plain.lines import Leave, Lines
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.settings.setup import Options
from blackjack_tui.table.updates import EventUpdate, Note
from blackjack_tui.text.story import narrate
from blackjack_tui.ui.table.screen import TableScreen
from tests.ui.support import make_app, press, screen_text, wait_for

# Two friends and a computer: side bets, insurance, a split, a double, mistakes and a quiz.
CARDS = "8S QH 10C 7H 8D QH 2C AC 3S KD 9H 4D 5S 6S / KS 5H 9D 9H 6D 6C 9S 7C"
KEYS = "enter w 2 5 enter y n p d s s 1 enter enter r h"
TYPED = "|no|25|yes|yes|no|split|double|stand|stand|1|same|surrender|hit"


def listen(monkeypatch, owner, method):
    heard, tell = [], getattr(owner, method)

    def telling(self, update):
        if isinstance(update, EventUpdate | Note):
            heard.append(update)
        tell(self, update)

    monkeypatch.setattr(owner, method, telling)
    return heard


def told(update):
    return (
        (update.event, narrate(update.event, update.view))
        if isinstance(update, EventUpdate)
        else update
    )


async def test_both_tell_the_same_game(monkeypatch):
    def app():
        return make_app("casino", CARDS, 2, computers=1, coach="review", quiz=1)

    on_screen, in_lines = (
        listen(monkeypatch, TableScreen, "show_update"),
        listen(monkeypatch, PlainTable, "tell"),
    )
    async with app().run_test() as pilot:
        await press(pilot, KEYS)

    twin, printed = app(), io.StringIO()
    viewer = twin._services.games.start(twin._setup, Options(**twin._changes), animated=False)
    with pytest.raises(Leave):
        PlainTable(Lines(io.StringIO(TYPED.replace("|", "\n")), printed), viewer).play()

    # The screen places a side bet with its bet, so a view between the two names another phase.
    assert list(map(told, on_screen)) == list(map(told, in_lines))
    kinds = {update.event.kind for update in in_lines if isinstance(update, EventUpdate)}
    assert {Kind.SIDE_RESULT, Kind.INSURANCE_RESULT, Kind.SPLIT, Kind.SURRENDER} <= kinds
    assert "Coach: Player 1 should have declined" in printed.getvalue()


async def test_the_statistics_do_not_run_ahead_of_the_last_computer():
    app = make_app("vegas", "KS KH 9H QD QH 9C", computers=1, pace=1000)
    async with app.run_test() as pilot:
        await press(pilot, "enter x x s t")
        assert app.viewer._table.view.hands[0][0].outcome
        assert app.viewer.view.hole_hidden
        assert "+$10" not in await wait_for(pilot, "No round has been finished yet")


async def test_two_apps_run_side_by_side():
    first, second = make_app(cards="KS 9H QD 9C"), make_app("vegas", "KS 9H 7D 9C")
    async with first.run_test() as one, second.run_test() as other:
        await press(one, "enter s")
        await press(other, "enter s")
        assert ("WON +$5" in screen_text(first), "LOST -$10" in screen_text(second)) == (True, True)
