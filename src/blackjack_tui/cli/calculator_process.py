"""The calculator runs in a process of its own, where it cannot delay a key or swell the app.

Run as a module, this is that process. It answers calls on its standard streams, and so ends with
the app however that dies, which a multiprocessing pool does not.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import IO, TypeVar

from blackjack_tui.coach.calculator import Calculator

T = TypeVar("T")


class CalculatorProcess(Calculator):
    """This calculator sends its calls to that process in turn. A cancelled one never runs."""

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def submit(self, function: Callable[..., T], *args: object) -> Future[T]:
        return self._thread.submit(self._call, function, args)

    def rest(self) -> None:
        """Give the memory back until the next call."""
        self._thread.submit(self._stop)

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _call(self, function: Callable[..., T], args: tuple[object, ...]) -> T:
        """Should the process fail, the work is done here instead."""
        with suppress(OSError, EOFError, pickle.PickleError):
            if self._process is None or self._process.poll() is not None:
                self._stop()
                self._process = _start()
            assert self._process.stdin
            assert self._process.stdout
            _send(self._process.stdin, (function, args))
            answer: T = pickle.load(self._process.stdout)
            return answer
        if self._closed:
            raise RuntimeError("The calculator has been closed.")
        return function(*args)

    def _stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process = None


def _start() -> "subprocess.Popen[bytes]":
    # -P keeps a random.py in the player's own folder from standing in for Python's.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        process_group=0,  # Out of reach of the terminal's Ctrl+C and Ctrl+Z.
    )


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError):
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            _send(sys.stdout.buffer, function(*args))


if __name__ == "__main__":
    _serve()
