"""This module compares a counter's bets with those that the plan calls for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.counting.count import Count, richness
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Event, Kind, Rules, View


class CountedBet(NamedTuple):
    """A counted bet is what a person bet in one round, with the count and the plan's bet.

    It is the sum over all their boxes, and is 0 for a round that they only watched.
    """

    at: int  # The count.
    cents: int
    wanted: int | None  # None without a ramp. A right bet is the one wanted.
    richness: float

    @property
    def is_wrong(self) -> bool:
        return self.wanted not in (None, self.cents)


def ramp_bet(plan: Plan, rules: Rules, count: int, chips: int) -> int | None:
    """As much of the ramp's bet as the chips cover, and the table lets a seat make."""
    if plan.ramp is None:
        return None
    cents = plan.ramp.bet(rules, count)
    if not cents and not rules.rebuy:  # Nobody sits a round out at such a table.
        cents = rules.min_bet
    return min(cents, chips - chips % rules.chip if chips >= rules.min_bet else chips)


def counted_bet(plan: Plan, event: Event, view: View) -> CountedBet | None:
    """Give the bet that this event completes, if any. Each box should have the ramp's bet."""
    if event.kind not in (Kind.BET, Kind.SKIP) or (seat := view.seats[event.seat]).computer:
        return None
    boxes = seat.last_bets if event.kind is Kind.BET else (0,)
    if event.hand < len(boxes) - 1:
        return None
    count, cents = Count.at(plan, view), sum(boxes)
    chips = (seat.balance + cents) // len(boxes)

    def by_ramp(*counts: int) -> Iterator[int | None]:
        return (ramp_bet(plan, view.rules, each, chips) for each in counts)

    (wanted,) = by_ramp(count.floored)
    if wanted is not None:
        wanted = cents if set(boxes) <= set(by_ramp(*count.readings)) else wanted * len(boxes)
    return CountedBet(count.floored, cents, wanted, richness(plan.system, view))


@lru_cache(maxsize=16)
def edge_slope(rules: Rules, system: System) -> float:
    """The slope of the player's edge, between the shoes expected at about -2 and +2 in Hi-Lo."""
    from blackjack_tui.counting.shoes import ShoeModel
    from blackjack_tui.odds.analysis import Analysis

    shoes = ShoeModel(rules, system)
    low, _, high = shoes.sample_richness(9)[3:6]
    poor, rich = (Analysis(rules, *shoes.expected(at)).house_edge() for at in (low, high))
    return float((poor - rich) / (high - low))
