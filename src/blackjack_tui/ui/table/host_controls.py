"""The host runs the evening from one dialog: the invitation, the guests and the next game."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import Host
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.labels import Title

_INDENT = 10
_TITLE = "Your table is open"
_NOBODY = "nobody yet"


class HostControls(Place[None]):
    """The dialog in which a host invites, mutes, sends away, holds the deal or changes the game."""

    DEFAULT_CLASSES = "dialog"
    DEFAULT_CSS = """
        HostControls Static { padding: 1; }
        HostControls Choice { height: 1; margin-bottom: 1; }
    """
    HELP = (
        "↑ ↓ pick a row, and ← → a guest or a table. A new game saves this one, and moves everyone "
        "to the table that is picked. While the deal is held, no bets are taken."
    )
    BINDINGS: ClassVar[Bindings] = [
        button("h", "hold(True)", "Hold the deal"),
        button("d", "hold(False)", "Deal"),
        button("r", "rematch", "Rematch"),
        button("n", "new_game", "New game"),
        button("m", "mute(True)", "Mute"),
        button("u", "mute(False)", "Unmute"),
        button("x", "send_away", "Send away"),
        button("a", "let_in", "Admit"),
        key("up", "walk(-1)"),
        key("down", "walk(1)", "Next row"),
        key("left", "step(-1)"),
        key("right", "step(1)"),
        key("?", "help", "Help"),
        key("escape", "close", "Close"),
        key("enter,i", "close"),
        key("q", "leave"),
    ]

    def __init__(self, host: Host, tables: list[TableChoice]) -> None:
        super().__init__()
        self._host = host
        self._tables = [host.choice, *(table for table in tables if table != host.choice)]
        self._title = Title((_TITLE, ""))
        self._names: list[str] = []
        self._guests = Choice(ChoiceValues("Guest", [_NOBODY]), _INDENT)
        self._table = Choice(
            ChoiceValues("Table", [str(each.title) for each in self._tables]), _INDENT
        )

    def compose(self) -> ComposeResult:
        invitation = Static("\n".join(self._host.invitation.lines()), markup=False)
        rows = (self._title, invitation, self._guests, self._table)
        yield Vertical(*rows, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._list_guests()
        self.set_interval(0.5, self._list_guests)

    def on_choice_changed(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        host, name = self._host, self._name_picked
        here = bool(name and host.guest_named(name))
        return {
            "hold": parameters != (host.held,),
            "rematch": not self._table.offer.chosen,
            "new_game": bool(self._table.offer.chosen),
            "mute": here and parameters != (host.evening.is_muted(name),),
            "send_away": here,
            "let_in": name in host.evening.kept_out,
        }.get(action, True)

    def action_step(self, places: int) -> None:
        (self._table if self.focused is self._table else self._guests).action_step(places)

    async def action_hold(self, held: bool) -> None:
        if await self._do(partial(self._host.hold, held)) and not held and self.on_top:
            self.dismiss()

    async def action_mute(self, muted: bool) -> None:
        await self._do(partial(self._host.mute, self._name_picked, muted))

    async def action_let_in(self) -> None:
        await self._do(partial(self._host.let_in, self._name_picked))

    def action_send_away(self) -> None:
        name = self._name_picked
        detail = "They cannot come back until you admit them."
        confirm = Confirm(f"Send {name} away?", detail, "Send away", "Cancel")
        self._do_if_sure(confirm, partial(self._host.send_away, name))

    def action_new_game(self) -> None:
        try:
            self._host.check_between_rounds()
        except InputError as error:
            self.notice(str(error))
            return
        table = self._tables[self._table.offer.chosen]
        detail = "This game ends, and everyone starts the new one with fresh chips."
        confirm = Confirm(f"Start a game of {table.title}?", detail, "Start", "Cancel")
        self._do_if_sure(confirm, partial(self._host.change_table, table))

    def action_rematch(self) -> None:
        self.action_new_game()

    @property
    def _name_picked(self) -> str:
        return self._names[self._guests.offer.chosen] if self._names else ""

    def _list_guests(self) -> None:
        picked = self._name_picked
        statuses = self._host.statuses()
        self._names = list(statuses)
        labels = [f"{name} ({status})" for name, status in statuses.items()] or [_NOBODY]
        chosen = self._names.index(picked) if picked in statuses else 0
        self._guests.show(ChoiceValues("Guest", labels, chosen))
        self.refresh_bindings()

    def _do_if_sure(self, confirm: Confirm, work: Callable[[], str]) -> None:
        async def answered(sure: bool | None) -> None:
            if sure:
                await self._do(work)

        self.app.push_screen(confirm, answered)

    async def _do(self, work: Callable[[], str]) -> bool:
        try:
            reply, done = await asyncio.to_thread(work), True
        except (InputError, StoreError) as error:
            reply, done = str(error), False
        if self.is_attached:
            self._list_guests()
            self._title.show((_TITLE, reply if done else ""))
            if not done:
                self.notice(reply)
        return done
