"""These are the limits on what a guest may use up. The manual states each of them."""

import time
from collections import deque

CONNECTIONS = 40  # That have logged in.
LOGGING_IN = 100  # Beyond that, the oldest is dropped.
LOGIN_SECONDS = 60
TRIES_PER_CONNECTION = 3
TRIES_PER_ADDRESS = 10
TRIES_FORGOTTEN_AFTER = 600  # Seconds.
WRONG_TRY_SECONDS = 1.0
LARGEST_WINDOW = (300, 100)
# A burst is in seconds of the processor. After it, a share is so much of every second.
LINK_BURST, LINK_SHARE = 0.1, 0.05
SCREEN_BURST, SCREEN_SHARE = 0.3, 0.06
LINES_BURST, LINES_A_SECOND = 40, 10
SHARES_AN_ADDRESS = 3  # However many people it has.
VISITS_BURST, VISITS_A_SECOND = 1, 0.2  # Full screens that one address closes and opens anew.
FRAMES_BURST, FRAMES_A_SECOND = 30, 90  # Of motion, for all the guests together.
QUEUED_OUTPUT = 2_000_000
SILENT_SECONDS, SILENT_PROBES = 15, 3  # A quiet link is probed, and so many silences end it.
PROBE_SECONDS = 3.0  # For a link to answer, when a new one asks for its name.
FAREWELL_SECONDS = 20  # For a guest to receive the farewell.
HANG_UP_SECONDS = 3  # For their ssh to hang up after that.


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
