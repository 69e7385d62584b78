"""A save writes an open game to the database, and keeps trying if the disk refuses."""

import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import astuple
from typing import NamedTuple

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Action, Kind, State, View
from blackjack_tui.engine.play import Story
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnusableFileError
from blackjack_tui.store.lock import GameLock
from blackjack_tui.store.players import seat_players
from blackjack_tui.store.recording import DecisionFinder, NewDecision, history_of
from blackjack_tui.store.rows import GameRow, load_game

RETRY_SECONDS = 2.0
_SYNCED = (Kind.ROUND_OVER, Kind.BUY_IN)  # A card does not wait for the disk, but money does.

Along = Callable[[sqlite3.Connection, int], None]  # Is given the new game's number.


class _Unwritten(NamedTuple):
    """An action that has been played and is still waiting to be written."""

    number: int
    played_at: float
    seats_before: int
    made: list[NewDecision]
    story: Story
    state: State


class Save:
    """An open game's place in the database, which no other terminal can take."""

    def __init__(self, database: Database, game: int, new: GameRow | None = None) -> None:
        self.database = database
        self.id = game  # 0 until a new game has its row.
        self.retried: Callable[[], None] = lambda: None  # Called when a retry changes `trouble`.
        self.plan: Plan | None = None  # A counter's, by which its people are graded.
        self._finder = DecisionFinder()
        self.only_players: tuple[str, ...] | None = None  # If hosted: the others are guests.
        self._lock: GameLock | None = None
        row = new or self._take_up()
        self.title, self.state, self._actions = row.title, row.state, row.actions
        self._first = row
        self._along: Along | None = None
        # How the row stands if nobody else has written it. Ctrl+C can leave a commit in doubt.
        self._marks = [(row.actions, row.played_at)]
        self._backlog: list[_Unwritten] = []
        self._failure = ""
        self._guard = threading.RLock()
        self._timer: threading.Timer | None = None
        self._closed = False

    @classmethod
    def create(
        cls,
        database: Database,
        title: TableTitle,
        state: State,
        along: Along | None = None,
        only_players: tuple[str, ...] | None = None,
    ) -> "Save":
        """`along` writes whatever must be committed together with the game."""
        save = cls(database, 0, GameRow(title, time.time(), 0, state))
        save._along, save.only_players = along, only_players
        try:
            save._place(patient=True)
        except UnusableFileError:
            raise
        except StoreError as error:
            save._fail(error)
        return save

    @property
    def trouble(self) -> str:
        """Why the game is not being saved, though it should be."""
        return self.database.trouble or self._failure

    def record(
        self,
        before: View,
        action: Action | None,
        story: Story,
        state: State,
        absent: int | None = None,
    ) -> list[NewDecision]:
        """Commit an action with its history, and give the decisions that it made.

        What the table did for an `absent` seat is no decision. What cannot be written waits for a
        later try.
        """
        with self._guard:
            self._actions += 1
            found = self._finder.find(before, action, story, self.plan)
            made = [each for each in found if each.decision.seat != absent]
            step = _Unwritten(self._actions, time.time(), len(before.seats), made, story, state)
            self._backlog.append(step)
            if not self._failure:
                self.flush()
        return made

    def flush(self, patient: bool = True) -> None:
        """Write whatever waits, and bring `trouble` up to date."""
        with self._guard:
            if self._closed:
                return
            try:
                self.database.check_files()
                self._place(patient)
                if self._backlog:
                    self._write(patient)
            except StoreError as error:
                self._fail(error)
            else:
                self._failure = ""

    def close(self) -> None:
        with self._guard:
            self.flush()
            self._closed = True
            if self._timer:
                self._timer.cancel()
            if self._lock:
                self._lock.release()

    def _take_up(self) -> GameRow:
        load_game(self.database, self.id)  # An unknown number should leave no lock file behind.
        self._lock = GameLock(self.database, self.id)
        try:
            return load_game(self.database, self.id)
        except BaseException:
            self._lock.release()
            raise

    def _place(self, patient: bool) -> None:
        if not self.id:
            first = self._first
            with self.database.writing(patient) as connection:
                cursor = connection.execute(
                    "INSERT INTO games (title, changed, base, played_at, actions, state) "
                    "VALUES (?, ?, ?, ?, 0, ?)",
                    (*astuple(first.title), first.played_at, codec.encode(first.state)),
                )
                game = cursor.lastrowid or 0
                seat_players(connection, game, first.state.seats, self.only_players)
                if self._along:
                    self._along(connection, game)
            self.id = game
        self._lock = self._lock or GameLock(self.database, self.id)

    def _write(self, patient: bool) -> None:
        last = self._backlog[-1]
        mark = (last.number, last.played_at)
        if self._lock:
            self._lock.hold()
        kinds = {event.kind for each in self._backlog for event, _ in each.story}
        with self.database.writing(patient, synced=not kinds.isdisjoint(_SYNCED)) as connection:
            saved = self._own_mark(connection)
            self._marks = [saved, mark]
            for number, played_at, known, made, story, state in self._backlog:
                if number > saved[0]:
                    seat_players(connection, self.id, state.seats, self.only_players, known)
                    for statement in history_of(self.id, number, played_at, made, story, self.plan):
                        connection.execute(*statement)
            connection.execute(
                "UPDATE games SET state = ?, actions = ?, played_at = ? WHERE id = ?",
                (codec.encode(last.state), *mark, self.id),
            )
        self._marks = [mark]
        self._backlog.clear()

    def _own_mark(self, connection: sqlite3.Connection) -> tuple[int, float]:
        query = "SELECT actions, played_at FROM games WHERE id = ?"
        mark: tuple[int, float] | None = connection.execute(query, (self.id,)).fetchone()
        if mark is None:
            raise StoreError("it has been deleted")
        if mark not in self._marks:
            raise StoreError("another terminal has played it on")
        return mark

    def _fail(self, error: StoreError) -> None:
        self._failure = str(error)
        if not self._timer:
            self._timer = threading.Timer(RETRY_SECONDS, self._retry)
            self._timer.daemon = True
            self._timer.start()

    def _retry(self) -> None:
        with self._guard:
            self._timer, before = None, self.trouble
            self.flush(patient=False)  # The player's next action may be waiting behind this.
            changed = self.trouble != before
        if changed:
            self.retried()
