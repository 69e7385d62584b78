"""These forms set up a new game: who plays, at which table, and how."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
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
from blackjack_tui.school.path import QUIZ_EVERY
from blackjack_tui.settings.names import seat_names
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import COACH_MODES, PACES, Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.help import new_game_dialog
from blackjack_tui.ui.place import Bindings, button, key
from blackjack_tui.ui.rules_editor.screen import RulesScreen
from blackjack_tui.ui.school.chart import ChartScreen
from blackjack_tui.ui.setup_screen import SetupScreen
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.tables import TableList, TablePicker

_INDENT = 12
_SEATS = tuple(str(number) for number in range(1, MAX_SEATS + 1))
_COUNTER = "counter"
_RIVALS = {
    Strength.HABIT: "easy: they bet as they always do",
    Strength.THUMB: "fair: they know the rules of thumb",
    Strength.SOLVER: "hard: they know their chances",
}


def row(label: str, values: Sequence[str], chosen: int, remark: str = "") -> Choice:
    return Choice(ChoiceValues(label, values, chosen, remark), _INDENT)


def _about(counting: str) -> str:
    if counting == _COUNTER:
        return "no totals, and graded by your plan"
    if counting.isdigit():
        return f"be asked the count every {counted(int(counting), 'round')}"
    return "be asked the count, or play as a counter"


class NewGame(SetupScreen):
    """This screen starts a game for the players at this keyboard.

    It has two pages: the list of tables, and a form of the other choices. Enter deals from either.
    """

    HEADING: ClassVar[tuple[str, str]] = ("New game", "← → change a row")
    COUNTERS: ClassVar[bool] = True  # Whether a counter may sit down.
    RIVALS: ClassVar[bool] = True  # Whether a lone player at a tournament is given computers.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "deal", "Deal"),
        button("o", "form", "Seats and coach"),
        button("t", "list", "All tables"),
        button("r", "rules", "Rules"),
        button("f", "friends", "Friends"),
        button("escape", "close", "Home"),
        key("right", "table(1)"),
        key("left", "table(-1)"),
        key("down", "walk(1)", "Next row"),
        key("up", "walk(-1)"),
        key("g", "chart", "Chart"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
        *(key(players, f"seat({players})") for players in _SEATS),
    ]

    def __init__(
        self,
        hosting: Hosting,
        games: Games,
        players: Players,
        saved_tables: SavedTables,
        setup: Setup,
        options: Options,
        listing: bool = False,
    ) -> None:
        """With `listing`, it opens at the list of tables."""
        super().__init__(games.calculator)
        self._hosting, self._listing = hosting, listing
        self._title, self._list = Title(self.HEADING), TableList()
        self._games, self._players, self._saved_tables = games, players, saved_tables
        self._setup, self._options = setup, options
        self._picker = TablePicker(saved_tables, setup.table, _INDENT)
        self._how_many = row("Players", _SEATS, setup.likely_players - 1)
        names = [*setup.names, *[""] * MAX_SEATS]
        self._names = [Field(names[seat], f"Player {seat + 1}") for seat in range(MAX_SEATS)]
        self._computers = row(
            "Computers", ("0", *_SEATS[:-1]), setup.computers, "they play the chart"
        )
        strengths = list(_RIVALS)
        self._rivals = row("Rivals", strengths, strengths.index(options.rivals))
        self._has_filled_seats = False  # With computers, since a tournament needs rivals.
        self._chips = row("Chips", ("carry over", "fresh"), 0 if setup.carry else 1)
        about = "hints: every move; review: after a mistake"
        self._coach = row("Coach", COACH_MODES, COACH_MODES.index(options.coach), about)
        quizzes = [str(rounds or "off") for rounds in sorted({0, 3, 5, 10, options.quiz})]
        counting = [*quizzes, _COUNTER] if self.COUNTERS else quizzes
        chosen = _COUNTER if options.counter and self.COUNTERS else str(options.quiz or "off")
        self._counting = row("Counting", counting, counting.index(chosen))
        paces = list(PACES.values())
        self._pace = row(
            "Pace", list(PACES), paces.index(options.pace) if options.pace in paces else 0
        )
        self._suits = row("Suits", ("two colours", "four colours"), int(options.four_colours))

    def compose(self) -> ComposeResult:
        with Vertical(classes="form"):
            yield from (self._title, self._list, self._picker, self.card)
            yield from (self._how_many, FieldRow("Names", *self._names), self._computers)
            yield from (self._rivals, self._chips, self._coach, self._counting, self._pace)
            yield self._last_row()
            yield self.buttons
        yield self.footer

    def on_mount(self) -> None:
        self._turn_to(self._listing)
        self.call_after_refresh(self._show_troubles)

    def on_option_list_option_highlighted(self) -> None:
        if self._listing:
            self._picker.choose(self._list.highlighted or 0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("form", "table", "friends"):
            return self._listing
        return action != "list" or not self._listing

    def on_input_changed(self) -> None:
        self._show()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        if message.choice is self._picker:
            self._fill_seats()
        # Whichever was asked for last keeps its seats.
        over = int(self._how_many.value) + int(self._computers.value) - MAX_SEATS
        other = self._how_many if message.choice is self._computers else self._computers
        other.choose(other.offer.chosen - max(0, over))
        self._show()

    def _fill_seats(self) -> None:
        """Give a lone player rivals at a tournament, and take them away again at another table."""
        is_tournament = bool(self._picker.table.rules.rounds)
        is_alone = (self._how_many.value, self._computers.value) == ("1", "0")
        if is_tournament and is_alone and self.RIVALS:
            self._has_filled_seats = True
            self._computers.choose(MAX_SEATS - 1)
        elif self._has_filled_seats and not is_tournament:
            self._has_filled_seats = False
            self._computers.choose(0)

    async def action_deal(self) -> None:
        await self.sit_down(self._seating(self._chosen, self._chosen_options))

    def _seating(self, setup: Setup, options: Options) -> Callable[[], Viewer]:
        start = self._start_counting if self._counting.value == _COUNTER else self._games.start
        return partial(start, setup, options, True)

    def _start_counting(self, setup: Setup, options: Options, animated: bool) -> Viewer:
        """The plan is that of the flags, or the first player's for this table, or the usual."""
        rules, school = setup.table.rules, self._players.school(setup.seat_names()[0])
        plan = self._options.counter or school.plan(rules) or usual_plan(rules)
        return self._games.start(setup, options._replace(counter=plan), animated)

    def _last_row(self) -> Widget:
        return self._suits

    def action_list(self) -> None:
        self._turn_to(listing=True)

    def action_form(self) -> None:
        self._turn_to(listing=False)
        self.set_focus(self._how_many)

    def action_table(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % self._list.option_count
        self.on_option_list_option_highlighted()

    def action_walk(self, rows: int) -> None:
        if self._listing:
            self.action_table(rows)
        else:
            super().action_walk(rows)

    def action_seat(self, players: int) -> None:
        self.action_form()
        self._how_many.choose(players - 1)

    def action_friends(self) -> None:
        parts = (self._hosting, self._games, self._players, self._saved_tables)
        self.app.push_screen(Friends(*parts, self._chosen, self._chosen_options), self._close)

    def _close(self, _: None) -> None:
        self.dismiss()

    def action_rules(self) -> None:
        screen = RulesScreen(self.calculator, self._saved_tables, self._picker.table)
        self.app.push_screen(screen, self._change_rules)

    def action_chart(self) -> None:
        player = None
        with suppress(InputError):  # The form says what is wrong with a name when it deals.
            player = seat_names([self._names[0].value], 1)[0]
        self.app.push_screen(ChartScreen(self.calculator, *self._picker.table, player=player))

    def action_help(self) -> None:
        self.app.push_screen(new_game_dialog(*self._picker.table))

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

    @property
    def _seats(self) -> str:
        people, computers = int(self._how_many.value), int(self._computers.value)
        others = f" and {counted(computers, 'computer')}" if computers else ""
        return f"{counted(people, 'player')}{others}"

    @property
    def _chosen_options(self) -> Options:
        counting = self._counting.value
        quiz = int(counting) if counting.isdigit() else 0
        if counting == _COUNTER:  # A counter's counts are graded too, unless flags left them out.
            quiz = self._options.quiz or (0 if self._options.counter else QUIZ_EVERY)
        four_colours = bool(self._suits.offer.chosen)
        options = Options(PACES[self._pace.value], self._coach.value, quiz, four_colours)
        return options._replace(rivals=Strength(self._rivals.value))

    def _turn_to(self, listing: bool) -> None:
        self._listing = listing
        self._list.display = listing
        for each in self.query("Choice, FieldRow"):
            each.display = not listing
        self._list.show_tables(self._picker.tables, self._picker.table)
        self.set_focus(self._list if listing else self._picker)
        self._show()
        self.refresh_bindings()

    async def _change_rules(self, table: TableChoice | None) -> None:
        await self._picker.offer_tables(table or self._picker.table)
        self._show_troubles()
        self._turn_to(self._listing)

    def _show_troubles(self) -> None:
        if self._saved_tables.troubles:
            self.notice(self._saved_tables.troubles[0])

    def _show(self) -> None:
        for seat, field in enumerate(self._names):
            field.display = seat < int(self._how_many.value)
        self.show_table(self._picker.table)
        self._chips.display = self._picker.table.rules.rebuy and not self._listing
        has_rivals = bool(self._picker.table.rules.rounds and int(self._computers.value))
        self._rivals.display = has_rivals and not self._listing
        self._rivals.show(self._rivals.offer._replace(remark=_RIVALS[Strength(self._rivals.value)]))
        self._counting.show(self._counting.offer._replace(remark=_about(self._counting.value)))
        name, about = self.HEADING
        self._title.show((name, f"pick a table for {self._seats}" if self._listing else about))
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
    COUNTERS: ClassVar[bool] = False
    RIVALS: ClassVar[bool] = False

    def __init__(
        self,
        hosting: Hosting,
        games: Games,
        players: Players,
        saved_tables: SavedTables,
        setup: Setup,
        options: Options,
    ) -> None:
        host = setup._replace(players=1, names=setup.names[:1], computers=0)
        super().__init__(hosting, games, players, saved_tables, host, options)
        self._reach = row("Open to", ("this machine", "the network"), 0, "friends need the code")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "friends" and super().check_action(action, parameters)

    def _last_row(self) -> Widget:
        return self._reach

    def _seating(self, setup: Setup, options: Options) -> Callable[[], Viewer]:
        settings = HostSettings(listen=THE_NETWORK if self._reach.offer.chosen else THIS_MACHINE)
        return partial(self._hosting.start_and_sit, setup, options, settings, True)
