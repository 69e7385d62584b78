"""What a viewer is told beside the story, as soon as it is known."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from blackjack_tui.table.updates import Aside

T = TypeVar("T")


class Asides:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._ready: deque[Callable[[], Aside | None]] = deque()

    def add(self, aside: Aside) -> None:
        self._ready.append(lambda: aside)

    def add_when_done(self, work: Future[T], tell: Callable[[T], Aside | None]) -> None:
        """`tell` runs only when the viewer asks, so it knows whether it is still wanted."""

        def done(_: Future[T]) -> None:
            if not work.cancelled():
                self._ready.append(lambda: tell(work.result()))
                self._wake()

        work.add_done_callback(done)

    def next(self) -> Aside | None:
        while self._ready:
            if aside := self._ready.popleft()():
                return aside
        return None
