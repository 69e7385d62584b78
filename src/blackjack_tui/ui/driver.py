"""Textual's driver for Unix terminals, made safe from stray bytes and from Ctrl+Z."""

import select
import termios
import threading
from contextlib import suppress
from typing import Any

from textual.constants import DISABLE_KITTY_KEY
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key
from textual.message import Message

from blackjack_tui.ui.keyboard import KeyRelease
from blackjack_tui.ui.textual_internals import InputParser, UnsuspendedDriver

# In kitty's keyboard protocol, these add and take away the reports of releases and of layouts.
_REPORTS_ON, _REPORTS_OFF = "\x1b[=6;2u", "\x1b[=6;3u"
_LONGEST_PRESS = 0.3  # Seconds.


class TerminalDriver(UnsuspendedDriver, LinuxDriver):
    """The driver for the terminal in which the game was started."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._game_modes: list[Any] | None = None
        self._reporting = self._has_released = False
        self._keys_up = threading.Event()

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(termios.error):
            self._game_modes = termios.tcgetattr(self.fileno)
        if not DISABLE_KITTY_KEY:
            self._reporting = True
            self.write(_REPORTS_ON)

    def disable_input(self) -> None:
        if self._reporting:
            self._reporting = False
            if self._has_released:  # The release of the last key must not reach the shell.
                self._keys_up.wait(_LONGEST_PRESS)
            self.write(_REPORTS_OFF)
        super().disable_input()

    def process_message(self, message: Message) -> None:
        if isinstance(message, KeyRelease):
            self._has_released = True
            self._keys_up.set()
        elif isinstance(message, Key):
            self._keys_up.clear()
        super().process_message(message)

    def stop_application_mode(self) -> None:
        self._game_modes = None
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        """Read keys. Textual's own loop fails on a stray byte, and spins on a closed terminal."""
        parser = InputParser()
        with open(self.fileno, "rb", buffering=0, closefd=False) as terminal:
            while not self.exit_event.is_set():
                if select.select([terminal], [], [], 0.1)[0]:
                    try:
                        data = terminal.read(4096)
                    except OSError:
                        data = b""
                    if data == b"":
                        self.call_in_app(lambda app: app.exit())
                        return
                    for message in parser.feed(data or b""):
                        self.process_message(message)
                for message in parser.tick():
                    self.process_message(message)

    def continued(self) -> None:
        # After a `kill -STOP`, the shell has set its own modes and written on the screen.
        if self._game_modes:
            with suppress(termios.error):
                termios.tcsetattr(self.fileno, termios.TCSANOW, self._game_modes)
            self.call_in_app(lambda app: app.refresh())
