"""The side bets. A record in `SIDE_BETS` gives one its rule key, offer, price, spot and history."""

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
