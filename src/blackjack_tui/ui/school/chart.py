"""Basic strategy for one table."""

from asyncio import wrap_future
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.legend import COLOURS, legend
from blackjack_tui.coach.report import edge_words
from blackjack_tui.engine import Rules
from blackjack_tui.narration.terms import move_word
from blackjack_tui.odds.chart import spot_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.chart_grid import ChartGrid, Grid
from blackjack_tui.ui.widgets.title import Title


class GridScreen(Place[None]):
    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Close"),
        key("g", "close"),
        key("q", "leave"),
    ]

    def __init__(self, title: tuple[str, str], grid: Grid | None = None) -> None:
        super().__init__()
        self._title = Title(title)
        self._grid = ChartGrid(grid)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._grid, self.footer)


class ChartScreen(GridScreen):
    def __init__(
        self, calculator: Calculator, table: str, rules: Rules, situation: Situation | None = None
    ) -> None:
        super().__init__(("Chart", f"{table} · calculating..."))
        self._calculator = calculator
        self._table, self._rules, self._situation = table, rules, situation

    def on_mount(self) -> None:
        self.work_on("chart", self._fill_in)

    async def _fill_in(self) -> None:
        chart = await wrap_future(self._calculator.chart(self._rules))
        here, about = None, [self._table, edge_words(chart.house_edge)]
        if self._situation:
            here = spot_of(self._situation)
            about.insert(0, f"{here}: {move_word(self._rules, chart.move(self._situation))}")
        cells = {spot: (cell.code, COLOURS[cell.code[0]]) for spot, cell in chart.cells.items()}
        marks = [((letter, COLOURS[letter]), words) for letter, words in legend(self._rules, chart)]
        self._title.show(("Chart", " · ".join(about)))
        self._grid.show(Grid(cells, marks, here))
