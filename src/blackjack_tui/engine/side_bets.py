"""Each side bet is a record in `SIDE_BETS`, which gives it its rule key, offer and history."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import best_total, parse_card, points

LEAST_STAKE = 5_00

PayTable = tuple[int, ...]  # The odds of each tier.
Tiers = tuple[int, ...]  # Places in a pay table. A losing deal has none.


class DealerEnd(NamedTuple):
    """All that a side bet may ask about the dealer's finished hand."""

    total: int
    cards: int
    natural: bool


@dataclass(frozen=True)
class OnDealer:
    """The part of a side bet that waits for the dealer's hand, and is paid with the results.

    Its tiers come last in the pay table. They are paid in place of those of the seat's own cards.
    """

    reached: Callable[[DealerEnd], Tiers]
    holding: tuple[Card, ...] = ()  # The only two cards that wait. Without them, every hand does.
    plays_out: bool = False  # The dealer draws for this bet, even with no hand left to beat.
    optional: bool = False  # A pay table may leave out its last odds, and then nothing waits.


def _never(*_: Card) -> Tiers:
    return ()


@dataclass(frozen=True)
class SideBet:
    """The description of one side bet: its names, the ways to win it and its usual pay table."""

    key: str
    name: str
    nicknames: tuple[str, ...]  # For the felt, the longest first.
    claim: str  # "A side bet that ..."
    tiers: tuple[str, ...]
    usual: PayTable
    reached: Callable[..., Tiers] = _never  # By the two cards, in either order, and the upcard.
    uses_upcard: bool = False
    on_dealer: OnDealer | None = None
    jackpots: Tiers = ()  # The tiers that stop the table.
    brief_tiers: tuple[str, ...] = ()  # Where a list of them all can do with fewer words.

    @property
    def fewest_odds(self) -> int:
        return len(self.tiers) - bool(self.on_dealer and self.on_dealer.optional)

    def tiers_of(self, first: Card, second: Card, up: Card) -> Tiers:
        return self.reached(first, second, up) if self.uses_upcard else self.reached(first, second)

    def dealer_part(self, pays: PayTable) -> OnDealer | None:
        """`on_dealer`, if the pay table has odds for it."""
        return self.on_dealer if len(pays) == len(self.tiers) else None

    def waits(self, pays: PayTable, first: Card, second: Card) -> bool:
        """Whether the bet stays open after the deal of these two cards."""
        part = self.dealer_part(pays)
        return part is not None and part.holding in ((), (first, second), (second, first))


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


def _ladies_and_natural(dealer: DealerEnd) -> Tiers:
    return (4,) if dealer.natural else ()


def _buster(dealer: DealerEnd) -> Tiers:
    return (min(dealer.cards, 8) - 3,) if dealer.total > 21 else ()


# In the order in which they are offered.
SIDE_BETS = {
    bet.key: bet
    for bet in (
        SideBet(
            "lucky_ladies",
            "Lucky Ladies",
            ("Ladies", "L"),
            "your first two cards total 20",
            (
                "any 20",
                "suited 20",
                "identical 20",
                "two Queens of Hearts",
                "two Queens of Hearts against a blackjack",
            ),
            (4, 9, 19, 125, 1000),
            _lucky_ladies,
            on_dealer=OnDealer(_ladies_and_natural, (_QUEEN_OF_HEARTS,) * 2, optional=True),
            jackpots=(3, 4),
            brief_tiers=(
                "any 20",
                "suited",
                "identical",
                "two Queens of Hearts",
                "those against a blackjack",
            ),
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
        SideBet(
            "buster",
            "Buster",
            ("Buster", "B"),
            "the dealer busts",
            (*(f"a bust with {cards} cards" for cards in range(3, 8)), "a bust with 8+ cards"),
            (2, 2, 4, 12, 50, 250),
            on_dealer=OnDealer(_buster, plays_out=True),
            jackpots=(5,),
            brief_tiers=("a bust with 3 cards", *(f"{n} cards" for n in range(4, 8)), "8 or more"),
        ),
    )
}


def net_odds(pays: PayTable, tiers: Tiers) -> int:
    """What a stake of 1 wins or loses."""
    return sum(pays[tier] for tier in tiers) or -1
