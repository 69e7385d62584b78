"""These forms set up a new game: who plays, at which table, and how."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from blackjack_tui.app.games import Games
from blackjack_tui.app.hosting import Hosting
from blackjack_tui.app.players import Players
from blackjack_tui.counting.plan import usual_plan
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.hosting.host import PORT, THE_NETWORK, THIS_MACHINE, HostSettings
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import COACH_MODES, PACES, Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.help import help_dialog
from blackjack_tui.ui.place import Bindings, button, key
from blackjack_tui.ui.rules_editor.screen import RulesScreen
from blackjack_tui.ui.school.chart import ChartScreen
from blackjack_tui.ui.setup_screen import SetupScreen
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.tables import TablePicker

_INDENT = 12
_SEATS = tuple(str(number) for number in range(1, MAX_SEATS + 1))


def row(label: str, values: Sequence[str], chosen: int, remark: str = "") -> Choice:
    return Choice(ChoiceValues(label, values, chosen, remark), _INDENT)


class NewGame(SetupScreen):
    """This form starts a game for the players at this keyboard."""

    HEADING: ClassVar[tuple[str, str]] = ("New game", "← → change a row")
    AUTO_FOCUS = "TablePicker"
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "deal", "Deal"),
        button("r", "rules", "Change rules"),
        button("escape", "close", "Home"),
        key("down", "walk(1)", "Next row"),
        key("up", "walk(-1)"),
        key("g", "chart", "Chart"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
        *(key(players, f"seat({players})") for players in _SEATS),
    ]

    def __init__(
        self,
        games: Games,
        players: Players,
        saved_tables: SavedTables,
        setup: Setup,
        options: Options,
    ) -> None:
        super().__init__(games.calculator)
        self._games, self._players, self._saved_tables = games, players, saved_tables
        self._setup, self._options = setup, options
        self._picker = TablePicker(saved_tables, setup.table, _INDENT)
        self._how_many = row("Players", _SEATS, setup.likely_players - 1)
        names = [*setup.names, *[""] * MAX_SEATS]
        self._names = [Field(names[seat], f"Player {seat + 1}") for seat in range(MAX_SEATS)]
        self._computers = row(
            "Computers", ("0", *_SEATS[:-1]), setup.computers, "they play the chart"
        )
        self._chips = row("Chips", ("carry over", "fresh"), 0 if setup.carry else 1)
        about = "hints: every move; review: after a mistake"
        self._coach = row("Coach", COACH_MODES, COACH_MODES.index(options.coach), about)
        self._quizzes = sorted({0, 3, 5, 10, options.quiz})
        labels = [str(rounds or "off") for rounds in self._quizzes]
        about = "rounds until the dealer asks the count"
        self._quiz = row("Quiz", labels, self._quizzes.index(options.quiz), about)
        about = "no totals, and graded by your plan"
        self._counter = row("Counter", ("off", "on"), int(bool(options.counter)), about)
        paces = list(PACES.values())
        self._pace = row(
            "Pace", list(PACES), paces.index(options.pace) if options.pace in paces else 0
        )
        self._suits = row("Suits", ("two colours", "four colours"), int(options.four_colours))

    def compose(self) -> ComposeResult:
        with Vertical(classes="form"):
            yield from (Title(self.HEADING), self._picker, self.card)
            yield from (self._how_many, FieldRow("Names", *self._names), self._computers)
            yield from (self._chips, self._coach, self._quiz, self._pace, *self._last_rows())
            yield self.buttons
        yield self.footer

    def on_mount(self) -> None:
        self._show()
        self.call_after_refresh(self._show_troubles)

    def on_input_changed(self) -> None:
        self._show()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        # Whichever was asked for last keeps its seats.
        over = int(self._how_many.value) + int(self._computers.value) - MAX_SEATS
        other = self._how_many if message.choice is self._computers else self._computers
        other.choose(other.offer.chosen - max(0, over))
        self._show()

    async def action_deal(self) -> None:
        options = Options(
            PACES[self._pace.value],
            self._coach.value,
            self._quizzes[self._quiz.offer.chosen],
            four_colours=bool(self._suits.offer.chosen),
        )
        await self.sit_down(self._seating(self._chosen, options))

    def _seating(self, setup: Setup, options: Options) -> Callable[[], Viewer]:
        start = self._start_counting if self._counter.value == "on" else self._games.start
        return partial(start, setup, options, True)

    def _start_counting(self, setup: Setup, options: Options, animated: bool) -> Viewer:
        """The plan is that of the flags, or the first player's for this table, or the usual."""
        rules, school = setup.table.rules, self._players.school(setup.seat_names()[0])
        plan = self._options.counter or school.plan(rules) or usual_plan(rules)
        return self._games.start(setup, options._replace(counter=plan), animated)

    def _last_rows(self) -> list[Widget]:
        return [self._suits, self._counter]

    def action_seat(self, players: int) -> None:
        self.set_focus(self._how_many)
        self._how_many.choose(players - 1)

    def action_rules(self) -> None:
        screen = RulesScreen(self.calculator, self._saved_tables, self._picker.table)
        self.app.push_screen(screen, self._change_rules)

    def action_chart(self) -> None:
        self.app.push_screen(ChartScreen(self.calculator, *self._picker.table))

    def action_help(self) -> None:
        self.app.push_screen(help_dialog(*self._picker.table, at_home=True))

    @property
    def _chosen(self) -> Setup:
        players = int(self._how_many.value)
        return self._setup._replace(
            table=self._picker.table,
            players=players,
            names=tuple(field.value for field in self._names[:players]),
            computers=int(self._computers.value),
            carry=self._chips.offer.chosen == 0,
        )

    async def _change_rules(self, table: TableChoice | None) -> None:
        await self._picker.offer_tables(table or self._picker.table)
        self._show_troubles()
        self._show()

    def _show_troubles(self) -> None:
        if self._saved_tables.troubles:
            self.notice(self._saved_tables.troubles[0])

    def _show(self) -> None:
        for seat, field in enumerate(self._names):
            field.display = seat < int(self._how_many.value)
        self.show_table(self._picker.table)
        self._chips.display = self._picker.table.rules.rebuy
        self.work_on("purses", self._show_purses)

    async def _show_purses(self) -> None:
        setup = self._chosen
        rules = setup.table.rules
        try:
            names = setup.seat_names()[: setup.likely_players]
        except InputError:
            return  # Enter will say what is wrong with them.
        starts = []
        for name in names:
            purse = (
                await asyncio.to_thread(self._players.purse, name, rules) if setup.carry else None
            )
            starts.append(money(purse or rules.bankroll))
        self._chips.show(self._chips.offer._replace(remark=f"sit down with {', '.join(starts)}"))


class Friends(NewGame):
    """This form starts a game that friends can join over SSH."""

    HEADING: ClassVar[tuple[str, str]] = ("Friends", f"host a table over SSH, on port {PORT}")

    def __init__(
        self,
        hosting: Hosting,
        games: Games,
        players: Players,
        saved_tables: SavedTables,
        setup: Setup,
        options: Options,
    ) -> None:
        super().__init__(
            games, players, saved_tables, setup._replace(players=1, computers=0), options
        )
        self._hosting = hosting
        self._reach = row("Open to", ("this machine", "the network"), 0, "friends need the code")

    def _last_rows(self) -> list[Widget]:
        return [self._reach]

    def _seating(self, setup: Setup, options: Options) -> Callable[[], Viewer]:
        settings = HostSettings(listen=THE_NETWORK if self._reach.offer.chosen else THIS_MACHINE)
        return partial(
            self._hosting.start_and_sit, setup, options._replace(counter=None), settings, True
        )
