"""The calculator in a process of its own, where it can neither delay a key nor swell the app.

Run as a module, this is that process. It answers calls on its standard streams, and so ends with
the app however that dies, which a multiprocessing pool does not.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Waits for the answer. Should the process fail, the work is done here instead."""
        with self._lock, suppress(OSError, EOFError, pickle.PickleError):
            if not self._closed:
                if self._process is None or self._process.poll() is not None:
                    self._process = _start()
                assert self._process.stdin
                assert self._process.stdout
                _send(self._process.stdin, (function, args, kwargs))
                answer: T = pickle.load(self._process.stdout)
                return answer
        if self._closed:
            raise RuntimeError("The calculator has been closed.")
        return function(*args, **kwargs)

    def rest(self) -> None:
        """Give the memory back until the next call."""
        with self._lock:
            if self._process:
                with suppress(OSError), self._process:
                    self._process.kill()
            self._process = None

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        self.rest()


def _start() -> "subprocess.Popen[bytes]":
    # -P keeps a card.py in the player's own folder from standing in for ours.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError):
        while True:
            function, args, kwargs = pickle.load(sys.stdin.buffer)
            _send(sys.stdout.buffer, function(*args, **kwargs))


if __name__ == "__main__":
    _serve()
