"""The lobby's list of tables."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.choices.tables import TableChoice, named
from blackjack_tui.engine import TABLES, Rules
from blackjack_tui.narration.rule_text import TABLE_LINES, in_brief
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.choice import Choice, Offer

_NAME_WIDTH = 7


class TablePicker(Choice):
    """The named tables, and the one from the flags if it is none of them."""

    def __init__(self, first: TableChoice, indent: int) -> None:
        self.originals = [named(name) for name in TABLES]
        titles = [table.changed_to(first.rules).title for table in self.originals]
        if first.title not in titles:
            self.originals.append(first)
            titles.append(first.title)
        chosen = titles.index(first.title)
        self._tables = [*self.originals[:chosen], first, *self.originals[chosen + 1 :]]
        super().__init__(Offer("Table", [table.title for table in self.originals], chosen), indent)
        self.styles.height = len(self._tables) + 1
        self._edges: dict[Rules, float] = {}

    def set_edge(self, rules: Rules, house_edge: float) -> None:
        self._edges[rules] = house_edge
        self.repaint()

    @property
    def tables(self) -> Sequence[TableChoice]:
        return self._tables

    @property
    def table(self) -> TableChoice:
        return self._tables[self.offer.chosen]

    @property
    def original(self) -> TableChoice:
        return self.originals[self.offer.chosen]

    def change_rules(self, rules: Rules) -> None:
        self._tables[self.offer.chosen] = self.original.changed_to(rules)
        self.repaint()
        self.post_message(self.Changed(self))

    def paint(self, canvas: Canvas, model: Offer) -> None:
        self.paint_label(canvas, model.label, y=1)
        if self.has_focus:  # The list runs down, but ↑ and ↓ must pass it without choosing.
            canvas.write(self.indent + 1, 0, "← → choose a table", ink(colours.GOLD))
        end = min(canvas.width, 80) - 1
        canvas.right(end, 0, ("house edge", ink(colours.FAINT)))
        for index, (title, table) in enumerate(zip(model.values, self._tables, strict=True)):
            name, y = f"{shortened(title, _NAME_WIDTH):{_NAME_WIDTH}}", index + 1
            x = self.paint_value(canvas, self.indent, y, index, name)
            brief = ", ".join(in_brief(table.rules)[:2])
            line = TABLE_LINES[title.lower()] if index < len(TABLES) else f"{title}: {brief}"
            if table != self.originals[index]:
                line = f"Your rules: {brief}"
            style = ink(colours.CREAM if index == model.chosen else colours.FAINT)
            edge = self._edges.get(table.rules)
            start = canvas.right(end, y, ("..." if edge is None else f"{edge:.2%}", style))
            canvas.write(x + 1, y, shortened(line, start - x - 2), style)
            canvas.mark(Region(self.indent, y, canvas.width, 1), str(index))
