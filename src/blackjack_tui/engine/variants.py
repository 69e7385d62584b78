"""The variants of blackjack, each as a record of how it differs from the standard game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import ACE, DECK, SPANISH_DECK, TEN
from blackjack_tui.engine.seat_rules import NO_MORE, SeatRules


@dataclass(frozen=True)
class Variant:
    """A variant is a set of rules that come together. The defaults are standard blackjack.

    Code reads these fields through `Rules.variant_rules` and `Rules.seat`, and not by the key.
    """

    key: str  # The value of the rule `variant`.
    needs: Mapping[str, object] = field(default_factory=dict)  # Values that other rules must have.
    pack: tuple[Card, ...] = DECK
    pushes_on_22: bool = False  # A dealer's 22 pushes, instead of being a bust.
    seat: SeatRules = NO_MORE  # What it gives every seat.


STANDARD = Variant("standard")
_AMERICAN_RULES = {"peek": True, "double": "any", "charlie": None}

VARIANTS = {
    variant.key: variant
    for variant in (
        STANDARD,
        Variant(
            "spanish21",
            needs=_AMERICAN_RULES,
            pack=SPANISH_DECK,
            seat=SeatRules(wins_on_21=True, bonuses=True, late_doubles=True, rescue=True),
        ),
        Variant(
            "free_bet",
            needs=_AMERICAN_RULES,
            pushes_on_22=True,
            seat=SeatRules(
                free_doubles=frozenset({9, 10, 11}), free_splits=frozenset(range(ACE, TEN))
            ),
        ),
    )
}
