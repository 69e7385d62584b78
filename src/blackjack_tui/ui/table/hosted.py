"""These are the screens of a hosted table, for its guests and its owner."""

import math
import time
from typing import ClassVar

from textual import on

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.guest import LONGEST_CHAT, Guest
from blackjack_tui.hosting.host import PlayingHost
from blackjack_tui.table.updates import Ask, Note, NoteKind, Update
from blackjack_tui.text.story import Line
from blackjack_tui.ui.dialogs import Confirm, TextDialog, TooSmall
from blackjack_tui.ui.help import hosted_dialog
from blackjack_tui.ui.table.controls import Controls
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.prompt import Asking, TypedLine

_URGENT_BELOW = 12  # Seconds.
_CHAT_SHOWN = 66
_CHAT_STAYS = 8  # Seconds.
# One loop paints every screen: the players' first, then the watchers', with room for a key between.
_FIRST_WATCHER, _NEXT_WATCHER = 0.15, 0.06  # Seconds.


class HostedScreen(TableScreen):
    """This table screen adds a clock, a line of chat, and waiting for other people's turns."""

    FOOTER: ClassVar[Keys] = (*TableScreen.FOOTER[:-1], ("v", "Chat"), ("q", "Leave"))

    def __init__(self, guest: Guest, calculator: Calculator) -> None:
        super().__init__(guest, calculator)
        self._guest = guest
        self._unfinished: tuple[int, Controls] | None = None  # By its question's number.
        self._updates_wait = False
        self._chat: TypedLine | None = None  # While a line is being typed.
        self._last_chat: tuple[Line, float] | None = None  # The latest, and when it came.

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)

    @on(TableScreen.Woken)
    def _let_players_go_first(self, message: TableScreen.Woken) -> None:
        if not self._guest.seats:
            message.prevent_default()
            if not self._updates_wait:
                self._updates_wait = True
                delay = _FIRST_WATCHER + _NEXT_WATCHER * self._guest.watchers_ahead
                self.set_timer(delay, self._catch_up)

    async def _catch_up(self) -> None:
        self._updates_wait = False
        await self._updates.go_on()

    def _tick(self) -> None:
        if self.on_top:
            self._paint()
        elif self._is_needed() and not isinstance(self.app.screen, Confirm | TooSmall):
            self.app.bell()
            self.app.screen.dismiss()

    def _is_needed(self) -> bool:
        """Whatever covers the table gives way before the clock runs out."""
        return self._guest.is_on_the_clock and (self._guest.seconds_left or 0) < _URGENT_BELOW

    @property
    def is_typing(self) -> bool:
        return self._chat is not None

    async def press(self, key: str) -> None:
        if self._chat is None:
            await super().press(key)
            return
        if key == "enter":
            self._guest.say(self._chat.text)
        self._chat.press(key)
        if key in ("enter", "escape"):
            self._chat = None
        self._paint()

    async def paste(self, text: str) -> None:
        if self._chat is None:
            await super().paste(text)
        else:
            self._chat.type(text)
            self._paint()

    async def _open(self, key: str) -> None:
        if key == "v":
            self._chat = TypedLine(LONGEST_CHAT + 1)  # One more, so that too much is refused.
        elif key == "?":
            self.app.push_screen(hosted_dialog(self._guest.title, self._guest.view.rules))
        else:
            await super()._open(key)

    async def _reaches_question(self, typed: str) -> bool:
        if not self._controls and (self._updates.must_wait or not self._updates.is_pausing):
            raise InputError("It is not your turn, so that key is not kept.")
        return await super()._reaches_question(typed)

    def _show(self, update: Update) -> None:
        """A half-typed bet outlasts the other players' bets."""
        if isinstance(update, Ask) and self._unfinished and self._unfinished[0] == update.number:
            self._controls = self._unfinished[1]
            return
        super()._show(update)
        if isinstance(update, Ask) and isinstance(self._controls, Controls):
            self._unfinished = (update.number, self._controls)

    def _note(self, note: Note) -> None:
        super()._note(note)
        if note.topic is NoteKind.TABLE_TALK:
            self._last_chat = (note.line, time.monotonic())

    def _latest_lines(self) -> tuple[Line, ...]:
        """A deal would push a line of chat out of the log before anyone had read it."""
        lines = super()._latest_lines()
        if not self._last_chat or time.monotonic() > self._last_chat[1] + _CHAT_STAYS:
            return lines
        return (*(line for line in lines if line is not self._last_chat[0]), self._last_chat[0])

    def _question(self) -> tuple[Asking, Keys]:
        asking, keys = super()._question()
        text = asking.question or ("" if self._updates.is_pausing else self._guest.waiting_for)
        if text and (left := self._guest.seconds_left) is not None:
            text = f"[{math.ceil(left)} s] {text}"
        if not self._guest.seats and text != self._guest.waiting_for:
            asking = asking._replace(small_print=(self._guest.waiting_for,))
        if self._chat is not None:
            saying = Asking("Say:", (text,) if text else (), self._chat.text[-_CHAT_SHOWN:])
            return saying, (("enter", "Send"), ("escape", "Cancel"))
        return asking._replace(question=text), keys


class OwnerScreen(HostedScreen):
    """This is the screen of a hosted table's owner, who can also show the invitation."""

    FOOTER = (*HostedScreen.FOOTER[:-1], ("i", "Invite"), ("q", "Leave"))

    def __init__(self, host: PlayingHost, calculator: Calculator) -> None:
        super().__init__(host, calculator)
        self._invitation = host.invitation
        self._alone = True

    def _is_needed(self) -> bool:
        """The invitation gives way to the first friend, too."""
        arrived, self._alone = self._alone and self._guest.connected > 1, self._guest.connected == 1
        return arrived or super()._is_needed()

    def on_mount(self) -> None:
        self.call_after_refresh(self._open, "i")

    async def _open(self, key: str) -> None:
        if key == "i":
            lines = self._invitation.lines()
            self.app.push_screen(
                TextDialog("Your table is open", "\n" + "\n".join(lines) + "\n", "enter")
            )
        else:
            await super()._open(key)
