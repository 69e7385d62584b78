"""Textual's driver for Unix terminals, made safe from stray bytes and from Ctrl+Z."""

import select
import termios
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from blackjack_tui.ui.textual_internals import InputParser, UnsuspendedDriver


class TerminalDriver(UnsuspendedDriver, LinuxDriver):
    """The driver for the terminal in which the game was started."""

    _game_modes: list[Any] | None = None

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(termios.error):
            self._game_modes = termios.tcgetattr(self.fileno)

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
