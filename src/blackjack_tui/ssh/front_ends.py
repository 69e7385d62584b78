"""A guest with a terminal gets the full screen, and one without gets the plain lines."""

import asyncio
import re
from codecs import getincrementaldecoder
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from rich.cells import cell_len

from blackjack_tui.app.preferences import KeptLooks
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.plain.hosted import play_evening
from blackjack_tui.plain.lines import MAX_LINE
from blackjack_tui.plain.live import LiveLines
from blackjack_tui.ssh import limits
from blackjack_tui.ssh.sharing import ScreenShare
from blackjack_tui.store.database import Database
from blackjack_tui.ui.guest import GuestApp
from blackjack_tui.ui.remote import Remote
from blackjack_tui.ui.widgets.prompt import TypedLine

_ERASING = {"\x7f": "backspace", "\b": "backspace", "\x15": "ctrl+u", "\x17": "ctrl+w"}
_ARROW_OR_THE_LIKE = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")


class FrontEnd(Protocol):
    """The part of a session that shows a guest the game and reads their input."""

    async def run(self, guest: Guest) -> None: ...
    def feed(self, data: bytes) -> None: ...
    def end_input(self) -> None: ...
    def stop(self) -> None: ...


class PlainFrontEnd:
    """The line-by-line game for one guest, which runs on a thread of its own."""

    def __init__(self, write: Callable[[str], None], pace: RateLimit, echo: bool) -> None:
        self._loop = asyncio.get_running_loop()
        self._send = write
        self._echo = echo  # A dumb terminal shows only what it is sent.
        self._decoder = getincrementaldecoder("utf-8")("replace")
        self._lines = LiveLines(self._write, pace)
        self._typed = TypedLine(MAX_LINE + 1)  # One more, so that too much is refused.

    async def run(self, guest: Guest) -> None:
        with ThreadPoolExecutor(1) as thread:
            try:
                await self._loop.run_in_executor(thread, play_evening, self._lines, guest)
            finally:
                self.stop()

    def feed(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        if self._echo:
            if "\x03" in text or "\x04" in text:
                self.stop()
            keys = _ARROW_OR_THE_LIKE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
            self._write("".join(map(self._edit, keys)))
        else:
            self._lines.feed(text)

    def end_input(self) -> None:
        self._lines.end_input()

    def stop(self) -> None:
        self._lines.stop()

    def _edit(self, key: str) -> str:
        """Take a key from a terminal that cannot edit a line by itself, and give its echo."""
        before = self._typed.text
        if key == "\n":
            self._lines.feed(before + key)
            self._typed.text = ""
            return key
        if key in _ERASING:
            self._typed.press(_ERASING[key])
            return "\b \b" * cell_len(before[len(self._typed.text) :])
        if key.isprintable():
            self._typed.type(key)
        return self._typed.text[len(before) :]

    def _write(self, text: str) -> None:
        self._loop.call_soon_threadsafe(
            self._send, text.replace("\n", "\r\n") if self._echo else text
        )


class ScreenFrontEnd:
    """The full-screen app for one guest, which draws on that guest's terminal."""

    def __init__(
        self, remote: Remote, calculator: Calculator, database: Database, time: RateLimit
    ) -> None:
        self._remote = remote
        self._database = database
        self._calculator = calculator
        self._time = time
        self._app: GuestApp | None = None
        self._stopped = False
        self._too_large = False

    async def run(self, guest: Guest) -> None:
        if self._stopped:
            return
        looks = KeptLooks(self._database, guest.name)
        app = self._app = GuestApp(guest, self._calculator, self._remote, looks)
        if self._too_large:
            width, height = limits.LARGEST_WINDOW
            guest.tell(f"Your window is over {width}×{height}, so only that much is used.")
        share = ScreenShare(self._time)
        share.measure_this_task()
        delivering = asyncio.create_task(self._remote.deliver_input(share.wait_for_turn))
        try:
            await app.run_async()
        finally:
            delivering.cancel()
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
