"""In the rules editor a player changes any rule, sees the house edge, and saves the table."""

from asyncio import to_thread, wrap_future
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.odds import side_bet_edges
from blackjack_tui.settings.saved_tables import SavedTables, checked_name
from blackjack_tui.settings.tables import TableChoice, idle_rules
from blackjack_tui.text.rule_labels import RULE_WORDS, with_labels
from blackjack_tui.text.rules import who_it_is_for
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.rules_editor.form import KEYS, TYPED, FormError, RuleForm
from blackjack_tui.ui.rules_editor.panels import (
    ChangesPanel,
    EdgeMeter,
    EdgeReadout,
    Edges,
    Explanation,
    Remark,
)
from blackjack_tui.ui.rules_editor.rule_list import RuleList, RuleListModel, RuleTarget
from blackjack_tui.ui.widgets.form import Field
from blackjack_tui.ui.widgets.labels import Log, Title
from blackjack_tui.ui.widgets.painted import TargetClicked
from blackjack_tui.ui.widgets.prompt import ERASING_KEYS

_PAGE = 8


class RulesScreen(Place[TableChoice | None]):
    """The rules editor. It gives the changed table, or None after Cancel or Delete."""

    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide")]  # noqa: RUF012 - Textual's own type
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "keep", "Keep these"),
        button("s", "save", "Save as"),
        button("u", "restore", "Undo all"),
        button("x", "delete", "Delete"),
        button("escape", "close", "Cancel"),
        key("up", "move(-1, True)", "Up"),
        key("down", "move(1, True)", "Down"),
        key("left", "step(-1)", "Previous value"),
        key("right", "step(1)", "Next value"),
        key("shift+tab", "move(-1, True)"),
        key("tab", "move(1, True)"),
        key("pageup", f"move({-_PAGE})"),
        key("pagedown", f"move({_PAGE})"),
        key("home", f"move({-len(KEYS)})"),
        key("end", f"move({len(KEYS)})"),
        *(key(name, f"erase({name!r})") for name in ERASING_KEYS),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, calculator: Calculator, shelf: SavedTables, table: TableChoice) -> None:
        super().__init__()
        self._calculator, self._shelf, self._table = calculator, shelf, table
        self._form = RuleForm(table.rules)
        self._rules: Rules | None = None  # None while the form makes no table.
        self._edges: Edges | None = None
        self._side_edges: dict[str, float] = {}
        self._title, self._meter, self._list = Title(), EdgeMeter(), RuleList()
        self._placard, self._explanation = ChangesPanel(), Explanation()

    def compose(self) -> ComposeResult:
        body = Horizontal(self._list, self._placard)
        yield Vertical(self._title, self._meter, body, self._explanation, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._show(self._form)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self._shelf.is_saved(self._table.title.name)

    async def on_key(self, event: events.Key) -> None:
        if event.character and event.character in TYPED:
            event.prevent_default()
            self._type(event.character)

    async def on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self._type(event.text)

    def on_target_clicked(self, message: TargetClicked) -> None:
        if isinstance(rule := message.target, RuleTarget):
            form = self._form.at(rule.key)
            self.clear_notice()
            self._show(form.choosing(rule.spelt) if rule.spelt else form)

    def action_move(self, rows: int, around: bool = False) -> None:
        self._show(self._form.moved(rows, around))

    def action_step(self, places: int) -> None:
        self._show(self._form.stepped(places))

    def action_erase(self, name: str) -> None:
        self._show(self._form.erasing(name))

    def action_restore(self) -> None:
        self._show(RuleForm(self._table.rules, self._form.key))

    def action_keep(self) -> None:
        if rules := self._rules_or_notice():
            self.dismiss(self._table.changed_to(rules))

    def action_save(self) -> None:
        if rules := self._rules_or_notice():
            title = self._table.title.name
            ask = TableName(title if self._shelf.is_saved(title) else "", bool(self._shelf.folder))
            self.app.push_screen(ask, partial(self._named, rules))

    def action_delete(self) -> None:
        detail = f"“{self._table.title.name}” leaves the list. Games played at it are kept."
        self.app.push_screen(Confirm("Delete this table?", detail, "Delete", "Keep"), self._delete)

    async def _named(self, rules: Rules, name: str | None) -> None:
        if not name:
            return
        if await to_thread(self._shelf.is_taken, name):
            detail = f"There is already a table called “{name}”. Its rules would be lost."
            confirm = Confirm("Replace it?", detail, "Replace", "Keep it")
            self.app.push_screen(confirm, partial(self._save, rules, name))
        else:
            await self._save(rules, name, True)

    async def _save(self, rules: Rules, name: str, sure: bool | None) -> None:
        if sure:
            try:
                self.dismiss(await to_thread(self._shelf.save, name, rules, self._table.base))
            except InputError as error:
                self.notice(str(error))

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            try:
                await to_thread(self._shelf.delete, self._table.title.name)
                self.dismiss(None)
            except InputError as error:
                self.notice(str(error))

    def _rules_or_notice(self) -> Rules | None:
        if not self._rules:
            self.notice("Change a rule marked ! first, or press u to undo all.")
        return self._rules

    def _type(self, text: str) -> None:
        try:
            self._show(self._form.typing(text))
        except InputError as error:
            self.notice(str(error))

    def _show(self, form: RuleForm) -> None:
        self._form, before = form, self._rules
        at_fault: frozenset[str] = frozenset()
        try:
            self._rules = form.rules()
        except FormError as error:
            self._rules, at_fault = None, error.keys
            self._explanation.show(Remark("This makes no table yet", str(error), colours.LOSS))
        else:
            self._explanation.show(self._remark(self._rules))
        if self._rules != before:
            self.work_on("edge", partial(self._find_edges, self._rules) if self._rules else None)
        table = self._table.changed_to(self._rules or self._table.rules)
        self._title.show(("House rules", str(table.title)))
        self._meter.show(EdgeReadout(self._edges, bool(self._rules)))
        self._list.show(RuleListModel(form, at_fault, self._side_edges if self._rules else {}))
        self._placard.show((form, who_it_is_for(table)))

    def _remark(self, rules: Rules) -> Remark:
        key = self._form.key
        words = RULE_WORDS[key]
        heading = words.label if RULE_KEYS[key].choices else f"{words.label} · choose, or type"
        if idle := idle_rules(rules, self._table.rules).get(key):
            return Remark(heading, f"{words.about} {with_labels(idle)}", colours.SKY)
        return Remark(heading, words.about)

    async def _find_edges(self, rules: Rules) -> None:
        first = await wrap_future(self._calculator.chart(self._table.rules))
        now = await wrap_future(self._calculator.chart(rules))
        self._edges = Edges(now.house_edge, first.house_edge)
        self._show(self._form)
        self._side_edges = await wrap_future(self._calculator.submit(side_bet_edges, rules))
        self._show(self._form)


class TableName(Place[str | None]):
    """The dialog that asks what to call a saved table."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "save", "Save"),
        button("escape", "close", "Cancel"),
    ]

    def __init__(self, name: str, lasting: bool) -> None:
        super().__init__()
        self._field = Field(name, "A name")
        self._remark = "It joins your tables, and --table takes the name."
        if not lasting:
            self._remark = "Saving is off, so it lasts only until you quit."
        self._log = Log((Line(self._remark),))

    def compose(self) -> ComposeResult:
        yield Vertical(Title(("Save this table as", "")), self._field, self._log, self.buttons)

    def on_input_changed(self) -> None:
        self._log.show((Line(self._remark),))

    def action_save(self) -> None:
        try:
            self.dismiss(checked_name(self._field.value))
        except InputError as error:
            self._log.show((Line(f"! {error}", Tone.LOSS),))
