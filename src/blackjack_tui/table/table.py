"""One running game: the only holder of its `State`. It has no clock and no screen."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Dealer, IllegalActionError, Kind, Phase, View, view
from blackjack_tui.engine.play import Story, reopen, unfold
from blackjack_tui.store import stats
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save
from blackjack_tui.table.computer import computer_action, is_computer_s_turn
from blackjack_tui.table.records import GameRecords, Untold


class Step(NamedTuple):
    """What one action did, and where it left the table."""

    number: int
    story: Story
    view: View
    untold: Untold | None = None  # If it ended a round.


Listener = Callable[[Step], None]


def moves_by_itself(view: View) -> bool:
    return view.phase is Phase.DEALER or is_computer_s_turn(view)


class Table:
    """Any thread may call it. `answer` and `advance` wait for the disk."""

    def __init__(self, save: Save, calculator: Calculator) -> None:
        self.title = save.title
        self.calculator = calculator
        self._save = save
        self._state, opening = reopen(save.state)
        self._step = Step(0, opening, view(self._state))
        self._listeners: dict[Listener, Callable[[], None]] = {}
        self._lock = threading.RLock()
        save.retried = self._wake_all

    @property
    def number(self) -> int:
        """0 until the game has first been saved."""
        return self._save.id

    @property
    def view(self) -> View:
        return self._step.view

    @property
    def trouble(self) -> str:
        return self._save.trouble

    @property
    def on_disk(self) -> bool:
        return bool(self._save.database.path) and not self.trouble

    def records(self, untold: Untold | None) -> GameRecords:
        database, rules = self._save.database, self.view.rules
        return GameRecords(database, self.number, rules, self.calculator, untold)

    def join(self, listener: Listener, wake: Callable[[], None] = lambda: None) -> None:
        """The listener hears at once where the table stands, and then of every step.

        `wake` is called when `trouble` changes between steps.
        """
        with self._lock:
            self._listeners[listener] = wake
            listener(Step(self._step.number, (), self.view) if self._step.number else self._step)

    def leave(self, listener: Listener) -> None:
        """The last to leave closes the game."""
        with self._lock:
            self._listeners.pop(listener, None)
            if self._listeners:
                self._save.flush()  # Whoever leaves is told whether the game is saved.
                self._wake_all()
            else:
                self.close()

    def close(self) -> None:
        with self._lock:
            self._save.close()

    def answer(self, number: int, action: Action) -> None:
        """`number` is that of the step whose question this answers."""
        with self._lock:
            if number != self._step.number:
                raise IllegalActionError("Too late: the table has moved on.")
            self._carry_out(action)

    def advance(self, number: int) -> None:
        """The dealer or a computer acts, for the first viewer who is ready to see it."""
        step = self._step
        if number != step.number:
            return
        dealer = step.view.phase is Phase.DEALER
        action = Dealer.DRAW if dealer else computer_action(step.view, self.calculator)
        with self._lock:
            if step is self._step:
                self._carry_out(action)

    def _carry_out(self, action: Action) -> None:
        """The action is saved before anyone hears what it did."""
        state, story = unfold(self._state, action)
        untold = None
        if any(event.kind is Kind.ROUND_OVER for event, _ in story):
            untold = Untold(state.round, self._tallies())
        self._save.record(self.view, action, story, state)
        self._state, self._step = state, Step(self._step.number + 1, story, view(state), untold)
        for listener in self._listeners:
            listener(self._step)

    def _wake_all(self) -> None:
        with self._lock:
            for wake in self._listeners.values():
                wake()

    def _tallies(self) -> list[stats.Tally]:
        with suppress(StoreError):  # The game goes on, and `record` will tell of the trouble.
            return stats.tallies(self._save.database, self.number)
        return []
