"""The game in play."""

from collections import deque

from textual.app import ComposeResult

from blackjack_tui.choices.setup import Options
from blackjack_tui.engine import Action, Answer, Event, InputError, Kind, Phase, View
from blackjack_tui.game import Game
from blackjack_tui.narration.questions import question
from blackjack_tui.narration.records import not_saved
from blackjack_tui.narration.story import Line, Tone, narrate
from blackjack_tui.odds.situation import Situation
from blackjack_tui.training.computer import is_computer_s_turn
from blackjack_tui.ui.controls import ANSWER_KEYS, Controls
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.table_coach import TableCoach
from blackjack_tui.ui.table_count import QUIZ_KEYS, TableCount
from blackjack_tui.ui.teller import Teller
from blackjack_tui.ui.widgets.header import Header, Heading
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer, Keys
from blackjack_tui.ui.widgets.painted import Covered
from blackjack_tui.ui.widgets.prompt import Asking
from blackjack_tui.ui.widgets.table import Table
from blackjack_tui.ui.widgets.talk import Talk, Words

_FOOTER = (
    ("c", "Coach"),
    ("g", "Chart"),
    ("k", "Count"),
    ("t", "Stats"),
    ("m", "Chips"),
    ("?", "Help"),
    ("q", "Leave the table"),
)
_HAND_ENDS = (Kind.STAND, Kind.BUST, Kind.SURRENDER)
_MOST_LOG_ROWS = 10


def _greeting(game: Game) -> tuple[Line, ...]:
    if game.opening is None:
        return (Line("Welcome to the table. Press ? for its rules.", Tone.NEWS),)
    told = (line for beat in game.opening for line in narrate(*beat))
    return (Line(f"Welcome back to game {game.save.id}.", Tone.NEWS), *told)


class TableScreen(Covered, KeyScreen[None]):
    def __init__(self, game: Game, options: Options) -> None:
        super().__init__()
        self._game = game
        self._options = options
        self._teller = Teller(self, game, options.pace, self._show_event, self._settle)
        self._coach = TableCoach(self, options.coach, self._show_asking)
        self._count = TableCount(self, options.quiz, self._show_table)
        self._shown = game.view  # It trails the game's own while the story is being told.
        self._controls: Controls | None = None  # None while the story is being told.
        self._header = Header()
        self._table = Table(game.view)
        self._log = deque(_greeting(game), maxlen=_MOST_LOG_ROWS)
        self._talk = Talk()
        self._buttons = Buttons()
        self._footer = Footer(_FOOTER)

    def compose(self) -> ComposeResult:
        yield from (self._header, self._table, self._talk, self._buttons, self._footer)

    def on_mount(self) -> None:
        self._show_table()
        self.on_resize()
        view = self._game.view
        if self._options.coach != "off" or any(seat.computer for seat in view.seats):
            self.call_after_refresh(self.work_on, "chart", self._prepare_chart)

    async def _prepare_chart(self) -> None:
        await self.casino.calculator.chart(self._game.view.rules)

    def on_resize(self) -> None:
        width, height = self.app.size
        log_rows = min(_MOST_LOG_ROWS, 3 + max(0, height - 24) // 5)
        button_rows = 3 if height >= 36 else 1
        self._buttons.set_height(button_rows)
        self._table.fit(width, max(15, height - log_rows - button_rows - 5))

    async def on_screen_resume(self) -> None:
        await self._teller.go_on()

    def is_held(self, key: str, time: float) -> bool:
        return not self.casino.guard.lets_through(key, time) and key in (*ANSWER_KEYS, "o")

    async def press(self, key: str) -> None:
        self._footer.show(_FOOTER)
        try:
            if key in dict(_FOOTER):
                await self._open(key)
            elif not self._controls:
                # Nobody has seen the next question yet, so this key cannot be its answer.
                await self._teller.hurry()
            elif self._count.quiz:
                if said := self._count.answer(key, self._game.view):
                    self.casino.guard.spend()
                    self._log += said
                    self._show_table()
            elif self._game.view.phase is Phase.OVER:
                if key in ("enter", "n"):
                    self.casino.guard.spend()
                    self.casino.show_standings()
            elif action := self._controls.press(key):
                await self._act(action)
        except InputError as error:
            self._footer.show(str(error))
            if self._controls:
                self._controls.refused()
        self._show_asking()

    async def _act(self, action: Action) -> None:
        before = self._game.view
        story = await self._teller.act(action)
        offer = before.phase is Phase.BUY_IN or action in (Answer.YES, Answer.NO, Answer.SKIP)
        if offer or any(event.kind in _HAND_ENDS for event, _ in story):
            self.casino.guard.spend()
        self._controls = None
        self._coach.answered(before, action)
        if self._game.view.phase is Phase.OVER and action is Answer.NO:
            self.casino.show_standings()
        else:
            await self._teller.go_on()

    async def _open(self, key: str) -> None:
        game = self._game
        if key in "ct":
            await self._teller.hurry()  # Neither may run ahead of the story.
        if key == "c":
            self._coach.toggle()
        elif key == "k":
            self._count.toggle()
            self._show_table()
        elif key == "q":
            self.casino.ask_to_leave()
        elif key == "t":
            from blackjack_tui.ui.screens.stats import StatsScreen

            self.app.push_screen(StatsScreen(game))
        elif key == "g":
            from blackjack_tui.ui.screens.chart import ChartScreen

            playing = self._controls and game.view.phase is Phase.PLAY
            here = Situation.of(game.view) if playing else None
            self.app.push_screen(ChartScreen(game.title, game.view.rules, here))
        else:
            from blackjack_tui.ui.screens.help import chips_sheet, help_sheet

            shown = self._shown
            sheet = help_sheet(game.title, shown.rules) if key == "?" else chips_sheet(shown)
            self.app.push_screen(sheet)

    def _show_event(self, event: Event, view: View) -> None:
        self._log += narrate(event, view)
        self._shown = view

    def _show_table(self) -> None:
        self._header.show(Heading.of(self._game.title, self._shown))
        self._table.show(self._shown, self._count.flank(self._shown))

    def _settle(self) -> None:
        """The story has reached a pause, or the next question."""
        if not self._teller.busy and not self._controls:
            self._count.quiz_if_due(self._game.view)
            self._shown, self._controls = self._game.view, Controls(self._game.view)
        self._show_table()
        self._coach.ask_about(self._game.view if self._controls else None)
        self._show_asking()

    def _question(self, shown: View) -> tuple[Asking, Keys]:
        if self._count.quiz:
            return self._count.quiz.asking, QUIZ_KEYS
        if self._controls:
            return self._controls.asking, self._controls.keys
        watching = shown.phase is Phase.DEALER or (
            shown.phase is Phase.PLAY and is_computer_s_turn(shown)
        )
        return Asking(question(shown) if watching else ""), ()

    def _show_asking(self) -> None:
        asking, keys = self._question(self._shown)
        if self._coach.remark:
            asking = asking._replace(small_print=(self._coach.remark, *asking.small_print))
        warning = not_saved(self._game.save.trouble)
        self._talk.show(Words(warning, tuple(self._log), self._coach.advice, asking))
        self._buttons.show(keys)
