"""A player's page shows their accuracy over time, their costliest hands and their daily scores."""

import asyncio
from collections.abc import Mapping
from datetime import date, timedelta
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.app.players import Players
from blackjack_tui.daily.deals import ROUNDS
from blackjack_tui.engine import TABLES
from blackjack_tui.store import daily
from blackjack_tui.store.careers import Career
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.coaching import costly_lines
from blackjack_tui.text.plots import LinePlot
from blackjack_tui.text.records import career_line
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.labels import FigureList, Title
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.plot import PlotPanel

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_DATE_WIDTH, _DAY_WIDTH = 8, 3


class CalendarModel(NamedTuple):
    """The daily scores, and the last day that the calendar shows."""

    scores: Mapping[date, int]
    last: date


class ScoreCalendar(Painted[CalendarModel]):
    """This widget shows a week on each row, with the score of each day that was played."""

    def paint(self, canvas: Canvas, model: CalendarModel) -> None:
        canvas.write(1, 0, f"Daily shoe, out of {ROUNDS}", ink(colours.SKY, bold=True))
        canvas.write(_DATE_WIDTH, 1, " ".join(_WEEKDAYS), ink(colours.MUTED))
        monday = model.last - timedelta(model.last.weekday())
        for y in reversed(range(2, canvas.height)):
            canvas.write(1, y, f"{monday.day:2} {monday:%b}", ink(colours.MUTED))
            for weekday in range(len(_WEEKDAYS)):
                day, x = monday + timedelta(weekday), _DATE_WIDTH + weekday * _DAY_WIDTH
                if (score := model.scores.get(day)) == ROUNDS:
                    canvas.write(x, y, f"{score:2}", plaque(colours.BLACK, colours.GOLD))
                elif score is not None:
                    canvas.write(x, y, f"{score:2}", ink(colours.CREAM, colours.FELT, bold=True))
                elif day <= daily.today():
                    canvas.write(x, y, " ·", ink(colours.FAINT))
            monday -= timedelta(weeks=1)


class PlayerPage(Place[None]):
    """The screen that shows how one player is getting on."""

    HELP = (
        "The plot shows the share of decisions that were right, over all of this player's games. "
        "Each point stands for at least twenty decisions. The hands that cost most are the best "
        "ones to practise. The calendar has the score of each daily shoe's first try."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Back"),
        key("left", "move(-4)", "Earlier weeks"),
        key("right", "move(4)", "Later"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, players: Players, career: Career) -> None:
        super().__init__()
        self._players, self._career = players, career
        self._heading, self._plot = FigureList(), PlotPanel()
        self._costliest, self._calendar = FigureList(), ScoreCalendar()

    def compose(self) -> ComposeResult:
        yield Title((self._career.name, career_line(self._career)))
        yield from (self._heading, self._plot)
        yield from (Horizontal(self._costliest, self._calendar), self.footer)

    def on_mount(self) -> None:
        self.work_on("progress", self._load)

    def action_move(self, weeks: int) -> None:
        if shown := self._calendar.model:
            first = min([daily.today(), *shown.scores])
            last = max(first, min(daily.today(), shown.last + timedelta(weeks=weeks)))
            self._calendar.show(shown._replace(last=last))

    async def _load(self) -> None:
        try:
            found = await asyncio.to_thread(self._players.progress, self._career.name)
        except StoreError as error:
            self.notice(str(error))
            return
        if len(found.accuracy) > 1:
            self._heading.show([("Right decisions over time", "")])
            self._plot.show(
                LinePlot(found.accuracy, "decision {:,.0f}".format, "{:.0%}".format, span=(0.5, 1))
            )
        else:
            self._heading.show([("After forty decisions, your accuracy is plotted here.", "")])
        # The mistakes come from many tables, so the moves get their usual names.
        costly = costly_lines(TABLES["vegas"], found.costliest)
        self._costliest.show(
            [("Hands that cost most" if costly else "No mistake yet", ""), *costly]
        )
        self._calendar.show(CalendarModel(found.daily_scores, daily.today()))
