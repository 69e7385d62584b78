"""These screens show a table's basic strategy chart, and anything laid out like it."""

from asyncio import wrap_future
from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chart_pages import ChartPage, legend, page_title, pages
from blackjack_tui.engine import Rules
from blackjack_tui.odds.chart import ChartCell, cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.moves import Wording
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.chart_grid import ChartGrid, Grid
from blackjack_tui.ui.widgets.labels import Title


class GridScreen(Place[None]):
    """This screen shows one grid, or several as pages."""

    BINDINGS: ClassVar[Bindings] = [
        key("left", "turn(-1)", "Page back"),
        key("right", "turn(1)", "Next page"),
        key("escape", "close", "Close"),
        key("g", "close"),
        key("q", "leave"),
    ]

    def __init__(self, title: tuple[str, str], grids: Sequence[Grid] = ()) -> None:
        super().__init__()
        self._title = Title(title)
        self._grid = ChartGrid()
        self._grids: list[Grid] = []
        self._page = 0
        self._open(grids)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._grid, self.footer)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return (
            len(self._grids) > 1 if action == "turn" else super().check_action(action, parameters)
        )

    def action_turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._grids)
        self._grid.show(self._grids[self._page])

    def _open(self, grids: Sequence[Grid]) -> None:
        """At the page with the hand in play."""
        titles = [grid.page for grid in grids] if len(grids) > 1 else []
        self._grids = [grid._replace(pages=titles) for grid in grids]
        self._page = next((page for page, grid in enumerate(grids) if grid.here), 0)
        if grids:
            self.action_turn(0)


class ChartScreen(GridScreen):
    """This screen shows a table's chart, and marks the hand in play if there is one."""

    def __init__(
        self,
        calculator: Calculator,
        table: TableTitle,
        rules: Rules,
        situation: Situation | None = None,
    ) -> None:
        super().__init__(("Chart", f"{table} · calculating..."))
        self._calculator = calculator
        self._table, self._rules, self._situation = table, rules, situation

    def on_mount(self) -> None:
        self.work_on("chart", self._fill_in)

    async def _fill_in(self) -> None:
        chart = await wrap_future(self._calculator.chart(self._rules))
        here, about = None, [str(self._table), edge_words(chart.house_edge)]
        if self._situation:
            here = cell_of(self._situation)
            move = Wording.of(self._situation).name(chart.move(self._situation))
            about.insert(0, f"{here}: {move}")
        self._title.show(("Chart", " · ".join(about)))
        self._open([_grid(self._rules, page, here) for page in pages(self._rules, chart)])
        self.refresh_bindings()


def _grid(rules: Rules, page: ChartPage, here: ChartCell | None) -> Grid:
    cells = {
        spot: (str(code), colours.SLATE if spot in page.usual else code.colour)
        for spot, code in page.codes.items()
    }
    marks = [((str(code), code.colour), words) for code, words in legend(rules, page)]
    if page.usual:
        marks.append((("", colours.SLATE), "as with two cards"))
    on_page = here if here and page_title(rules, here) == page.title else None
    return Grid(cells, marks, on_page, page.rows, page=page.title)
