"""A seat's rules are its moves, its payoffs and its limits, as against the shoe and the dealer."""

from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any

EVEN = Fraction(1)


@dataclass(frozen=True, kw_only=True)
class SeatRules:
    """What a seat may do and what it is paid. A field at its default adds nothing to the game.

    A table gives all its seats the same, and a seat may have more of its own. `|` joins two sets
    of rules, and keeps whichever goes further in each field. Odds are what a bet of 1 wins.
    """

    surrender: bool = False
    late_doubles: bool = False  # A hand may double on any number of cards.
    rescue: bool = False  # A double that the seat has paid for may be surrendered.
    resplit_aces: bool = False
    hit_split_aces: bool = False
    free_doubles: frozenset[int] = frozenset()  # The hard totals that the house pays to double.
    free_splits: frozenset[int] = frozenset()  # The pairs, by one card's points, that it pays for.

    # These hands win at once. Unless it was doubled, a hand gets the best of their odds.
    wins_on_21: bool = False  # Any 21, and a natural beats the dealer's.
    twenty_one_pays: Fraction = EVEN
    bonuses: bool = False  # Spanish 21's, for which suits count.
    charlie: int | None = None  # A hand of so many cards.
    charlie_pays: Fraction = EVEN
    trio_pays: Fraction | None = None  # A 6-7-8 or a 7-7-7.
    split_naturals: bool = False  # Two cards that make 21 after a split, at a natural's odds.

    natural_pays: Fraction = EVEN
    # A win that earns several of these three has their odds multiplied.
    double_pays: Fraction = EVEN
    stiff_pays: Fraction = EVEN  # For a hand that stood on 16 or less.
    dealer_bust_pays: Fraction = EVEN
    ties_won: frozenset[int] = frozenset()  # By their totals.
    near_miss: bool = False  # A hand that is one point short of the dealer's pushes.
    surrender_refund: Fraction = Fraction(1, 2)
    bust_refund: Fraction = Fraction(0)

    max_bet: int = 0  # Cents, where that is more than the table takes.
    minimums: tuple[int, ...] = ()  # The least bet of each round. The last one stays.
    bets_last: bool = False  # It plays last too, and never has the button.
    secret_rounds: int = 0  # In so many last rounds, the others see its bet only at the deal.
    knockout: int = 0  # The round after which it goes out, if it is alone in last place.

    def __or__(self, other: "SeatRules") -> "SeatRules":
        joined: dict[str, Any] = {}
        for name, default in DEFAULTS.items():
            ours, theirs = getattr(self, name), getattr(other, name)
            if default in (ours, theirs):
                joined[name] = theirs if ours == default else ours
            elif isinstance(ours, frozenset):
                joined[name] = ours | theirs
            else:
                joined[name] = min(ours, theirs) if name == "charlie" else max(ours, theirs)
        return SeatRules(**joined)

    @property
    def free_bets(self) -> bool:
        """Whether the house ever puts up a marker for a double or a split."""
        return bool(self.free_doubles or self.free_splits)

    @property
    def has_sure_wins(self) -> bool:
        """Whether any hand but a natural wins without waiting for the dealer."""
        return bool(self.wins_on_21 or self.charlie or self.trio_pays or self.split_naturals)

    def for_strategy(self) -> "SeatRules":
        """Without the limits and the place at the table, on which no move's value depends."""
        return replace(self, max_bet=0, minimums=(), bets_last=False, secret_rounds=0, knockout=0)

    def from_round(self, number: int) -> "SeatRules":
        """With the minimums of the earlier rounds left out."""
        if number == 1 or len(self.minimums) < 2:
            return self
        return replace(self, minimums=self.minimums[number - 1 :] or self.minimums[-1:])


DEFAULTS = {field.name: field.default for field in fields(SeatRules)}
NO_MORE = SeatRules()
