"""Looking back: each seat's figures, its net over time and its past rounds."""

import asyncio
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from blackjack_tui.coach.report import costly_lines, skill_and_luck
from blackjack_tui.engine.money import signed
from blackjack_tui.game import Game
from blackjack_tui.narration import records
from blackjack_tui.narration.terms import outcome_word
from blackjack_tui.store import decisions, history, stats
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.history import Play
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import shortened
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.screens.dialogs import Sheet
from blackjack_tui.ui.widgets.choice import Choice, Offer
from blackjack_tui.ui.widgets.figures import Figures
from blackjack_tui.ui.widgets.key_bar import Footer
from blackjack_tui.ui.widgets.rows import Row, Rows

if TYPE_CHECKING:
    from blackjack_tui.ui.widgets.net_plot import NetPlot

_PAGE = 60


class StatsScreen(KeyScreen[None]):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._source = (game.save.database, game.save.id)
        names = [seat.name for seat in game.view.seats]
        tabs = [shortened(name, 64 // len(names) - 2) for name in names]
        self._seats = Choice(Offer("Statistics", tabs, game.view.turn or 0), 14)
        self._figures = Figures()
        self._skill = Figures()
        self._costliest = Figures()
        self._waiting = 0  # Decisions that have no grade yet.
        self._house_edge: float | None = None  # Known once they all have.
        self._rounds = Rows("No round has been finished yet.")
        self._plays: list[Play] = []
        self._plot: NetPlot | None = None

    def compose(self) -> ComposeResult:
        yield self._seats
        yield Horizontal(Container(id="plot"), self._figures, id="results")
        yield Horizontal(self._costliest, self._skill, id="skill")
        yield Figures([("Past rounds", "")])
        yield self._rounds
        seats = [("right", "Next seat")] * (len(self._game.view.seats) > 1)
        yield Footer([("escape", "Close"), *seats, ("down", "Older"), ("enter", "Open the round")])

    async def on_mount(self) -> None:
        await self._show_seat()
        self.call_after_refresh(self.work_on, "plot", self._add_plot)
        self.call_after_refresh(self.work_on, "grades", self._grade)

    async def on_choice_changed(self) -> None:
        await self._show_seat()

    async def press(self, key: str) -> None:
        if key in ("escape", "t"):
            self.dismiss()
        elif key == "q":
            self.casino.ask_to_leave()
        elif key == "right":
            self._seats.choose((self._seat + 1) % len(self._game.view.seats))
        elif key == "enter" and self._plays:
            play = self._plays[self._rounds.cursor]
            title = f"Round {play.round:,}, {self._game.view.seats[play.seat].name}"
            lines = records.play_lines(self._game.view.rules, play)
            self.app.push_screen(Sheet(title, "\n".join(lines), "enter"))
        elif (
            self._rounds.move(key)
            and self._plays
            and self._rounds.cursor + _PAGE > len(self._plays)
        ):
            await self._add_rounds(before=self._plays[-1].round)

    @property
    def _seat(self) -> int:
        return self._seats.offer.chosen

    async def _show_seat(self) -> None:
        await self._show_figures()
        self._plays = []
        self._rounds.pick(0)
        await self._add_rounds(before=self._game.view.round + 1)
        await self._draw_plot()

    async def _show_figures(self) -> None:
        rules = self._game.view.rules
        tally = (await asyncio.to_thread(stats.tallies, *self._source))[self._seat]
        slips = await asyncio.to_thread(decisions.costliest, *self._source, self._seat, 4)
        heading = f"Grading, {self._waiting:,} to go" if self._waiting > 0 else "Skill and luck"
        self._figures.show(records.figures(rules, tally))
        self._skill.show([(heading, ""), *skill_and_luck(tally, self._house_edge)])
        self._costliest.show([("Costliest mistakes", ""), *costly_lines(rules, slips)])

    async def _grade(self) -> None:
        calculator, rules = self.casino.calculator, self._game.view.rules
        # With a disk that takes no grades, the figures stay as they are.
        with suppress(StoreError):
            self._waiting = await asyncio.to_thread(decisions.count_ungraded, *self._source)
            while graded := await calculator.grade_some(*self._source, rules):
                self._waiting -= graded
                self.call_next(self._show_figures)
            self._waiting, self._house_edge = 0, (await calculator.chart(rules)).house_edge
            self.call_next(self._show_figures)

    async def _add_rounds(self, before: int) -> None:
        self._plays += await asyncio.to_thread(
            history.plays_before, *self._source, self._seat, before, _PAGE
        )
        self._rounds.show([self._row(play) for play in self._plays])

    def _row(self, play: Play) -> Row:
        hands = ", ".join(
            f"{hand.total} {outcome_word(self._game.view.rules, hand.outcome)}"
            for hand, _ in play.hands
            if hand.outcome
        )
        text = f"Round {play.round:<7,} Dealer {play.dealer.total:<4} {hands}"
        return Row(text, signed(play.net), colours.of_net(play.net))

    async def _add_plot(self) -> None:
        module = await asyncio.to_thread(import_module, "blackjack_tui.ui.widgets.net_plot")
        plot = module.NetPlot()
        await self.query_one("#plot").mount(plot)
        self._plot = plot
        self.call_next(self._draw_plot)

    async def _draw_plot(self) -> None:
        if self._plot:
            self._plot.show(await asyncio.to_thread(stats.net_over_time, *self._source, self._seat))
