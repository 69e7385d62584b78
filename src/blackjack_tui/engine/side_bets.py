"""Each side bet is a record in `SIDE_BETS`, which gives it its rule key, offer and history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import DECK, best_total, parse_card, points

LEAST_STAKE = 5_00

PayTable = tuple[int, ...]  # The odds of each tier.
Tiers = tuple[int, ...]  # Places in a pay table. A losing deal has none.


@dataclass(frozen=True)
class SideBet:
    """The description of one side bet: its names, the ways to win it and its usual pay table."""

    key: str
    name: str
    nicknames: tuple[str, ...]  # For the felt, the longest first.
    claim: str  # "A side bet that ..."
    tiers: tuple[str, ...]
    usual: PayTable
    reached: Callable[..., Tiers]  # By the seat's two cards, in either order, and the upcard.
    uses_upcard: bool = False
    jackpot: bool = False  # Its top tier stops the table.
    brief_tiers: tuple[str, ...] = ()  # Where a list of them all can do with fewer words.

    def tiers_of(self, first: Card, second: Card, up: Card) -> Tiers:
        return self.reached(first, second, up) if self.uses_upcard else self.reached(first, second)


_QUEEN_OF_HEARTS = parse_card("QH")


def _lucky_ladies(first: Card, second: Card) -> Tiers:
    if best_total((points(first), points(second)))[0] != 20:
        return ()
    if first == second:
        return (3,) if first == _QUEEN_OF_HEARTS else (2,)
    return (1,) if first.getSuit() == second.getSuit() else (0,)


def _is_red(card: Card) -> bool:
    return card.getSuit() in ("Hearts", "Diamonds")


def _perfect_pairs(first: Card, second: Card) -> Tiers:
    if first.getRank() != second.getRank():
        return ()
    return (2,) if first == second else (1,) if _is_red(first) == _is_red(second) else (0,)


def _plus_three(*cards: Card) -> Tiers:
    low, middle, high = sorted(card.getCardValue() for card in cards)
    flush = len({card.getSuit() for card in cards}) == 1
    if low == high:
        return (4,) if flush else (2,)
    if (middle - low, high - middle) == (1, 1) or (low, middle, high) == (1, 12, 13):
        return (3,) if flush else (1,)
    return (0,) if flush else ()


def _match_dealer(first: Card, second: Card, up: Card) -> Tiers:
    matches = (card for card in (first, second) if card.getRank() == up.getRank())
    return tuple(sorted(int(card == up) for card in matches))


# In the order in which they are offered.
SIDE_BETS = {
    bet.key: bet
    for bet in (
        SideBet(
            "lucky_ladies",
            "Lucky Ladies",
            ("Ladies", "L"),
            "your first two cards total 20",
            ("any 20", "suited 20", "identical 20", "two Queens of Hearts"),
            (4, 9, 19, 125),
            _lucky_ladies,
            jackpot=True,
            brief_tiers=("any 20", "suited", "identical", "two Queens of Hearts"),
        ),
        SideBet(
            "perfect_pairs",
            "Perfect Pairs",
            ("Pairs", "PP"),
            "your first two cards are of one rank",
            ("a red and black pair", "a pair of one colour", "a pair of one suit"),
            (6, 12, 25),
            _perfect_pairs,
            brief_tiers=("red and black", "one colour", "one suit"),
        ),
        SideBet(
            "plus_three",
            "21+3",
            ("21+3", "+3"),
            "your first two cards and the upcard make a poker hand",
            (
                "a flush",
                "a straight",
                "three of a kind",
                "a straight flush",
                "suited three of a kind",
            ),
            (5, 10, 30, 40, 100),
            _plus_three,
            uses_upcard=True,
            brief_tiers=("flush", "straight", "trips", "straight flush", "suited trips"),
        ),
        SideBet(
            "match_dealer",
            "Match the Dealer",
            ("Match", "M"),
            "one or both of your first two cards have the upcard's rank",
            ("a match", "a suited match"),
            (4, 9),
            _match_dealer,
            uses_upcard=True,
            brief_tiers=("each match", "suited"),
        ),
    )
}


def net_odds(pays: PayTable, tiers: Tiers) -> int:
    """What a stake of 1 wins or loses."""
    return sum(pays[tier] for tier in tiers) or -1


def true_return(bet: SideBet, pays: PayTable, unseen: Sequence[int]) -> float:
    """What a stake of 1 wins on average, from a shoe with so many of each card of `DECK`."""
    cards = sum(unseen)
    deals = cards * (cards - 1) * (cards - 2 if bet.uses_upcard else 1)
    paid_back = 0
    for tiers, winners in _winning_deals(bet).items():
        ways = 0
        for first, second, ups in winners:
            pairs = unseen[first] * (unseen[first] - 1 if first == second else 2 * unseen[second])
            if bet.uses_upcard:
                pairs *= sum(unseen[up] - (up == first) - (up == second) for up in ups)
            ways += pairs
        paid_back += ways * (net_odds(pays, tiers) + 1)
    return paid_back / max(1, deals) - 1


@cache
def _winning_deals(bet: SideBet) -> dict[Tiers, list[tuple[int, int, list[int]]]]:
    """For each way to win: two places in `DECK`, and those of the upcards that go with them."""
    found: dict[Tiers, list[tuple[int, int, list[int]]]] = {}
    places = range(len(DECK))
    for first, second in combinations_with_replacement(places, 2):
        ups: dict[Tiers, list[int]] = {}
        for up in places if bet.uses_upcard else places[:1]:
            if tiers := bet.tiers_of(DECK[first], DECK[second], DECK[up]):
                ups.setdefault(tiers, []).append(up)
        for tiers, some in ups.items():
            found.setdefault(tiers, []).append((first, second, some))
    return found
