"""What every screen shares."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual import events
from textual.screen import Screen
from textual.widgets import Input

from blackjack_tui.ui.widgets.painted import KeyClicked

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp

Result = TypeVar("Result")


class KeyScreen(Screen[Result]):
    """Keys in either letter case, and clicks, all arrive at `press`."""

    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012 - Textual's own type

    @property
    def casino(self) -> "BlackjackApp":
        return cast("BlackjackApp", self.app)

    @property
    def on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    @property
    def typing(self) -> bool:
        """A field has the focus, so letters are text and not commands."""
        return isinstance(self.focused, Input)

    async def press(self, key: str) -> None:
        raise NotImplementedError

    def work_on(self, topic: str, job: Callable[[], Awaitable[None]] | None) -> None:
        """Run a job in the background, in place of any older one on the same topic."""
        self.workers.cancel_group(self, topic)
        if job:
            self.run_worker(cast("Any", job), name=topic, group=topic, description=topic)

    def is_held(self, key: str, time: float) -> bool:
        return False

    async def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        if typed and self.typing:
            return
        key = typed.lower() if typed else event.key
        # Keys can queue up behind the one that opened or closed a screen.
        if self.on_top and not self.is_held(key, event.time):
            await self.press(key)

    async def on_key_clicked(self, message: KeyClicked) -> None:
        if self.on_top and not self.is_held(message.key, message.time):
            await self.press(message.key)

    def move_focus(self, key: str) -> None:
        """`up` and `down` walk through a form, stopping once in a row of fields."""
        start = self.focused
        for _ in self.focus_chain:
            now = self.focus_next() if key == "down" else self.focus_previous()
            if not (now and start and now.region.y == start.region.y):
                break
        if isinstance(field := self.focused, Input) and field.parent:
            self.set_focus(field.parent.query(Input).first())
