"""This module finds the odds paid to a hand that wins without waiting for the dealer.

A Charlie is such a hand, and so is a 21 in Spanish 21. A trio is a 6-7-8 or a 7-7-7, whose bonus
may depend on its suits.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from blackjack_tui.cards import Card
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import DECK, points
from blackjack_tui.engine.payoffs import BONUS_TRIOS, any_such_hand_wins, bonus, bonus_by_size
from blackjack_tui.odds.situation import Counts, Situation

Each = Sequence[float]  # How many there are of each card of `DECK`.
Trios = dict[tuple[int, ...], float]  # The ranks that would complete one, and its mean odds.

_SUITS = {rank: [c for c in DECK if points(c) == rank] for trio in BONUS_TRIOS for rank in trio}


@lru_cache(maxsize=1024)
def sure_odds(rules: Rules, total: int, size: int) -> float:
    """Give the odds won by an undoubled hand that is no trio, or 0 if it has not won yet."""
    paid = bonus_by_size(rules, total, size)
    return float(paid.odds if paid else any_such_hand_wins(rules, total, size))


def trio_odds(rules: Rules, starts: Sequence[tuple[Card, ...]], unseen: Each) -> Trios:
    """Find the trios that a hand can complete, and their mean odds.

    The hand is any one of `starts`, which differ only in their suits.
    """
    found: Trios = {}
    for trio in BONUS_TRIOS if _pays_for_trios(rules) else ():
        needed = _lacking(trio, map(points, starts[0]))
        if needed is not None:
            ends = [
                (ways, _odds(rules, (*start, *drawn)))
                for start in starts
                for drawn, ways in ways_to_draw(needed, unseen)
            ]
            every = sum(ways for ways, _ in ends)
            # With none of them left, the discards may still bring one.
            found[needed] = (
                sum(ways * odds for ways, odds in ends) / every
                if every
                else sum(odds for _, odds in ends) / len(ends)
            )
    return found


def trios_of(situation: Situation, split: bool = False) -> Trios:
    """Find the trios that the hand can complete, or with `split` those that each half can."""
    if not _pays_for_trios(situation.rules):
        return {}
    held = situation.hand.cards
    unseen = situation.unseen_cards or evenly(situation.unseen, held)
    return trio_odds(situation.rules, [(card,) for card in held] if split else [held], unseen)


def suits_of(rank: int) -> list[Card]:
    """The cards of a rank that a trio can hold."""
    return _SUITS.get(rank, [])


def ways_to_draw(ranks: Sequence[int], unseen: Each) -> Iterator[tuple[tuple[Card, ...], float]]:
    for cards in product(*map(suits_of, ranks)):
        ways = 1.0
        for place, card in enumerate(cards):
            ways *= max(unseen[card.getDeckValue()] - cards[:place].count(card), 0)
        yield cards, ways


def evenly(unseen: Counts, held: Sequence[Card] = ()) -> Each:
    """Guess the unseen cards' suits, by taking them as equally common before `held` was dealt."""
    each = [0.0] * len(DECK)
    for rank, cards in _SUITS.items():
        share = (unseen[rank - 1] + sum(card in cards for card in held)) / len(cards)
        for card in cards:
            each[card.getDeckValue()] = share
    return less(each, held)


def less(unseen: Each, cards: Sequence[Card]) -> Each:
    return [max(copies - cards.count(card), 0) for card, copies in zip(DECK, unseen, strict=True)]


def _pays_for_trios(rules: Rules) -> bool:
    return bool(rules.seat.bonuses or rules.seat.trio_pays)


def _lacking(trio: tuple[int, ...], held: Iterable[int]) -> tuple[int, ...] | None:
    needed = list(trio)
    for rank in held:
        if rank not in needed:
            return None
        needed.remove(rank)
    return tuple(needed)


def _odds(rules: Rules, cards: tuple[Card, ...]) -> float:
    paid = bonus(rules, cards)
    return float(paid.odds) if paid else 1
