"""A table is a set of rule values."""

from collections.abc import Mapping
from dataclasses import dataclass, make_dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.errors import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.side_bets import SIDE_BETS, PayTable

MAX_SEATS = 5
STRATEGY_KEYS = tuple(name for name, key in RULE_KEYS.items() if key.strategic)

_DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}

if TYPE_CHECKING:
    _PayTables = object
else:
    # Each side bet's record gives `Rules` a field, which the code reads through `side_bets`.
    _FIELDS = [(key, PayTable | None, None) for key in SIDE_BETS]
    _PayTables = make_dataclass("_PayTables", _FIELDS, frozen=True, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Rules(_PayTables):
    """The defaults are the classic table. `bankroll` and `min_bet` are cents."""

    decks: int = 1
    penetration: float = 0
    soft17: str = "stand"
    blackjack: str = "none"
    peek: bool = False
    double: str = "none"
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    auto_stand: bool = False
    play_out: bool = True
    rebuy: bool = False
    bankroll: int = 100_00
    min_bet: int = 5_00

    def __post_init__(self) -> None:
        for name, key in RULE_KEYS.items():
            key.check(getattr(self, name))
        if self.surrender and not self.peek:
            raise InputError("surrender needs peek: set peek=yes or surrender=no.")
        needy = [name for name in ("peek", "insurance") if getattr(self, name)]
        if needy and not self.naturals:
            raise InputError(
                f"{' and '.join(needy)} {'needs' if len(needy) == 1 else 'need'} naturals: "
                f"set blackjack=3:2, or {' and '.join(f'{name}=no' for name in needy)}."
            )
        if self.bankroll < self.min_bet:
            raise InputError(
                f"bankroll ({money(self.bankroll)}) must cover min_bet ({money(self.min_bet)}): "
                "raise the one or lower the other."
            )

    @property
    def naturals(self) -> bool:
        return self.blackjack != "none"

    @property
    def pack(self) -> tuple[Card, ...]:
        """One of the table's decks, unshuffled."""
        return DECK

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return self.pack * self.decks

    @cached_property
    def side_bets(self) -> Mapping[str, PayTable]:
        """Those that the table has, in the order of the offers."""
        return {key: pays for key in SIDE_BETS if (pays := getattr(self, key))}

    def changed(self, **values: Any) -> "Rules":
        return replace(self, **values)

    def for_strategy(self) -> "Rules":
        """With everything that no move's value depends on left at its default."""
        return Rules(**{name: getattr(self, name) for name in STRATEGY_KEYS})

    def may_double(self, total: int) -> bool:
        return total in _DOUBLE_TOTALS[self.double]

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")


_CASINO = Rules().changed(
    decks=8,
    penetration=0.75,
    blackjack="3:2",
    peek=True,
    double="any",
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
    lucky_ladies=(4, 25, 100, 1000),
    auto_stand=True,
    rebuy=True,
    bankroll=500_00,
)
_SIX_DECKS = _CASINO.changed(decks=6, lucky_ladies=None, play_out=False)

TABLES: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "casino": _CASINO,
        "vegas": _SIX_DECKS.changed(soft17="hit", min_bet=10_00),
        "europe": _SIX_DECKS.changed(peek=False, double="9-11", max_hands=2, surrender=False),
    }
)
