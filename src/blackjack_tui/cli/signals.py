"""These functions set what Ctrl+C and other signals do at each stage of the process."""

import os
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

if sys.platform != "win32":
    import termios

INTERRUPTED = 130

# A signal that the parent has us ignore, as nohup does, stays ignored. Windows has no SIGHUP.
STOPS = [
    number
    for number in signal.Signals
    if number.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN
]

received: list[int] = []


def end_at_once() -> None:
    """Before and after the work there is nothing to tidy, and no safe place for an exception."""
    _handle(lambda *_: os._exit(INTERRUPTED))


def interrupt_the_work() -> None:
    def interrupt(number: int, _: object) -> NoReturn:
        received.append(number)
        raise KeyboardInterrupt

    _handle(interrupt)


def finish_the_work() -> None:
    """Only Ctrl+C cuts the last words short. A terminal that closes sends SIGHUP more than once."""
    interrupt_the_work()
    for number in STOPS:
        if number != signal.SIGINT:
            signal.signal(number, signal.SIG_IGN)


def hold_the_foreground() -> None:
    """Wait for `fg` if need be, and then let no Ctrl+Z stop a game that has the terminal."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)
        try:
            termios.tcdrain(sys.stdin)  # The system stops a background job that asks for this.
        except termios.error as error:
            raise OSError(*error.args) from error


def _handle(handler: Callable[[int, object], None]) -> None:
    for number in STOPS:
        signal.signal(number, handler)
