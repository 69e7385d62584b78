"""These functions find a table by its name or file, change its rules, and write them out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_tui.engine import TABLES, InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.rule_keys import RULE_KEYS, RuleNote
from blackjack_tui.settings.names import is_control
from blackjack_tui.settings.rules_file import read_pairs

DEFAULT = "classic"  # For a game.
TO_STUDY = "vegas"  # For all that calculates or teaches, since no casino deals the classic game.
TOURNAMENT = "tournament"
CHANGED = " (changed)"
_TITLES = {"spanish21": "Spanish 21", "freebet": "Free Bet"}
# No file hides these. A later table's name may be that of a file which somebody already plays.
_FIRST_TABLES = ("classic", "casino", "vegas", "europe")

FindSaved = Callable[[str], tuple[str, Path] | None]  # By name: its title and its file.


@dataclass(frozen=True)
class TableTitle:
    """A title is a table's name, and whether some of its rules have been changed since."""

    name: str
    changed: bool = False
    base: str | None = field(default=None, compare=False)  # The `base` in its rules file.

    def __str__(self) -> str:
        return self.name + CHANGED if self.changed else self.name

    @property
    def built_in(self) -> str | None:
        """The key of the built-in table that has this name, if one has."""
        return key_of(self.name) if key_of(self.name) in TABLES else None


class TableChoice(NamedTuple):
    """A table choice is a set of rules with the title under which it is shown and saved."""

    title: TableTitle
    rules: Rules

    @property
    def built_in(self) -> str | None:
        """The key of the built-in table that this is, with all of its rules, if it is one."""
        key = self.title.built_in
        return key if key and TABLES[key] == self.rules else None

    @property
    def base(self) -> str:
        """The built-in table that this one was made from, or else the nearest of its variant."""
        alike = (key for key, rules in TABLES.items() if rules.variant == self.rules.variant)
        known = self.title.base or self.title.built_in
        return known or min(alike, key=lambda key: len(_changed_keys(self.rules, key)))

    def changed_to(self, rules: Rules) -> "TableChoice":
        if rules == self.rules:
            return self
        restored = TableChoice(replace(self.title, changed=False), rules)
        return (
            restored if restored.built_in else TableChoice(replace(self.title, changed=True), rules)
        )


def key_of(name: str) -> str:
    """`spanish21` for "Spanish 21"."""
    return name.lower().replace(" ", "")


def named(name: str) -> TableChoice:
    return TableChoice(TableTitle(_TITLES.get(name, name.title())), TABLES[name])


SHORT_TOURNAMENT = TableChoice(
    TableTitle("Short tournament", base=TOURNAMENT), TABLES[TOURNAMENT].changed(rounds=10)
)


def tables_on_offer() -> list[TableChoice]:
    """The built-in tables as a screen lists them, with a short tournament before the long one."""
    tables = [named(name) for name in TABLES]
    tables.insert(list(TABLES).index(TOURNAMENT), SHORT_TOURNAMENT)
    return tables


def choose_table(
    table: str | None,
    settings: Iterable[str] = (),
    find_saved: FindSaved = lambda _: None,
    usual: TableChoice | None = None,
) -> tuple[TableChoice, list[str]]:
    """The table that `--table` and `--rule` describe, and a note on each rule that stays idle.

    `usual` is taken in place of the default table when none is named.
    """
    changes = _read_values(_split(setting) for setting in settings)
    name = DEFAULT if table is None else key_of(table.strip())
    if table is None and usual:
        start = base = usual
    elif table is None or name in _FIRST_TABLES or (name in TABLES and not _is_file(table)):
        start = base = named(name)
    elif not _is_file(table) and (saved := find_saved(table)):
        start = base = read_table_file(saved[1], saved[0])
    else:
        start, base, from_file = _from_file(table)
        changes = from_file | changes
    rules = base.rules.changed(**changes)
    choice = start.changed_to(rules) if start is base else TableChoice(start.title, rules)
    return choice, [str(note) for note in idle_rules(rules, base.rules).values()]


def with_rule(choice: TableChoice, setting: str) -> TableChoice:
    """Change one rule of a table, as `--rule` does."""
    return choice.changed_to(choice.rules.changed(**_read_values([_split(setting)])))


def names_rule(settings: Iterable[str], key: str) -> bool:
    """Whether one of the settings of `--rule` is for this key."""
    return any(_split(setting)[0] == key for setting in settings)


def idle_rules(rules: Rules, base: Rules) -> dict[str, RuleNote]:
    """A note for each rule that was switched on, but that the other rules leave without effect."""
    needs = {
        "double_after_split": (
            rules.double != "none" and rules.max_hands > 1,
            "doubling and {max_hands} of 2 or more",
        ),
        "resplit_aces": (rules.max_hands > 2, "{max_hands} of 3 or more"),
        "hit_split_aces": (rules.max_hands > 1, "{max_hands} of 2 or more"),
        "side_max": (bool(rules.side_bets), "a side bet"),
    }
    return {
        key: RuleNote(f"{RULE_KEYS[key].mention(value)} has no effect here: it needs {need}.")
        for key, (met, need) in needs.items()
        if (value := getattr(rules, key)) > getattr(base, key) and not met
    }


def as_file(choice: TableChoice) -> str:
    base = choice.title.base
    lines = [f'# The table that this one was made from\nbase = "{base}"\n'] if base else []
    for name, key in RULE_KEYS.items():
        value = getattr(choice.rules, name)
        text = key.spell(value)
        if isinstance(value, bool):
            text = str(value).lower()
        elif not text.replace(".", "").isdigit():
            text = f'"{text}"'
        lines.append(f"# {key.meaning} ({key.allowed})\n{name} = {text}\n")
    return f"# {choice.title}: play it with blackjack-tui --table FILE\n\n" + "\n".join(lines)


def as_flags(table: TableChoice) -> list[str]:
    """The flags that make a table's rules from its base."""
    flags = ["--table", table.base]
    for key in _changed_keys(table.rules, table.base):
        # An amount needs no dollar sign, and no two shells protect one in the same way.
        value = RULE_KEYS[key].spell(getattr(table.rules, key)).replace("$", "")
        flags += ["--rule", f"{key}={value}"]
    return flags


def _changed_keys(rules: Rules, base: str) -> list[str]:
    return [key for key in RULE_KEYS if getattr(rules, key) != getattr(TABLES[base], key)]


def read_table_file(path: Path, name: str) -> TableChoice:
    start, base, changes = _from_file(str(path))
    try:
        return TableChoice(replace(start.title, name=name), base.rules.changed(**changes))
    except InputError as error:
        raise InputError(f"{_printable(str(path))}: {error}") from None


def _from_file(table: str) -> tuple[TableChoice, TableChoice, dict[str, Any]]:
    path = Path(table)
    if table == path.stem and not _exists(path):
        raise _no_such_table(table)
    try:
        pairs = [(_normal(key), value) for key, value in read_pairs(path)]
        bases = {value.strip().lower() for key, value in pairs if key == "base"}
        if len(bases) > 1:
            raise InputError("base is given twice: keep one.")
        if (name := min(bases, default=DEFAULT)) not in TABLES:
            raise InputError(f"base cannot be {quoted(name)}: it takes {', '.join(TABLES)}.")
        changes = _read_values(((k, v) for k, v in pairs if k != "base"), also=("base",))
    except InputError as error:
        raise InputError(f"{_printable(table)}: {error}") from None
    title = TableTitle(_printable(path.stem)[:24], base=name if bases else None)
    return TableChoice(title, TABLES[name]), named(name), changes


def _is_file(table: str) -> bool:
    return _exists(Path(table)) and Path(table).is_file()


def _exists(path: Path) -> bool:
    try:
        return path.exists() and bool(path.name)
    except OSError:
        return False


def _no_such_table(name: str) -> InputError:
    return InputError(
        f"There is no table called {quoted(name)}: choose {', '.join(TABLES)}, or a rules file."
    )


def _no_such_rule(key: str, known: list[str]) -> InputError:
    # One wrong letter is a quarter of a short key.
    near = get_close_matches(key, known, n=1, cutoff=0.75 if len(key) <= 4 else 0.8)
    fix = f"the nearest is {near[0]}" if near else f"blackjack-tui tables {DEFAULT} lists them all"
    return InputError(f"There is no rule {quoted(key)}: {fix}.")


def _split(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"The rule {quoted(setting)} has no value: write it like decks=6.")
    return _normal(key), value


def _read_values(pairs: Iterable[tuple[str, str]], also: tuple[str, ...] = ()) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, text in pairs:
        if key not in RULE_KEYS:
            raise _no_such_rule(key, [*RULE_KEYS, *also])
        value = RULE_KEYS[key].parse(text)
        if values.setdefault(key, value) != value:
            raise InputError(f"{key} is given twice, with different values: keep one.")
    return values


def _normal(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def _printable(text: str) -> str:
    return "".join("?" if is_control(character) else character for character in text)
