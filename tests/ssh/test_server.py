"""A guest gets this table and nothing else."""

import asyncio
import math

import asyncssh
import pytest

from blackjack_tui.ssh import limits, login
from tests.ssh.support import CODE, connect, friend, serving
from tests.support import run_process


@pytest.fixture
def host():
    with serving() as host:
        yield host


@pytest.fixture
def port(host):
    return host.invitation.port


def test_a_random_code_has_forty_bits():
    assert len(login.random_code().split("-")) * math.log2(len(set(login.WORDS))) >= 40
    assert (login.matches("Red Fox", "red-fox"), login.matches("", "red-fox")) == (True, False)


async def test_wrong_codes_are_slowed_and_capped(port, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.001)
    monkeypatch.setattr("asyncio.sleep", lambda seconds: waits.append(seconds) or sleep(seconds))
    for _ in range(limits.TRIES_PER_ADDRESS):
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(port, "Ann", "guess")
    assert waits.count(0.001) == limits.TRIES_PER_ADDRESS
    with pytest.raises(asyncssh.DisconnectError, match="Too many wrong codes"):
        await connect(port, "Ann")


class Mistyping(asyncssh.SSHClient):
    """A guest who gets the code wrong so many times, and then right."""

    def __init__(self, wrong):
        self._codes = iter(["mistyped"] * wrong + [CODE])

    def password_auth_requested(self):
        return next(self._codes, None)


def mistyping(port, wrong):
    return asyncssh.connect(
        "127.0.0.1", port, username="Ann", client_factory=lambda: Mistyping(wrong),
        known_hosts=None, config=None, client_keys=None, agent_path=None, gss_host=None,
    )  # fmt: skip


async def test_a_connection_has_three_tries_at_the_code(port, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0)
    async with mistyping(port, 2) as connection:
        assert connection.get_extra_info("username") == "Ann"
    with pytest.raises(asyncssh.DisconnectError, match="Too many wrong codes"):
        await mistyping(port, 3)


async def test_only_300_by_100_of_a_larger_window_is_drawn_on(port):
    async with friend(port, "Ann", (310, 104)) as ann:
        await ann.sees("300×100")
        rows = [row.rstrip() for row in (await ann.sees("Your bet")).splitlines()]
    assert 290 < max(map(len, rows)) <= 300
    assert (any(rows[95:100]), any(rows[100:])) == (True, False)


async def test_no_command_file_or_forwarding(port):
    async with connect(port, "Ann") as connection:
        done = await connection.run("echo hello")
        assert (done.exit_status, "runs no command" in done.stdout) == (1, True)
    async with connect(port, "Ann") as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection("127.0.0.1", port)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port)


@pytest.mark.parametrize(
    ("name", "why"), [("ann", "already"), ("x" * 30, "too long"), (" ", "blank")]
)
async def test_a_name_that_cannot_be_used_is_refused(port, name, why):
    async with friend(port, "Ann") as ann, friend(port, name) as other:
        await ann.sees("Your bet")
        await other.sees(why)


async def test_too_many_unread_lines_end_only_that_visit(port):
    async with friend(port, "Ann") as ann, friend(port, "Bo") as bo:
        await bo.sees("Your bet")
        bo.type("10\n")
        await ann.sees("Bo bets $10")
        bo.type(("x" * 999 + "\n") * 70)
        await bo.sees("characters are waiting to be read")
        await ann.sees("Bo has gone")


async def test_a_link_that_takes_no_output_is_dropped(port, monkeypatch):
    monkeypatch.setattr(limits, "QUEUED_OUTPUT", 1000)
    async with friend(port, "Ann") as ann, connect(port, "Bo") as slow:
        await ann.sees("Your bet")
        await slow.create_process(term_type="xterm", term_size=(200, 50), window=100)
        await ann.sees("Bo has left the table")


async def test_connections_are_capped(port, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    async with friend(port, "Ann") as ann:
        await ann.sees("Your bet")
        with pytest.raises(asyncssh.DisconnectError, match="takes 1 connections"):
            await connect(port, "Bo")


async def test_a_crash_on_one_screen_reaches_no_other_and_is_logged(host, port, monkeypatch):
    logged = []
    host.evening.log = logged.append
    monkeypatch.setattr("blackjack_tui.ui.table.screen.chips_dialog", None)
    async with friend(port, "Ann") as ann, friend(port, "Bo", (80, 24)) as bo:
        await bo.sees("Your bet")
        bo.type("m")
        assert "Traceback" not in await bo.sees("stopped by a fault")
        ann.type("10\n")
        await ann.sees("Ann is dealt")
    (fault,) = (line for line in logged if "'Bo': TypeError at screen.py" in line)
    assert fault in await asyncio.to_thread(host.close)


def test_a_server_that_cannot_start_is_refused_in_a_line(port):
    for flags, why in (
        (["--port", port], "choose another port"),
        (["--listen", "everywhere"], "not an address"),
        (["--code", " - "], "The code is empty"),
    ):
        done = run_process("host", "--no-seat", *flags)
        assert (done.returncode, done.stderr.count("\n"), why in done.stderr) == (2, 1, True)
