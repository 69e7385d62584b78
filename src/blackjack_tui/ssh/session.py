"""One visit: a name at the table, and nothing else of this machine."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Protocol

import asyncssh

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.hosting.host import Host
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.ssh import limits
from blackjack_tui.ssh.front_ends import PlainFrontEnd, ScreenFrontEnd
from blackjack_tui.store.errors import StoreError


class Visit(Protocol):
    async def run(self, guest: Guest) -> None: ...
    def feed(self, data: bytes) -> None: ...
    @property
    def end_input(self) -> Callable[[], None]: ...
    @property
    def stop(self) -> Callable[[], None]: ...


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self, host: Host, sessions: "set[Session]", connection: asyncssh.SSHServerConnection
    ) -> None:
        self._host = host
        self._sessions = sessions
        self._connection = connection
        self._visit: Visit | None = None
        self._task: asyncio.Task[None] | None = None
        self._allowance = RateLimit(limits.INPUT_BURST, limits.INPUT_RATE)
        self._sent_away = ""  # Why.
        self._gone = False

    def send_home(self) -> "asyncio.Task[None] | None":
        self._send_away("The host has closed the table.")
        return self._task

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Only so that it can be refused in words."""
        self._sent_away = "This is a blackjack table, and runs no command: connect without one."
        return True

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if term and term != "dumb":
            screen = ScreenFrontEnd(self._write, term, self._host.calculator)
            self._visit = screen
            self.terminal_size_changed(*self._channel.get_terminal_size())
        else:
            self._visit = PlainFrontEnd(self._write, echo=term is not None)
        self._sessions.add(self)
        self._task = asyncio.create_task(self._stay(self._visit))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if not self._allowance.take(len(data)):
            self._send_away(f"That is over {limits.INPUT_RATE:,} bytes of input a second.")
        elif self._visit and not self._sent_away:
            try:
                self._visit.feed(data)
            except InputError as error:
                self._send_away(str(error))

    def eof_received(self) -> bool:
        if self._visit:
            self._visit.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if not self._allowance.take(100):  # Each one costs the host a whole picture.
            self._send_away("The window changes its size too often.")
        elif isinstance(self._visit, ScreenFrontEnd):
            self._visit.resize(width, height)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gone = True
        if self._visit:
            self._visit.stop()

    async def _stay(self, visit: Visit) -> None:
        words, status = [], 1
        try:
            if not self._sent_away:
                words, status = await self._sit(visit), 0
        except (InputError, StoreError) as error:
            words = [str(error)]
        except Exception:  # One guest's crash must reach neither the host nor the others.
            words = ["Your screen has stopped by a fault. Connect again: your chips are safe."]
        finally:
            self._sessions.discard(self)
        end = "\r\n" if self._channel.get_terminal_type() is not None else "\n"
        self._write("".join(line + end for line in (self._sent_away, *words) if line))
        if not self._gone:
            self._channel.exit(status)
        # A client that does not hang up would keep one of the connections for ever.
        asyncio.get_running_loop().call_later(5, self._connection.abort)

    async def _sit(self, visit: Visit) -> list[str]:
        name, animated = (
            self._connection.get_extra_info("username"),
            isinstance(visit, ScreenFrontEnd),
        )
        guest = await asyncio.to_thread(self._host.admit, name, animated)
        try:
            await visit.run(guest)
        finally:
            words = await asyncio.to_thread(guest.leave)
        return words

    def _send_away(self, why: str) -> None:
        self._sent_away = self._sent_away or why
        if self._visit:
            self._visit.stop()

    def _write(self, text: str) -> None:
        """It never waits, so a slow link delays nobody else."""
        if self._gone or self._channel.is_closing():
            return
        if self._channel.get_write_buffer_size() > limits.QUEUED_OUTPUT:
            self._gone = True
            why = "Your link is too slow for the table: connect again, or with ssh -T."
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)
        else:
            self._channel.write(text.encode(errors="replace"))
