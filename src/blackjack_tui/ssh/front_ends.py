"""A guest with a terminal gets the full screen, and one without gets the plain lines."""

import asyncio
from codecs import getincrementaldecoder
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.plain.hosted import PlainGuest
from blackjack_tui.plain.live import LiveLines
from blackjack_tui.ssh import limits
from blackjack_tui.ui.guest import GuestApp
from blackjack_tui.ui.remote import Remote


class FrontEnd(Protocol):
    """The part of a session that shows a guest the game and reads their input."""

    async def run(self, guest: Guest) -> None: ...
    def feed(self, data: bytes) -> None: ...
    def end_input(self) -> None: ...
    def stop(self) -> None: ...


class PlainFrontEnd:
    """The line-by-line game for one guest, which runs on a thread of its own."""

    def __init__(self, write: Callable[[str], None], echo: bool) -> None:
        self._loop = asyncio.get_running_loop()
        self._send = write
        self._echo = echo  # A dumb terminal shows only what it is sent.
        self._decoder = getincrementaldecoder("utf-8")("replace")
        self._lines = LiveLines(self._write)

    async def run(self, guest: Guest) -> None:
        with ThreadPoolExecutor(1) as thread:
            try:
                await self._loop.run_in_executor(thread, PlainGuest(self._lines, guest).play)
            finally:
                self.stop()

    def feed(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        if self._echo:
            if "\x03" in text or "\x04" in text:
                self.stop()
            text = text.replace("\r\n", "\n").replace("\r", "\n")
            self._write("".join(c for c in text if c.isprintable() or c == "\n"))
        self._lines.feed(text)

    def end_input(self) -> None:
        self._lines.end_input()

    def stop(self) -> None:
        self._lines.stop()

    def _write(self, text: str) -> None:
        self._loop.call_soon_threadsafe(
            self._send, text.replace("\n", "\r\n") if self._echo else text
        )


class ScreenFrontEnd:
    """The full-screen app for one guest, which draws on that guest's terminal."""

    def __init__(self, write: Callable[[str], None], term: str, calculator: Calculator) -> None:
        self._remote = Remote(write, term)
        self._calculator = calculator
        self._app: GuestApp | None = None
        self._stopped = False
        self._too_large = False

    async def run(self, guest: Guest) -> None:
        if self._stopped:
            return
        app = self._app = GuestApp(guest, self._calculator, self._remote)
        if self._too_large:
            width, height = limits.LARGEST_WINDOW
            guest.tell(f"Your window is over {width}×{height}, so only that much is used.")
        await app.run_async()
        if app.failure:
            raise app.failure

    def feed(self, data: bytes) -> None:
        self._remote.feed(data)

    def resize(self, width: int, height: int) -> None:
        widest, tallest = limits.LARGEST_WINDOW
        self._too_large = width > widest or height > tallest
        # A client that does not know its size says 0.
        self._remote.resize(min(width, widest) or 80, min(height, tallest) or 24)

    def end_input(self) -> None:
        self.stop()

    def stop(self) -> None:
        self._stopped = True
        if self._app:
            self._app.exit()
