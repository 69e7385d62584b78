"""Change any rule."""

from asyncio import wrap_future
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.choices.tables import TableChoice, idle_rules
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.report import edge_words
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.choice import Choice, Field, FieldRow, Offer
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.title import Title

_INDENT = 22


class RulesScreen(Place[Rules | None]):
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "keep", "Keep these"),
        button("escape", "close", "Cancel"),
        button("u", "restore", "Undo all changes"),
        key("up", "walk(-1)"),
        key("down", "walk(1)"),
        key("q", "leave"),
    ]

    def __init__(self, calculator: Calculator, table: TableChoice, rules: Rules) -> None:
        """`rules` are the ones to start from; `table` has them as they first were."""
        super().__init__()
        self._calculator = calculator
        self._table = table
        self._title = Title(("Rules", table.title))
        self._log = Log()
        self._rows: dict[str, Choice | Field] = {}
        for name, rule in RULE_KEYS.items():
            text = rule.spell(getattr(rules, name))
            self._rows[name] = (
                Choice(Offer(name, rule.choices, rule.choices.index(text)), _INDENT)
                if rule.choices
                else Field(text)
            )

    def compose(self) -> ComposeResult:
        with Vertical(classes="form"):
            yield self._title
            for name, row in self._rows.items():
                yield row if isinstance(row, Choice) else FieldRow(name, row)
            yield self._log
            yield self.buttons
        yield self.footer

    def on_choice_changed(self) -> None:
        self._explain()

    def on_input_changed(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def action_keep(self) -> None:
        try:
            self.dismiss(self._rules())
        except InputError:
            self.app.bell()

    def action_restore(self) -> None:
        for name, row in self._rows.items():
            text = RULE_KEYS[name].spell(getattr(self._table.rules, name))
            if isinstance(row, Choice):
                row.choose(row.offer.values.index(text))
            else:
                row.value = text

    def _rules(self) -> Rules:
        return Rules(**{name: RULE_KEYS[name].parse(row.value) for name, row in self._rows.items()})

    async def _show_edge(self, rules: Rules) -> None:
        chart = await wrap_future(self._calculator.chart(rules))
        about = f"{self._table.changed_to(rules).title} · {edge_words(chart.house_edge)}"
        self._title.show(("Rules", about))

    def _explain(self) -> None:
        lines = [
            Line(f"{RULE_KEYS[name].meaning}.")
            for name, row in self._rows.items()
            if row is self.focused
        ]
        self.work_on("edge", None)
        self._title.show(("Rules", self._table.title))
        try:
            rules = self._rules()
            self.work_on("edge", partial(self._show_edge, rules))
            lines += [Line(note, Tone.NEWS) for note in idle_rules(rules, self._table.rules)]
        except InputError as error:
            lines.append(Line(f"! {error}", Tone.LOSS))
        self._log.show(tuple(lines))
