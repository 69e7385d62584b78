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
    TWENTY_TWO,
    Counts,
    Odds,
    Situation,
    doubles_free,
    full_shoe,
    returns_on_standing,
    splits_free,
    stands_on_21,
    without,
)

_Hand = tuple[int, ...]


class _Terms(NamedTuple):
    """These are the terms on which a hand is played, which stay the same whatever it draws."""

    money: int
    late_doubles: bool
    can_pay: bool  # For a double.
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
        self._plus = _with_every_card if rules.seat.has_sure_wins else _plus
        self._returns = cache(partial(returns_on_standing, rules))
        self._ends = cache(self._dealer_ends)
        self._best = cache(self._best_return)

    def odds(self, may_double: bool) -> Odds:
        situation = self._situation
        cards, shoe, money = situation.cards, situation.unseen, int(not situation.free)
        hand, weight = self._plus((), *cards), self._weight(shoe)
        terms = _Terms(money, situation.late_doubles, situation.spare_bets > 0, self._trios())
        weighted = self._values(terms, hand, shoe)
        if situation.hand.doubled:
            weighted[Move.STAND] = self._stand_doubled(terms, hand, shoe, 2) / 2 - weight
        if Move.SPLIT in situation.moves:
            terms = _Terms(
                money,
                self._rules.seat.late_doubles and self._rules.double_after_split,
                may_double,
                self._trios(split=True),
            )
            other = terms._replace(money=0) if splits_free(self._rules, cards[0]) else terms
            weighted[Move.SPLIT] = sum(
                chance * self._split_hand(half, rank, rest)
                for rank, chance, rest in self._draws(shoe, keep=1)
                for half in (terms, other)
            )
        ends = list(self._ends((situation.up,), shoe, True))
        if self._rules.peek:
            ends[NATURAL] = 0
        values = {move: value / weight for move, value in weighted.items()}
        bust = self._bust(hand, shoe)
        return Odds(values, bust / weight, tuple(chance / weight for chance in ends))

    def _trios(self, split: bool = False) -> tuple[tuple[_Hand, float], ...]:
        held = self._situation.cards[:1] if split else self._situation.cards
        trios = trios_of(self._situation, split)
        return tuple((_with_every_card(held, *needed), odds) for needed, odds in trios.items())

    def _split_hand(self, terms: _Terms, second: int, shoe: Counts) -> float:
        rules, rank = self._rules, self._situation.cards[0]
        hand = self._plus((), rank, second)
        values = self._values(terms, hand, shoe)
        if (rank == ACE and not rules.seat.hit_split_aces) or not self._has_turn(terms, hand):
            return values[Move.STAND]
        if not (rules.double_after_split and self._may_double(terms, hand)):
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
        if not self._has_turn(terms, hand):
            return stand
        best = max(stand, self._hit(terms, hand, shoe))
        if terms.late_doubles and self._may_double(terms, hand):
            return max(best, self._double(terms, hand, shoe))
        return best

    def _has_turn(self, terms: _Terms, hand: _Hand) -> bool:
        stood = best_total(hand)[0] == 21 and stands_on_21(self._rules)
        return not (stood or self._sure_odds(terms, hand))

    def _may_double(self, terms: _Terms, hand: _Hand) -> bool:
        total, soft = best_total(hand)
        is_paid_for = terms.can_pay or doubles_free(self._rules, total, soft)
        return is_paid_for and self._rules.may_double(total)

    def _sure_odds(self, terms: _Terms, hand: _Hand) -> float:
        return dict(terms.trios).get(hand) or sure_odds(self._rules, best_total(hand)[0], len(hand))

    def _hit(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        safe = self._safe_draws(hand, shoe)
        back = sum(chance * self._best(terms, more, rest) for chance, more, rest in safe)
        return back + self._refund(terms.money, hand, shoe)

    def _double(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        """Less what it costs."""
        seat, cost = self._rules.seat, 0 if doubles_free(self._rules, *best_total(hand)) else 1
        money = terms.money + cost
        rescued = 2 * float(seat.surrender_refund) if seat.rescue and money == 2 else 0
        back = sum(
            chance
            * max(self._stand_doubled(terms, more, rest, money), rescued * self._weight(rest))
            for chance, more, rest in self._safe_draws(hand, shoe)
        )
        return back + self._refund(money, hand, shoe) - cost * self._weight(shoe)

    def _refund(self, money: int, hand: _Hand, shoe: Counts) -> float:
        """What comes back of the busts that one more card brings."""
        share = self._rules.seat.bust_refund
        return money * float(share) * self._bust(hand, shoe) if share else 0

    def _bust(self, hand: _Hand, shoe: Counts) -> float:
        draws = self._draws(shoe, keep=1)
        return sum(p * self._weight(rest) for rank, p, rest in draws if sum(hand) + rank > 21)

    def _stand(self, terms: _Terms, hand: _Hand, shoe: Counts) -> float:
        if odds := self._sure_odds(terms, hand):
            return (terms.money + odds) * self._no_natural(shoe)
        return self._wait(hand, shoe, terms.money, doubled=False)

    def _stand_doubled(self, terms: _Terms, hand: _Hand, shoe: Counts, money: int) -> float:
        if self._sure_odds(terms, hand):
            return (money + 2 * float(self._rules.seat.double_pays)) * self._no_natural(shoe)
        return self._wait(hand, shoe, money, doubled=True)

    def _wait(self, hand: _Hand, shoe: Counts, money: int, doubled: bool) -> float:
        ends = self._ends((self._situation.up,), shoe, True)
        returns = self._returns(best_total(hand)[0], money, doubled)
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
