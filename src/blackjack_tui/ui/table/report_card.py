"""This screen shows a counter's report card, and one key opens a drill that it suggests."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach.report_card import ReportCard
from blackjack_tui.counting.plan import Plan
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.drills import drill_screen
from blackjack_tui.ui.setup_screen import AskedForSchool
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import Painted

_WIDTH = 76
_VALUES = 30
_BAR = 24


class ReportCardPanel(Painted[ReportCard]):
    """This widget paints a report card's figures and its three drills."""

    def paint(self, canvas: Canvas, model: ReportCard) -> None:
        gap = 2 if 2 * (len(model.figures()) + len(model.practice)) + 1 <= canvas.height else 1
        rows = 2 * len(model.figures()) + gap * len(model.practice) + 1
        x, y = max(1, (canvas.width - _WIDTH) // 2), max(0, (canvas.height - rows) // 2)
        for row, (label, value) in enumerate(model.figures()):
            at = y + 2 * row
            canvas.write(x, at, label, ink(colours.MUTED))
            canvas.write(x + _VALUES, at, value, ink(colours.CREAM, bold=True))
        for row, score in enumerate(model.scores.values()):
            if score.asked:
                right = _BAR * (score.asked - score.wrong) // score.asked
                end = canvas.write(x + _WIDTH - _BAR, y + 2 * row, "■" * right, ink(colours.WIN))
                canvas.write(end, y + 2 * row, "□" * (_BAR - right), ink(colours.LOSS))
        y += 2 * len(model.figures()) + gap - 1
        canvas.write(x, y, "Practise next", ink(colours.SKY, bold=True))
        for place, each in enumerate(model.practice, 1):
            at = y + 1 + gap * (place - 1)
            canvas.write(x, at, str(place), ink(colours.GOLD, bold=True))
            canvas.write(x + 3, at, each.title, ink(colours.CREAM))
            canvas.write(x + _VALUES, at, shortened(each.why, _WIDTH - _VALUES), ink(colours.MUTED))


class ReportCardScreen(Place[None]):
    """This screen shows the report card of each of the viewer's seats in turn."""

    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Close"),
        key("1", "practise(0)", "First drill"),
        key("2", "practise(1)", "Second"),
        key("3", "practise(2)", "Third"),
        key("right", "next_seat(1)", "Next seat"),
        key("left", "next_seat(-1)"),
        key("enter", "close"),
        key("r", "close"),
        key("q", "leave"),
    ]

    def __init__(self, viewer: Viewer, seat: int | None = None) -> None:
        super().__init__()
        self._viewer = viewer
        self._seats = sorted(viewer.seats)
        self._place = self._seats.index(seat) if seat in self._seats else 0
        self._title, self._card = Title(), ReportCardPanel()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._card, self.footer)

    def on_mount(self) -> None:
        self.action_next_seat(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"next_seat": len(self._seats) > 1, "practise": bool(self._card.model)}
        return needs.get(action, True)

    def action_next_seat(self, step: int) -> None:
        self._place = (self._place + step) % len(self._seats)
        self._title.show((f"Report card for {self._player}", "Grading..."))
        self.work_on("card", self._grade)

    def action_practise(self, place: int) -> None:
        assert self._card.model
        viewer, drill = self._viewer, self._card.model.practice[place].drill
        table = TableChoice(viewer.title, viewer.view.rules)
        settings = DrillSettings.for_plan(viewer.options.counter or Plan())
        screen = partial(drill_screen, table=table, kind=drill_named(drill), settings=settings)
        self.post_message(AskedForSchool(self._player, screen))

    @property
    def _player(self) -> str:
        return self._viewer.view.seats[self._seats[self._place]].name

    async def _grade(self) -> None:
        records, name = self._viewer.records(), self._player
        await asyncio.to_thread(self._viewer.record_aids)
        try:
            card = await asyncio.to_thread(records.report_card, self._seats[self._place], name)
        except StoreError as error:
            card = None
            self.notice(str(error))
        if card:
            self._card.show(card)
        self._title.show((f"Report card for {name}", counted(card.rounds, "round") if card else ""))
        self.refresh_bindings()
