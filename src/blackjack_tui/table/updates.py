"""All that a front end is ever told. None of it holds the hole card or the shoe's order."""

from dataclasses import dataclass
from enum import Enum, auto

from blackjack_tui.coach.advice import Advice
from blackjack_tui.engine import Event, View
from blackjack_tui.narration.story import Line


@dataclass(frozen=True)
class Beat:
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


class Topic(Enum):
    REVIEW = auto()
    QUIZ = auto()
    SAVING = auto()
    TABLE_TALK = auto()


@dataclass(frozen=True)
class Note:
    topic: Topic
    line: Line


@dataclass(frozen=True)
class Hint:
    """Advice on the `Ask` that is open."""

    advice: Advice


Aside = Note | Hint  # These need not wait for the story.
Update = Beat | Pause | Ask | Quiz | Watch | End | Aside
