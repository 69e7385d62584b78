"""This module values moves when the shoe is so low that this hand could empty it.

The values are exact for as long as the unseen cards last. Later cards come from the discards, which
are taken to keep their proportions, and a split counts as two identical hands.
"""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from blackjack_tui.engine import Move
from blackjack_tui.engine.cards import ACE, best_total, count_by_points
from blackjack_tui.odds.bonuses import sure_odds, trios_of
from blackjack_tui.odds.situation import (
    BUST,
    ENDS,
    NATURAL,
    NATURAL_HOLE,
    RANKS,
    SURRENDER_VALUE,
    TWENTY_TWO,
    Counts,
    Odds,
    Situation,
    doubles_free,
    full_shoe,
    returns_on_standing,
    size_matters,
    splits_free,
    stands_on_21,
    without,
)

_Hand = tuple[int, ...]


class _Terms(NamedTuple):
    """These are the terms on which a hand is played, which stay the same whatever it draws."""

    money: int
    late_doubles: bool
    trios: tuple[tuple[_Hand, float], ...]  # Those that it can become, and their odds.


class DryShoe:
    """This values one situation by recursion, in a shoe that may run out of cards.

    As in `HandValues`, a figure counts what comes back together with the money that was bet, and is
    weighted by the chance that the peek finds nothing.
    """

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._rules = rules = situation.rules
        out = without(full_shoe(rules), (*situation.cards, situation.up))
        discards = tuple(max(0, a - b) for a, b in zip(out, situation.unseen, strict=True))
        self._discards = discards if any(discards) else count_by_points(rules.pack)
        self._natural_hole = NATURAL_HOLE.get(situation.up) if rules.naturals else None
        self._plus = _with_every_card if size_matters(rules) else _plus
        self._returns = cache(partial(returns_on_standing, rules))
        self._ends = cache(self._dealer_ends)
        self._best = cache(self._best_return)

    def odds(self, may_double: bool) -> Odds:
        situation = self._situation
        cards, shoe, money = situation.cards, situation.unseen, int(not situation.free)
        hand, weight = self._plus((), *cards), self._weight(shoe)
        weighted = self._values(_Terms(money, situation.late_doubles, self._trios()), hand, shoe)
        if Move.SPLIT in situation.moves:
            terms = _Terms(
                money,
                self._rules.variant_rules.late_doubles and may_double,
                self._trios(split=True),
            )
            other = terms._replace(money=0) if splits_free(self._rules, cards[0]) else terms
            weighted[Move.SPLIT] = sum(
                chance * self._split_hand(half, rank, rest, may_double)
                for rank, chance, rest in self._draws(shoe, keep=1)
                for half in (terms, other)
            )
        draws = self._draws(shoe, keep=1)
        bust = sum(p * self._weight(rest) for rank, p, rest in draws if sum(cards) + rank > 21)
        ends = list(self._ends((situation.up,), shoe, True))
        if self._rules.peek:
            ends[NATURAL] = 0
        values = {move: value / weight for move, value in weighted.items()}
        return Odds(values, bust / weight, tuple(chance / weight for chance in ends))

    def _trios(self, split: bool = False) -> tuple[tuple[_Hand, float], ...]:
        held = self._situation.cards[:1] if split else self._situation.cards
        trios = trios_of(self._situation, split)
        return tuple((_with_every_card(held, *needed), odds) for needed, odds in trios.items())

    def _split_hand(self, terms: _Terms, second: int, shoe: Counts, may_double: bool) -> float:
        rules, rank = self._rules, self._situation.cards[0]
        hand = self._plus((), rank, second)
        values, total = self._values(terms, hand, shoe), best_total(hand)[0]
        if (rank == ACE and not rules.hit_split_aces) or not self._has_turn(hand):
            return values[Move.STAND]
        free = rules.double_after_split and doubles_free(rules, total)
        if not (free or (may_double and rules.may_double(total))):
            del values[Move.DOUBLE]
        return max(values.values())

    def _values(self, terms: _Terms, hand: _Hand, shoe: Counts) -> dict[Move, float]:
        at_stake = terms.money * self._weight(shoe)
        return {
            Move.STAND: self._stand(terms, hand, shoe) - at_stake,
            Move.HIT: self._hit(terms, hand, shoe) - at_stake,
            Move.DOUBLE: self._double(terms, hand, shoe) - at_stake,
        }

    def _best_return(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        stand = self._stand(terms, hand, shoe)
        if not self._has_turn(hand):
            return stand
        best = max(stand, self._hit(terms, hand, shoe))
        return max(best, self._double(terms, hand, shoe)) if terms.late_doubles else best

    def _has_turn(self, hand: _Hand) -> bool:
        total = best_total(hand)[0]
        stood = total == 21 and stands_on_21(self._rules)
        return not (stood or sure_odds(self._rules, total, len(hand)))

    def _hit(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        safe = self._safe_draws(hand, shoe)
        return sum(chance * self._best(terms, more, rest) for chance, more, rest in safe)

    def _double(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        """Less what it costs."""
        cost = 0 if doubles_free(self._rules, best_total(hand)[0]) else 1
        rescued = 2 * (1 + SURRENDER_VALUE) if self._rules.variant_rules.rescue else 0
        back = sum(
            chance
            * max(self._wait(more, rest, terms.money + cost, 2), rescued * self._weight(rest))
            for chance, more, rest in self._safe_draws(hand, shoe)
        )
        return back - cost * self._weight(shoe)

    def _stand(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        odds = sure_odds(self._rules, best_total(hand)[0], len(hand))
        if not odds:
            return self._wait(hand, shoe, terms.money, 1)
        return (1 + dict(terms.trios).get(hand, odds)) * self._no_natural(shoe)

    def _wait(self, hand: _Hand, shoe: Counts, money: int, stake: int) -> float:
        ends = self._ends((self._situation.up,), shoe, True)
        returns = self._returns(best_total(hand)[0], money, stake)
        return sum(chance * back for chance, back in zip(ends, returns, strict=True))

    def _dealer_ends(self, hand: _Hand, shoe: Counts, at_hole: bool) -> tuple[float, ...]:
        ends = [0.0] * ENDS
        total, soft = best_total(hand)
        if not self._rules.dealer_draws(total, soft):
            pushes = total == 22 and self._rules.variant_rules.pushes_on_22
            ends[TWENTY_TWO if pushes else min(total - 17, BUST)] = 1
            return tuple(ends)
        for rank, chance, rest in self._draws(shoe, keep=0):
            if at_hole and rank == self._natural_hole:
                ends[NATURAL] += chance
                continue
            for end, share in enumerate(self._ends(_plus(hand, rank), rest, False)):
                ends[end] += chance * share
        return tuple(ends)

    def _weight(self, shoe: Counts) -> float:
        return self._no_natural(shoe) if self._rules.peek else 1

    def _no_natural(self, shoe: Counts) -> float:
        hole = self._natural_hole
        return 1 - shoe[hole - 1] / sum(shoe) if hole else 1

    def _safe_draws(self, hand: _Hand, shoe: Counts) -> Iterator[tuple[float, _Hand, Counts]]:
        for rank, chance, rest in self._draws(shoe, keep=1):
            if sum(hand) + rank <= 21:
                yield chance, self._plus(hand, rank), rest

    def _draws(self, shoe: Counts, keep: int) -> Iterator[tuple[int, float, Counts]]:
        """The player must `keep` one card back: the dealer's hole card."""
        source = shoe if sum(shoe) > keep else self._discards
        for rank, count in zip(RANKS, source, strict=True):
            if count:
                rest = (*shoe[: rank - 1], count - 1, *shoe[rank:]) if source is shoe else shoe
                yield rank, count / sum(source), rest


def _with_every_card(hand: _Hand, *ranks: int) -> _Hand:
    return tuple(sorted((*hand, *ranks)))


def _plus(hand: _Hand, *ranks: int) -> _Hand:
    """Only the sum and an ace matter, so all the other cards are kept as one."""
    cards = (*hand, *ranks)
    return (ACE, sum(cards) - ACE) if ACE in cards else (sum(cards),)
