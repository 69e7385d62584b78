"""A side bet's true return is counted here, over every deal that a shoe can give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import DECK, best_total, by_points, count_by_points, count_each
from blackjack_tui.engine.side_bets import SIDE_BETS, DealerEnd, PayTable, SideBet, Tiers, net_odds
from blackjack_tui.odds.box_results import Results, mean_of


class _Win(NamedTuple):
    """One way to win a side bet, with the net that it takes the place of."""

    before: int
    after: int
    chance: float


def true_return(rules: Rules, key: str, unseen: Sequence[int]) -> float:
    """What a stake of 1 wins on average, from a shoe with so many of each card of `DECK`."""
    return mean_of(side_bet_results(rules, key, unseen))


def side_bet_results(rules: Rules, key: str, unseen: Sequence[int]) -> Results:
    """The chance of each net of a stake of 1, from such a shoe."""
    bet, pays = SIDE_BETS[key], rules.side_bets[key]
    results: Results = defaultdict(float, {-1: 1})
    for before, after, chance in (
        *_wins_on_the_deal(bet, pays, unseen),
        *_wins_by_waiting(rules, bet, pays, unseen),
    ):
        results[before] -= chance
        results[after] += chance
    return dict(results)


def _wins_on_the_deal(bet: SideBet, pays: PayTable, unseen: Sequence[int]) -> Iterator[_Win]:
    cards = sum(unseen)
    deals = cards * (cards - 1) * (cards - 2 if bet.uses_upcard else 1)
    for tiers, winners in _winning_deals(bet).items():
        ways = 0
        for first, second, ups in winners:
            pairs = _ways_to_deal(first, second, unseen)
            if bet.uses_upcard:
                pairs *= sum(unseen[up] - (up == first) - (up == second) for up in ups)
            ways += pairs
        yield _Win(-1, net_odds(pays, tiers), ways / max(1, deals))


def _wins_by_waiting(
    rules: Rules, bet: SideBet, pays: PayTable, unseen: Sequence[int]
) -> Iterator[_Win]:
    """What the dealer's hand adds. Cards that other hands may draw change none of its chances."""
    if not (part := bet.dealer_part(pays)):
        return
    chance, otherwise = 1.0, net_odds(pays, ())
    if part.holding:
        first, second = (card.getDeckValue() for card in part.holding)
        chance = _ways_to_deal(first, second, unseen) / max(1, sum(unseen) * (sum(unseen) - 1))
        otherwise = net_odds(pays, bet.reached(*part.holding))
    if not chance:
        return
    left = [copies - held for copies, held in zip(unseen, count_each(part.holding), strict=True)]
    for end, share in _dealer_ends(rules, by_points(left)).items():
        if tiers := part.reached(end):
            yield _Win(otherwise, net_odds(pays, tiers), chance * share)


def _ways_to_deal(first: int, second: int, unseen: Sequence[int]) -> int:
    return unseen[first] * (unseen[first] - 1 if first == second else 2 * unseen[second])


@lru_cache(maxsize=16)
def _dealer_ends(rules: Rules, shoe: tuple[int, ...]) -> dict[DealerEnd, float]:
    """The chance of each end of a hand that is played out, from so many aces to ten-values."""
    ends: dict[DealerEnd, float] = defaultdict(float)
    with_discards = count_by_points(rules.all_cards)
    drawing: dict[tuple[int, ...], float] = {(): 1.0}  # By the hand's points, in rising order.
    while drawing:
        longer: dict[tuple[int, ...], float] = defaultdict(float)
        for hand, chance in drawing.items():
            total, soft = best_total(hand)
            if not rules.dealer_draws(total, soft):
                natural = rules.naturals and total == 21 and len(hand) == 2
                ends[DealerEnd(total, len(hand), natural)] += chance
                continue
            source = shoe if len(hand) < sum(shoe) else with_discards
            cards = sum(source) - len(hand)
            for value, copies in enumerate(source, 1):
                if (left := copies - hand.count(value)) > 0:
                    longer[tuple(sorted((*hand, value)))] += chance * left / cards
        drawing = longer
    return ends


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
