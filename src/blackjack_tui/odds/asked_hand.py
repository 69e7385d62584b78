"""A hand that somebody asks about, and the situations that it stands for."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import NATURAL_HOLE, RANKS, Situation, full_shoe, without
from blackjack_tui.odds.typed import read_situation


class AskedHand(NamedTuple):
    """A hand that somebody asks about, given either by its cards or by its total."""

    up: str
    cards: tuple[str, ...] = ()  # Each is a rank, with its suit if one was named.
    total: int = 0
    soft: bool = False
    move: Move | None = None  # The one that they made.

    def situations(self, rules: Rules) -> list[tuple[float, Situation]]:
        """The hands that it stands for, each with its chance, and the likeliest first."""
        if self.cards:
            return [(1, read_situation(rules, " ".join(self.cards), self.up, ""))]
        starts = [
            cards
            for cards in combinations_with_replacement(RANKS, 2)
            if best_total(cards) == (self.total, self.soft)
        ]
        if not starts:
            kind = "soft" if self.soft else "hard"
            raise InputError(f"No two cards make a {kind} {self.total}: name the cards.")
        if rules.max_hands > 1:  # Whoever has a pair to split says so, and not its total.
            starts = [(low, high) for low, high in starts if low != high] or starts
        hands = [
            read_situation(rules, f"{rank_label(high)} {rank_label(low)}", self.up, "")
            for low, high in starts
        ]
        whole = sum(map(_ways_to_deal, hands))
        chances = [(_ways_to_deal(hand) / whole, hand) for hand in hands]
        return sorted(chances, key=lambda each: -each[0])


def _ways_to_deal(hand: Situation) -> float:
    """The ways to deal two cards against their upcard, less those that a peek would end."""
    (first, second), shoe = hand.cards, without(full_shoe(hand.rules), [hand.up])
    ways = shoe[first - 1] * (shoe[first - 1] - 1 if first == second else 2 * shoe[second - 1])
    if hand.rules.peek and hand.up in (ACE, TEN):
        return ways * (1 - hand.unseen[NATURAL_HOLE[hand.up] - 1] / sum(hand.unseen))
    return ways
