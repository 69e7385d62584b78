"""Who plays, and at which table."""

import asyncio

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.choices.setup import COACH_MODES, Options, Setup
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import Listing, latest_to_continue
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.choice import Choice, Field, FieldRow, Offer
from blackjack_tui.ui.widgets.continue_row import Continue
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.table_picker import TablePicker

_INDENT = 12
_SEATS = tuple(str(number) for number in range(1, MAX_SEATS + 1))
_FOOTER = (
    ("d", "Strategy drill"),
    ("k", "Counting drill"),
    ("g", "Chart"),
    ("?", "Help"),
    ("q", "Leave"),
)
_TYPING_FOOTER = (("up", "Players"), ("down", "Done with the names"))


class Lobby(KeyScreen[None]):
    def __init__(self, setup: Setup, options: Options, latest: Listing | None) -> None:
        super().__init__()
        self._setup = setup
        self._latest = latest
        self._continue = Continue()
        self._buttons = Buttons()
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
        self._footer = Footer(_FOOTER)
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
            yield self._buttons
        yield self._footer

    def on_mount(self) -> None:
        self._focus_first()
        self.call_after_refresh(self._find_edges)

    def _find_edges(self) -> None:
        async def fill_in() -> None:
            for table in (self._picker.table, *self._picker.tables):
                chart = await self.casino.calculator.chart(table.rules)
                self._picker.set_edge(table.rules, chart.house_edge)

        self.work_on("edges", fill_in)

    def _focus_first(self) -> None:
        self.set_focus(
            self._continue if self._latest and not self._setup.described else self._players
        )
        self._show_keys()

    def on_descendant_focus(self) -> None:
        self._show_keys()

    def _show_keys(self) -> None:
        enter = [("enter", "Deal")]
        if self.focused is self._continue:
            enter = [("enter", "Continue"), ("n", "New game")]
        saved = [("s", "Saved games")] * bool(self.casino.database.path)
        self._buttons.show(enter if self.typing else [*enter, ("r", "Change rules"), *saved])
        self._footer.show(_TYPING_FOOTER if self.typing else _FOOTER)

    def on_choice_changed(self, message: Choice.Changed) -> None:
        # Whichever was asked for last keeps its seats.
        over = int(self._players.value) + int(self._computers.value) - MAX_SEATS
        other = self._players if message.choice is self._computers else self._computers
        other.choose(other.offer.chosen - max(0, over))
        self._show_seats()

    async def press(self, key: str) -> None:
        self._show_keys()
        if key in ("up", "down"):
            self.move_focus(key)
        elif key in _SEATS:
            self.set_focus(self._players)
            self._players.choose(_SEATS.index(key))
        elif key == "n":
            self.set_focus(self._players)
        elif key == "enter":
            latest = self._latest if self.focused is self._continue else None
            await self._play(latest.id if latest else None)
        elif key == "s":
            from blackjack_tui.ui.screens.saved_games import SavedGames

            self.app.push_screen(SavedGames(), self._back_from_games)
        elif key == "r":
            from blackjack_tui.ui.screens.rules import RulesScreen

            screen = RulesScreen(self._picker.original, self._picker.table.rules)
            self.app.push_screen(screen, self._change_rules)
        elif key == "g":
            from blackjack_tui.ui.screens.chart import ChartScreen

            self.app.push_screen(ChartScreen(*self._picker.table))
        elif key == "d":
            from blackjack_tui.training.drill import DrillPlan
            from blackjack_tui.ui.screens.drill import DrillScreen

            self.app.push_screen(DrillScreen(self._picker.table, DrillPlan()))
        elif key == "k":
            from blackjack_tui.training.count_drill import CountPlan
            from blackjack_tui.ui.screens.count_drill import CountDrillScreen

            self.app.push_screen(CountDrillScreen(self._picker.table, CountPlan()))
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
            self.set_focus(self._picker)
            self._find_edges()

    def _show_latest(self) -> None:
        self._continue.display = bool(self._latest)
        self._continue.show(self._latest)

    async def _back_from_games(self, game: int | None) -> None:
        self._latest = await asyncio.to_thread(latest_to_continue, self.casino.database)
        self._show_latest()
        self._focus_first()
        if game:
            self.call_later(self._play, game)

    async def _play(self, game: int | None) -> None:
        """Continue a game, or start the one that the form describes."""
        players = int(self._players.value)
        names = tuple(field.value for field in self._names[:players])
        setup = self._setup._replace(
            table=self._picker.table,
            players=players,
            names=names,
            computers=int(self._computers.value),
        )
        quiz = self._quizzes[self._quiz.offer.chosen]
        self.casino.options = self.casino.options._replace(coach=self._coach.value, quiz=quiz)
        try:
            await (self.casino.resume(game) if game else self.casino.start(setup))
        except (InputError, StoreError) as error:
            self._footer.show(str(error))
