"""The header is the line above the felt."""

from typing import NamedTuple

from blackjack_tui.engine import Rules, View
from blackjack_tui.text.rules import in_brief
from blackjack_tui.text.tournament import round_heading, to_go
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_GAUGE = 12


class Heading(NamedTuple):
    """This is what the header shows."""

    title: str
    rules: Rules
    round: str
    shoe: int | None  # Cells of the gauge that are full. A counter has no gauge.
    last_round: bool
    lists_rules: bool = True

    @classmethod
    def of(cls, title: str, view: View, hide_shoe: bool = False) -> "Heading":
        rules, heading = view.rules, round_heading(view)
        if rules.rounds:
            heading += f" · {to_go(view)}"
        if hide_shoe or not rules.penetration:
            return cls(title, rules, heading, None, False)
        cells = -(-view.cards_left * _GAUGE // (len(rules.pack) * rules.decks))
        return cls(title, rules, heading, cells, view.last_round)


class Header(Painted[Heading]):
    """This widget shows the table's name, its rules in brief, the shoe and the round."""

    def paint(self, canvas: Canvas, model: Heading) -> None:
        end = canvas.right(canvas.width - 1, 0, *_gauge(model), (model.round, ink(colours.CREAM)))
        x = canvas.write(1, 0, shortened(model.title, end - 3), ink(colours.GOLD, bold=True))
        rules = in_brief(model.rules) if model.lists_rules else []
        briefs = ("".join(f" · {rule}" for rule in rules[:n]) for n in range(len(rules), -1, -1))
        canvas.write(x, 0, first_fit(end - x - 2, *briefs), ink(colours.MUTED))


def _gauge(model: Heading) -> list[Span]:
    if model.shoe is None:
        return []
    cut = round((1 - model.rules.penetration) * _GAUGE)
    cells = [
        ("■", ink(colours.SKY)) if cell < model.shoe else ("□", ink(colours.FAINT))
        for cell in range(_GAUGE)
    ]
    cells.insert(cut, ("┃", ink(colours.GOLD)))
    label = ("Cut! ", ink(colours.GOLD, bold=True)) if model.last_round else ("Shoe ", cells[0][1])
    return [label, *cells, ("  ", ink(colours.MUTED))]
