"""A terminal at the other end of a connection, as Textual's driver."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from blackjack_tui.ui.textual_internals import InputParser

# The other screen, no cursor, clicks and the wheel, bracketed paste, no wrapping; and back.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?1049l"
_LONE_ESCAPE = 0.12  # Seconds after which an Esc is no start of a sequence.
_LONGEST_PASTE = 4096
_SIXTEEN_COLOURS = ("linux", "vt100", "vt220", "ansi", "screen")


class Remote:
    """A guest's terminal. Call its methods only from the loop that runs the guest's app."""

    def __init__(self, write: Callable[[str], None], term: str) -> None:
        self.write = write
        self.size = Size(80, 24)
        self._term = term
        self._parser = InputParser()
        self._driver: Driver | None = None
        self._unparsed = 0

    @property
    def colour_system(self) -> str:
        """ssh does not pass COLORTERM on, and every terminal of today has 256 colours."""
        return "standard" if self._term in _SIXTEEN_COLOURS else "256"

    @property
    def driver_class(self) -> Any:
        return partial(_RemoteDriver, self)

    def feed(self, data: bytes) -> None:
        if self._driver:
            messages = self._parser.feed(data)
            self._unparsed = 0 if messages else self._unparsed + len(data)
            if self._unparsed > _LONGEST_PASTE:  # A paste that never ends would grow for ever.
                self._parser, self._unparsed = InputParser(), 0
            for message in messages:
                self._driver.process_message(message)
            asyncio.get_running_loop().call_later(_LONE_ESCAPE, self._tick)

    def resize(self, width: int, height: int) -> None:
        self.size = Size(width, height)
        if self._driver:
            self._driver.send_message(events.Resize(self.size, self.size))

    def attach(self, driver: Driver | None) -> None:
        self._driver = driver
        self.write(_ENTER if driver else _LEAVE)
        self.resize(*self.size)

    def _tick(self) -> None:
        for message in self._parser.tick():
            if self._driver:
                self._driver.process_message(message)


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
