"""Who plays, and at which table."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.choices.setup import Setup
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.choice import Choice, Field, Label, Offer
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.table_picker import TablePicker

_INDENT = 12
_SEATS = tuple(str(number) for number in range(1, MAX_SEATS + 1))
_FOOTER = (("up", "Up"), ("down", "Down"), ("?", "Help"), ("q", "Leave"))


class Lobby(KeyScreen[None]):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self._players = Choice(Offer("Players", _SEATS, setup.likely_players - 1), _INDENT)
        names = [*setup.names, *[""] * MAX_SEATS]
        self._names = [Field(names[seat], f"Player {seat + 1}") for seat in range(MAX_SEATS)]
        self._picker = TablePicker(setup.table, _INDENT)
        self._footer = Footer(_FOOTER)
        self._show_seats()

    def compose(self) -> ComposeResult:
        yield Marquee("One to five players · play money")
        with Vertical(classes="form"):
            yield self._players
            yield Horizontal(Label("Names"), *self._names)
            yield self._picker
            yield Buttons([("enter", "Deal"), ("r", "Change rules")])
        yield self._footer

    def on_choice_changed(self) -> None:
        self._show_seats()

    async def press(self, key: str) -> None:
        self._footer.show(_FOOTER)
        if key in ("up", "down"):
            self.move_focus(key)
        elif key in _SEATS:
            self.set_focus(self._players)
            self._players.choose(_SEATS.index(key))
        elif key == "enter":
            self._start()
        elif key == "r":
            from blackjack_tui.ui.screens.rules import RulesScreen

            screen = RulesScreen(self._picker.original, self._picker.table.rules)
            self.app.push_screen(screen, self._change_rules)
        elif key == "?":
            from blackjack_tui.ui.screens.help import help_sheet

            self.app.push_screen(help_sheet(*self._picker.table, in_lobby=True))
        elif key == "q":
            self.casino.ask_to_leave()

    def _show_seats(self) -> None:
        for seat, field in enumerate(self._names):
            field.display = seat < int(self._players.value)

    def _change_rules(self, rules: Rules | None) -> None:
        if rules:
            self._picker.change_rules(rules)

    def _start(self) -> None:
        players = int(self._players.value)
        names = tuple(field.value for field in self._names[:players])
        setup = self._setup._replace(table=self._picker.table, players=players, names=names)
        try:
            self.casino.start(setup)
        except InputError as error:
            self._footer.show(str(error))
