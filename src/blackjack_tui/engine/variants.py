"""The variants of blackjack, each as a record of how it differs from the standard game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import ACE, DECK, SPANISH_DECK, TEN


@dataclass(frozen=True)
class Variant:
    """A variant is a set of rules that come together. The defaults are standard blackjack.

    Code reads these fields through `Rules.variant_rules`, and does not ask for the key.
    """

    key: str  # The value of the rule `variant`.
    needs: Mapping[str, object] = field(default_factory=dict)  # Values that other rules must have.
    pack: tuple[Card, ...] = DECK
    wins_on_21: bool = False  # Any 21 wins at once, and a natural beats the dealer's.
    bonuses: bool = False  # A long 21, a 6-7-8 and a 7-7-7 pay extra, so suits count.
    late_doubles: bool = False  # A hand may double on any number of cards.
    rescue: bool = False  # A doubled hand may be given up for half its bet.
    free_doubles: tuple[int, ...] = ()  # The hard two-card totals that the house pays to double.
    free_splits: tuple[int, ...] = ()  # The pairs, by one card's points, that it pays to split.
    pushes_on_22: bool = False  # A dealer's 22 pushes, instead of being a bust.

    @property
    def free_bets(self) -> bool:
        """Whether the house ever puts up a marker for a double or a split."""
        return bool(self.free_doubles or self.free_splits)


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
            wins_on_21=True,
            bonuses=True,
            late_doubles=True,
            rescue=True,
        ),
        Variant(
            "free_bet",
            needs=_AMERICAN_RULES,
            free_doubles=(9, 10, 11),
            free_splits=tuple(range(ACE, TEN)),
            pushes_on_22=True,
        ),
    )
}
