"""A table's sign: who it is for, its rules in brief and its house edge."""

from typing import NamedTuple

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.coach.report import edge_words
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.narration.rule_text import in_brief, who_it_is_for
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class Sign(NamedTuple):
    table: TableChoice
    house_edge: float | None = None


class TableCard(Painted[Sign]):
    def paint(self, canvas: Canvas, model: Sign) -> None:
        (title, rules), width = model.table, canvas.width - 4
        canvas.frame(canvas.area, ink(colours.FELT_LINE))
        canvas.write(2, 0, f" {title} ", ink(colours.GOLD, bold=True))
        if model.house_edge is not None:
            edge = f" {edge_words(model.house_edge)} "
            canvas.right(canvas.width - 2, 0, (edge, ink(colours.SKY)))
        each = (*in_brief(rules), *(SIDE_BETS[key].name for key in rules.side_bets))
        facts = " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in each)
        lines = [(line, colours.CREAM) for line in wrapped(who_it_is_for(title, rules), width)]
        lines += [(line.strip("· "), colours.MUTED) for line in wrapped(facts, width)]
        for y, (line, colour) in enumerate(lines[: canvas.height - 2], 1):
            canvas.write(2, y, shortened(line, width), ink(colour))
