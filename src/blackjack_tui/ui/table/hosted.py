"""These are the screens of a hosted table, for its guests and its owner."""

import asyncio
import math
from contextlib import suppress
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import on
from textual.message import Message

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.guest import LONGEST_CHAT, ChatNote, Guest
from blackjack_tui.hosting.host import PlayingHost
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.updates import Ask, End, Update
from blackjack_tui.ui.dialogs import Confirm, TextDialog, TooSmall
from blackjack_tui.ui.help import hosted_dialog
from blackjack_tui.ui.place import Bindings, key
from blackjack_tui.ui.table.chat import HISTORY_KEY, ChatArea, ChatHistory
from blackjack_tui.ui.table.controls import Controls
from blackjack_tui.ui.table.host_controls import HostControls
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.prompt import Asking, TypedLine

_URGENT_BELOW = 12  # Seconds.
_CHAT_SHOWN = 66
_NEW_GAME = "A new game begins. This is how the last one ended"
_CANCEL = ("escape", "Cancel")
# One loop paints every screen: the players' first, then the watchers', with room for a key between.
_FIRST_WATCHER, _NEXT_WATCHER = 0.15, 0.06  # Seconds.


class NextGame(Message):
    """This message says that the host has started another game, and brings its screen."""

    def __init__(self, guest: Guest, screen: "HostedScreen") -> None:
        super().__init__()
        self.guest = guest
        self.screen = screen


class GuestEnding(NamedTuple):
    """How a game ended for a guest, with their review if they played in it."""

    lines: list[str]
    review: GameReview | None


class EndingDialog(TextDialog):
    """The dialog with a guest's summary and the standings, from which their review opens."""

    BINDINGS: ClassVar[Bindings] = [key("v", "review", "Review")]

    def __init__(self, title: str, ending: GuestEnding) -> None:
        super().__init__(title, Text("\n".join(("", *ending.lines, ""))), "enter")
        self._review = ending.review

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "review":
            return self._review is not None
        return super().check_action(action, parameters)

    def action_review(self) -> None:
        if self._review:
            self.app.push_screen(ReviewScreen(self._review))


class HostedScreen(TableScreen):
    """This table screen adds a clock, a line of chat, and waiting for other people's turns."""

    FOOTER: ClassVar[Keys] = (*TableScreen.FOOTER[:-1], ("v", "Chat"), ("q", "Leave"))
    MAY_RENAME: ClassVar[bool] = True

    def __init__(self, guest: Guest, calculator: Calculator) -> None:
        super().__init__(guest, calculator)
        self._guest = guest
        self._unfinished: tuple[int, Controls] | None = None  # By its question's number.
        self._updates_wait = False
        self._chat: TypedLine | None = None  # While a line is being typed.
        self._naming = False  # The line is a new name.
        self._area = self._chat_area = ChatArea()
        self._ending_shown = False
        self._moving = False
        self._last_ending: GuestEnding | None = None  # Of the game before, if not yet shown.

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)
        self._wake()  # The next game may have begun already.
        if self._last_ending:
            self.call_after_refresh(self._show_ending, _NEW_GAME, self._last_ending)

    @on(TableScreen.Woken)
    async def _follow_to_the_next_game(self) -> None:
        if (successor := self._guest.successor) and not self._moving:
            self._moving = True
            await asyncio.to_thread(self._guest.stand_up)
            screen = type(self)(successor, self._calculator)
            screen.follows(None if self._ending_shown else await self._ending())
            self.post_message(NextGame(successor, screen))

    def follows(self, ending: GuestEnding | None) -> None:
        self._last_ending = ending

    @on(TableScreen.Ended)
    async def _stay_for_the_next_game(self, message: TableScreen.Ended) -> None:
        message.stop()
        ending = await self._ending()
        if self.on_top:
            self._ending_shown = True
            self._show_ending("The game is over", ending)

    async def _ending(self) -> GuestEnding:
        guest, review = self._guest, None
        with suppress(InputError, StoreError):  # The host is told of a game that is not saved.
            review = await asyncio.to_thread(guest.review) if guest.seats else None
        return GuestEnding(await asyncio.to_thread(guest.ending), review)

    def _show_ending(self, title: str, ending: GuestEnding) -> None:
        self.app.push_screen(EndingDialog(title, ending))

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
            self.repaint()
        elif self.is_needed() and not isinstance(self.app.screen, Confirm | TooSmall):
            self.app.bell()
            self.app.screen.dismiss()

    def is_needed(self) -> bool:
        """Whatever covers the table gives way before the clock runs out."""
        return self._guest.is_on_the_clock and (self._guest.seconds_left or 0) < _URGENT_BELOW

    @property
    def is_typing(self) -> bool:
        return self._chat is not None

    async def press(self, key: str) -> None:
        if key == HISTORY_KEY or (self._chat and key == "up"):
            self.app.push_screen(ChatHistory(lambda: self._guest.chat))
            return
        if self._chat is None:
            await super().press(key)
            return
        if key == "tab" and self.MAY_RENAME:
            self._naming = not self._naming
        elif key == "enter" and self._naming:
            await asyncio.to_thread(self._guest.rename, self._chat.text)
        elif key == "enter":
            self._guest.say(self._chat.text)
        self._chat.press(key)
        if key in ("enter", "escape"):
            self._chat, self._naming = None, False
        self.repaint()

    async def paste(self, text: str) -> None:
        if self._chat is None:
            await super().paste(text)
        else:
            self._chat.type(text)
            self.repaint()

    async def open_tool(self, key: str) -> None:
        if key == "v":
            self._chat = TypedLine(LONGEST_CHAT + 1)  # One more, so that too much is refused.
        else:
            await super().open_tool(key)

    def help_page(self, now: Keys) -> TextDialog:
        return hosted_dialog(self._guest.title, self._guest.view.rules, now)

    async def reaches_question(self, typed: str) -> bool:
        if not self._controls and (self._updates.must_wait or not self._updates.is_pausing):
            raise InputError("It is not your turn, so that key is not kept.")
        return await super().reaches_question(typed)

    def show_update(self, update: Update) -> None:
        """A half-typed bet outlasts the other players' bets."""
        if isinstance(update, Ask) and self._unfinished and self._unfinished[0] == update.number:
            self._controls = self._unfinished[1]
            return
        if not isinstance(update, ChatNote):
            super().show_update(update)
        if isinstance(update, Ask):
            self._ending_shown = False
        elif isinstance(update, End) and not self._ending_shown:
            self.post_message(self.Ended())
        if isinstance(update, Ask) and isinstance(self._controls, Controls):
            self._unfinished = (update.number, self._controls)

    def repaint(self) -> None:
        self._chat_area.show_chat(self._guest.chat)
        super().repaint()

    def question_and_keys(self) -> tuple[Asking, Keys]:
        asking, keys = super().question_and_keys()
        if self._controls and self._guest.is_over:
            asking, keys = Asking(self._guest.waiting_for), (("enter", "Standings"),)
        text = asking.question or ("" if self._updates.is_pausing else self._guest.waiting_for)
        # Another's hand reads like a question, so whoever is not asked is told that they wait.
        waits = not self._guest.seats or (asking.question and not self._controls)
        if waits and (why := self._guest.waiting_for) not in ("", text):
            asking = asking._replace(small_print=(why,))
        if text and (left := self._guest.seconds_left) is not None:
            text = f"[{math.ceil(left)} s] {text}"
        if self._chat is not None:
            prompt = "Your new name:" if self._naming else "Say:"
            saying = Asking(prompt, (text,) if text else (), self._chat.text[-_CHAT_SHOWN:])
            return saying, self._chat_keys()
        return asking._replace(question=text), keys

    def _chat_keys(self) -> Keys:
        if self._naming:
            return (("enter", "Change your name"), ("tab", "Chat"), _CANCEL)
        rename = [("tab", "Change your name")] if self.MAY_RENAME else []
        return (("enter", "Send"), ("up", "History"), *rename, _CANCEL)


class OwnerScreen(HostedScreen):
    """This is the screen of a hosted table's owner, who can also open the host's controls."""

    FOOTER = (*HostedScreen.FOOTER[:-1], ("i", "Host"), ("q", "Leave"))
    MAY_RENAME = False  # The host's players are renamed in Records.

    def __init__(self, player: PlayingHost, calculator: Calculator) -> None:
        super().__init__(player, calculator)
        self._host = player.host
        self._inviting = True  # The first game opens with the invitation.

    def follows(self, ending: GuestEnding | None) -> None:
        super().follows(ending)
        self._inviting = False

    def is_needed(self) -> bool:
        """The invitation gives way to the first friend, unless the deal is held for more."""
        arrived = self._inviting and self._guest.connected > 1
        self._inviting = self._inviting and not arrived
        return (arrived and not self._host.held) or super().is_needed()

    def on_mount(self) -> None:
        if self._inviting:
            self.call_after_refresh(self.open_tool, "i")

    async def open_tool(self, key: str) -> None:
        if key == "i":
            self._inviting = self._inviting and self._guest.connected == 1
            tables = await asyncio.to_thread(self._host.tables)
            self.app.push_screen(HostControls(self._host, tables))
        else:
            await super().open_tool(key)
