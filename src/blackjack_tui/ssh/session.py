"""A session gives one guest a name at the table, and nothing else of this machine."""

import asyncio
import ipaddress
import traceback
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import asyncssh

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.hosting.evening import Visit
from blackjack_tui.hosting.host import Host
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.hosting.table import CLOSED
from blackjack_tui.ssh import limits
from blackjack_tui.ssh.front_ends import FrontEnd, PlainFrontEnd, ScreenFrontEnd
from blackjack_tui.ssh.sharing import Link, Share
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.guests import Person
from blackjack_tui.ui.remote import Remote

_CRASHED = "Your screen has stopped by a fault. Connect again: your chips are safe."


class Session(asyncssh.SSHServerSession[bytes]):
    """The SSH channel of one guest, which joins their input and output to a front end."""

    def __init__(
        self,
        host: Host,
        database: Database,
        sessions: "set[Session]",
        link: Link,
        person: Person,
        visits: RateLimit,
        share: Share,
    ) -> None:
        """`visits` limits how often a screen is built anew for the link's address."""
        self._host = host
        self._database = database
        self._sessions = sessions
        self._link = link
        self._connection = link.connection
        self._visits = visits
        self._share = share
        self._front_end: FrontEnd | None = None
        self._end_reason = ""
        self._ending = asyncio.Event()
        self._gone = False
        address, loop = person.address, asyncio.get_running_loop()

        def end(why: str) -> None:
            loop.call_soon_threadsafe(self._end, why)

        own = ipaddress.ip_address(address).is_loopback
        self._visit = Visit(
            self._connection.get_extra_info("username"), "" if own else address, end, person
        )
        link.start_session(share.reading)
        self._idle = loop.call_later(limits.LOGIN_SECONDS, self._connection.abort)

    def end_with_the_table(self) -> "asyncio.Task[None]":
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
        self._idle.cancel()
        term = self._channel.get_terminal_type()
        if term and term != "dumb":
            no_colour = bool(self._channel.get_environment_bytes().get(b"NO_COLOR"))
            remote = Remote(self._write, term, no_colour, self._takes_a_frame)
            self._front_end = ScreenFrontEnd(
                remote, self._host.calculator, self._database, self._share.keys
            )
            self.terminal_size_changed(*self._channel.get_terminal_size())
        else:
            self._front_end = PlainFrontEnd(self._write, self._share.lines, echo=term is not None)
        self._sessions.add(self)
        self._task = asyncio.create_task(self._run(self._front_end))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._front_end and not self._end_reason:
            try:
                self._front_end.feed(data)
            except InputError as error:
                self._end(str(error))
            except Exception as error:
                self._end(self._report(error))

    def eof_received(self) -> bool:
        if self._front_end:
            self._front_end.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if isinstance(self._front_end, ScreenFrontEnd):
            self._front_end.resize(width, height)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gone = True
        self._end("")

    async def _run(self, front_end: FrontEnd) -> None:
        try:
            await self._say_goodbye(*await self._outcome(front_end))
        finally:
            self._sessions.discard(self)
            self._connection.abort()

    async def _outcome(self, front_end: FrontEnd) -> tuple[list[str], int]:
        """Play, and give the last lines with the status for the guest's ssh to exit with."""
        try:
            if self._end_reason:
                return [], int(self._end_reason != CLOSED)
            return await self._play(front_end), int(self._end_reason not in ("", CLOSED))
        except (InputError, StoreError) as error:
            return ([], 0) if self._end_reason == CLOSED else ([str(error)], 1)
        except Exception as error:  # One guest's crash must stop neither the host nor the others.
            return [self._report(error)], 1

    async def _play(self, front_end: FrontEnd) -> list[str]:
        animated = isinstance(front_end, ScreenFrontEnd)
        if animated and (wait := self._visits.spend(0)):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ending.wait(), wait)
        dead = await self._dead_namesake()
        if self._gone:
            return []
        try:
            replacing = dead._visit if dead else None
            guest = await asyncio.to_thread(self._host.admit, self._visit, animated, replacing)
        finally:
            if dead:
                dead._connection.abort()
        try:
            await front_end.run(guest)
        finally:
            self._visits.spend(animated)  # On leaving, so that friends can all arrive at once.
            lines = await asyncio.to_thread(guest.leave)
        return lines

    async def _dead_namesake(self) -> "Session | None":
        """The session that holds this guest's name, if its link has stopped answering."""
        holder = self._host.guest_named(self._host.name_for(self._visit))
        old = next((s for s in self._sessions if holder and s._visit is holder.visit), None)
        return old if old and not await old._link.answers() else None

    async def _say_goodbye(self, lines: list[str], status: int) -> None:
        """The client must hang up first, or its ssh drops what it has not shown and exits 255."""
        end = "\r\n" if self._channel.get_terminal_type() is not None else "\n"
        self._write("".join(line + end for line in (self._end_reason, *lines) if line))
        if not self._gone:
            self._channel.exit(status)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._channel.wait_closed(), limits.FAREWELL_SECONDS)
            await asyncio.wait_for(self._connection.wait_closed(), limits.HANG_UP_SECONDS)

    def _report(self, error: Exception) -> str:
        """Tell the host about a crash, and give the words for the guest."""
        error = getattr(error, "error", error)  # Textual wraps what a worker raises.
        frames = traceback.extract_tb(error.__traceback__)[-1:]
        where = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        cause = f"{type(error).__name__}{where}, {str(error)!r:.200}"
        self._host.report(f"A fault has stopped the screen of {quoted(self._visit.login)}: {cause}")
        return _CRASHED

    def _end(self, why: str) -> None:
        self._end_reason = self._end_reason or why
        self._ending.set()
        if self._front_end:
            self._front_end.stop()

    def _takes_a_frame(self) -> bool:
        """Say whether this link has sent all that it was given, and the host has time to draw."""
        is_behind = self._channel.get_write_buffer_size() or self._link.unsent
        # Frames just after a key are charged to it, and must not make the next key wait.
        has_time = self._share.keys.has(limits.SCREEN_BURST / 2)
        return not is_behind and has_time and self._link.may_draw_a_frame()

    def _write(self, text: str) -> None:
        """It never waits, so a slow link delays nobody else."""
        if self._gone or self._channel.is_closing():
            return
        if self._channel.get_write_buffer_size() + self._link.unsent > limits.QUEUED_OUTPUT:
            self._gone = True
            why = "Your link is too slow for the table: connect again, or with ssh -T."
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)
        else:
            self._channel.write(text.encode(errors="replace"))
