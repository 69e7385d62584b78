"""The game in play."""

from textual.app import ComposeResult

from blackjack_tui.engine import Action, Answer, Event, InputError, Kind, Phase, View
from blackjack_tui.game import Game
from blackjack_tui.narration.questions import question
from blackjack_tui.narration.records import not_saved
from blackjack_tui.narration.story import Line, Tone, narrate
from blackjack_tui.ui.controls import ANSWER_KEYS, Controls
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.teller import Teller
from blackjack_tui.ui.widgets.header import Header, Heading
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.prompt import Asking, Prompt
from blackjack_tui.ui.widgets.table import Rail, Table

_FOOTER = (("t", "Stats"), ("m", "Chips"), ("?", "Help"), ("q", "Leave the table"))
_HAND_ENDS = (Kind.STAND, Kind.BUST, Kind.SURRENDER)


def _greeting(game: Game) -> tuple[Line, ...]:
    if game.opening is None:
        return (Line("Welcome to the table. Press ? for its rules.", Tone.NEWS),)
    told = (line for beat in game.opening for line in narrate(*beat))
    return (Line(f"Welcome back to game {game.save.id}.", Tone.NEWS), *told)


class TableScreen(KeyScreen[None]):
    def __init__(self, game: Game, pace: float) -> None:
        super().__init__()
        self._game = game
        self._teller = Teller(self, game, pace, self._show_event, self._settle)
        self._controls: Controls | None = None
        self._header = Header()
        self._table = Table(game.view)
        self._rail = Rail("")
        self._story = Log(_greeting(game))
        self._prompt = Prompt()
        self._buttons = Buttons()
        self._footer = Footer(_FOOTER)

    def compose(self) -> ComposeResult:
        yield from (self._header, self._table, self._rail, self._story)
        yield from (self._prompt, self._buttons, self._footer)

    def on_mount(self) -> None:
        self._show(self._game.view)
        if self._game.view.phase is not Phase.DEALER:
            self._settle()
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        log_rows = min(10, 3 + max(0, height - 24) // 5)
        button_rows = 3 if height >= 36 else 1
        self._buttons.set_height(button_rows)
        self._table.fit(width, max(15, height - log_rows - button_rows - 5))
        self._prompt.fit(width, 2)

    async def on_screen_resume(self) -> None:
        await self._teller.go_on()

    def is_held(self, key: str, time: float) -> bool:
        return not self.casino.guard.lets_through(key, time) and key in (*ANSWER_KEYS, "o")

    async def press(self, key: str) -> None:
        self._footer.show(_FOOTER)
        if key in dict(_FOOTER):
            await self._open(key)
        elif self._teller.busy or not self._controls:
            # Nobody has seen the next question yet, so this key cannot be its answer.
            await self._teller.hurry()
        elif self._game.view.phase is Phase.OVER:
            if key in ("enter", "n"):
                self.casino.guard.spend()
                self.casino.show_standings()
        else:
            try:
                if action := self._controls.press(key):
                    await self._act(action)
                else:
                    self._settle()
            except InputError as error:
                self._controls.refused()
                self._settle()
                self._footer.show(str(error))

    async def _act(self, action: Action) -> None:
        phase = self._game.view.phase
        story = await self._teller.act(action)
        offer = phase is Phase.BUY_IN or action in (Answer.YES, Answer.NO, Answer.SKIP)
        if offer or any(event.kind in _HAND_ENDS for event, _ in story):
            self.casino.guard.spend()
        self._controls = None
        if self._game.view.phase is Phase.OVER and action is Answer.NO:
            self.casino.show_standings()
        else:
            await self._teller.go_on()

    async def _open(self, key: str) -> None:
        from blackjack_tui.ui.screens.help import chips_sheet, help_sheet

        if key == "q":
            self.casino.ask_to_leave()
        elif key == "t":
            from blackjack_tui.ui.screens.stats import StatsScreen

            await self._teller.hurry()  # The figures would give away a result not yet shown.
            self.app.push_screen(StatsScreen(self._game))
        elif key == "?":
            self.app.push_screen(help_sheet(self._game.title, self._game.view.rules))
        else:
            self.app.push_screen(chips_sheet(self._table.view))

    def _show_event(self, event: Event, view: View) -> None:
        self._story.add(narrate(event, view))
        self._show(view)

    def _show(self, view: View) -> None:
        self._header.show(Heading.of(self._game.title, view))
        self._table.show(view)

    def _settle(self) -> None:
        self._rail.show(not_saved(self._game.save.trouble))
        if self._teller.busy:
            shown = self._table.view
            self._prompt.show(Asking(question(shown) if shown.phase is Phase.DEALER else ""))
            self._buttons.show(None)
        else:
            self._show(self._game.view)
            self._controls = self._controls or Controls(self._game.view)
            self._prompt.show(self._controls.asking)
            self._buttons.show(self._controls.keys)
        self._prompt.fit(self.app.size.width, 2)
