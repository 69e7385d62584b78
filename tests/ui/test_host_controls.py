"""The host runs the evening from the full screen."""

import asyncio
from contextlib import closing
from unittest.mock import Mock

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Bet, InputError, Move
from blackjack_tui.hosting.evening import Visit
from blackjack_tui.hosting.host import HostSettings, Invitation
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import choose_table, named
from blackjack_tui.store.database import Database
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.table.host_controls import HostControls
from tests.table.support import answer
from tests.ui.support import screen_text, unguarded, wait_for

SERVER = Mock(invitation=Invitation(("127.0.0.1",), 2121, "code", "key", True))


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.02)


async def test_the_host_mutes_sends_away_admits_and_changes_the_table():
    with closing(Services(Database(), Calculator(), start_server=lambda *_: SERVER)) as services:
        host = services.hosting.start(Setup(), Options(pace=0), HostSettings(hold=True))
        app = unguarded(BlackjackApp(services, Setup(), {}, host.sit(("Ann",), True)))
        bo, cleo = (host.admit(Visit(name, "", Mock()), False) for name in ("Bo", "Cleo"))

        async def press(*keys, then=HostControls):
            await pilot.press(*keys)
            await until(lambda: isinstance(app.screen, then))
            await pilot.pause()

        async with app.run_test(size=(80, 24)) as pilot:
            await press()
            await press("m")
            await until(lambda: bo.status == "playing, muted")
            await press("right", "x", then=Confirm)
            await press("y")
            await until(lambda: cleo.visit.end.called)
            cleo.leave()
            await press("a")
            await until(lambda: not host.evening.kept_out)
            await press("down", "right", "n", then=Confirm)
            await pilot.press("y")
            await until(lambda: app.viewer.title.name == "Casino")
            assert (bo.successor.title.name, bo.successor.status) == ("Casino", "playing, muted")
            await press(then=object)
            await press("escape", "i")
            await pilot.press("d")
            await until(lambda: app.viewer.question)


async def test_the_host_is_offered_no_new_name_and_is_told_whom_they_wait_for():
    cards = Cards(1, "KS 9H 7C QD KH KC")
    services = Services(Database(), Calculator(), cards, start_server=lambda *_: SERVER)
    with closing(services):
        host = services.hosting.start(Setup(named("vegas")), Options(pace=0), HostSettings(clock=0))
        app = unguarded(BlackjackApp(services, Setup(), {}, host.sit(("Ann",), True)))
        async with app.run_test(size=(80, 24)) as pilot:
            await wait_for(pilot, "Your table is open")
            await pilot.press("escape", "v", "tab", "h", "i")
            await wait_for(pilot, "Say:  hi")
            assert "Change your name" not in screen_text(app)
            await pilot.press("enter")
            await wait_for(pilot, "Ann says: hi")
            answer(host.admit(Visit("Bo", "", Mock()), False), Bet(10_00))
            await pilot.press("enter")
            await wait_for(pilot, "Stand")
            await pilot.press("s")
            await wait_for(pilot, "Bo: Nine of Hearts")
            assert "Waiting for Bo..." in screen_text(app)
            await pilot.press("i")
            await wait_for(pilot, "Rematch")
            await pilot.press("r")
            await wait_for(pilot, "A round is being played")  # With no "Are you sure?" first.


async def test_the_ending_opens_a_review_of_one_s_own_rounds_alone():
    cards = Cards(1, "KS 9H 7C 6D KH KC")
    services = Services(Database(), Calculator(), cards, start_server=lambda *_: SERVER)
    with closing(services):
        table = choose_table("vegas", ("rounds=1", "rebuy=no"))[0]
        host = services.hosting.start(Setup(table), Options(pace=0), HostSettings(clock=0))
        app = unguarded(BlackjackApp(services, Setup(), {}, host.sit(("Ann",), True)))
        bo = host.admit(Visit("Bo", "", Mock()), False)
        async with app.run_test(size=(80, 24)) as pilot:
            await wait_for(pilot, "Your table is open")
            await pilot.press("escape")
            for typed, action in (("enter", Bet(20_00)), ("s", Move.STAND)):
                await until(lambda: app.viewer.question)
                await pilot.press(typed)
                await until(lambda: [*iter(bo.next, None)] and bo.question)
                answer(bo, action)
            assert "v Review" in await wait_for(pilot, "Best player")
            await pilot.press("v")
            assert "Seat" not in await wait_for(pilot, "Ann, round 1 of 1")
        with pytest.raises(InputError, match="only your own rounds"):
            bo.review().round(0, 1)
