"""This module deals real cards for any cell of the chart, for the drills and the printed card."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, Rules
from blackjack_tui.engine.cards import ACE, TEN, best_total, points
from blackjack_tui.odds.chart import ChartCell, ChartRow, rescue_row, row_of
from blackjack_tui.odds.situation import RANKS, Situation, full_shoe, without

_DOUBLES = range(9, 12)  # The totals that a drilled rescue was doubled on.
_TOO_MANY = 8  # No chart tells hands of so many cards apart.


def can_deal(rules: Rules, cell: ChartCell) -> bool:
    return cell.cards < (rules.seat.charlie or _TOO_MANY) and bool(_dealable(rules, cell))


def deal(rules: Rules, cell: ChartCell, random: Random, split: bool = False) -> tuple[Hand, Card]:
    """A hand of the cell with a stake of 1, and the upcard."""
    ranks = random.choice(_dealable(rules, cell))
    if cell.free:
        # The first card is the one that was split: no ten-value, and an ace only in a pair.
        ranks = tuple(sorted(ranks, key=(ACE, TEN).__contains__))
    elif len(ranks) == 2:
        ranks = tuple(random.sample(ranks, 2))
    cards: list[Card] = []
    for rank in (*ranks, cell.up):
        alike = [card for card in rules.pack if points(card) == rank]
        fewest = min(map(cards.count, alike))
        cards.append(random.choice([card for card in alike if cards.count(card) == fewest]))
    held, up = tuple(cards[:-1]), cards[-1]
    if cell.free:
        return Hand(held, markers=1, split=True), up
    return Hand(held, bet=1, doubled=cell.is_rescue, split=split), up


def situation_of(rules: Rules, hand: Hand, up: Card, splits: int = 0) -> Situation:
    """From a fresh shoe."""
    unseen = without(_shoe(rules), map(points, (*hand.cards, up)))
    return Situation.of_hand(rules, hand, points(up), unseen, hands=1 + max(splits, hand.split))


_shoe = cache(full_shoe)


def _dealable(rules: Rules, cell: ChartCell) -> list[tuple[int, ...]]:
    shoe = without(_shoe(rules), [cell.up])
    hands = _hands(3 if cell.is_rescue else cell.cards, cell.is_rescue).get(cell.row, [])
    return [ranks for ranks in hands if all(ranks.count(r) <= shoe[r - 1] for r in ranks)]


@cache
def _hands(size: int, doubled: bool) -> dict[ChartRow, list[tuple[int, ...]]]:
    """The ranks of each row's hands, in an order in which they can be drawn."""
    found: dict[ChartRow, list[tuple[int, ...]]] = {}
    if doubled:
        for start in combinations_with_replacement(RANKS, size - 1):
            for rank in RANKS if best_total(start)[0] in _DOUBLES else ():
                ranks = (*start, rank)
                found.setdefault(rescue_row(best_total(ranks)[0]), []).append(ranks)
        return found
    for rising in combinations_with_replacement(RANKS, size):
        if sum(rising) <= 21:
            row = row_of(rising, as_pair=size == 2 and rising[0] == rising[1])
            found.setdefault(row, []).append(rising[::-1] if _passes_21(rising) else rising)
    return found


def _passes_21(ranks: Sequence[int]) -> bool:
    return any(best_total(ranks[:drawn])[0] == 21 for drawn in range(2, len(ranks)))
