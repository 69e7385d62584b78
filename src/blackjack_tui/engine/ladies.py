"""Lucky Ladies: a side bet that a seat's first two cards total 20."""

from fractions import Fraction
from functools import cache

from blackjack_tui.engine.cards import PACK, best_total, parse_card, points
from card import Card

STAKE = 5_00
TIERS = ("any 20", "suited 20", "identical 20", "two Queens of Hearts")
QUEENS = len(TIERS) - 1
_LADY = parse_card("QH")


def tier(first: Card, second: Card) -> int | None:
    """The best of `TIERS` that two cards reach."""
    if best_total((points(first), points(second)))[0] != 20:
        return None
    if first == second:
        return QUEENS if first == _LADY else 2
    return 1 if first.getSuit() == second.getSuit() else 0


@cache
def true_return(decks: int, odds: tuple[int, ...]) -> Fraction:
    """What the bet wins on average from a full shoe, as a share of its stake."""
    cards = len(PACK) * decks
    candidates = [card for card in PACK if points(card) in (1, 9, 10)]
    paid_back = sum(
        decks * (decks - (first == second)) * (odds[reached] + 1)
        for first in candidates
        for second in candidates
        if (reached := tier(first, second)) is not None
    )
    return Fraction(paid_back, cards * (cards - 1)) - 1
