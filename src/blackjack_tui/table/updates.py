"""Updates are all that a front end is told. None holds the hole card or the order of the shoe."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from blackjack_tui.coach.advice import Advice
from blackjack_tui.coach.chances import BetAdvice
from blackjack_tui.engine import Event, View
from blackjack_tui.text.story import Line


@dataclass(frozen=True)
class EventUpdate:
    """An event of the game, with the table as it looked right after it."""

    event: Event
    view: View


@dataclass(frozen=True)
class Pause:
    """A wait before the next update."""

    seconds: float
    firm: bool = False  # No key cuts it short.


@dataclass(frozen=True)
class Ask:
    """A question to one of the viewer's seats. It keeps its number until it is answered."""

    number: int
    seat: int
    view: View


@dataclass(frozen=True)
class Quiz:
    """The dealer's question about the count. It holds the next `Ask` back until it is answered."""

    view: View


@dataclass(frozen=True)
class Watch:
    """An update that asks nothing, because it is somebody else's turn."""

    view: View


@dataclass(frozen=True)
class End:
    """The update which says that the game is over."""

    view: View


class NoteKind(Enum):
    """The subject of a `Note`, by which a front end decides where to show it."""

    REVIEW = auto()
    QUIZ = auto()
    SAVING = auto()
    TABLE_TALK = auto()


@dataclass(frozen=True)
class Note:
    """A line of text from outside the round, such as a review or a chat message."""

    topic: NoteKind
    line: Line


@dataclass(frozen=True)
class Hint:
    """Advice on the `Ask` that is open."""

    advice: Advice | BetAdvice


Aside = Note | Hint  # These need not wait behind the round's events.
Update = EventUpdate | Pause | Ask | Quiz | Watch | End | Aside


T = TypeVar("T")


class Asides:
    """A queue of notes and hints, which are shown without waiting for the round's events."""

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
