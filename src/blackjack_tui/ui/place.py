"""The base classes of the game's screens, which are called places."""

import unicodedata
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, ClassVar, TypeVar, cast

from textual import events, on
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from blackjack_tui.engine import InputError
from blackjack_tui.text.story import THANKS
from blackjack_tui.ui.art.canvas import Target
from blackjack_tui.ui.art.felts import Felt
from blackjack_tui.ui.textual_internals import forget_closed_widgets
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer, Keys, Notice, key_name
from blackjack_tui.ui.widgets.painted import TargetClicked

Result = TypeVar("Result")
Bindings = list[BindingType]

NOWHERE_TO_PASTE = "A paste goes only into a field, and none is open."

_BUTTON = Binding.Group("buttons")


def key(keys: str, action: str, label: str = "") -> Binding:
    """A binding, listed in the footer if it has a label. Priority keeps keys in their order."""
    return Binding(keys, action, label, show=bool(label), priority=True)


def button(keys: str, action: str, label: str) -> Binding:
    return Binding(keys, action, label, priority=True, group=_BUTTON)


def no_such_key(key: str) -> InputError:
    if len(key) == 1 and key.isalpha() and not unicodedata.name(key, "").startswith("LATIN"):
        return InputError(f"{key} is not a key here: switch your keyboard to a Latin layout.")
    return InputError(f"{key_name(key)} does nothing here: the keys that do are on the screen.")


class AskedToLeave(Message):
    """The player has asked to leave."""


class AskedForLooks(Message):
    """The player has asked to change the felt or the motion."""


class AskedForHelp(Message):
    """The player has asked for help on a place."""

    def __init__(self, place: "Place[Any]") -> None:
        super().__init__()
        self.place = place


class Place(Screen[Result]):
    """A screen of the game. Its `BINDINGS` make its `buttons` and its `footer`."""

    VERTICAL_BREAKPOINTS = [(34, "-tall")]  # noqa: RUF012 - Textual's own type

    HELP: ClassVar[str] = ""  # What `?` says above the keys, unless `action_help` is its own.
    BINDINGS: ClassVar[Bindings] = [
        key("?,f1", "help"),  # In a field, `?` is only text.
        key("f2", "looks"),
    ]

    own_felt: Felt | None = None  # It takes the place of the player's, as a town's does.
    last_words = THANKS  # Printed if the program ends here.

    def __init__(self) -> None:
        super().__init__()
        self.buttons = Buttons()
        self.footer = Footer()

    @property
    def on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    @property
    def is_typing(self) -> bool:
        """Whether letters are text now, and not commands."""
        return isinstance(self.focused, Input)

    def work_on(self, topic: str, job: Callable[[], Awaitable[object]] | None) -> None:
        """Run a job in the background, in place of any older one on the same topic."""
        self.workers.cancel_group(self, topic)
        if job:
            self.run_worker(cast("Any", job), name=topic, group=topic, description=topic)

    def notice(self, text: str) -> None:
        """It stays until the next key."""
        self.footer.show_notice(Notice(text))

    def good_news(self, text: str) -> None:
        self.footer.show_notice(Notice(text, is_good=True))

    def clear_notice(self) -> None:
        self.footer.show_notice(None)

    def show_press(self, key: str | None) -> None:
        """Light the button of a key that has been pressed, but is not acted on yet."""
        self.buttons.light(key)

    def show_keys(self) -> None:
        kinds = reversed(type(self).__mro__)
        own = Binding.make_bindings(b for kind in kinds for b in vars(kind).get("BINDINGS", ()))
        active = {each.binding for each in self.active_bindings.values()}
        shown = [each for each in own if each.show and each in active]
        self.buttons.show([(each.key, each.description) for each in shown if each.group])
        self.footer.show([(each.key, each.description) for each in shown if not each.group])

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        self.show_keys()

    @on(events.Mount)
    def _show_first_keys(self) -> None:
        self.show_keys()

    def on_unmount(self) -> None:
        forget_closed_widgets()

    async def on_key(self, event: events.Key) -> None:
        """No binding or field has taken this key."""
        if event.is_printable and event.character:
            self.notice(str(no_such_key(event.character)))

    async def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.notice(NOWHERE_TO_PASTE)

    def action_leave(self) -> None:
        self.post_message(AskedToLeave())

    def action_looks(self) -> None:
        self.post_message(AskedForLooks())

    def action_help(self) -> None:
        self.post_message(AskedForHelp(self))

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
    """A place with cards on it. A key's meaning changes with every card, so all go to `press`."""

    FOOTER: ClassVar[Keys] = ()

    pressed_at = 0.0  # When the key now being handled was struck.

    async def press(self, key: str) -> None:
        """An `InputError` becomes a notice."""
        raise NotImplementedError

    async def paste(self, text: str) -> None:
        raise InputError(NOWHERE_TO_PASTE)

    async def click(self, target: Target, with_right_button: bool) -> None:
        """Take a click on something that no key stands for."""

    def show_keys(self) -> None:
        self.footer.show(self.FOOTER)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A place that lists `?` and has no `HELP` answers it in `press`."""
        return action != "help" or bool(self.HELP) or "?" not in dict(self.FOOTER)

    async def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        name = "?" if event.key == "f1" else typed or event.key
        await self._take(event, partial(self.press, name))

    async def on_paste(self, event: events.Paste) -> None:
        await self._take(event, partial(self.paste, event.text))

    async def on_target_clicked(self, message: TargetClicked) -> None:
        await self._take(message, partial(self.click, message.target, message.with_right_button))

    async def _take(self, event: Message, handle: Callable[[], Awaitable[None]]) -> None:
        event.stop().prevent_default()
        # Keys can queue up behind the one that opened or closed a screen.
        if self.on_top:
            self.pressed_at = event.time
            self.clear_notice()
            try:
                await handle()
            except InputError as error:
                self.notice(str(error))
