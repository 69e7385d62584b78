"""The rules of a table, the checks that they fit together, and the built-in tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from blackjack_tui.cards import Card
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rule_keys import RULE_KEYS, RuleConflictError
from blackjack_tui.engine.seat_rules import EVEN, NO_MORE, SeatRules
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS, PayTable
from blackjack_tui.engine.variants import STANDARD, VARIANTS, Variant

MAX_SEATS = 5
STRATEGY_KEYS = tuple(name for name, key in RULE_KEYS.items() if key.strategic)

_NATURAL_ODDS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}
_DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}

if TYPE_CHECKING:
    _PayTables = object
else:
    # Each side bet's record gives `Rules` a field, which the code reads through `side_bets`.
    _FIELDS = [(key, PayTable | None, None) for key in SIDE_BETS]
    _PayTables = make_dataclass("_PayTables", _FIELDS, frozen=True, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Rules(_PayTables):
    """A table's rules are one value for each rule key. The defaults make the classic table.

    Amounts are cents. Rules that contradict each other raise `RuleConflictError`.

    The keys are what the table posts for everybody. `for_seat` gives the rules as they hold for a
    seat that has some of its own, so a seat's moves and payoffs are read from `seat`, and its
    limits from `minimum` and `maximum`.
    """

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
    max_bet: int | None = None
    chip: int = 1
    boxes: int = 1
    hit_split_aces: bool = False
    early_surrender: str = "none"
    charlie: int | None = None
    variant: str = STANDARD.key
    side_max: int = LEAST_STAKE
    rounds: int | None = None
    advance: int = 1
    button: bool = False
    face_down: bool = False
    own: SeatRules | None = field(default=None, repr=False)  # It is no key: `for_seat` sets it.

    def __post_init__(self) -> None:
        for name, key in RULE_KEYS.items():
            key.check(getattr(self, name))
        self._check_play()
        self._check_money()

    def _check_play(self) -> None:
        if self.early_surrender != "none" and self.peek:
            raise RuleConflictError(
                "{early_surrender} needs {peek:no}: set {peek:no} and {surrender:no}, "
                "or {early_surrender:none}."
            )
        needs = self.variant_rules.needs
        if unmet := [name for name, value in needs.items() if getattr(self, name) != value]:
            fixes = " and ".join(RULE_KEYS[name].mention(needs[name]) for name in unmet)
            raise RuleConflictError(
                f"{RULE_KEYS['variant'].mention(self.variant)} needs {fixes}: "
                "set that, or {variant:standard}."
            )
        if self.surrender and not self.peek:
            raise RuleConflictError("{surrender} needs {peek}: set {peek:yes} or {surrender:no}.")
        needy = [name for name in ("peek", "insurance") if getattr(self, name)]
        if needy and not self.naturals:
            names = " and ".join("{" + name + "}" for name in needy)
            fixes = " and ".join(RULE_KEYS[name].mention(False) for name in needy)
            raise RuleConflictError(
                f"{names} {'needs' if len(needy) == 1 else 'need'} {{naturals}}: "
                f"set {{blackjack:3:2}}, or {fixes}."
            )

    def _check_money(self) -> None:
        def amount(name: str) -> str:
            return f"{{{name}}} ({money(getattr(self, name))})"

        for name in ("min_bet", "max_bet"):
            if (getattr(self, name) or 0) % self.chip:
                raise RuleConflictError(
                    f"{amount(name)} must be a multiple of {amount('chip')}: "
                    "change the one or the other."
                )
        if self.max_bet and self.max_bet < self.min_bet:
            raise RuleConflictError(
                f"{amount('max_bet')} must reach {amount('min_bet')}: "
                "raise the one or lower the other."
            )
        if self.rounds and self.rebuy:
            raise RuleConflictError("{rounds} needs {rebuy:no}: set that, or {rounds:none}.")
        if self.advance > 1 and not self.rounds:
            raise RuleConflictError(
                f"{RULE_KEYS['advance'].mention(self.advance)} needs {{rounds}}: "
                "set {rounds:20}, or {advance:1}."
            )
        if self.side_max < LEAST_STAKE:
            raise RuleConflictError(
                f"{{side_max}} must reach the least side bet, {money(LEAST_STAKE)}."
            )
        if self.bankroll < self.min_bet:
            raise RuleConflictError(
                f"{amount('bankroll')} must cover {amount('min_bet')}: "
                "raise the one or lower the other."
            )

    @property
    def variant_rules(self) -> Variant:
        return VARIANTS[self.variant]

    @cached_property
    def seat(self) -> SeatRules:
        """All that the seat may do and is paid: by the keys, by the variant and by its own."""
        posted = SeatRules(
            natural_pays=_NATURAL_ODDS.get(self.blackjack, EVEN),
            surrender=self.surrender,
            resplit_aces=self.resplit_aces,
            hit_split_aces=self.hit_split_aces,
            charlie=self.charlie,
        )
        return posted | self.variant_rules.seat | (self.own or NO_MORE)

    @property
    def minimum(self) -> int:
        """The seat's least bet."""
        return max((self.min_bet, *self.own.minimums[:1])) if self.own else self.min_bet

    @property
    def maximum(self) -> int | None:
        """The most that the seat may bet on one box."""
        return max(self.max_bet, self.own.max_bet) if self.own and self.max_bet else self.max_bet

    @property
    def has_own_chart(self) -> bool:
        """Whether the seat's own rules may make its right play differ from the table's."""
        return bool(self.own) and self.for_strategy().own is not None

    @property
    def naturals(self) -> bool:
        return self.blackjack != "none"

    @property
    def continuous_shuffler(self) -> bool:
        return self.decks > 2 and not self.penetration

    @property
    def pack(self) -> tuple[Card, ...]:
        """One of the table's decks, unshuffled."""
        return self.variant_rules.pack

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return self.pack * self.decks

    @cached_property
    def side_bets(self) -> Mapping[str, PayTable]:
        """Those that the table has, in the order of the offers."""
        return {key: pays for key in SIDE_BETS if (pays := getattr(self, key))}

    def changed(self, **values: Any) -> "Rules":
        return replace(self, **values)

    def for_seat(self, own: SeatRules | None) -> "Rules":
        """The same table for a seat with these rules of its own, in place of any other seat's."""
        return self if own is self.own else _for_seat(self, own)

    def for_strategy(self) -> "Rules":
        """With everything that no move's value depends on left at its default."""
        table = Rules(**{name: getattr(self, name) for name in STRATEGY_KEYS})
        return table.for_seat(self.own and self.own.for_strategy())

    def may_double(self, total: int) -> bool:
        return total in _DOUBLE_TOTALS[self.double]

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")


@lru_cache(maxsize=256)
def _for_seat(rules: Rules, own: SeatRules | None) -> Rules:
    return replace(rules, own=None if own == NO_MORE else own)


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
_VEGAS = _SIX_DECKS.changed(soft17="hit", min_bet=10_00)
_WITH_BOXES = _VEGAS.changed(chip=5_00, boxes=2)
_DOWNTOWN = _WITH_BOXES.changed(
    decks=2,
    penetration=0.65,
    surrender=False,
    max_bet=500_00,
    lucky_ladies=(4, 10, 25, 200),
    side_max=25_00,
)

TABLES: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "casino": _CASINO,
        "vegas": _VEGAS,
        "europe": _SIX_DECKS.changed(peek=False, double="9-11", max_hands=2, surrender=False),
        "strip": _WITH_BOXES.changed(
            blackjack="6:5",
            penetration=0,
            surrender=False,
            min_bet=15_00,
            max_bet=2000_00,
            perfect_pairs=(6, 12, 25),
            plus_three=(5, 10, 30, 40, 100),
            side_max=25_00,
        ),
        "downtown": _DOWNTOWN,
        "spanish21": _WITH_BOXES.changed(
            variant="spanish21",
            resplit_aces=True,
            hit_split_aces=True,
            max_bet=1000_00,
            match_dealer=(4, 9),
            side_max=25_00,
        ),
        "freebet": _WITH_BOXES.changed(
            variant="free_bet", surrender=False, resplit_aces=True, max_bet=1000_00
        ),
        "tournament": _VEGAS.changed(
            rebuy=False, bankroll=1000_00, max_bet=500_00, chip=5_00, rounds=20, button=True
        ),
        "pitch": _DOWNTOWN.changed(
            face_down=True, lucky_ladies=(4, 10, 25, 200, 1000), buster=(2, 2, 4, 12, 50, 250)
        ),
    }
)
