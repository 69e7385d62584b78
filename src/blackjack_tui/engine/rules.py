"""A table is a set of rule values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from blackjack_tui.engine.errors import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rule_keys import RULE_KEYS

MAX_SEATS = 5

_NATURAL_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1), "none": (1, 1)}
_DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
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
    lucky_ladies: tuple[int, ...] | None = None
    auto_stand: bool = False
    play_out: bool = True
    rebuy: bool = False
    bankroll: int = 100_00
    min_bet: int = 5_00

    def __post_init__(self) -> None:
        for name, key in RULE_KEYS.items():
            if not key.allows(value := getattr(self, name)):
                raise key.refusal(str(value))
        if self.surrender and not self.peek:
            raise InputError("surrender needs peek: set peek=yes or surrender=no.")
        needy = [name for name in ("peek", "insurance") if getattr(self, name)]
        if needy and not self.naturals:
            raise InputError(
                f"{' and '.join(needy)} need{'s' * (len(needy) == 1)} naturals: "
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
    def natural_odds(self) -> tuple[int, int]:
        return _NATURAL_ODDS[self.blackjack]

    def may_double(self, total: int) -> bool:
        return total in _DOUBLE_TOTALS[self.double]

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")


_CASINO = Rules(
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
_STRIP = replace(_CASINO, decks=6, lucky_ladies=None, play_out=False)

TABLES: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "casino": _CASINO,
        "vegas": replace(_STRIP, soft17="hit", min_bet=10_00),
        "europe": replace(_STRIP, peek=False, double="9-11", max_hands=2, surrender=False),
    }
)
