"""These are the limits on what a guest may use up. The manual states each of them."""

import time
from collections import deque

CONNECTIONS = 40
LOGIN_SECONDS = 60
TRIES_PER_CONNECTION = 3
TRIES_PER_ADDRESS = 10
TRIES_FORGOTTEN_AFTER = 600  # Seconds.
WRONG_TRY_SECONDS = 1.0
LARGEST_WINDOW = (300, 100)
INPUT_BURST = 16_384  # Bytes.
INPUT_RATE = 2_048  # Bytes a second, once the burst is spent.
QUEUED_OUTPUT = 2_000_000
SILENT_SECONDS = 15  # Between probes of a quiet link. Three without an answer end it.


class WrongTries:
    """A record of recent wrong codes, by the address that they came from."""

    def __init__(self) -> None:
        self._tries: deque[tuple[float, str]] = deque(maxlen=10_000)

    def add(self, address: str) -> None:
        self._tries.append((time.monotonic(), address))

    def bars(self, address: str) -> bool:
        while self._tries and self._tries[0][0] < time.monotonic() - TRIES_FORGOTTEN_AFTER:
            self._tries.popleft()
        return sum(source == address for _, source in self._tries) >= TRIES_PER_ADDRESS
