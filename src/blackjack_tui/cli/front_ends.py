"""Give a front end what belongs to the process: its streams, its signals and the calculator."""

import sys
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING, TextIO

from blackjack_tui.app.house import Cards, House
from blackjack_tui.cli import flags, signals
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.store.database import Database

if TYPE_CHECKING:
    from blackjack_tui.hosting.host import Host, HostSettings, RunningServer
    from blackjack_tui.plain.lines import Lines
    from blackjack_tui.ui.place import Place
    from blackjack_tui.ui.window import Window


def open_house(
    on_screen: bool, saving: bool, create: bool = True, cards: Cards | None = None
) -> "closing[House]":
    calculator = Calculator()
    if on_screen:
        from blackjack_tui.cli.worker import Worker

        calculator = Worker()
    database = Database.open(create) if saving else Database()
    house = House(database, calculator, cards, flags.saved_tables() if saving else None)

    def start_server(host: "Host", settings: "HostSettings") -> "RunningServer":
        import logging

        with warnings.catch_warnings(action="ignore"):  # About ciphers that are not used here.
            try:
                from blackjack_tui.ssh.server import Server
            except ImportError as error:
                raise InputError(f"Hosting needs asyncssh, which cannot load: {error}") from None

        # asyncio would write a line over the host's screen for each link that breaks.
        logging.getLogger().addHandler(logging.NullHandler())
        return Server(host, settings, database.folder)

    house.start_server = start_server
    return closing(house)


def standard_lines() -> "Lines":
    from blackjack_tui.plain.lines import Lines

    signals.interrupt_the_work()
    return Lines(sys.stdin, sys.stdout)


def run_screen(screen: Callable[[], "Place[None]"]) -> None:
    from blackjack_tui.ui.window import OneScreen

    run_app(OneScreen(screen))


def run_app(app: "Window") -> None:
    """Run it on the terminal, and have the last word once the screen has closed."""
    import asyncio

    async def run() -> None:
        for number in signals.STOPS:
            with suppress(NotImplementedError):  # On Windows.
                asyncio.get_running_loop().add_signal_handler(number, app.exit)
        await app.run_async()

    if sys.platform != "win32":
        from blackjack_tui.ui.driver import TerminalDriver

        app.driver_class = TerminalDriver
    signals.hold_the_foreground()
    signals.interrupt_the_work()
    # Textual draws on standard error, which may be redirected; it is the output that we checked.
    stderr, streams = sys.__stderr__, (sys.stdout, sys.stderr)
    vars(sys)["__stderr__"] = _Terminal(sys.stdout)
    try:
        asyncio.run(run())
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
    """Drops what a closed terminal cannot take. Textual would wait for ever to write it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()
