"""These show sentences in the order of their worth: a chart's changes, and the short chart."""

from asyncio import wrap_future
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.own_charts import words
from blackjack_tui.coach.own_charts.ranking import Improvement
from blackjack_tui.coach.own_charts.short import short_chart
from blackjack_tui.coach.own_charts.words import BetRate
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import Painted

_WIDEST = 102
_FIGURE = 11  # The width of a column of figures.
_NUMBER = 4


class ListedLine(NamedTuple):
    """This is one entry of a list of improvements: a text, with any figures to its right."""

    text: str
    figures: Sequence[str] = ()
    number: int = 0
    colour: str = colours.CREAM


def change_lines(changes: Sequence[Improvement], rate: BetRate) -> list[ListedLine]:
    if not changes:
        return [ListedLine(words.NOTHING_WRONG, colour=colours.WIN)]
    heading = ListedLine("Change", ("wins back", "an hour", "edge then"), colour=colours.SKY)
    return [heading] + [
        ListedLine(text, (words.share(gain), rate.dollars(gain), words.share(edge)), number)
        for number, (text, gain, edge) in enumerate(changes, 1)
    ]


class ImprovementList(Painted[Sequence[ListedLine]]):
    """This widget paints as many lines as fit, from the one at `first`."""

    first = 0
    has_more = False

    def paint(self, canvas: Canvas, model: Sequence[ListedLine]) -> None:
        width = min(canvas.width - 2, _WIDEST)
        left, y = (canvas.width - width) // 2, 0
        self.has_more = False
        for text, figures, number, colour in model[self.first :]:
            x = left + (_NUMBER if number else 0)
            rows = wrapped(text, left + width - x - _FIGURE * len(figures)) or [""]
            if y + len(rows) > canvas.height:
                self.has_more = True
                return
            if number:
                canvas.write(left, y, f"{number:2}", ink(colours.GOLD))
            shown = "".join(figure.rjust(_FIGURE) for figure in figures)
            canvas.right(left + width, y, (shown, ink(colour)))
            for row in rows:
                canvas.write(x, y, row, ink(colour))
                y += 1


class ImprovementScreen(Place[None]):
    """This screen shows a list of improvements, which scrolls."""

    BINDINGS: ClassVar[Bindings] = [
        key("down", "scroll(1)", "More"),
        key("up", "scroll(-1)", "Back"),
        key("pagedown,space", "scroll(10)"),
        key("pageup", "scroll(-10)"),
        key("escape", "close", "Close"),
        key("q", "leave"),
    ]

    def __init__(self, title: tuple[str, str], lines: Sequence[ListedLine] = ()) -> None:
        super().__init__()
        self._title, self._list = Title(title), ImprovementList(lines)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._list, self.footer)

    def action_scroll(self, lines: int) -> None:
        listed = self._list
        for _ in range(abs(lines)):
            if listed.has_more if lines > 0 else listed.first:
                listed.first += 1 if lines > 0 else -1
                listed.repaint()


class ShortChartScreen(ImprovementScreen):
    """This screen shows the short chart, with what it costs to stop after five, ten or fifteen."""

    HELP = (
        "These are the table's rules of thumb, with the one that wins most back first. "
        "The cost is what you lose in an hour beyond what the best play loses."
    )

    def __init__(self, calculator: Calculator, table: TableChoice) -> None:
        super().__init__(("Short chart", f"{table.title} · calculating..."))
        self._calculator, self._table = calculator, table

    def on_mount(self) -> None:
        self.work_on("short chart", self._fill_in)

    async def _fill_in(self) -> None:
        title, rules = self._table
        short = await wrap_future(self._calculator.submit(short_chart, rules))
        rate = BetRate(rules.min_bet)
        self._title.show(("Short chart", f"{title} · {rate}"))
        lines = [
            ListedLine(" ".join(words.short_chart_guide(rules)), colour=colours.MUTED),
            ListedLine("Rule", ("wins back", "edge then"), colour=colours.SKY),
        ]
        for number, (text, gain, edge) in enumerate(short.thumbs, 1):
            lines.append(ListedLine(text, (words.share(gain), words.share(edge)), number))
            if number in short.stops:
                cost = f"{rate.dollars(edge - short.best_edge)} an hour more than the best play"
                lines.append(
                    ListedLine(f"── Stopping after {number} costs {cost}.", colour=colours.GOLD)
                )
        self._list.show(lines)
