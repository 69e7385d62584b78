"""One event loop serves every guest, and this module gives each a fair share of its time.

What is shared out is processor time, since bytes say little about cost: one key may open a whole
screen, while a long paste costs next to nothing.
"""

import asyncio
import logging
import math
import socket
import time
from collections import defaultdict
from collections.abc import Callable
from contextvars import Context, ContextVar, copy_context
from ipaddress import ip_address
from typing import Any, NamedTuple, cast

import asyncssh

from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.ssh import limits
from blackjack_tui.store.guests import Person

_KEY_S_WORK = 0.3  # Seconds after a key, in which a screen's work counts as that key's.
_LONG_STEP, _REST = 0.015, 0.03  # Seconds. After so long a step, a screen lets the others go first.
_READ_AT_ONCE = 1024  # Bytes.
_SYSTEM_S_QUEUE = 16_384  # Bytes.


class Share(NamedTuple):
    """One person's share of the host, from which all of their connections draw."""

    reading: RateLimit  # Seconds of the processor, to read what they send.
    keys: RateLimit  # Seconds of the processor, to act on their keys.
    lines: RateLimit

    @classmethod
    def new(cls, people: int = 1, within: "Share | None" = None) -> "Share":
        sizes = (
            (limits.LINK_BURST, limits.LINK_SHARE),
            (limits.SCREEN_BURST, limits.SCREEN_SHARE),
            (limits.LINES_BURST, limits.LINES_A_SECOND),
        )
        return cls(
            *(
                RateLimit(people * burst, people * rate, outer)
                for (burst, rate), outer in zip(sizes, within or [None] * len(sizes), strict=True)
            )
        )


class Shares:
    """Each person's share. Keys cost nothing to make, so all at one address have a limit too."""

    def __init__(self) -> None:
        self._people: dict[str, Share] = {}
        self._addresses: dict[str, Share] = defaultdict(lambda: Share.new(limits.SHARES_AN_ADDRESS))

    def of(self, person: Person) -> Share:
        if person.identity not in self._people:
            # Any number of friends may come through a tunnel to the host's own machine.
            own = ip_address(person.address).is_loopback
            within = None if own else self._addresses[person.address]
            self._people[person.identity] = Share.new(within=within)
        return self._people[person.identity]


class ScreenShare:
    """The time that one guest's keys may take. Showing the others' play is not counted."""

    def __init__(self, limit: RateLimit) -> None:
        self._limit = limit
        self._counts_until = self._rests_until = 0.0

    def measure_this_task(self) -> None:
        """Have `SharedLoop` measure the running task, and every task that it starts."""
        _SHARE.set(self)

    async def wait_for_turn(self) -> None:
        if seconds := self._limit.spend(0):
            self._counts_until = math.inf  # The last key's work may not be over yet.
            await asyncio.sleep(seconds)
        self._counts_until = time.monotonic() + _KEY_S_WORK

    def run(self, context: Context, callback: Callable[..., object], *args: object) -> None:
        """Take one step of the guest's screen, or put it off while the screen rests."""
        loop = asyncio.get_running_loop()
        if loop.time() < self._rests_until:
            self._rests_until += 1e-6  # This keeps the steps in their order.
            loop.call_at(self._rests_until, self.run, context, callback, *args, context=context)
            return
        counts, start = time.monotonic() < self._counts_until, time.thread_time()
        try:
            callback(*args)
        finally:
            taken = time.thread_time() - start
            if counts:
                self._limit.spend(taken)
            if taken > _LONG_STEP:
                self._rests_until = loop.time() + _REST


_SHARE: ContextVar[ScreenShare] = ContextVar("share")


class SharedLoop(asyncio.SelectorEventLoop):
    """An event loop that charges each step of a guest's tasks to that guest's `ScreenShare`."""

    def call_soon(  # type: ignore[override]
        self, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.Handle:
        context = copy_context() if context is None else context
        if share := context.get(_SHARE):
            return super().call_soon(share.run, context, callback, *args, context=context)
        return super().call_soon(callback, *args, context=context)


class Link(asyncio.BufferedProtocol):
    """A client's socket, which is read a little at a time, and rests when it has had its share."""

    def __init__(self, connection: asyncssh.SSHServerConnection, links: "Links") -> None:
        self.connection = connection
        self.reads = 0
        self.has_session = False
        self._links = links
        self._buffer = bytearray(_READ_AT_ONCE)
        self._limit = RateLimit(limits.LINK_BURST, limits.LINK_SHARE)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        if hasattr(socket, "TCP_NOTSENT_LOWAT"):  # Windows lacks it.
            # The system would queue megabytes for a slow link, and `unsent` would not show them.
            own = transport.get_extra_info("socket")
            own.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _SYSTEM_S_QUEUE)
        self.connection.connection_made(transport)
        self._links.add(self)
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(limits.LOGIN_SECONDS, self._drop_if_idle)

    def start_session(self, limit: RateLimit) -> None:
        """From now on the reading is paid for from its person's share."""
        self.has_session, self._limit = True, limit

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.reads += 1
        start = time.thread_time()
        self.connection.data_received(bytes(self._buffer[:nbytes]))
        if self._transport.get_write_buffer_size() > 2 * limits.QUEUED_OUTPUT:
            self.connection.abort()  # It asks for replies, and reads none.
        elif rest := self._limit.spend(time.thread_time() - start):
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(rest, self._transport.resume_reading)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._links.open.pop(self.connection, None)
        self.connection.connection_lost(exc)

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size()

    def may_draw_a_frame(self) -> bool:
        return self._links.frames.take(1)

    async def answers(self) -> bool:
        """Probe the client now, and say whether anything comes from it within a few seconds."""
        reads, step = self.reads, limits.PROBE_SECONDS / 10
        self.connection.set_keepalive(step, count_max=1000)
        for _ in range(10):
            await asyncio.sleep(step)
            if self.reads != reads:
                self.connection.set_keepalive(limits.SILENT_SECONDS, limits.SILENT_PROBES)
                return True
        return False

    def _drop_if_idle(self) -> None:
        if not self.has_session:
            self.connection.abort()


class Links:
    """All open links, the oldest first. asyncssh takes this for the tunnel that it listens on."""

    logger = logging.getLogger(__name__)

    def __init__(self) -> None:
        self.frames = RateLimit(limits.FRAMES_BURST, limits.FRAMES_A_SECOND)
        self.open: dict[asyncssh.SSHServerConnection, Link] = {}

    async def create_server(
        self, connect: Callable[[str, int], Any], address: str, port: int
    ) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: Link(connect("", 0), self), address, port)

    def add(self, link: Link) -> None:
        """When room runs short, the oldest link that has not come to the table gives way."""
        self.open[link.connection] = link
        waiting = [each for each in self.open.values() if not each.has_session]
        if len(waiting) > limits.LOGGING_IN:
            del self.open[waiting[0].connection]
            waiting[0].connection.abort()

    @property
    def logged_in(self) -> int:
        return sum(link.has_session for link in self.open.values())
