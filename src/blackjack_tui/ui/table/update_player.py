"""This module plays a viewer's updates on a screen."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual.message import Message
from textual.timer import Timer

from blackjack_tui.engine import InputError
from blackjack_tui.table.updates import Pause, Update
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.widgets.appearance import appearance_of


class UpdatePlayer:
    """An update player hands a viewer's updates to a screen, at the pace that they ask for.

    It stands still while that screen is covered.
    """

    def __init__(
        self,
        screen: Place[None],
        viewer: Viewer,
        show: Callable[[Update], None],
        repaint: Callable[[], None],
    ) -> None:
        """`show` is called with each update, and `repaint` at each pause or question."""
        self._screen = screen
        self._viewer = viewer
        self._show = show
        self._repaint = repaint
        self._pause: Pause | None = None
        self._timer: Timer | None = None
        self.waited_until = 0.0  # When the last pause ran out, by the clock that stamps keys.

    async def go_on(self) -> None:
        viewer = self._viewer
        appearance_of(self._screen).pace = viewer.options.pace
        while aside := viewer.next_aside():
            self._show(aside)
        while self._screen.on_top and not self._pause:
            update = viewer.next() if viewer.ready else await asyncio.to_thread(viewer.next)
            if not update:
                break
            if isinstance(update, Pause):
                self._pause = update
            else:
                self._show(update)
        if self._pause and not self._timer:
            waited = partial(self._waited, self._pause)
            self._timer = self._screen.set_timer(self._pause.seconds, waited)
        self._repaint()

    @property
    def is_pausing(self) -> bool:
        return bool(self._pause)

    @property
    def must_wait(self) -> bool:
        return bool(self._pause and self._pause.firm)

    async def hurry(self) -> None:
        if self._pause and not self._pause.firm:
            self._viewer.hurry()
            self._end_pause()
            await self.go_on()

    async def hurry_or_refuse(self) -> None:
        """Hurry the cards for a key that came early, or say why they cannot be hurried."""
        if self.must_wait:
            raise InputError("The dealer is drawing: that takes its time.")
        await self.hurry()

    def _end_pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._pause = self._timer = None

    async def _waited(self, pause: Pause) -> None:
        if pause is not self._pause:
            return
        if not self._screen.on_top:
            self._timer = None  # The pause starts again when the screen is back.
            return
        self._end_pause()
        self.waited_until = Message().time
        await self.go_on()
