"""Tells what the engine has done, at the table's pace."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.timer import Timer

from blackjack_tui.engine import Action, Dealer, Event, Kind, Phase, View
from blackjack_tui.engine.play import Story
from blackjack_tui.game import Game
from blackjack_tui.narration import pacing
from blackjack_tui.training.computer import computer_action, is_computer_s_turn, thinking_time
from blackjack_tui.ui.screens.base import KeyScreen

# Cards arrive one at a time. A line-by-line game has no need of these.
_BEFORE = {
    Kind.DEAL: 0.13,
    Kind.UPCARD: 0.13,
    Kind.LADIES_RESULT: 0.3,
    Kind.PEEK: 0.3,
    Kind.SPLIT_CARD: 0.35,
    Kind.REVEAL: 0.4,
    Kind.RESULT: 0.2,
}
_AFTER = {Kind.CUT_CARD: 0.6, Kind.DEALER_NATURAL: 0.6}


class _Pause(NamedTuple):
    seconds: float
    firm: bool = False  # No key cuts it short.


class _Beat(NamedTuple):
    event: Event
    view: View


class _Turn:
    """The dealer or a computer acts."""


class Teller:
    """One queue of beats and pauses. It stands still while its screen is covered."""

    def __init__(
        self,
        screen: KeyScreen[None],
        game: Game,
        pace: float,
        show: Callable[[Event, View], None],
        settle: Callable[[], None],
    ) -> None:
        """`show` is called with each event; `settle` whenever the telling stops."""
        self._screen = screen
        self._game = game
        self._pace = pace
        self._show = show
        self._settle = settle
        self._queue: deque[_Pause | _Beat | _Turn] = deque()
        self._timer: Timer | None = None

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    async def act(self, action: Action) -> Story:
        """Carry an action out and queue its story, for `go_on` to tell."""
        story = await asyncio.to_thread(self._game.act, action)
        for event, view in story:
            self._pause(pacing.suspense_before(event, view) + _BEFORE.get(event.kind, 0))
            self._queue.append(_Beat(event, view))
            self._pause(pacing.suspense_after(event, view) + _AFTER.get(event.kind, 0))
        return story

    async def hurry(self) -> None:
        """Skip the pauses that are only for show."""
        if self._queue and isinstance(head := self._queue[0], _Pause) and not head.firm:
            self._queue = deque(step for step in self._queue if not isinstance(step, _Pause))
            await self.go_on()

    async def go_on(self) -> None:
        if self._timer:
            self._timer.stop()
        while (self._queue or self._queue_next_turn()) and self._screen.on_top:
            step = self._queue[0]
            if isinstance(step, _Pause):
                self._timer = self._screen.set_timer(step.seconds, partial(self._waited, step))
                break
            self._queue.popleft()
            if isinstance(step, _Beat):
                self._show(*step)
            else:
                await self.act(await self._unasked_action())
        self._settle()

    def _queue_next_turn(self) -> bool:
        view = self._game.view
        if view.phase is Phase.DEALER:
            self._pause(pacing.DEALER_DRAW, firm=True)
        elif is_computer_s_turn(view):
            self._pause(thinking_time(view))
        else:
            return False
        self._queue.append(_Turn())
        return True

    async def _unasked_action(self) -> Action:
        view = self._game.view
        if view.phase is Phase.DEALER:
            return Dealer.DRAW
        playing = view.phase is Phase.PLAY
        chart = await self._screen.casino.calculator.chart(view.rules) if playing else None
        return computer_action(view, chart)

    def _pause(self, seconds: float, firm: bool = False) -> None:
        if seconds and self._pace:
            self._queue.append(_Pause(seconds * self._pace, firm))

    async def _waited(self, pause: _Pause) -> None:
        if self._screen.on_top and self._queue and self._queue[0] is pause:
            self._queue.popleft()
            await self.go_on()
