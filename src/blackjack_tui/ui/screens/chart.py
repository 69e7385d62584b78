"""Basic strategy for one table."""

from textual.app import ComposeResult

from blackjack_tui.coach.legend import COLOURS, legend
from blackjack_tui.coach.report import edge_words
from blackjack_tui.engine import Rules
from blackjack_tui.narration.terms import move_word
from blackjack_tui.odds.chart import spot_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.chart_grid import ChartGrid, Grid
from blackjack_tui.ui.widgets.header import Title
from blackjack_tui.ui.widgets.key_bar import Footer


class GridScreen(KeyScreen[None]):
    def __init__(self, title: tuple[str, str], grid: Grid | None = None) -> None:
        super().__init__()
        self._title = Title(title)
        self._grid = ChartGrid(grid)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._grid, Footer([("escape", "Close")]))

    async def press(self, key: str) -> None:
        if key in ("escape", "g"):
            self.dismiss()
        elif key == "q":
            self.casino.ask_to_leave()


class ChartScreen(GridScreen):
    def __init__(self, table: str, rules: Rules, situation: Situation | None = None) -> None:
        super().__init__(("Chart", f"{table} · calculating..."))
        self._table, self._rules, self._situation = table, rules, situation

    def on_mount(self) -> None:
        self.work_on("chart", self._fill_in)

    async def _fill_in(self) -> None:
        chart = await self.casino.calculator.chart(self._rules)
        here, about = None, [self._table, edge_words(chart.house_edge)]
        if self._situation:
            here = spot_of(self._situation)
            about.insert(0, f"{here}: {move_word(self._rules, chart.move(self._situation))}")
        cells = {spot: (cell.code, COLOURS[cell.code[0]]) for spot, cell in chart.cells.items()}
        key = [((letter, COLOURS[letter]), words) for letter, words in legend(self._rules, chart)]
        self._title.show(("Chart", " · ".join(about)))
        self._grid.show(Grid(cells, key, here))
