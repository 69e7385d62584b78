"""A session gives one guest a name at the table, and nothing else of this machine."""

import asyncio
from collections.abc import Mapping

import asyncssh

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import Host
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.hosting.table import CLOSED
from blackjack_tui.ssh import limits
from blackjack_tui.ssh.front_ends import FrontEnd, PlainFrontEnd, ScreenFrontEnd
from blackjack_tui.store.errors import StoreError


class Session(asyncssh.SSHServerSession[bytes]):
    """The SSH channel of one guest, which joins their input and output to a front end."""

    def __init__(
        self, host: Host, sessions: "set[Session]", connection: asyncssh.SSHServerConnection
    ) -> None:
        self._host = host
        self._sessions = sessions
        self._connection = connection
        self._front_end: FrontEnd | None = None
        self._task: asyncio.Task[None] | None = None
        self._input_limit = RateLimit(limits.INPUT_BURST, limits.INPUT_RATE)
        self._end_reason = ""
        self._gone = False

    def end_with_the_table(self) -> "asyncio.Task[None] | None":
        self._end(CLOSED)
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
        self._end_reason = "This is a blackjack table, and runs no command: connect without one."
        return True

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if term and term != "dumb":
            screen = ScreenFrontEnd(self._write, term, self._host.calculator)
            self._front_end = screen
            self.terminal_size_changed(*self._channel.get_terminal_size())
        else:
            self._front_end = PlainFrontEnd(self._write, echo=term is not None)
        self._sessions.add(self)
        self._task = asyncio.create_task(self._run(self._front_end))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if not self._input_limit.take(len(data)):
            self._end(f"That is over {limits.INPUT_RATE:,} bytes of input a second.")
        elif self._front_end and not self._end_reason:
            try:
                self._front_end.feed(data)
            except InputError as error:
                self._end(str(error))

    def eof_received(self) -> bool:
        if self._front_end:
            self._front_end.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if not self._input_limit.take(100):  # Each one costs the host a whole picture.
            self._end("The window changes its size too often.")
        elif isinstance(self._front_end, ScreenFrontEnd):
            self._front_end.resize(width, height)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gone = True
        if self._front_end:
            self._front_end.stop()

    async def _run(self, front_end: FrontEnd) -> None:
        lines, status = [], 1
        try:
            if not self._end_reason:
                lines, status = await self._play(front_end), 0
        except (InputError, StoreError) as error:
            lines = [str(error)]
        except Exception:  # One guest's crash must reach neither the host nor the others.
            lines = ["Your screen has stopped by a fault. Connect again: your chips are safe."]
        finally:
            self._sessions.discard(self)
        end = "\r\n" if self._channel.get_terminal_type() is not None else "\n"
        self._write("".join(line + end for line in (self._end_reason, *lines) if line))
        if not self._gone:
            self._channel.exit(status)
        # A client that does not hang up would keep one of the connections for ever.
        asyncio.get_running_loop().call_later(5, self._connection.abort)

    async def _play(self, front_end: FrontEnd) -> list[str]:
        name, animated = (
            self._connection.get_extra_info("username"),
            isinstance(front_end, ScreenFrontEnd),
        )
        guest = await asyncio.to_thread(self._host.admit, name, animated)
        try:
            await front_end.run(guest)
        finally:
            lines = await asyncio.to_thread(guest.leave)
        return lines

    def _end(self, why: str) -> None:
        self._end_reason = self._end_reason or why
        if self._front_end:
            self._front_end.stop()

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
