"""A terminal at the other end of a connection, as Textual's driver."""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from blackjack_tui.ui.textual_internals import InputParser

# The other screen, no cursor, clicks and the wheel, bracketed paste, no wrapping; and back.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?1049l"
_LONE_ESCAPE = 0.12  # Seconds after which an Esc is no start of a sequence.
_PASTE_BEGINS, _PASTE_ENDS = b"\x1b[200~", b"\x1b[201~"
LONGEST_PASTE = 4096  # Bytes. The rest of a longer one is dropped.
MOST_WAITING = 512  # Keys. Any more are dropped.
_AFTER_KEY, _AFTER_RESIZE = 0.005, 0.15  # Seconds in which the app can act on one.
_SIXTEEN_COLOURS = ("linux", "ansi", "screen")
_MONOCHROME = re.compile(r"vt\d+.*|.*-(m|mono)")


class Remote:
    """A guest's terminal. Call its methods only from the loop that runs the guest's app.

    Only keys, clicks and pastes reach the app, one at a time, and nothing in the input sets a size.
    """

    def __init__(
        self,
        write: Callable[[str], None],
        term: str,
        no_colour: bool = False,
        takes_a_frame: Callable[[], bool] = lambda: True,
    ) -> None:
        """`takes_a_frame` says whether a frame of motion may be drawn and sent now."""
        self.takes_a_frame = takes_a_frame
        self.write = write
        self.size = Size(80, 24)
        self.no_colour = no_colour or bool(_MONOCHROME.fullmatch(term))
        self._term = term
        self._parser = InputParser()
        self._driver: Driver | None = None
        self._waiting: deque[Message] = deque()
        self._resized = False
        self._has_input = asyncio.Event()
        self._paste: bytes | None = None  # While one is coming in.
        self._tail = b""  # The last few bytes, in which a paste's bracket may have begun.
        self._ticking: asyncio.TimerHandle | None = None

    @property
    def colour_system(self) -> str:
        """ssh does not pass COLORTERM on, and every terminal of today has 256 colours."""
        return "standard" if self._term in _SIXTEEN_COLOURS else "256"

    @property
    def driver_class(self) -> Any:
        return partial(_RemoteDriver, self)

    def feed(self, data: bytes) -> None:
        """Take bytes. Pastes are found here, since Textual keeps all of one, and obeys its Esc."""
        while data:
            bracket = _PASTE_BEGINS if self._paste is None else _PASTE_ENDS
            seen = self._tail + data
            before, found, after = seen.partition(bracket)
            part, data = data[: len(data) - len(after)], after
            self._tail = b"" if found else before[1 - len(bracket) :]
            if self._paste is None:
                self._parse(part.removesuffix(bracket))
                if found:
                    self._parser, self._paste = InputParser(), b""
            else:
                self._paste = (self._paste + part)[:LONGEST_PASTE]
                if found:
                    text = self._paste.removesuffix(bracket).decode(errors="ignore")
                    self._paste = None
                    self._keep([events.Paste(text)])

    def resize(self, width: int, height: int) -> None:
        """Of the many sizes that come while an edge is dragged, only the latest is drawn."""
        self.size, self._resized = Size(width, height), True
        self._has_input.set()

    def attach(self, driver: Driver | None) -> None:
        self._driver = driver
        self.write(_ENTER if driver else _LEAVE)
        self._send_size()

    async def deliver_input(self, wait_for_turn: Callable[[], Awaitable[None]]) -> None:
        """Hand the input to the app as fast as `wait_for_turn` allows, until this is cancelled."""
        while await self._has_input.wait():
            await wait_for_turn()
            pause = _AFTER_RESIZE if self._resized else _AFTER_KEY
            if self._resized:
                self._send_size()
            if self._waiting and self._driver:
                self._driver.process_message(self._waiting.popleft())
            if not (self._waiting and self._driver):
                self._has_input.clear()
            await asyncio.sleep(pause)

    def _send_size(self) -> None:
        self._resized = False
        if self._driver:
            self._driver.send_message(events.Resize(self.size, self.size))

    def _parse(self, data: bytes) -> None:
        try:
            messages = self._parser.feed(data[: MOST_WAITING - len(self._waiting)])
        except (ValueError, ArithmeticError):  # A key's or a click's numbers are out of range.
            self._parser = InputParser()
            return
        if any(isinstance(message, events.Resize) for message in messages):
            self._parser = InputParser()  # The old one would read clicks by that size.
        self._keep(messages)
        if self._ticking:
            self._ticking.cancel()
        self._ticking = asyncio.get_running_loop().call_later(_LONE_ESCAPE, self._tick)

    def _tick(self) -> None:
        self._keep(self._parser.tick())

    def _keep(self, messages: Iterable[Message]) -> None:
        for message in messages:
            is_input = isinstance(message, events.Key | events.MouseEvent | events.Paste)
            if is_input and self._driver and len(self._waiting) < MOST_WAITING:
                self._waiting.append(message)
                self._has_input.set()


class _RemoteDriver(Driver):
    """The driver that connects an app to a `Remote`."""

    def __init__(self, remote: Remote, app: App[Any], **options: Any) -> None:
        options["size"] = remote.size
        super().__init__(app, **options)
        self._remote = remote

    def write(self, data: str) -> None:
        self._remote.write(data)

    def start_application_mode(self) -> None:
        self._remote.attach(self)

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        self._remote.attach(None)
