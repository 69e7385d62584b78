"""The full-screen front end is run on the process's terminal here. This module loads Textual."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from blackjack_tui.app.games import Changes
from blackjack_tui.app.preferences import KeptLooks
from blackjack_tui.app.services import Services
from blackjack_tui.cli import collector, signals
from blackjack_tui.settings.setup import Setup
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.window import OneScreen, Window

if sys.platform != "win32":
    from blackjack_tui.ui.driver import TerminalDriver


def run_game(
    services: Services,
    setup: Setup,
    changes: Changes,
    viewer: Viewer | None,
    first_place: Callable[[], Place[None]] | None = None,
) -> None:
    _run(BlackjackApp(services, setup, changes, viewer, first_place))


def run_place(screen: Callable[[], Place[None]], kept_looks: KeptLooks) -> None:
    _run(OneScreen(screen, kept_looks))


def _run(app: Window) -> None:
    """Run an app on the terminal, and have the last word once the screen has closed."""

    async def run() -> None:
        for number in signals.STOPS:
            with suppress(NotImplementedError):  # On Windows.
                asyncio.get_running_loop().add_signal_handler(number, app.exit)
        await app.run_async()

    if sys.platform != "win32":
        app.driver_class = TerminalDriver
    app.when_ready = collector.resume
    signals.hold_the_foreground()
    signals.interrupt_the_work()
    # Textual draws on standard error, which may be redirected; it is the output that we checked.
    stderr, streams = sys.__stderr__, (sys.stdout, sys.stderr)
    vars(sys)["__stderr__"] = _Terminal(sys.stdout)
    try:
        asyncio.run(run())
        signals.finish_the_work()
        words = app.last_words()
    finally:
        vars(sys)["__stderr__"] = stderr
        sys.stdout, sys.stderr = streams  # Guests' apps that end out of order leave them captured.
    print(*words, sep="\n", flush=True)
    if failure := app.failure:
        raise getattr(failure, "error", failure)  # Textual wraps what a worker raises.
    if app.return_code:
        raise RuntimeError("the terminal's input could not be read")


class _Terminal:
    """This stream drops what a closed terminal cannot take, for which Textual would wait."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()
