"""The lobby's list of tables."""

from collections.abc import Sequence

from textual import events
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
        self.styles.height = len(self._tables)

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
        self.post_message(self.Changed())

    def on_key(self, event: events.Key) -> None:
        # A list that runs down the screen is walked with the same arrows as the form.
        target = self.offer.chosen + {"up": -1, "down": 1}.get(event.key, -99)
        if 0 <= target < len(self._tables):
            event.stop()
            self.choose(target)

    def paint(self, canvas: Canvas, model: Offer) -> None:
        self.paint_label(canvas, model.label)
        for y, (title, table) in enumerate(zip(model.values, self._tables, strict=True)):
            x = self.paint_value(canvas, self.indent, y, y, f"{shortened(title, 7):{_NAME_WIDTH}}")
            brief = ", ".join(in_brief(table.rules)[:2])
            line = TABLE_LINES[title.lower()] if y < len(TABLES) else f"{title}: {brief}"
            if table != self.originals[y]:
                line = f"Your rules: {brief}"
            colour = colours.CREAM if y == model.chosen else colours.FAINT
            canvas.write(x + 1, y, shortened(line, canvas.width - x - 1), ink(colour))
            canvas.mark(Region(self.indent, y, canvas.width, 1), str(y))
