"""This screen shows a table's basic strategy chart."""

from asyncio import wrap_future
from functools import partial
from typing import ClassVar

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chart_pages import ChartPage, legend, page_title, pages
from blackjack_tui.engine import Rules
from blackjack_tui.odds.chart import ChartCell, cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.tables import TableChoice, TableTitle
from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.moves import Wording
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, key
from blackjack_tui.ui.school.chart_grid import Grid, GridScreen
from blackjack_tui.ui.school.improvements import ShortChartScreen
from blackjack_tui.ui.school.own_chart import OwnChartScreen
from blackjack_tui.ui.setup_screen import AskedForSchool


class ChartScreen(GridScreen):
    """This screen shows a table's chart, and marks the hand in play if there is one."""

    BINDINGS: ClassVar[Bindings] = [
        key("e", "own_chart", "Your own chart"),
        key("s", "short_chart", "Short chart"),
    ]

    def __init__(
        self,
        calculator: Calculator,
        table: TableTitle,
        rules: Rules,
        situation: Situation | None = None,
        player: str | None = None,
    ) -> None:
        """Without a `player` who has records on this computer, there is no own chart to open."""
        super().__init__(("Chart", f"{table} · calculating..."))
        self._calculator = calculator
        self._table, self._rules, self._situation = table, rules, situation
        self._player = player

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("own_chart", "short_chart") and self._rules.has_own_chart:
            return False  # They are for learning a real table.
        if action == "own_chart":
            return self._player is not None
        return super().check_action(action, parameters)

    def action_own_chart(self) -> None:
        assert self._player is not None
        table, here = TableChoice(self._table, self._rules), self._situation
        screen = partial(OwnChartScreen, table=table, here=here and cell_of(here))
        self.post_message(AskedForSchool(self._player, screen))

    def action_short_chart(self) -> None:
        table = TableChoice(self._table, self._rules)
        self.app.push_screen(ShortChartScreen(self._calculator, table))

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
