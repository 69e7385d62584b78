"""A table runs one game, and alone holds its `State`. It has no clock and no screen."""

import threading
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import (
    Action,
    Answer,
    Dealer,
    IllegalActionError,
    Kind,
    Phase,
    Rules,
    State,
    View,
)
from blackjack_tui.engine.play import Story, reopen, repeat_bets, unfold, walk
from blackjack_tui.engine.state import joint_view, seen_by
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.store import stats
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.recording import NewDecision
from blackjack_tui.store.save import Save
from blackjack_tui.table import pacing
from blackjack_tui.table.computer import (
    computer_action,
    is_computer_s_turn,
    regulars_seats,
    start_search,
)
from blackjack_tui.table.records import GameRecords, UnshownRound
from blackjack_tui.table.updates import Ask

_TOO_LATE = "Too late: the table has moved on."


class Turn(NamedTuple):
    """A step that the table takes by itself after a pause, since no person is asked."""

    seconds: float
    firm: bool = False
    action: Action | None = None  # None for a computer's, which is worked out when it is due.


class Step(NamedTuple):
    """The record of what one action did, and of where it left the table.

    Its views hold every seat's face-down cards, until `seen_by` has taken them out.
    """

    number: int
    story: Story
    view: View
    asks: Mapping[int, Ask]  # By seat.
    turn: Turn | None
    unshown: UnshownRound | None = None  # If it ended a round.
    made: tuple[NewDecision, ...] = ()

    def seen_by(self, seats: Collection[int]) -> "Step":
        """The step as it is told to somebody who holds the cards of these seats."""
        asks = {seat: ask for seat, ask in self.asks.items() if seat in seats}
        return self._replace(
            story=tuple((event, seen_by(joint, seats)) for event, joint in self.story),
            view=seen_by(self.view, seats),
            made=tuple(each for each in self.made if each.decision.seat in seats),
            asks={seat: replace(ask, view=seen_by(ask.view, seats)) for seat, ask in asks.items()},
        )


Listener = Callable[[Step], None]


def is_open(ask: Ask, step: Step) -> bool:
    return ask.seat in step.asks and step.asks[ask.seat].number == ask.number


def _own_view(step: Step) -> View:
    """The view of the seat whose turn it is."""
    return seen_by(step.view, [] if step.view.turn is None else [step.view.turn])


class Table:
    """A running game, which takes answers, saves each step and then tells its listeners.

    Any thread may call it. `answer` and `advance` block on the database.
    """

    def __init__(
        self, save: Save, calculator: Calculator, rivals: Strength = Strength.THUMB
    ) -> None:
        self.title = save.title
        self.calculator = calculator
        self._save = save
        self._rivals = rivals
        self._search: tuple[View, Future[Action] | None] | None = None  # The latest.
        self._state, opening = self.opening(save.state)
        self._step = self._step_at(0, opening)
        self._listeners: dict[Listener, Callable[[], None]] = {}
        self._lock = threading.RLock()
        save.retried = self._wake_all

    @property
    def number(self) -> int:
        """0 until the game has first been saved."""
        return self._save.id

    @property
    def view(self) -> View:
        """What anybody may see, even without a seat."""
        return seen_by(self._step.view, ())

    @property
    def is_practice(self) -> bool:
        """Whether its shoes are chosen for a counter's practice."""
        return self._state.shoe.practice

    @property
    def step(self) -> Step:
        return self._step

    @property
    def trouble(self) -> str:
        return self._save.trouble

    @property
    def on_disk(self) -> bool:
        return bool(self._save.database.path) and not self.trouble

    def is_over(self, view: View) -> bool:
        return view.phase is Phase.OVER

    def records(self, unshown: UnshownRound | None, rules: Rules | None = None) -> GameRecords:
        """`rules` are those of the reader's seat. By default they are the table's."""
        database, rules = self._save.database, rules or self.view.rules
        return GameRecords(database, self.number, rules, self.calculator, unshown)

    def join(self, listener: Listener, wake: Callable[[], None] = lambda: None) -> None:
        """The listener hears at once where the table stands, and then of every step.

        `wake` is called when `trouble` changes between steps.
        """
        with self._lock:
            self._listeners[listener] = wake
            step = self._step
            listener(step._replace(story=(), unshown=None, made=()) if step.number else step)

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

    def answer(self, ask: Ask, action: Action) -> None:
        with self._lock:
            if not is_open(ask, self._step):
                raise IllegalActionError(_TOO_LATE)
            self.take(ask, action)

    def walk(self, ask: Ask) -> None:
        """Answer a question between rounds by going to a freshly shuffled shoe."""
        with self._lock:
            if not is_open(ask, self._step):
                raise IllegalActionError(_TOO_LATE)
            self._commit(*walk(self._state, ask.seat))

    def is_thinking(self, number: int) -> bool:
        """Whether the `Turn` of a step waits for the solver, which this sets to work if need be.

        The viewers are woken when it has answered.
        """
        step = self._step
        if number != step.number or not step.turn or step.turn.action:
            return False
        search = self._search_for(_own_view(step))
        return search is not None and not search.done()

    def advance(self, number: int) -> None:
        """Take the `Turn` of a step, for the first viewer who is ready to see it."""
        step = self._step
        if number == step.number and step.turn:
            action = step.turn.action or self._computer_action(_own_view(step))
            with self._lock:
                if step is self._step:
                    self._carry_out(action)

    # A way to play may override these.

    def opening(self, state: State) -> tuple[State, Story]:
        """The state in which a saved game is taken up, and the events that lead there."""
        return reopen(state)

    def turn_at(self, view: View) -> Turn | None:
        """What the table does by itself here, if anything."""
        if view.phase is Phase.DEALER:
            return Turn(pacing.DEALER_DRAW, firm=True, action=Dealer.DRAW)
        return Turn(pacing.THINKING.get(view.phase, 0)) if is_computer_s_turn(view) else None

    def asks_at(self, number: int, view: View) -> Mapping[int, Ask]:
        """The questions, by seat, where the table does nothing by itself."""
        people = (index for index, seat in enumerate(view.seats) if not seat.computer)
        return {seat: Ask(number, seat, view) for seat in people if view.turn in (seat, None)}

    def take(self, ask: Ask, action: Action) -> None:
        """Act on the answer to a question that is still open."""
        if action is Answer.SAME_BETS:
            self._commit(*repeat_bets(self._state, regulars_seats(self.view)), action)
        else:
            self._carry_out(action, ask.view)

    def strength_of(self, view: View) -> Strength:
        """The strength of the computer that is being asked."""
        return self._rivals

    def before_action(self, state: State, action: Action) -> State:
        """The state to which an action is about to be applied."""
        return state

    def reached(self, step: Step) -> None:
        """Take note of a step, before any viewer hears of it."""

    # The rest is the same for every way to play.

    def _computer_action(self, view: View) -> Action:
        search = self._search_for(view)
        return (
            search.result()
            if search
            else computer_action(view, self.calculator, self.strength_of(view))
        )

    def _search_for(self, view: View) -> Future[Action] | None:
        latest = self._search
        if latest is None or latest[0] != view:
            latest = self._search = (
                view,
                start_search(view, self.calculator, self.strength_of(view)),
            )
            if latest[1] and not latest[1].done():
                latest[1].add_done_callback(lambda _: self._wake_all())
        return latest[1]

    def _carry_out(self, action: Action, known: View | None = None) -> None:
        self._commit(*unfold(self.before_action(self._state, action), action), action, known)

    def _commit(
        self,
        state: State,
        story: Story,
        action: Action | None = None,
        known: View | None = None,
        absent: int | None = None,
    ) -> None:
        """The step is saved before anyone hears of it.

        A decision is kept with what was `known` to its maker: by default, the seat's own view.
        A bet that the table places for an `absent` seat is no decision.
        """
        unshown = None
        if any(event.kind is Kind.ROUND_OVER for event, _ in story):
            unshown = UnshownRound(state.round, self._tallies())
        made = self._save.record(known or _own_view(self._step), action, story, state, absent)
        self._state = state
        step = self._step_at(self._step.number + 1, story)
        self._publish(step._replace(unshown=unshown, made=tuple(made)))

    def _publish(self, step: Step) -> None:
        self._step = step
        self.is_thinking(step.number)  # A rival thinks while the viewers tell the step and pause.
        for listener in self._listeners:
            listener(step)

    def _step_at(self, number: int, story: Story) -> Step:
        seen = joint_view(self._state)
        turn = self.turn_at(seen)
        asks = {} if turn or seen.phase is Phase.OVER else self.asks_at(number, seen)
        step = Step(number, story, seen, asks, turn)
        self.reached(step)
        return step

    def _wake_all(self) -> None:
        """It takes no lock, so that the calculator's thread never waits for the table."""
        for wake in list(self._listeners.values()):
            wake()

    def _tallies(self) -> list[stats.Tally]:
        with suppress(StoreError):  # The game goes on, and `record` will tell of the trouble.
            return stats.tallies(self._save.database, self.number)
        return []
