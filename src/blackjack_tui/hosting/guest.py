"""Each person who is connected to a hosted table follows it through a `Guest`."""

from collections import deque
from itertools import takewhile

from blackjack_tui.engine import InputError, Phase, View
from blackjack_tui.engine.seating import player_key, seat_of
from blackjack_tui.hosting.attendance import is_under_way
from blackjack_tui.hosting.evening import Visit
from blackjack_tui.hosting.table import HostedTable
from blackjack_tui.settings.names import is_control, player_name
from blackjack_tui.settings.setup import Options
from blackjack_tui.table.records import GameRecords
from blackjack_tui.table.table import Step
from blackjack_tui.table.updates import Note, NoteKind, Pause
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.story import Line, Tone, farewell
from blackjack_tui.text.terms import listed

LONGEST_CHAT = 140
_MOST_LAG = 8  # Seconds of pauses, at the normal pace.
_MOST_QUEUED = 500
_STILL_IN = "Your bet stays on the table, and its result is not in these standings."
_HELD = "The host is holding the deal."


class ChatNote(Note):
    """A note that a person said, as against one from the table."""


def chat_text(typed: str) -> str:
    text = " ".join("".join(" " if is_control(c) else c for c in typed).split())
    if len(text) > LONGEST_CHAT:
        raise InputError(f"That is over {LONGEST_CHAT} characters: say it shorter.")
    return text


class Guest(Viewer):
    """A viewer at a hosted table. It has a name, can chat, and catches up if it falls behind."""

    def __init__(
        self,
        table: HostedTable,
        names: tuple[str, ...],
        options: Options,
        animated: bool,
        visit: Visit | None = None,
    ) -> None:
        self.names = names
        self._hosted = table
        self.visit = visit or Visit()
        self.successor: Guest | None = None  # The same person in the next game, once it has begun.
        super().__init__(table, frozenset(), options, animated, new=True)

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def player(self) -> None:
        """A guest has no records on the host's computer."""

    @property
    def status(self) -> str:
        """What the host is told about this guest."""
        muted = ", muted" if self._hosted.evening.is_muted(self.name) else ""
        return ("playing" if self.seats else "watching") + muted

    @property
    def chat(self) -> tuple[str, ...]:
        return tuple(self._hosted.evening.chat)

    @property
    def seconds_left(self) -> float | None:
        return self._hosted.clock.left

    @property
    def is_on_the_clock(self) -> bool:
        return self.seconds_left is not None and not self.seats.isdisjoint(self._hosted.awaited())

    @property
    def connected(self) -> int:
        return len(self._hosted.attendance.attendees)

    @property
    def watchers_ahead(self) -> int:
        """How many of those without a seat came earlier."""
        earlier = takewhile(lambda each: each is not self, list(self._hosted.attendance.attendees))
        return sum(not each.seats for each in earlier)

    @property
    def is_in_the_round(self) -> bool:
        hands = self._table.view.hands
        return any(hand.outcome is None for seat in self.seats for hand in hands[seat])

    @property
    def is_idle(self) -> bool:
        """Whether no question is on its way: the guest watches, or the game is held or over."""
        return not self.seats or self.is_over or self._hosted.is_holding(self._table.view)

    @property
    def waiting_for(self) -> str:
        """The sentence that tells the guest why they are asked nothing."""
        view = self._table.view
        if self.is_over:
            return "The game is over. Stay, and the host can start another."
        if self.seats and self._hosted.is_holding(view):
            return _HELD
        if not self.seats and is_under_way(view):
            return "You are watching: nobody joins a tournament after its first deal."
        if not self.seats:
            return "You are watching, and get a seat between rounds once one is free."
        names = [view.seats[seat].name for seat in self._hosted.awaited() if seat not in self.seats]
        return f"Waiting for {listed(names, 'and')}..." if names else ""

    def say(self, typed: str) -> None:
        if text := chat_text(typed):
            self._check_may_speak()
            self._hosted.pass_on(f"{self.name} says: {text}")

    def rename(self, typed: str) -> None:
        """Take a name that ssh would not carry. It waits for the disk."""
        name, old, table = player_name(typed), self.name, self._hosted
        self._check_may_speak()
        with table.changing_places():
            if player_key(name) != player_key(old):
                table.attendance.check_name(table.view, name)
                table.evening.check_rename(name, self.visit)
            table.rename(self, name)
            # A guest who moves to a seat that was handed over still owns the one left behind.
            given_up = old if seat_of(table.view, old) is None else ""
            table.evening.owners.take(name, self.visit.login, self.visit.person, given_up)

    def hear(self, text: str) -> None:
        self._asides.add(ChatNote(NoteKind.TABLE_TALK, Line(text, Tone.NEWS)))
        self.wake()

    def tell(self, text: str) -> None:
        self._asides.add(Note(NoteKind.TABLE_TALK, Line(text, Tone.NEWS)))
        self.wake()

    def prepare(self) -> None:
        self._table.calculator.chart(self.view.rules)

    def records(self) -> GameRecords:
        records = super().records()
        records.own_seats = self.seats
        return records

    def move_to(self, table: HostedTable) -> None:
        """Join the next game. The front end finds `successor` when it is woken."""
        self.successor = self.again_at(table)

    def stand_up(self) -> None:
        self._hosted.depart(self, self.receive)
        self._open(None)
        self.view = self._table.view

    def leave(self) -> list[str]:
        self.stand_up()
        return self.successor.leave() if self.successor else self.ending()

    def ending(self) -> list[str]:
        """The lines with which a game ends for this guest. It may wait for the disk.

        They are shown when the game is over, when the next one begins, and when the guest leaves.
        """
        summary = self.records().summary_lines(self.view, self.seats, honours=True)
        return [*([_STILL_IN] if self.is_in_the_round else []), *farewell(self.view, summary)]

    def again_at(self, table: HostedTable) -> "Guest":
        return Guest(table, self.names, self.options, self._animated, self.visit)

    def _check_may_speak(self) -> None:
        if self._hosted.evening.is_muted(self.name):
            raise InputError("The host has muted you.")
        if not self.visit.chats.take(1):
            raise InputError("You are talking too fast: wait a moment.")

    def starts_quiz(self, view: View) -> bool:
        """With no "Play again?", it comes before the next bet."""
        return view.phase is Phase.BET and self.count_keeper.starts_quiz_after(view.round - 1)

    def join(self) -> None:
        self._hosted.arrive(self, super().join)

    def receive(self, step: Step) -> None:
        """Whoever has been away under a dialog or on a slow link catches up at once."""
        with self._lock:
            lag = sum(entry.seconds for entry in self._queue if isinstance(entry, Pause))
            if len(self._queue) > _MOST_QUEUED:
                self._queue.clear()
                self._unshown.clear()
            elif lag > _MOST_LAG * self.options.pace:
                self._queue = deque(e for e in self._queue if not isinstance(e, Pause))
        super().receive(step)
