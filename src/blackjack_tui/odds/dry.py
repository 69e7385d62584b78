"""A shoe so low that this hand could empty it.

The values are exact for as long as the unseen cards last. Cards after those come from the
discards, which are taken to keep their proportions, and a split counts as two like hands.
"""

from collections.abc import Iterator
from functools import cache

from blackjack_tui.engine import Move
from blackjack_tui.engine.cards import ACE, best_total, count_by_points
from blackjack_tui.odds.situation import (
    BUST,
    NATURAL,
    NATURAL_HOLE,
    RANKS,
    Counts,
    Odds,
    Situation,
    full_shoe,
    returns_on_standing,
    without,
)

_Hand = tuple[int, ...]


class DryShoe:
    """As in `hands`, figures are what comes back of a bet of 1, weighted by what a peek allows."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._rules = rules = situation.rules
        out = without(full_shoe(rules), (*situation.cards, situation.up))
        discards = tuple(max(0, a - b) for a, b in zip(out, situation.unseen, strict=True))
        self._discards = discards if any(discards) else count_by_points(rules.pack)
        self._natural_hole = NATURAL_HOLE.get(situation.up) if rules.naturals else None
        self._returns = [returns_on_standing(rules, total) for total in range(22)]
        self._ends = cache(self._dealer_ends)
        self._best = cache(self._best_return)

    def odds(self, may_double: bool) -> Odds:
        cards, shoe = self._situation.cards, self._situation.unseen
        hand, weight = _plus((), *cards), self._weight(shoe)
        weighted = self._values(hand, shoe)
        if Move.SPLIT in self._situation.moves:
            weighted[Move.SPLIT] = 2 * sum(
                chance * self._split_hand(cards[0], rank, rest, may_double)
                for rank, chance, rest in self._draws(shoe, keep=1)
            )
        draws = self._draws(shoe, keep=1)
        bust = sum(p * self._weight(rest) for rank, p, rest in draws if sum(cards) + rank > 21)
        ends = list(self._ends((self._situation.up,), shoe, True))
        if self._rules.peek:
            ends[NATURAL] = 0
        values = {move: value / weight for move, value in weighted.items()}
        return Odds(values, bust / weight, tuple(chance / weight for chance in ends))

    def _split_hand(self, rank: int, second: int, shoe: Counts, may_double: bool) -> float:
        hand = _plus((), rank, second)
        values, total = self._values(hand, shoe), best_total(hand)[0]
        if rank == ACE or (total == 21 and self._rules.auto_stand):
            return values[Move.STAND]
        if not (may_double and self._rules.may_double(total)):
            del values[Move.DOUBLE]
        return max(values.values())

    def _values(self, hand: _Hand, shoe: Counts) -> dict[Move, float]:
        weight, safe = self._weight(shoe), list(self._safe_draws(hand, shoe))
        return {
            Move.STAND: self._stand(hand, shoe) - weight,
            Move.HIT: sum(p * self._best(more, rest) for p, more, rest in safe) - weight,
            Move.DOUBLE: 2 * (sum(p * self._stand(more, rest) for p, more, rest in safe) - weight),
        }

    def _best_return(self, hand: _Hand, shoe: Counts) -> float:
        stand = self._stand(hand, shoe)
        if best_total(hand)[0] == 21 and self._rules.auto_stand:
            return stand
        safe = self._safe_draws(hand, shoe)
        return max(stand, sum(p * self._best(more, rest) for p, more, rest in safe))

    def _stand(self, hand: _Hand, shoe: Counts) -> float:
        ends = self._ends((self._situation.up,), shoe, True)
        returns = self._returns[best_total(hand)[0]]
        return sum(chance * back for chance, back in zip(ends, returns, strict=True))

    def _dealer_ends(self, hand: _Hand, shoe: Counts, at_hole: bool) -> tuple[float, ...]:
        ends = [0.0] * (NATURAL + 1)
        total, soft = best_total(hand)
        if not self._rules.dealer_draws(total, soft):
            ends[min(total - 17, BUST)] = 1
            return tuple(ends)
        for rank, chance, rest in self._draws(shoe, keep=0):
            if at_hole and rank == self._natural_hole:
                ends[NATURAL] += chance
                continue
            for end, share in enumerate(self._ends(_plus(hand, rank), rest, False)):
                ends[end] += chance * share
        return tuple(ends)

    def _weight(self, shoe: Counts) -> float:
        hole = self._natural_hole
        return 1 - shoe[hole - 1] / sum(shoe) if hole and self._rules.peek else 1

    def _safe_draws(self, hand: _Hand, shoe: Counts) -> Iterator[tuple[float, _Hand, Counts]]:
        for rank, chance, rest in self._draws(shoe, keep=1):
            if sum(hand) + rank <= 21:
                yield chance, _plus(hand, rank), rest

    def _draws(self, shoe: Counts, keep: int) -> Iterator[tuple[int, float, Counts]]:
        """The player must `keep` one card back: the dealer's hole card."""
        source = shoe if sum(shoe) > keep else self._discards
        for rank, count in zip(RANKS, source, strict=True):
            if count:
                rest = (*shoe[: rank - 1], count - 1, *shoe[rank:]) if source is shoe else shoe
                yield rank, count / sum(source), rest


def _plus(hand: _Hand, *ranks: int) -> _Hand:
    """Only the sum and an ace matter, so all the other cards are kept as one."""
    cards = (*hand, *ranks)
    return (ACE, sum(cards) - ACE) if ACE in cards else (sum(cards),)
