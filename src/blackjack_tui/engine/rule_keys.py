"""The rule keys say what each rule means and allows, and how its values are typed and written."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter
from typing import Any

from blackjack_tui.engine.errors import InputError, quoted
from blackjack_tui.engine.money import MAX_BUY_IN, money, parse_money
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet
from blackjack_tui.engine.variants import VARIANTS

_MOST_ROUNDS = 200
_YES_OR_NO = {"true": "yes", "on": "yes", "y": "yes", "false": "no", "off": "no", "n": "no"}


@dataclass(frozen=True)
class RuleNote:
    """A sentence about rules, which leaves it to its reader what to call them.

    The template has `{peek}` for a rule and `{peek:yes}` for a rule with a value. `str` gives
    them as they are typed, such as `peek=yes`, and the editor puts in its own labels.
    """

    template: str

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for _, key, _, _ in Formatter().parse(self.template) if key)

    def worded(self, name: Callable[[str, str], str]) -> str:
        """`name` is given each key with its value as it is spelt, or with an empty string."""
        parts = Formatter().parse(self.template)
        return "".join(
            text + (name(key, spelt or "") if key else "") for text, key, spelt, _ in parts
        )

    def __str__(self) -> str:
        return self.worded(lambda key, spelt: f"{key}={spelt}" if spelt else key)


class RuleConflictError(InputError):
    """Some rules contradict each other. `note` says which, and what to change."""

    def __init__(self, template: str) -> None:
        self.note = RuleNote(template)
        super().__init__(str(self.note))


class RuleKey:
    """A rule key names one rule, and reads, checks and spells its values.

    Values are `Any` here, since each key has its own type.
    """

    allowed: str  # As a player types it.
    in_python: str  # As a program passes it.
    choices: tuple[str, ...] = ()  # Empty where there are too many values to list.
    _numbers = ""  # Set where the rule also takes `none`.

    def __init__(self, name: str, meaning: str, strategic: bool = False) -> None:
        self.name = name
        self.meaning = meaning
        self.strategic = strategic  # The value of some move depends on it.

    @property
    def allowed_numbers(self) -> str:
        """What `allowed` says, without `none`, for a field that takes only digits."""
        return self._numbers or self.allowed

    def parse(self, text: str) -> Any:
        try:
            value = self._read(text.strip().lower())
        except (ValueError, KeyError):
            raise self._refusal(text) from None
        if not self.allows(value):
            raise self._refusal(text)
        return value

    def check(self, value: Any) -> None:
        if not self.allows(value):
            raise InputError(f"{self.name} cannot be {value!r:.40}: pass {self.in_python}.")

    def mention(self, value: Any) -> str:
        """This rule with a value, as the template of a `RuleNote` writes it."""
        return f"{{{self.name}:{self.spell(value)}}}"

    def _refusal(self, text: str) -> InputError:
        return InputError(f"{self.name} cannot be {quoted(text)}: it takes {self.allowed}.")

    def spell(self, value: Any) -> str:
        raise NotImplementedError

    def allows(self, value: Any) -> bool:
        raise NotImplementedError

    def _read(self, text: str) -> Any:
        raise NotImplementedError


class _OneOf(RuleKey):
    """A rule that takes one of a few listed values."""

    def __init__(
        self, name: str, meaning: str, *values: str | int | None, strategic: bool = True
    ) -> None:
        super().__init__(name, meaning, strategic)
        self._values = {self.spell(value): value for value in values}
        self.choices = tuple(self._values)
        self.allowed = f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"
        self.in_python = f"{', '.join(map(repr, values[:-1]))} or {values[-1]!r}"

    def spell(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "none" if value is None else str(value)

    def allows(self, value: Any) -> bool:
        return any(type(value) is type(known) and value == known for known in self._values.values())

    def _read(self, text: str) -> Any:
        text = (
            re.sub(r"(?<=[a-z]) +(?=[a-z])", "_", text).replace(" ", "").replace("\N{EN DASH}", "-")
        )
        text = _YES_OR_NO.get(text, text)
        text = text if text in self._values else text.replace("-", "_")
        return self._values["none" if text == "no" and "none" in self._values else text]


class _Share(RuleKey):
    """A rule that takes a share of the shoe."""

    allowed = "a share from 0 to 0.9"
    in_python = "a number from 0 to 0.9"

    def spell(self, value: Any) -> str:
        return f"{value:.10f}".rstrip("0").rstrip(".")

    def allows(self, value: Any) -> bool:
        return type(value) in (int, float) and 0 <= value <= 0.9

    def _read(self, text: str) -> Any:
        number = float(text.removesuffix("%").replace(",", "."))
        return abs(number) if number == 0 else number / 100 if text.endswith("%") else number


class _Dollars(RuleKey):
    """A rule that takes an amount, typed in dollars and kept in cents."""

    allowed = f"dollars, from $0.01 to {money(MAX_BUY_IN)}"
    in_python = f"whole cents, from 1 to {MAX_BUY_IN:_}"

    def spell(self, value: Any) -> str:
        return money(value)

    def allows(self, value: Any) -> bool:
        return type(value) is int and 0 < value <= MAX_BUY_IN

    def _read(self, text: str) -> Any:
        return parse_money(text)


class _DollarsOrNone(_Dollars):
    """A rule that takes an amount, or none for no limit."""

    _numbers = _Dollars.allowed
    allowed = f"{_numbers}, or none"
    in_python = f"{_Dollars.in_python}, or None"

    def spell(self, value: Any) -> str:
        return super().spell(value) if value else "none"

    def allows(self, value: Any) -> bool:
        return value is None or super().allows(value)

    def _read(self, text: str) -> Any:
        return None if _YES_OR_NO.get(text, text) in ("no", "none") else super()._read(text)


class _Length(RuleKey):
    """A rule that takes a number of rounds, or none for no end."""

    _numbers = f"1 to {_MOST_ROUNDS}"
    allowed = f"{_numbers}, or none"
    in_python = f"a whole number from 1 to {_MOST_ROUNDS}, or None"

    def spell(self, value: Any) -> str:
        return str(value) if value else "none"

    def allows(self, value: Any) -> bool:
        return value is None or (type(value) is int and 1 <= value <= _MOST_ROUNDS)

    def _read(self, text: str) -> Any:
        return None if _YES_OR_NO.get(text, text) in ("no", "none") else int(text)


class _PayTable(RuleKey):
    """A rule that takes the odds of a side bet, or none where it is not offered."""

    def __init__(self, bet: SideBet) -> None:
        super().__init__(bet.key, f"{bet.name}: the odds for {', '.join(bet.tiers)}")
        self._lengths = range(bet.fewest_odds, len(bet.tiers) + 1)
        odds = f"{' or '.join(map(str, self._lengths))} whole odds from 1 to 100000"
        self._numbers = f"{odds}, like {self.spell(bet.usual)}"
        self.allowed = f"{self._numbers}, or none"
        self.in_python = f"a tuple of {odds}, like {bet.usual}, or None"

    def spell(self, value: Any) -> str:
        return ",".join(map(str, value)) if value else "none"

    def allows(self, value: Any) -> bool:
        return value is None or (
            isinstance(value, tuple)
            and len(value) in self._lengths
            and all(type(odds) is int and 1 <= odds <= 100_000 for odds in value)
        )

    def _read(self, text: str) -> Any:
        if _YES_OR_NO.get(text, text) in ("no", "none"):
            return None
        return tuple(int(odds) for odds in re.split(r"\s*,\s*|\s+", text))


def _switch(name: str, meaning: str, strategic: bool = True) -> RuleKey:
    return _OneOf(name, meaning, True, False, strategic=strategic)


RULE_KEYS = {
    key.name: key
    for key in (
        _OneOf("decks", "Decks in the shoe", *range(1, 9)),
        _Share("penetration", "Share of the shoe dealt before a shuffle; 0 shuffles every round"),
        _OneOf("soft17", "The dealer's move on soft 17", "stand", "hit"),
        _OneOf("blackjack", "What a natural pays; none: just 21", "3:2", "6:5", "1:1", "none"),
        _switch("peek", "The dealer checks for a natural under an ace or a ten-value"),
        _OneOf("double", "Two-card totals that may double", "any", "9-11", "10-11", "none"),
        _switch("double_after_split", "A split hand may double"),
        _OneOf("max_hands", "Hands that a seat may split to", *range(1, 5)),
        _switch("resplit_aces", "Split aces may be split again"),
        _switch("surrender", "Late surrender: give up the first two cards for half the bet"),
        _switch("insurance", "Insurance and even money under the dealer's ace", strategic=False),
        _switch("auto_stand", "A hand of 21 stands without being asked"),
        _switch(
            "play_out",
            "The dealer finishes even when every player has bust or surrendered",
            strategic=False,
        ),
        _switch("rebuy", "Seats may buy more chips, and sit a round out", strategic=False),
        _Dollars("bankroll", "Each seat's first buy-in"),
        _Dollars("min_bet", "The smallest bet"),
        _DollarsOrNone("max_bet", "The most on one box; doubles and splits go on top"),
        _Dollars("chip", "A bet is a multiple of this"),
        _OneOf("boxes", "Boxes that one seat may bet", 1, 2, 3, strategic=False),
        _switch("hit_split_aces", "Split aces play like any split hand"),
        _OneOf(
            "early_surrender",
            "Upcards against which a hand may give up, even to a dealer's natural",
            *("none", "not_ace", "any"),
        ),
        _OneOf("charlie", "A hand of so many cards wins if it has not bust", None, 5, 6, 7),
        _OneOf("variant", "The game that is dealt", *VARIANTS),
        *map(_PayTable, SIDE_BETS.values()),
        _Dollars("side_max", "The most on one side bet"),
        _Length("rounds", "The game's length; whoever then has most chips wins"),
        _OneOf("advance", "How many places go on from a tournament", 1, 2, 3, 4, strategic=False),
        _switch("button", "Who goes first moves on each round", strategic=False),
        _switch("face_down", "Each box's first two cards are dealt face down", strategic=False),
    )
}
