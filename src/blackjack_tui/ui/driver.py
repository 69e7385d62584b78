"""Textual's driver for Unix terminals, made safe from stray bytes and from Ctrl+Z."""

import select
import termios
from contextlib import suppress
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from blackjack_tui.ui.keyboard import KeyDecoder


class TerminalDriver(LinuxDriver):
    _game_modes: list[Any] | None = None

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(termios.error):
            self._game_modes = termios.tcgetattr(self.fileno)

    def stop_application_mode(self) -> None:
        self._game_modes = None
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        """Textual's own fails on a byte that is not UTF-8, and spins on a closed terminal."""
        parser, decoder = XTermParser(), KeyDecoder()
        with open(self.fileno, "rb", buffering=0, closefd=False) as terminal:
            while not self.exit_event.is_set():
                if select.select([terminal], [], [], 0.1)[0]:
                    try:
                        data = terminal.read(4096)
                    except OSError:
                        data = b""
                    if data == b"":
                        self._loop.call_soon_threadsafe(self._app.exit)
                        return
                    if data and (text := decoder.decode(data)):
                        for message in parser.feed(text):
                            self.process_message(message)
                for message in parser.tick():
                    self.process_message(message)

    def _sigtstp_application(self, *_: object) -> None:
        """Ctrl+Z does nothing. Textual would take the terminal again even after the game's end."""

    def _sigcont_application(self, *_: object) -> None:
        """After a `kill -STOP`, the shell has set its own modes and written on the screen."""
        if self._game_modes:
            with suppress(termios.error):
                termios.tcsetattr(self.fileno, termios.TCSANOW, self._game_modes)
            self._loop.call_soon_threadsafe(self._app.refresh)
