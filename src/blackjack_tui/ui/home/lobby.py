"""Who plays, and at which table."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message

from blackjack_tui.choices.setup import COACH_MODES, Options, Setup
from blackjack_tui.choices.shelf import Shelf
from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.engine import InputError
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import Listing
from blackjack_tui.table.house import House
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.training.count_drill import CountPlan
from blackjack_tui.training.drill import DrillPlan
from blackjack_tui.ui.home.continue_row import Continue
from blackjack_tui.ui.home.table_picker import TablePicker
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.choice import Choice, Field, FieldRow, Offer
from blackjack_tui.ui.widgets.marquee import Marquee

_INDENT = 12
_SEATS = tuple(str(number) for number in range(1, MAX_SEATS + 1))


class Lobby(Place[None]):
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "continue", "Continue"),
        button("enter", "deal", "Deal"),
        button("n", "new_game", "New game"),
        button("r", "rules", "Change rules"),
        button("s", "saved_games", "Saved games"),
        key("d", "drill", "Strategy drill"),
        key("k", "count", "Counting drill"),
        key("g", "chart", "Chart"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
        key("up", "walk(-1)"),
        key("down", "walk(1)"),
        *(key(players, f"seat({players})") for players in _SEATS),
    ]

    class Seated(Message):
        def __init__(self, viewer: Viewer, setup: Setup) -> None:
            super().__init__()
            self.viewer = viewer
            self.setup = setup

    def __init__(
        self, house: House, setup: Setup, options: Options, latest: Listing | None
    ) -> None:
        super().__init__()
        self._house = house
        self._options = options
        self._seated = False
        self._setup = setup
        self._latest = latest
        self._continue = Continue()
        self._players = Choice(Offer("Players", _SEATS, setup.likely_players - 1), _INDENT)
        names = [*setup.names, *[""] * MAX_SEATS]
        self._names = [Field(names[seat], f"Player {seat + 1}") for seat in range(MAX_SEATS)]
        self._picker = TablePicker(setup.table, _INDENT)
        mode = COACH_MODES.index(options.coach)
        coach = Offer("Coach", COACH_MODES, mode, "hints: every move; review: after a mistake")
        self._coach = Choice(coach, _INDENT)
        computers = Offer("Computers", ("0", *_SEATS[:-1]), setup.computers, "they play the chart")
        self._computers = Choice(computers, _INDENT)
        self._quizzes = sorted({0, 3, 5, 10, options.quiz})
        labels = [str(rounds or "off") for rounds in self._quizzes]
        about = "rounds until the dealer asks the count"
        self._quiz = Choice(
            Offer("Quiz", labels, self._quizzes.index(options.quiz), about), _INDENT
        )
        self._show_seats()
        self._show_latest()

    def compose(self) -> ComposeResult:
        yield Marquee("One to five players · play money")
        with Vertical(classes="form"):
            yield self._continue
            yield self._players
            yield FieldRow("Names", *self._names)
            yield self._computers
            yield self._picker
            yield self._coach
            yield self._quiz
            yield self.buttons
        yield self.footer

    def on_mount(self) -> None:
        self._focus_first()
        self.call_after_refresh(self._find_edges)

    def _find_edges(self) -> None:
        async def fill_in() -> None:
            for table in (self._picker.table, *self._picker.tables):
                chart = await asyncio.wrap_future(self._house.calculator.chart(table.rules))
                self._picker.set_edge(table.rules, chart.house_edge)

        self.work_on("edges", fill_in)

    def _focus_first(self) -> None:
        self.set_focus(
            self._continue if self._latest and not self._setup.described else self._players
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        continuing = self.focused is self._continue
        needs = {
            "continue": continuing,
            "new_game": continuing,
            "deal": not continuing,
            "saved_games": self._house.keeps_games,
        }
        return needs.get(action, True)

    def on_choice_changed(self, message: Choice.Changed) -> None:
        # Whichever was asked for last keeps its seats.
        over = int(self._players.value) + int(self._computers.value) - MAX_SEATS
        other = self._players if message.choice is self._computers else self._computers
        other.choose(other.offer.chosen - max(0, over))
        self._show_seats()

    async def action_continue(self) -> None:
        await self._play(self._latest.id if self._latest else None)

    async def action_deal(self) -> None:
        await self._play(None)

    def action_new_game(self) -> None:
        self.set_focus(self._players)

    def action_seat(self, players: int) -> None:
        self.set_focus(self._players)
        self._players.choose(players - 1)

    def action_saved_games(self) -> None:
        from blackjack_tui.ui.home.saved_games import SavedGames

        self.app.push_screen(SavedGames(self._house), self._back_from_games)

    def action_rules(self) -> None:
        from blackjack_tui.ui.home.rules import RulesScreen

        picker = self._picker
        screen = RulesScreen(self._house.calculator, Shelf(None), picker.table)
        self.app.push_screen(screen, self._change_rules)

    def action_chart(self) -> None:
        from blackjack_tui.ui.school.chart import ChartScreen

        self.app.push_screen(ChartScreen(self._house.calculator, *self._picker.table))

    def action_drill(self) -> None:
        from blackjack_tui.ui.school.drill import DrillScreen

        self.app.push_screen(DrillScreen(self._house.school(), self._picker.table, DrillPlan()))

    def action_count(self) -> None:
        from blackjack_tui.ui.school.count_drill import CountDrillScreen

        self.app.push_screen(
            CountDrillScreen(self._house.school(), self._picker.table, CountPlan())
        )

    def action_help(self) -> None:
        from blackjack_tui.ui.help import help_sheet

        self.app.push_screen(help_sheet(*self._picker.table, in_lobby=True))

    def _show_seats(self) -> None:
        for seat, field in enumerate(self._names):
            field.display = seat < int(self._players.value)

    def _change_rules(self, table: TableChoice | None) -> None:
        if table:
            self._picker.change_rules(table.rules)
            self.set_focus(self._picker)
            self._find_edges()

    def _show_latest(self) -> None:
        self._continue.display = bool(self._latest)
        self._continue.show(self._latest)

    async def _back_from_games(self, game: int | None) -> None:
        self._latest = await asyncio.to_thread(self._house.latest_to_continue)
        self._show_latest()
        self._focus_first()
        if game:
            await self._play(game)

    async def _play(self, game: int | None) -> None:
        """Continue a game, or start the one that the form describes."""
        if self._seated:  # A second Enter, typed before the table has opened.
            return
        self._seated = True
        players = int(self._players.value)
        names = tuple(field.value for field in self._names[:players])
        setup = self._setup._replace(
            table=self._picker.table,
            players=players,
            names=names,
            computers=int(self._computers.value),
        )
        quiz = self._quizzes[self._quiz.offer.chosen]
        options, house = self._options._replace(coach=self._coach.value, quiz=quiz), self._house
        sit_down = (
            partial(house.resume, game, options._asdict())
            if game
            else partial(house.start, setup, options)
        )
        try:
            viewer = await asyncio.to_thread(sit_down, animated=True)
        except (InputError, StoreError) as error:
            self._seated = False
            self.notice(str(error))
        else:
            self.post_message(self.Seated(viewer, self._setup if game else setup))
