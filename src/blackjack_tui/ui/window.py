"""What the app does whichever screen is up: its keys, its size and its colours."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from blackjack_tui.app.preferences import KeptLooks
from blackjack_tui.settings.names import is_control
from blackjack_tui.settings.setup import Looks
from blackjack_tui.text.story import THANKS
from blackjack_tui.ui.art.palette import CSS_COLOURS, Recolouring, in_256, in_sixteen
from blackjack_tui.ui.dialogs import TooSmall
from blackjack_tui.ui.help import place_dialog
from blackjack_tui.ui.keyboard import HOLD_BACK, Keyboard, in_latin, is_modifier
from blackjack_tui.ui.looks import LooksChosen, LooksDialog
from blackjack_tui.ui.place import AskedForHelp, Bindings, Place
from blackjack_tui.ui.textual_internals import QuietApp
from blackjack_tui.ui.widgets.appearance import Appearance
from blackjack_tui.ui.widgets.painted import KeyClicked, Painted

_NO_COLOUR = (NoColor(),)
_SIXTEEN = (Recolouring(in_sixteen),)
# Rich would reduce the colours by itself, but a style keeps the codes of the first terminal that
# shows it, and the host's screen shares its styles with the guests'.
_FILTERS: dict[str | None, Sequence[LineFilter]] = {
    "standard": _SIXTEEN,
    "windows": _SIXTEEN,
    "256": (Recolouring(in_256),),
}


class Window(QuietApp):
    """The base of every app. It leaves the process alone, so several can run side by side."""

    TITLE = "Blackjack"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[Bindings] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, kept_looks: KeptLooks | None = None) -> None:
        super().__init__()
        self._kept_looks = kept_looks
        self.theme = "textual-dark"
        self.keyboard = Keyboard()
        self.appearance = Appearance()
        self.when_ready: Callable[[], None] = lambda: None

    async def on_load(self) -> None:
        if self._kept_looks:
            self.appearance.looks = await asyncio.to_thread(self._kept_looks.read)

    def on_ready(self) -> None:
        self.when_ready()

    def last_words(self) -> list[str]:
        """To print once the screen has closed."""
        return [THANKS]

    def ask_to_leave(self) -> None:
        self.exit()

    def on_asked_to_leave(self) -> None:
        self.ask_to_leave()

    def on_asked_for_help(self, message: AskedForHelp) -> None:
        if message.place.on_top:
            self.push_screen(place_dialog(message.place))

    def on_asked_for_looks(self) -> None:
        if not any(isinstance(screen, LooksDialog) for screen in self.screen_stack):
            looks = self.appearance.looks
            self.push_screen(LooksDialog(looks), partial(self._keep_looks, looks))

    def on_looks_chosen(self, message: LooksChosen) -> None:
        self.appearance.looks = message.looks
        for screen in self.screen_stack:
            for widget in screen.walk_children(Painted):
                widget.recolour()

    async def _keep_looks(self, before: Looks, _closed: None) -> None:
        if self._kept_looks and self.appearance.looks != before:
            await asyncio.to_thread(self._kept_looks.keep, self.appearance.looks)

    def go_to(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        self.on_resize()

    def on_unmount(self) -> None:
        self.workers.cancel_all()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(CSS_COLOURS)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is greys, which are colours still, and dim ones.
        if self.no_color:
            return _NO_COLOUR
        return () if self.is_headless else _FILTERS.get(self.console.color_system, ())

    def on_resize(self) -> None:
        self.call_later(self._check_size)

    def _check_size(self) -> None:
        told = any(isinstance(screen, TooSmall) for screen in self.screen_stack)
        if self.screen_stack and TooSmall.applies_to(self.size) and not told:
            self.push_screen(TooSmall())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not self.screen_stack:
            return  # It was still waiting when the app closed its last screen.
        if isinstance(event, events.Paste) and not event.is_forwarded:
            await self._act_on(self.keyboard.release())
            event.text = "".join(c for c in " ".join(event.text.split()) if not is_control(c))
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
            return
        if is_modifier(event):
            return
        event.key = in_latin(event.key)
        is_text = event.is_printable and isinstance(self.screen, Place) and self.screen.is_typing
        if not is_text and event.character and event.character.isupper():
            event.key, event.character = event.key.lower(), event.character.lower()
        await self._act_on(self.keyboard.press(event, is_text))
        if self.keyboard.held_back is event:
            # To the back of the queue, behind any repeats that came while the app was busy.
            self.set_timer(HOLD_BACK, partial(self.call_later, self._release, event))

    async def on_key_clicked(self, message: KeyClicked) -> None:
        await self._act_on(self.keyboard.click(events.Key(message.key, None)))

    async def _release(self, key: events.Key) -> None:
        if self.keyboard.held_back is key:
            await self._act_on(self.keyboard.release())

    async def _act_on(self, keys: list[events.Key]) -> None:
        pressed_on = self.screen_stack[-1:]
        for key in keys:
            if not self.screen_stack:
                return
            if isinstance(self.screen, Place):
                self.screen.clear_notice()
            await super().on_event(key)
        # After the keys, since a button that went out first would take the frame from their result.
        for place in pressed_on:
            if isinstance(place, Place):
                place.call_later(self._show_press, place)

    def _show_press(self, place: Place[Any]) -> None:
        held = self.keyboard.held_back
        place.show_press(held.key if held and place.on_top else None)


class OneScreen(Window):
    """An app that shows one place, and ends when that closes."""

    def __init__(
        self, make: Callable[[], Place[None]], kept_looks: KeptLooks | None = None
    ) -> None:
        super().__init__(kept_looks)
        self._make = make
        self._place: Place[None] | None = None

    def on_mount(self) -> None:
        self._place = self._make()
        self.push_screen(self._place, lambda _: self.exit())

    def last_words(self) -> list[str]:
        return [self._place.last_words if self._place else THANKS]
