"""Make, find, save and delete games."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from blackjack_tui.engine import Action, InputError, Phase, State, View, view
from blackjack_tui.engine.play import Story
from blackjack_tui.engine.state import can_play_on
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.lock import GameLock
from blackjack_tui.store.recording import Statement, history_of
from blackjack_tui.store.rows import named, reading_game

_RETRY_SECONDS = 2


class Listing(NamedTuple):
    id: int
    title: str
    played_at: float
    view: View

    @property
    def finished(self) -> bool:
        return is_finished(self.view)


class Unreadable(NamedTuple):
    """A game that is set aside. Nothing touches it, unless it is deleted."""

    id: int
    title: str
    played_at: float
    why: str


def is_finished(view: View) -> bool:
    """No person has chips, and the table sells none."""
    return view.phase is Phase.OVER and not can_play_on(view.seats) and not view.rules.rebuy


def all_games(database: Database) -> Iterator[Listing | Unreadable]:
    """The latest first. Each is read only when it is reached."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, CAST(title AS BLOB), CAST(played_at AS REAL) FROM games "
            "ORDER BY 3 DESC, id DESC"
        ).fetchall()
    for game, title, played_at in rows:
        try:
            yield find_game(database, game)
        except UnreadableGameError as error:
            when = min(max(played_at, 0), time.time())
            yield Unreadable(game, title.decode(errors="replace"), when, error.why)
        except InputError:
            continue  # Another terminal has just deleted it.


def list_games(database: Database) -> Iterator[Listing]:
    return (game for game in all_games(database) if isinstance(game, Listing))


def latest_to_continue(database: Database) -> Listing | None:
    return next((game for game in list_games(database) if not game.finished), None)


def find_game(
    database: Database, game: int | None, warn: Callable[[str], None] = lambda line: None
) -> Listing:
    """A game by its number, or the latest that can be read. `warn` hears of those passed over."""
    if game is None:
        which = "yet"
        for found in all_games(database):
            if isinstance(found, Listing):
                return found
            warn(str(UnreadableGameError(found.id, found.why)))
            which = "that can be read"
        raise InputError(f"There is no saved game {which}: run blackjack-tui to start one.")
    title, played_at, _, state = _load(database, game)
    return Listing(game, title, played_at, view(state))


def delete_game(database: Database, game: int) -> None:
    lock = GameLock(database, game)
    try:
        if database.trouble:
            raise StoreError(f"Game {game} cannot be deleted: {database.trouble}.")
        with database.writing() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", (game,))
        lock.discard()
    finally:
        lock.release()


class Save:
    """An open game's place in the database, which no other terminal can take."""

    def __init__(self, database: Database, game: int) -> None:
        self.database = database
        self.id = game
        _load(database, game)  # An unknown number should leave no lock file behind.
        self._lock = GameLock(database, game)
        try:
            self.title, _, self._actions, self.state = _load(database, game)
        except BaseException:
            self._lock.release()
            raise
        self._backlog: list[tuple[int, list[Statement], State]] = []
        self._failure = ""
        self._retry_at = 0.0

    @classmethod
    def create(cls, database: Database, title: str, state: State) -> "Save":
        try:
            game = _insert(database, title, state)
        except StoreError as error:
            database.leave_disk(str(error))
            game = _insert(database, title, state)
        save = cls(database, game)
        save.state = state  # With its stack, which is not saved.
        return save

    @property
    def trouble(self) -> str:
        """Why the game is not being saved, though it should be."""
        return self.database.trouble or self._failure

    def record(self, before: View, action: Action, story: Story, state: State) -> None:
        """Commit an action with its history. What cannot be written waits for a later try."""
        self._actions += 1
        history = history_of(self.id, self._actions, before, action, story)
        self._backlog.append((self._actions, history, state))
        if time.monotonic() >= self._retry_at:
            self._flush()

    def close(self) -> None:
        if self._backlog:
            self._flush()
        self._lock.release()

    def _flush(self) -> None:
        actions, _, state = self._backlog[-1]
        try:
            with self.database.writing() as connection:
                # Ctrl+C can come between a commit and the clearing of the backlog.
                row = connection.execute("SELECT actions FROM games WHERE id = ?", (self.id,))
                (saved,) = row.fetchone() or (0,)
                for number, history, _ in self._backlog:
                    for statement in history if number > saved else ():
                        connection.execute(*statement)
                connection.execute(
                    "UPDATE games SET state = ?, actions = ?, played_at = ? WHERE id = ?",
                    (codec.encode(state), actions, time.time(), self.id),
                )
        except StoreError as error:
            self._failure, self._retry_at = str(error), time.monotonic() + _RETRY_SECONDS
        else:
            self._failure = ""
            self._backlog.clear()


def _insert(database: Database, title: str, state: State) -> int:
    with database.writing() as connection:
        game = connection.execute(
            "INSERT INTO games (title, played_at, actions, state) VALUES (?, ?, 0, ?)",
            (title, time.time(), codec.encode(state)),
        ).lastrowid
    return game or 0


def _load(database: Database, game: int) -> tuple[str, float, int, State]:
    with reading_game(database, game) as connection:
        query = "SELECT * FROM games WHERE id = ?"
        for row in named("games", connection.execute(query, (game,))) if 0 < game < 2**63 else ():
            state = codec.decode(row["state"].text())
            return row["title"].text(), row["played_at"].time(), row["actions"].number(), state
    raise InputError(f"There is no game {game}: blackjack-tui games lists them.")
