"""What every screen shares."""

from collections.abc import Awaitable, Callable
from typing import Any, ClassVar, TypeVar, cast

from textual import events, on
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from blackjack_tui.engine import InputError
from blackjack_tui.narration.story import THANKS
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer, Keys

Result = TypeVar("Result")
Bindings = list[BindingType]

_BUTTON = Binding.Group("buttons")


def key(keys: str, action: str, label: str = "") -> Binding:
    """One with a label is listed in the footer. Priority keeps keys in the order typed."""
    return Binding(keys, action, label, show=bool(label), priority=True)


def button(keys: str, action: str, label: str) -> Binding:
    return Binding(keys, action, label, priority=True, group=_BUTTON)


class AskedToLeave(Message):
    """The player has asked to leave."""


class Place(Screen[Result]):
    """Its `BINDINGS` make its `buttons` and its `footer`."""

    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012 - Textual's own type

    last_words = THANKS  # Printed if the program ends here.

    def __init__(self) -> None:
        super().__init__()
        self.buttons = Buttons()
        self.footer = Footer()

    @property
    def on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def work_on(self, topic: str, job: Callable[[], Awaitable[None]] | None) -> None:
        """Run a job in the background, in place of any older one on the same topic."""
        self.workers.cancel_group(self, topic)
        if job:
            self.run_worker(cast("Any", job), name=topic, group=topic, description=topic)

    def notice(self, text: str) -> None:
        """It stays until the next key."""
        self.footer.show(text)

    def clear_notice(self) -> None:
        if isinstance(self.footer.model, str):
            self.footer.show(None)
            self.show_keys()

    def show_keys(self) -> None:
        active = {each.binding for each in self.active_bindings.values()}
        shown = [
            each for each in Binding.make_bindings(self.BINDINGS) if each.show and each in active
        ]
        self.buttons.show([(each.key, each.description) for each in shown if each.group])
        if not isinstance(self.footer.model, str):
            self.footer.show([(each.key, each.description) for each in shown if not each.group])

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        self.show_keys()

    @on(events.Mount)
    def _show_first_keys(self) -> None:
        self.show_keys()

    def action_leave(self) -> None:
        self.post_message(AskedToLeave())

    def action_close(self) -> None:
        self.dismiss()

    def action_walk(self, rows: int) -> None:
        """Go up or down a form, stopping once in a row of fields."""
        start = self.focused
        for _ in self.focus_chain:
            now = self.focus_next() if rows > 0 else self.focus_previous()
            if not (now and start and now.region.y == start.region.y):
                break
        if isinstance(field := self.focused, Input) and field.parent:
            self.set_focus(field.parent.query(Input).first())


class FeltPlace(Place[None]):
    """On the felt a key's meaning changes with every card, so all of them arrive at `press`."""

    FOOTER: ClassVar[Keys] = ()

    pressed_at = 0.0  # When the key now being handled was struck.

    async def press(self, key: str) -> None:
        """An `InputError` becomes a notice."""
        raise NotImplementedError

    def show_keys(self) -> None:
        if not isinstance(self.footer.model, str):
            self.footer.show(self.FOOTER)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        # Keys can queue up behind the one that opened or closed a screen.
        if self.on_top:
            self.pressed_at = event.time
            self.clear_notice()
            typed = event.character if event.is_printable and event.key != "space" else None
            try:
                await self.press(typed or event.key)
            except InputError as error:
                self.notice(str(error))
