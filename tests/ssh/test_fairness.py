"""One guest, or one bad link, spoils nothing for the others."""

import asyncio
import errno
import time
from contextlib import AsyncExitStack, closing, suppress
from ipaddress import ip_address
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from rich.console import Console
from rich.segment import Segment
from textual import events
from textual.strip import Strip

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import HostSettings
from blackjack_tui.ssh import limits, login, server
from blackjack_tui.ssh.sharing import ScreenShare, Share, SharedLoop, Shares
from blackjack_tui.store.guests import Person
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.remote import LONGEST_PASTE, MOST_WAITING, Remote
from tests.ssh.support import friend, serving

PASTE = b"\x1b[200~%b\x1b[201~"


async def delivered(*chunks):
    """What a guest's app gets of these bytes."""
    remote, driver = Remote(lambda _: None, "xterm"), Mock()
    remote.attach(driver)
    for chunk in chunks:
        remote.feed(chunk)
    assert remote.size == (80, 24)
    return [each.key if isinstance(each, events.Key) else each for each in remote._waiting]


@pytest.mark.parametrize("size", [b"9999;9999;0;0", b"0;0;0;0"])
async def test_no_input_sets_a_size(size):
    assert await delivered(b"\x1b[48;%bt" % size, b"h") == ["h"]
    (click,) = await delivered(b"\x1b[48;%bt" % size, b"\x1b[<0;5;7M")
    assert (click.x, click.y) == (4, 6)


async def test_a_key_that_is_no_character_is_dropped():
    assert await delivered(b"\x1b[99999999999u", b"h") == ["h"]


@pytest.mark.parametrize("step", [1, 5, 4096, 10**6])
async def test_a_paste_of_any_length_is_one_paste_however_it_is_cut(step):
    data = b"a" + PASTE % (b"\x1b[A\x1bx" + b"250\n" * (50_000 if step > 5 else 2_250)) + b"b"
    first, paste, last = await delivered(*(data[i : i + step] for i in range(0, len(data), step)))
    assert (first, len(paste.text), last) == ("a", LONGEST_PASTE, "b")


async def test_only_so_many_keys_wait():
    assert len(await delivered(b"v", *[b"x" * 1000] * 15)) == MOST_WAITING


async def test_a_long_paste_bets_nothing_and_a_dragged_window_ejects_nobody():
    with serving() as host:
        async with friend(host.invitation.port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            ann.type((PASTE % (b"250\n" * 10_000)).decode())
            for step in range(400):
                ann.process.change_terminal_size(80 + step % 40, 24)
            ann.process.change_terminal_size(80, 24)
            ann.type("vstill here\r")
            await ann.sees("Ann says: still here")
            assert not host.guests()[0].is_in_the_round


def test_a_guest_s_keys_wait_once_they_have_had_their_share(monkeypatch):
    now, waits, sleep = [0.0], [], asyncio.sleep
    monkeypatch.setattr(time, "thread_time", lambda: now[0])
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))

    async def work(seconds):
        now[0] += seconds

    async def guest(cost):
        share = ScreenShare(Share.new().keys)
        share.measure_this_task()
        await share.wait_for_turn()
        await asyncio.create_task(work(cost))
        await share.wait_for_turn()

    async def both():
        await asyncio.gather(guest(limits.SCREEN_BURST + 8), guest(0.01))

    with closing(SharedLoop()) as loop:
        loop.run_until_complete(both())
    assert waits == [pytest.approx(8 / limits.SCREEN_SHARE, rel=0.1)]


async def test_idle_sockets_give_way_to_a_friend(monkeypatch):
    monkeypatch.setattr(limits, "LOGGING_IN", 30)
    with serving() as host:
        port = host.invitation.port
        async with friend(port, "Ann") as ann, AsyncExitStack() as stack:
            await ann.sees("Your bet")
            idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(50)]
            for _, writer in idle:
                stack.callback(writer.close)
            for name in ("Bo", "Cleo", "Dev"):
                async with friend(port, name):
                    await ann.sees(f"{name} sits down")
            with suppress(ConnectionError):
                await asyncio.wait_for(idle[0][0].read(), 10)  # The oldest has been hung up on.


async def test_a_frozen_link_hands_its_seat_and_its_hand_over(monkeypatch):
    monkeypatch.setattr(limits, "PROBE_SECONDS", 0.5)
    with serving(cards="KS 9H 7C 2D KH KC") as host:
        port = host.invitation.port
        async with friend(port, "Ann") as ann:
            await ann.sees("Your bet")
            async with friend(port, "Bo") as bo:
                await bo.sees("Your bet")
                ann.type("10\n")
                bo.type("10\n")
                await ann.sees("Hit, stand")
                ann.connection._transport.pause_reading()
                async with friend(port, "Ann") as again:
                    await again.sees("Hit, stand")
                    again.type("stand\n")
                    assert "run out" not in await bo.sees("Ann stands on 12")
                ann.connection.abort()


async def test_a_closing_host_waits_for_a_slow_guest_and_admits_nobody():
    with serving() as host:
        port = host.invitation.port
        async with friend(port, "Ann", (80, 24)) as ann, friend(port, "Bo") as bo:
            await ann.sees("Your bet")
            await bo.sees("Your bet")
            ann.connection._transport.pause_reading()
            closed = asyncio.create_task(asyncio.to_thread(host.close))
            await bo.sees("The host has closed the table.")
            await asyncio.sleep(0.3)
            ann.connection._transport.resume_reading()
            await ann.sees("Ann: $500")
            assert "\x1b[?1049l" in ann.output
            assert [(await each.process.wait()).exit_status for each in (ann, bo)] == [0, 0]
            assert not ann.connection.is_closed()  # It is for her ssh to hang up.
        await closed


async def test_a_dumb_terminal_edits_its_line():
    with serving() as host:
        async with friend(host.invitation.port, "Ann", term="dumb") as ann:
            ann.type("99\x1527\x7f\x1b[A5\r")
            assert "99\b \b\b \b27\b \b5" in await ann.sees("Ann bets $25.")


@pytest.mark.parametrize(
    ("term", "env", "coloured"),
    [("xterm", {}, True), ("xterm", {"NO_COLOR": "1"}, False), ("vt100", {}, False)],
)
async def test_a_guest_s_own_terminal_decides_on_colour(term, env, coloured):
    with serving() as host:
        async with friend(host.invitation.port, "Ann", (80, 24), term, env) as ann:
            await ann.sees("Your bet")
            colours = {cell.bg for row in ann._screen.buffer.values() for cell in row.values()}
            assert (colours != {"default"}) == coloured


async def test_a_guest_gets_256_colours_though_the_host_s_own_screen_has_more():
    own = Strip([Segment(" ", ink(FELT, FELT))]).render(Console(color_system="truecolor"))
    assert "48;2;" in own
    with serving() as host:
        async with friend(host.invitation.port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            assert ("48;5;22m" in ann.output, "48;2;" in ann.output) == (True, False)


def test_a_host_that_saves_nothing_uses_the_kept_key_and_makes_none(home):
    assert login.kept_host_key(None) is None
    assert not (home / "host_key").exists()
    assert login.kept_host_key(home) == login.kept_host_key(None)


def test_one_person_s_connections_have_one_share_and_new_keys_gain_little():
    shares, away = Shares(), "192.0.2.1"
    assert shares.of(Person(away)) is shares.of(Person(away))
    assert shares.of(Person(away, "one")) is shares.of(Person("192.0.2.2", "one"))
    waits = [shares.of(Person(away, f"key {n}")).keys.spend(limits.SCREEN_BURST) for n in range(5)]
    assert [wait > 0.1 for wait in waits] == [False, False, False, True, True]
    assert not shares.of(Person("192.0.2.3")).keys.spend(0)


async def test_a_person_s_second_connection_waits_for_what_the_first_has_used(monkeypatch):
    monkeypatch.setattr(limits, "LINES_BURST", 1)
    monkeypatch.setattr(limits, "LINES_A_SECOND", 0.001)
    with serving() as host:
        port, key = host.invitation.port, login.new_host_key()
        async with (
            friend(port, "Ann", key=key) as ann,
            friend(port, "Again", key=key) as again,
            friend(port, "Bo", key=login.new_host_key()) as bo,
        ):
            for each in (ann, again, bo):
                await each.sees("Your bet")
            ann.type("say one\n")
            await bo.sees("Ann says: one")
            again.type("say two\n")
            bo.type("say three\n")
            await bo.sees("Bo says: three")
            await asyncio.sleep(0.1)
            assert list(host.evening.chat) == ["Ann says: one", "Bo says: three"]


@pytest.mark.parametrize("code", ["full🎲house", "ﬁve²", "a\x07b", "soft\xadly", "x" * 201])
def test_a_code_that_ssh_would_not_carry_is_refused(code):
    with pytest.raises(InputError, match="code"):
        login.checked_code(code)
    assert login.checked_code("Crème brûlée")


def test_only_addresses_that_are_served_are_shown(monkeypatch):
    ips = ["127.0.0.1", "192.0.2.7", ("::1", 0, 0), ("fe80::1", 0, 2), ("2001:db8::7", 0, 0)]
    cards = [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: cards)
    assert server._own_addresses(ip_address("::")) == ("2001:db8::7",)
    assert server._own_addresses(ip_address("0.0.0.0")) == ("192.0.2.7",)
    cards.clear()
    assert server._own_addresses(ip_address("::")) == ("::1",)


@pytest.mark.parametrize("number", [errno.EADDRNOTAVAIL, None])
def test_an_address_that_is_down_is_not_blamed_on_the_port(monkeypatch, number):
    monkeypatch.setattr("asyncssh.listen", Mock(side_effect=OSError(number, "could not bind")))
    with pytest.raises(InputError, match="does not have that address now"):
        server.Server(Mock(), HostSettings(0), Mock(folder=None))


async def test_a_screen_that_comes_back_too_often_waits_and_delays_no_lines(monkeypatch):
    monkeypatch.setattr(limits, "VISITS_BURST", 0)
    monkeypatch.setattr(limits, "VISITS_A_SECOND", 0.001)
    with serving() as host:
        port = host.invitation.port
        async with friend(port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            ann.type("\x03")
            await ann.sees("Ann: $500")
        async with friend(port, "Ann", (80, 24)), friend(port, "Bo") as bo:
            await bo.sees("Your bet")
            assert [guest.name for guest in host.guests()] == ["Bo"]
