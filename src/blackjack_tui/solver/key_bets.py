"""This module holds the solver's answer about a bet: the chance of each, and those that matter."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.engine import View
from blackjack_tui.solver.reasons import BetReason, reasons_for

_KEY_BETS = 3


class KeyBet(NamedTuple):
    """A key bet is the best of the bets that have its reasons."""

    bet: int
    chance: float
    reasons: tuple[BetReason, ...]


class BetChances(NamedTuple):
    """The chance to go on for each bet that a seat may make on one box. Bets are cents."""

    solved: tuple[tuple[int, float], ...]  # Bets and their chances, from the least to the most.
    key_bets: tuple[KeyBet, ...]  # The best first.

    @classmethod
    def of(cls, view: View, solved: Mapping[int, float]) -> "BetChances":
        """Of bets with the same chance, the least is the best."""
        by_effects: dict[tuple[object, ...], KeyBet] = {}
        for bet in sorted(solved, key=lambda bet: (-solved[bet], bet)):
            reasons = reasons_for(view, bet)
            effects = tuple(reason.effect for reason in reasons)
            by_effects.setdefault(effects, KeyBet(bet, solved[bet], reasons))
        best, *others = by_effects.values()
        worth_naming = [each for each in others if each.chance]
        return cls(tuple(sorted(solved.items())), (best, *worth_naming)[:_KEY_BETS])

    @property
    def best(self) -> int:
        return self.key_bets[0].bet

    @property
    def chance(self) -> float:
        """That of the best bet."""
        return self.key_bets[0].chance

    def chance_of(self, cents: int) -> float:
        """A bet that was not solved lies on the line between its neighbours that were."""
        after = min(bisect_left(self.solved, (cents,)), len(self.solved) - 1)
        (low, low_chance), (high, high_chance) = self.solved[max(after - 1, 0)], self.solved[after]
        if not low < cents < high:
            return high_chance
        return low_chance + (high_chance - low_chance) * (cents - low) / (high - low)
