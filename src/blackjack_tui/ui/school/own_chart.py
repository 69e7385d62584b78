"""On this screen a player changes the chart to the way that they play, and sees what that costs."""

import asyncio
from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from blackjack_tui.coach.chart_pages import WRONG_MARK, ChartPage, own_pages
from blackjack_tui.coach.own_charts import words
from blackjack_tui.coach.own_charts.costs import ChartCost, changes_to, cost_of_chart
from blackjack_tui.coach.own_charts.ranking import NOTHING
from blackjack_tui.coach.own_charts.words import BetRate
from blackjack_tui.engine import Hand, InputError, Move
from blackjack_tui.odds.chart import UPCARDS, Chart, ChartCell, ChartRow, RowKind
from blackjack_tui.odds.own_chart import Moves, OwnChart
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.drills.wrong_cells import WRONG_CELLS
from blackjack_tui.school.own_chart import keep_chart, kept_chart, played_chart
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.terms import MOVE_KEYS, capitalised, counted, move_word
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.school.chart_grid import CellTarget, ChartGrid, Grid
from blackjack_tui.ui.school.drills import drill_screen
from blackjack_tui.ui.school.improvements import (
    ImprovementList,
    ImprovementScreen,
    ListedLine,
    change_lines,
)
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import TargetClicked

_GRID_ROWS = 24
_TALL = 32  # From this height, the first changes are listed under the chart.
_ON_THE_RIGHT = (RowKind.SOFT, RowKind.PAIR)


class StartFrom(Place[str | None]):
    """This dialog asks what a new chart starts from."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        button("b", "choose('book')", "The book"),
        button("d", "choose('dealer')", "The dealer"),
        button("m", "choose('played')", "My moves"),
        button("escape", "close", "Cancel"),
    ]

    def compose(self) -> ComposeResult:
        about = (
            "Start from basic strategy, from copying the dealer, or from the moves that you have "
            "really made at this table. Afterwards, u brings your present chart back."
        )
        yield Vertical(Title(("Start a new chart", "")), Static(about, markup=False), self.buttons)

    def action_choose(self, start: str) -> None:
        self.dismiss(start)


class OwnChartScreen(Place[None]):
    """This screen edits the chart that a player keeps for a table."""

    HELP = (
        "Move to a cell, and press the key of the move that you make there: h hits, s stands, "
        "d doubles, p splits and r surrenders. Press d or r again to change the small letter, "
        f"which is your move where that one is not allowed. {WRONG_MARK} marks a wrong cell. "
        "The chart is kept as you go."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("left", "step(-1, 0)"),
        key("right", "step(1, 0)"),
        key("up", "step(0, -1)"),
        key("down", "step(0, 1)"),
        *(key(letter, f"play({letter!r})") for letter in MOVE_KEYS.values()),
        key("c", "changes", "Changes"),
        key("w", "drill", "Drill wrong cells"),
        key("n", "start", "New"),
        key("u", "undo", "Undo"),
        key("tab", "turn(1)", "Page"),
        key("shift+tab", "turn(-1)"),
        key("?", "help", "Help"),
        key("escape", "close", "Close"),
        key("q", "leave"),
    ]

    def __init__(self, school: School, table: TableChoice, here: ChartCell | None = None) -> None:
        super().__init__()
        self._school, self._table = school, table
        self._rate = BetRate(table.rules.min_bet)
        self._title = Title(("Your chart", f"{table.title} · calculating..."))
        self._grid, self._list = ChartGrid(), ImprovementList()
        self._book = Chart({}, 0)
        self._charts: list[OwnChart] = []  # The present one is last, after those to undo to.
        self._pages: list[ChartPage] = []
        self._here = here or ChartCell(ChartRow(RowKind.HARD, 16), UPCARDS[-2])
        self._cost: ChartCost | None = None  # Of the latest chart that has been priced.
        # A row that the book does not print, such as hard 18, stays once it has been wrong.
        self._ever_wrong: set[ChartCell] = set()
        self._moved = 0.0  # How far the last change moved the edge.

    def compose(self) -> ComposeResult:
        yield from (self._title, self._grid, self._list, self.footer)

    def on_mount(self) -> None:
        self.on_resize()
        self.work_on("opening", self._open)

    def on_resize(self) -> None:
        self._list.display = self.app.size.height >= _TALL
        self._grid.styles.height = _GRID_ROWS if self._list.display else "1fr"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs = {
            **dict.fromkeys(("step", "play", "start"), bool(self._charts)),
            **dict.fromkeys(("changes", "drill"), bool(self._cost and self._cost.wrong)),
            "undo": len(self._charts) > 1,
            "turn": len(self._pages) > 1,
        }
        return needs.get(action, True)

    async def _open(self) -> None:
        school, rules = self._school, self._table.rules
        self._book = await asyncio.wrap_future(school.calculator.chart(rules))
        try:
            kept = await asyncio.to_thread(kept_chart, school, rules)
        except StoreError as error:  # Editing now would overwrite a chart that could not be read.
            self.notice(str(error))
            return
        self._charts = [kept or OwnChart.from_book(self._book)]
        self._show_chart()

    @property
    def _page(self) -> ChartPage:
        return next((page for page in self._pages if self._here in page.codes), self._pages[0])

    def action_step(self, right: int, down: int) -> None:
        """The rows run down the left and then the right, and a step off the side crosses over."""
        here, rows = self._here, self._page.rows
        row = rows[(rows.index(here.row) + down) % len(rows)]
        column = UPCARDS.index(here.up) + right
        if column not in range(len(UPCARDS)):
            own = [r for r in rows if (r.kind in _ON_THE_RIGHT) == (row.kind in _ON_THE_RIGHT)]
            other = [r for r in rows if r not in own] or own
            row = other[min(own.index(row), len(other) - 1)]
        self._go_to(here._replace(row=row, up=UPCARDS[column % len(UPCARDS)]))

    def action_turn(self, step: int) -> None:
        page = self._pages[(self._pages.index(self._page) + step) % len(self._pages)]
        same = (cell for cell in page.codes if cell[:2] == self._here[:2])
        self._go_to(next(same, next(iter(page.codes))))

    def on_target_clicked(self, message: TargetClicked) -> None:
        if isinstance(message.target, CellTarget):
            self._go_to(message.target.cell)

    def _go_to(self, cell: ChartCell) -> None:
        if any(cell in page.codes for page in self._pages):
            self._here = cell
            self._paint()

    async def action_play(self, letter: str) -> None:
        move = next(move for move, its in MOVE_KEYS.items() if its == letter)
        if move in self._book.legal_at(self._here):
            await self._change_to(self._charts[-1].with_move(self._here, move))
        else:
            self.notice(f"You cannot {self._word(move)} {self._here} at this table.")

    async def action_undo(self) -> None:
        self._charts.pop()
        await self._keep()

    def action_start(self) -> None:
        self.app.push_screen(StartFrom(), self._start_from)

    async def _start_from(self, start: str | None) -> None:
        rules = self._table.rules
        if start == "book":
            await self._change_to(OwnChart.from_book(self._book))
        elif start == "dealer":
            await self._change_to(OwnChart.from_dealer(rules))
        elif start:
            try:
                played = await asyncio.to_thread(played_chart, self._school, rules)
            except (InputError, StoreError) as error:
                self.notice(str(error))
            else:
                await self._change_to(played.chart)
                self.good_news(str(played))

    async def _change_to(self, chart: OwnChart) -> None:
        if chart != self._charts[-1]:
            self._charts.append(chart)
            await self._keep()

    async def _keep(self) -> None:
        """Keys wait for the save, so that the charts reach the disk in their order."""
        self._show_chart()
        try:
            await asyncio.to_thread(keep_chart, self._school, self._table.rules, self._charts[-1])
        except StoreError as error:
            self.notice(not_saved(str(error), "Your chart"))

    def _show_chart(self) -> None:
        """Show the cells at once, and the figures when the calculator has them."""
        self._lay_out()
        self.refresh_bindings()
        self.work_on("price", self._price)

    def _lay_out(self) -> None:
        self._pages = own_pages(self._table.rules, self._book, self._charts[-1], self._ever_wrong)
        if self._here not in self._page.codes:
            self._here = next(iter(self._page.codes))
        self._paint()

    async def _price(self) -> None:
        about = (self._table.rules, self._charts[-1])
        cost = await asyncio.wrap_future(self._school.calculator.submit(cost_of_chart, *about))
        self._moved = cost.house_edge - (self._cost or cost).house_edge
        self._cost = cost
        self._ever_wrong.update(cost.wrong)
        self._lay_out()
        self.refresh_bindings()
        if self._list.display:
            self._list.show(await self._change_lines())

    async def _change_lines(self) -> list[ListedLine]:
        about = (self._table.rules, self._charts[-1])
        changes = await asyncio.wrap_future(self._school.calculator.submit(changes_to, *about))
        return change_lines(changes, self._rate)

    def action_changes(self) -> None:
        async def show() -> None:
            lines = await self._change_lines()
            if self.on_top:
                title = ("What wins most back", f"{self._table.title} · {self._rate}")
                self.app.push_screen(ImprovementScreen(title, lines))

        self.work_on("changes", show)

    def action_drill(self) -> None:
        settings = DrillSettings(chart=self._charts[-1])
        self.app.push_screen(drill_screen(self._school, self._table, WRONG_CELLS, settings))

    def _word(self, move: Move) -> str:
        return move_word(self._table.rules, move, Hand(doubled=self._here.is_rescue))

    def _in_words(self, moves: Moves) -> str:
        return ", else ".join(map(self._word, moves[: 1 if self._here.is_rescue else None]))

    def _paint(self) -> None:
        page, wrong = self._page, self._cost.wrong if self._cost else {}
        cells = {cell: (str(code), code.colour) for cell, code in page.codes.items()}
        titles = [each.title for each in self._pages] if len(self._pages) > 1 else []
        notes = list(self._notes())
        marked = frozenset(wrong)
        self._grid.show(Grid(cells, (), self._here, page.rows, titles, page.title, marked, notes))
        legal = {move for advice in self._book.cells.values() for move in advice.values}
        keys = " ".join(letter for move, letter in MOVE_KEYS.items() if move in legal)
        about = [str(self._table.title), f"{keys} change the cell"]
        if self._cost:
            about.insert(1, counted(len(wrong), "wrong cell") if wrong else "no wrong cell")
        self._title.show(("Your chart", " · ".join(about)))

    def _notes(self) -> Iterator[tuple[str, str]]:
        here, cost, rate = self._here, self._cost, self._rate
        yield capitalised(str(here)), colours.SKY
        yield f"You   {self._in_words(self._page.codes[here].moves)}", colours.CREAM
        if not cost:
            return
        if loss := cost.wrong.get(here):
            yield f"Book  {self._in_words(self._book.moves_at(here))}", colours.MUTED
            yield f"This cell costs {rate.dollars(loss)} an hour.", colours.LOSS
        else:
            yield "That costs you nothing.", colours.WIN
            yield "", colours.MUTED
        arrow, moved = "▲" if self._moved > 0 else "▼", abs(self._moved)
        change = f"{arrow} {words.share(moved)}" if moved > NOTHING else ""
        yield f"House edge {cost.house_edge:.3%}  {change}", colours.GOLD
        less = f"{rate.dollars(cost.extra)} an hour less"
        yield f"Best play  {cost.best_edge:.3%}, {less}", colours.CREAM
        yield f"at {rate}", colours.MUTED
