"""A viewer turns the steps of a table into the updates that one front end shows."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.coach.review import GameReview
from blackjack_tui.engine import Action, BuyIn, IllegalActionError, InputError, Kind, Phase, View
from blackjack_tui.engine.play import walk_refusal
from blackjack_tui.engine.state import with_rules_of
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.decisions import Decision
from blackjack_tui.store.games import is_finished
from blackjack_tui.store.recording import NewDecision
from blackjack_tui.store.skill_scores import Aid
from blackjack_tui.table import pacing
from blackjack_tui.table.coaching import Coach
from blackjack_tui.table.quiz import CountKeeper, CountReadout
from blackjack_tui.table.records import GameRecords, UnshownRound
from blackjack_tui.table.table import Step, Table, Turn, is_open
from blackjack_tui.table.updates import (
    Aside,
    Asides,
    Ask,
    End,
    EventUpdate,
    Note,
    NoteKind,
    Pause,
    Quiz,
    Update,
    Watch,
)
from blackjack_tui.text.counting import NO_PEEKING
from blackjack_tui.text.records import SAVED_AGAIN, not_saved, saved_as
from blackjack_tui.text.story import Line, farewell


class Arrival(Enum):
    """The way in which a viewer came to its game."""

    NEW = auto()
    RESUMED = auto()  # Just where the game stopped.
    REOPENED = auto()  # It had been ended, and the first events take it up again.


class _DueTurn(NamedTuple):
    """The point at which the dealer or a computer acts, unless a quicker viewer has seen to it."""

    number: int


_Entry = EventUpdate | Pause | Ask | Watch | End | _DueTurn | NewDecision


class Viewer:
    """One front end's place at a table, with its own queue of updates, pace, coach and quiz.

    A front end calls `next` until it gives None, and then answers or waits for `wake`.
    """

    def __init__(
        self, table: Table, seats: frozenset[int], options: Options, animated: bool, new: bool
    ) -> None:
        self.title = table.title
        self.is_practice = table.is_practice
        self.seats = seats  # All of them at one keyboard, and none for a spectator.
        self.options = options
        self.sums_up = False  # Whether the farewell says how its seats played.
        self.question: Ask | Quiz | None = None
        self.wake: Callable[[], None] = lambda: None  # Any thread may call it.
        self._table = table
        self._animated = animated
        self._asides = Asides(self._call_wake)
        strategy = table.records(None).strategy(options.counter)
        self.coach = Coach(options.coach, table.calculator, self._asides, strategy)
        self.coach.greet(table.view.rules, table.is_practice)
        self.count_keeper = CountKeeper(options, table.calculator, self._call_wake)
        self._lock = threading.Lock()
        self._queue: deque[_Entry] = deque()
        self._unshown: deque[UnshownRound] = deque()
        self._latest: Step  # `join` tells of the first.
        self._trouble = ""  # As last told.
        self._recorded_aids: set[tuple[Aid, int]] = set()
        found = table.step
        self.view = table.view  # It trails the table's own while the story is being told.
        self.join()
        self.view = found.seen_by(self.seats).view  # Joining may have given it seats.
        reopened = isinstance(self._queue[0], EventUpdate)
        self.arrival = Arrival.NEW if new else Arrival.REOPENED if reopened else Arrival.RESUMED

    @property
    def game(self) -> int:
        return self._table.number

    @property
    def player(self) -> str | None:
        """The player of this computer who is asked now, or else the first who sits here."""
        people = [seat for seat in sorted(self.seats) if not self.view.seats[seat].computer]
        seats = [seat for seat in people if seat == self.view.turn] or people
        return self.view.seats[seats[0]].name if seats else None

    @property
    def ready(self) -> bool:
        """Whether `next` will answer without waiting for the disk or the calculator."""
        with self._lock:
            return not (self._queue and isinstance(self._queue[0], _DueTurn))

    def next(self) -> Update | None:
        if aside := self.next_aside():
            return aside
        with self._lock:
            if not self._queue or self._waits_for_quiz():
                return None
            entry = self._queue.popleft()
        if isinstance(entry, _DueTurn):
            if self._table.is_thinking(entry.number):
                with self._lock:
                    self._queue.appendleft(entry)
                return None
            self._table.advance(entry.number)
            return self.next()
        if isinstance(entry, NewDecision):
            self.decided(entry.decision)
            return self.next()
        return self._show(entry)

    def next_aside(self) -> Aside | None:
        """For a front end in the middle of a pause."""
        if (trouble := self._table.trouble) != self._trouble:
            self._trouble = trouble
            return Note(NoteKind.SAVING, Line(self.warning or SAVED_AGAIN))
        return self._asides.next()

    def hurry(self) -> None:
        """Skip the pauses that are only for show."""
        with self._lock:
            self._queue = deque(
                entry for entry in self._queue if not isinstance(entry, Pause) or entry.firm
            )

    def answer(self, action: Action) -> None:
        """Waits for the disk. A refusal is an `InputError`, and leaves the question open."""
        ask = self.question
        if not isinstance(ask, Ask):
            raise IllegalActionError("It is not your turn.")
        if isinstance(action, BuyIn) and self._is_another_s(action.seat):
            raise IllegalActionError("You can buy chips only for your own seat.")
        self.record_aids()
        self._table.answer(ask, action)
        self._open(None)

    @property
    def may_walk(self) -> bool:
        asked = isinstance(self.question, Ask)
        return asked and self.options.counter is not None and not walk_refusal(self.view)

    def walk(self) -> None:
        """Take a counter to a new shoe. It waits for the disk, and refuses as `answer` does."""
        if not self.options.counter:
            raise IllegalActionError("Only a counter walks to a new shoe: start with --counter.")
        if not isinstance(self.question, Ask):
            raise IllegalActionError("It is not your turn.")
        self._table.walk(self.question)
        self._open(None)

    def answer_quiz(self, count: float | None) -> None:
        """None passes. For a counter, it waits for the disk."""
        if self.options.counter:
            self.records().record_quiz(self.seats, self.count_keeper.is_right(self.view, count))
        self._open(None)
        self._asides.add(Note(NoteKind.QUIZ, self.count_keeper.verdict(self.view, count)))

    def count(self, wait: bool = False) -> CountReadout:
        if isinstance(self.question, Quiz):
            raise InputError(NO_PEEKING)
        return self.count_keeper.read(self.view, wait)

    def record_aids(self) -> None:
        """Store the counts and hints that a counter has asked for. It waits for the disk.

        Asking does not store them at once, because a screen asks from its own loop.
        """
        if not self.options.counter:
            return
        asked = {Aid.COUNT: set(self.count_keeper.read_out), Aid.HINT: set(self.coach.hinted)}
        aids = {(aid, number) for aid, rounds in asked.items() for number in rounds}
        if new := aids - self._recorded_aids:
            self.records().record_aids(self.seats, new)
            self._recorded_aids = aids

    def records(self) -> GameRecords:
        with self._lock:
            return self._table.records(self._unshown[0] if self._unshown else None, self.view.rules)

    def review(self) -> GameReview:
        """Open the game's review, as far as it has been shown. It waits for the disk."""
        return self.records().review(self.view)

    def prepare(self) -> None:
        """Have the chart worked out before the coach or a computer needs it."""
        if self.options.counter:
            self.coach.prepare(self.view.rules)
        elif self.options.coach != "off" or any(seat.computer for seat in self.view.seats):
            self._table.calculator.chart(self.view.rules)
        else:
            self._table.calculator.rest()

    @property
    def warning(self) -> str:
        return not_saved(self._table.trouble)

    @property
    def is_over(self) -> bool:
        return self._table.is_over(self._table.view)

    @property
    def is_saved(self) -> bool:
        return self._table.on_disk

    def stand_up(self) -> None:
        """Leave without the farewell, for which a counter's grades must be waited for."""
        self.record_aids()
        self._table.leave(self.receive)
        self._open(None)
        self.view = with_rules_of(self._table.view, self.seats)

    def leave(self) -> list[str]:
        """Leave the table, and give the lines of the farewell."""
        self.stand_up()
        if not self.sums_up:
            return self.farewell()
        return self.farewell(summary=self._table.records(None).summary_lines(self.view, self.seats))

    def farewell(self, hosted: bool = False, summary: Sequence[str] = ()) -> list[str]:
        """The lines to show after standing up. They count a settled round, even an unshown one."""
        lines = [self.warning] if self.warning else []
        if self.is_saved:
            lines.append(saved_as(self.game, is_finished(self.view), hosted))
        if self.options.counter:
            lines += self._table.records(None).report_lines(self.view, self.seats)
        return [*lines, *farewell(self.view, summary)]

    def is_open(self, ask: Ask) -> bool:
        return is_open(ask, self._latest)

    # A way to play may override these.

    def join(self) -> None:
        """Begin to hear of the table's steps."""
        self._table.join(self.receive, self._call_wake)

    def receive(self, step: Step) -> None:
        """Queue the updates of a step. Any thread may call it."""
        entries = list(self._entries(step.seen_by(self.seats)))
        with self._lock:
            self._queue += entries
            self._latest = step
            if step.unshown:
                self._unshown.append(step.unshown)
        self.wake()

    def pauses_before(self, step: Step, turn: Turn) -> list[Pause]:
        """The wait before something that the table does by itself."""
        return self._pause(turn.seconds, turn.firm)

    def starts_quiz(self, view: View) -> bool:
        """Whether the dealer asks for the count before this view's question."""
        return self.count_keeper.starts_quiz(view)

    def decided(self, decision: Decision) -> None:
        """Take note of a decision by one of the viewer's seats, as the story comes to it."""
        self.coach.decided(self.view, decision)

    # The rest is the same for every way to play.

    def _call_wake(self) -> None:
        self.wake()

    def _waits_for_quiz(self) -> bool:
        ask = self._queue[0]
        quizzing = isinstance(self.question, Quiz)
        return quizzing and isinstance(ask, Ask) and self.is_open(ask)

    def _is_another_s(self, seat: int) -> bool:
        seats = self.view.seats
        return seat not in self.seats and 0 <= seat < len(seats) and not seats[seat].computer

    def _entries(self, step: Step) -> Iterator[_Entry]:
        yield from (each for each in step.made if not each.told)
        for told, (event, seen) in enumerate(step.story, 1):
            # The events that reopen a game are old news, and get no pauses.
            pauses = pacing.around(event, seen, self._animated, own=event.seat in self.seats)
            before, after = pauses if step.number else (0, 0)
            yield from self._pause(before)
            yield EventUpdate(event, seen)
            yield from (each for each in step.made if each.told == told)
            yield from self._pause(after)
        if asked := self.seats & step.asks.keys():
            yield step.asks[min(asked)]
        else:
            yield End(step.view) if self._table.is_over(step.view) else Watch(step.view)
        if step.turn:
            yield from self.pauses_before(step, step.turn)
            yield _DueTurn(step.number)

    def _pause(self, seconds: float, firm: bool = False) -> list[Pause]:
        return [Pause(seconds * self.options.pace, firm)] if seconds and self.options.pace else []

    def _show(self, entry: EventUpdate | Pause | Ask | Watch | End) -> Update:
        if not isinstance(entry, Pause):
            self.view = entry.view
        if isinstance(entry, EventUpdate) and entry.event.kind is Kind.ROUND_OVER:
            with self._lock:
                if self._unshown and self._unshown[0].round == entry.view.round:
                    self._unshown.popleft()
        if not isinstance(entry, Ask):
            self._open(None)
            return entry
        if not self.is_open(entry):  # Somebody else has answered it.
            return Watch(entry.view)
        if self.starts_quiz(entry.view):
            with self._lock:
                self._queue.appendleft(entry)
            self.question = Quiz(entry.view)
            return self.question
        if entry.view.phase is Phase.AGAIN and self._trouble:
            self._asides.add(Note(NoteKind.SAVING, Line(self.warning)))
        self._open(entry)
        return entry

    def _open(self, ask: Ask | None) -> None:
        self.question = ask
        self.coach.asked(ask.view if ask else None)
