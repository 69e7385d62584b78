"""All that a front end is ever told. None of it holds the hole card or the shoe's order."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from blackjack_tui.coach.advice import Advice
from blackjack_tui.engine import Event, View
from blackjack_tui.text.story import Line


@dataclass(frozen=True)
class EventUpdate:
    """Something has happened, and `view` is the table right after it."""

    event: Event
    view: View


@dataclass(frozen=True)
class Pause:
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
    """The dealer asks for the count, and holds the next `Ask` back until then."""

    view: View


@dataclass(frozen=True)
class Watch:
    """It is somebody else's turn."""

    view: View


@dataclass(frozen=True)
class End:
    view: View


class NoteKind(Enum):
    REVIEW = auto()
    QUIZ = auto()
    SAVING = auto()
    TABLE_TALK = auto()


@dataclass(frozen=True)
class Note:
    topic: NoteKind
    line: Line


@dataclass(frozen=True)
class Hint:
    """Advice on the `Ask` that is open."""

    advice: Advice


Aside = Note | Hint  # These need not wait for the story.
Update = EventUpdate | Pause | Ask | Quiz | Watch | End | Aside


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
