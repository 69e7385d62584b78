"""A move's name depends on the hand: a surrender may be a rescue, and a double may be free."""

from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.moves import is_free
from blackjack_tui.odds.chart import RESCUE, UPCARDS, rank_label
from blackjack_tui.odds.situation import Situation, doubles_free, splits_free
from blackjack_tui.text.terms import doing, move_word

_RANKS = {rank_label(rank): rank for rank in UPCARDS}


class Wording(NamedTuple):
    rules: Rules
    hand: Hand
    free: frozenset[Move] = frozenset()

    @classmethod
    def of(cls, situation: Situation) -> "Wording":
        rules, hand = situation.rules, situation.hand
        return cls(rules, hand, frozenset(m for m in Move if is_free(rules, hand, m)))

    @classmethod
    def at(cls, rules: Rules, spot: str) -> "Wording":
        """For a place on the chart, in the words that a mistake is filed under."""
        match spot.removeprefix("free ").split()[:2]:
            case ["hard", total] if total.isdecimal():
                free = {Move.DOUBLE: doubles_free(rules, int(total))}
            case ["pair", label] if rank := _RANKS.get(label):
                free = {
                    Move.DOUBLE: doubles_free(rules, 2 * rank),
                    Move.SPLIT: splits_free(rules, rank),
                }
            case _:
                free = {}
        return cls(
            rules, Hand(doubled=spot.startswith(RESCUE)), frozenset(m for m in free if free[m])
        )

    def name(self, move: Move) -> str:
        return f"free {move}" if move in self.free else move_word(self.rules, move, self.hand)

    def doing(self, move: Move) -> str:
        return f"{doing(self.rules, move, self.hand)}{' for free' if move in self.free else ''}"
