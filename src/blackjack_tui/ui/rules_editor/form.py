"""The form holds the rules as they stand in the editor, where they need not make a table yet."""

from dataclasses import dataclass, field, replace
from typing import Any

from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.rule_keys import RULE_KEYS, RuleConflictError
from blackjack_tui.text.rule_labels import RULE_WORDS, offered, with_labels
from blackjack_tui.ui.widgets.prompt import TypedLine

KEYS = tuple(RULE_WORDS)
TYPED = "0123456789$.,% "

_MOST_TYPED = 36


class FormError(InputError):
    """The reason why the form's values make no table."""

    def __init__(self, message: str, keys: frozenset[str]) -> None:
        super().__init__(message)
        self.keys = keys  # The rows at fault.


@dataclass(frozen=True)
class RuleForm:
    """The values in the editor. Each change gives a new form."""

    first: Rules
    key: str = KEYS[0]  # The row in focus.
    chosen: dict[str, Any] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)  # Open text, or text that is no value.

    def value(self, key: str) -> Any:
        return self.chosen.get(key, getattr(self.first, key))

    def spelt(self, key: str) -> str:
        return RULE_KEYS[key].spell(self.value(key))

    def is_changed(self, key: str) -> bool:
        return bool(self.value(key) != getattr(self.first, key))

    def offers(self, key: str) -> list[str]:
        """The usual values, with the table's own and a typed one among them."""
        rule = RULE_KEYS[key]
        if rule.choices:
            return offered(key)
        values = {*map(rule.parse, offered(key)), getattr(self.first, key), self.value(key)}
        return [rule.spell(v) for v in sorted(values, key=lambda v: (v is not None, v))]

    def rules(self) -> Rules:
        chosen = self.chosen | {key: _read(key, text) for key, text in self.typed.items()}
        try:
            return self.first.changed(**chosen)
        except RuleConflictError as error:
            raise FormError(with_labels(error.note), error.note.keys.intersection(KEYS)) from None

    def at(self, key: str) -> "RuleForm":
        return replace(self._settled(), key=key)

    def moved(self, rows: int, around: bool) -> "RuleForm":
        row = KEYS.index(self.key) + rows
        return self.at(KEYS[row % len(KEYS) if around else min(max(row, 0), len(KEYS) - 1)])

    def choosing(self, spelt: str) -> "RuleForm":
        return self._with(RULE_KEYS[self.key].parse(spelt))

    def stepped(self, places: int) -> "RuleForm":
        form = self._settled()
        offers = form.offers(self.key)
        place = offers.index(form.spelt(self.key)) + places
        return form.choosing(offers[min(max(place, 0), len(offers) - 1)])

    def typing(self, text: str) -> "RuleForm":
        if not RULE_KEYS[self.key].choices:
            line = self._line()
            line.type(text)
            return self._with_text(line.text)
        if text in offered(self.key):
            return self.choosing(text)
        raise InputError(f"Choose “{RULE_WORDS[self.key].label}” with ← and →.")

    def erasing(self, key: str) -> "RuleForm":
        line = self._line()
        line.press(key)
        return self._with_text(line.text)

    def _line(self) -> TypedLine:
        return TypedLine(_MOST_TYPED, self.typed.get(self.key, ""))

    def _with_text(self, text: str) -> "RuleForm":
        if not text:
            return self._with(self.value(self.key))
        return replace(self, typed=self.typed | {self.key: text})

    def _with(self, value: Any) -> "RuleForm":
        typed = {key: text for key, text in self.typed.items() if key != self.key}
        return replace(self, chosen=self.chosen | {self.key: value}, typed=typed)

    def _settled(self) -> "RuleForm":
        try:
            return self._with(_read(self.key, self.typed[self.key]))
        except (KeyError, FormError):
            return self


def _read(key: str, text: str) -> Any:
    rule, words = RULE_KEYS[key], RULE_WORDS[key]
    share = text.strip().startswith(("0.", ".", "0,"))
    try:
        return rule.parse(f"{text.strip('% ')}%" if words.percent and not share else text)
    except InputError:
        allowed = "0% to 90%" if words.percent else rule.allowed_numbers
        message = f"“{words.label}” cannot be {quoted(text)}: it takes {allowed}."
        raise FormError(message, frozenset([key])) from None
