"""Change any rule."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.choices.tables import TableChoice, idle_rules
from blackjack_tui.coach.report import edge_words
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.choice import Choice, Field, FieldRow, Offer
from blackjack_tui.ui.widgets.header import Title
from blackjack_tui.ui.widgets.key_bar import Buttons
from blackjack_tui.ui.widgets.log import Log

_INDENT = 22


class RulesScreen(KeyScreen[Rules | None]):
    def __init__(self, table: TableChoice, rules: Rules) -> None:
        """`rules` are the ones to start from; `table` has them as they first were."""
        super().__init__()
        self._table = table
        self._rows: dict[str, Choice | Field] = {}
        for name, key in RULE_KEYS.items():
            text = key.spell(getattr(rules, name))
            self._rows[name] = (
                Choice(Offer(name, key.choices, key.choices.index(text)), _INDENT)
                if key.choices
                else Field(text)
            )

    def compose(self) -> ComposeResult:
        with Vertical(classes="form"):
            yield Title(("Rules", self._table.title))
            for name, row in self._rows.items():
                yield row if isinstance(row, Choice) else FieldRow(name, row)
            yield Log()
            yield Buttons()

    def on_choice_changed(self) -> None:
        self._explain()

    def on_input_changed(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        undo = [("u", "Undo all changes")] * (not self.typing)
        self.query_one(Buttons).show([("enter", "Keep these"), ("escape", "Cancel"), *undo])
        self._explain()

    async def press(self, key: str) -> None:
        if key in ("up", "down"):
            self.move_focus(key)
        elif key == "escape":
            self.dismiss(None)
        elif key == "u":
            self._restore()
        elif key == "q":
            self.casino.ask_to_leave()
        elif key == "enter":
            try:
                self.dismiss(self._rules())
            except InputError:
                self.app.bell()

    def _restore(self) -> None:
        for name, row in self._rows.items():
            text = RULE_KEYS[name].spell(getattr(self._table.rules, name))
            if isinstance(row, Choice):
                row.choose(row.offer.values.index(text))
            else:
                row.value = text

    def _rules(self) -> Rules:
        return Rules(**{name: RULE_KEYS[name].parse(row.value) for name, row in self._rows.items()})

    async def _show_edge(self, rules: Rules) -> None:
        chart = await self.casino.calculator.chart(rules)
        about = f"{self._table.changed_to(rules).title} · {edge_words(chart.house_edge)}"
        self.query_one(Title).show(("Rules", about))

    def _explain(self) -> None:
        lines = [
            Line(f"{RULE_KEYS[name].meaning}.")
            for name, row in self._rows.items()
            if row is self.focused
        ]
        self.work_on("edge", None)
        self.query_one(Title).show(("Rules", self._table.title))
        try:
            rules = self._rules()
            self.work_on("edge", partial(self._show_edge, rules))
            lines += [Line(note, Tone.NEWS) for note in idle_rules(rules, self._table.rules)]
        except InputError as error:
            lines.append(Line(f"! {error}", Tone.LOSS))
        self.query_one(Log).show(tuple(lines))
