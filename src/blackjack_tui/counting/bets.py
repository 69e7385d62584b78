"""This module compares a counter's bets with those that the plan calls for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.counting.count import Count, richness
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp, bet_step
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Rules, View
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.state import boxes_taken

# The boxes of one round share the dealer's hand. This is their covariance over their variance.
BOX_CORRELATION = 0.499 / 1.346
_NEAR_ENOUGH = 0.1  # How far a bet may be from its share, when it is spread over more boxes.


class Stake(NamedTuple):
    """A stake is what a seat does before a deal: bet on boxes, only watch, or walk away."""

    boxes: tuple[int, ...] = ()
    walks: bool = False


class BetSituation(NamedTuple):
    """What a seat knew when it bet, as far as a counter's plan depends on it."""

    chips: int
    unseen_cards: tuple[int, ...]  # Empty for a bet that was saved before format 6.
    room: int = 1  # The most boxes that were free for it.
    alone: bool = True
    entered: bool | None = None  # Whether it had entered this shoe. A resumed game does not know.

    @classmethod
    def of(cls, view: View, entered: bool | None = None) -> "BetSituation":
        """The situation of the seat that the view asks."""
        room = 1 + MAX_SEATS - boxes_taken(view)
        return cls(view.seat.balance, view.unseen_cards, room, len(view.seats) == 1, entered)

    def count_by(self, plan: Plan, rules: Rules) -> Count:
        running = plan.system.running(rules, self.unseen_cards)
        return Count.of(plan, rules, running, sum(self.unseen_cards))


class CountedBet(NamedTuple):
    """A counted bet is what a person bet in one round, with the count and the plan's bet.

    It is the sum over all their boxes, and is 0 for a round that they watched or walked away from.
    """

    at: int  # The count.
    cents: int
    wanted: int | None  # None without a ramp. A right bet is the one wanted.
    richness: float
    # The store keeps only the sums, so a bet that it gives back has neither of these.
    made: Stake = Stake()
    planned: Stake = Stake()

    @property
    def is_wrong(self) -> bool:
        return self.wanted is not None and (self.wanted, self.planned) != (self.cents, self.made)


def box_share(boxes: int) -> float:
    """The share of a one-box bet that carries the same risk when it is on each of so many boxes."""
    return 1 / (1 + (boxes - 1) * BOX_CORRELATION)


class Entries:
    """This follows a game's bets, to know which seats have entered the shoe by a plan's count."""

    def __init__(self) -> None:
        self._entered: dict[int, bool] = {}

    def situation(self, plan: Plan, view: View, made: Stake) -> BetSituation:
        """Note the stake of the seat that the view asks, and give the situation before it."""
        if sum(view.unseen_cards) == len(view.rules.all_cards):
            self._entered[view.asked] = False
        situation = BetSituation.of(view, self._entered.get(view.asked))
        readings = Count.at(plan, view).readings
        if plan.enter is not None and (max if made.boxes else min)(readings) >= plan.enter:
            self._entered[view.asked] = True
        return situation


def judge_bet(plan: Plan, rules: Rules, situation: BetSituation, made: Stake) -> CountedBet:
    """Compare a stake with the plan's. It is right at any fair reading of the count."""
    count, rich = (
        situation.count_by(plan, rules),
        richness(plan.system, rules, situation.unseen_cards),
    )
    bet = CountedBet(count.floored, sum(made.boxes), None, rich, made)
    if plan.ramp is None and plan.enter is None and plan.leave is None:
        return bet
    options = [
        _planned(plan, rules, situation._replace(entered=entered), reading, made)
        for reading in (count.floored, *count.readings)
        for entered in ((True, False) if situation.entered is None else (situation.entered,))
    ]
    planned = made if made in options else options[0]
    return bet._replace(wanted=sum(planned.boxes), planned=planned)


def _planned(plan: Plan, rules: Rules, situation: BetSituation, count: int, made: Stake) -> Stake:
    """Give the plan's stake at a count, which is the one made if that is as good."""
    chips, _, room, alone, entered = situation
    ramp = plan.ramp or Ramp()
    if plan.leave is not None and count <= plan.leave and not rules.rounds:
        return Stake(walks=True)
    cents, boxes = ramp.bet(rules, count), ramp.boxes(count)
    # A player who is alone at the table sees no cards without betting.
    if plan.enter is not None and count < plan.enter and not entered and not alone:
        cents = 0
    if not cents and rules.rebuy:  # At any other table, nobody sits a round out.
        return Stake()
    spread = max(1, len(made.boxes), min(boxes, room, chips // rules.min_bet))
    each = max(cents, rules.min_bet)
    right = list(_amounts(rules, each, box_share(spread) / box_share(boxes), chips // spread))
    if len(made.boxes) == spread and all(min(right) <= box <= max(right) for box in made.boxes):
        return made
    return Stake((right[0],) * spread)


def _amounts(rules: Rules, cents: int, share: float, chips: int) -> Iterator[int]:
    """Yield the right bet for a box, as far as the chips cover it, and then the bounds of right."""
    covered = chips - chips % rules.chip if chips >= rules.min_bet else chips
    amounts, step = [cents], bet_step(rules)
    if share != 1:
        bounds = (round(cents * share * (1 + sign * _NEAR_ENOUGH)) for sign in (-1, 1))
        amounts = [round(cents * share / step) * step, *bounds]
    for amount in amounts:
        yield min(max(amount, rules.min_bet), rules.max_bet or covered, covered)


@lru_cache(maxsize=16)
def edge_slope(rules: Rules, system: System) -> float:
    """The slope of the player's edge, between the shoes expected at about -2 and +2 in Hi-Lo."""
    from blackjack_tui.counting.shoes import ShoeModel
    from blackjack_tui.odds.analysis import Analysis

    shoes = ShoeModel(rules, system)
    low, _, high = shoes.sample_richness(9)[3:6]
    poor, rich = (Analysis(rules, *shoes.expected(at)).house_edge() for at in (low, high))
    return float((poor - rich) / (high - low))
