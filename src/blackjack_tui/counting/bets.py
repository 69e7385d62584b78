"""This module compares a counter's bets with those that the plan calls for."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.counting.count import Count, richness
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp, bet_step
from blackjack_tui.engine import Rules, View
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.state import boxes_taken
from blackjack_tui.odds.box_results import BOX_CORRELATION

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
        return Count.for_bets(plan, rules, self.unseen_cards)


class CountedBet(NamedTuple):
    """A counted bet is what a person bet in one round, with the count and the plan's bet.

    It is the sum over all their boxes, and is 0 for a round that they watched or walked away from.
    """

    at: int  # The count.
    cents: int
    wanted: int | None  # None without a ramp. A right bet is the one wanted.
    richness: float
    # The store keeps only the sums, so a bet that it gives back has none of these.
    made: Stake = Stake()
    planned: Stake = Stake()
    is_raise: bool = False  # The plan's bet is more than it opens a shoe with.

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
        readings = situation.count_by(plan, view.rules).readings
        if plan.enter is not None and (max if made.boxes else min)(readings) >= plan.enter:
            self._entered[view.asked] = True
        return situation


def judge_bet(plan: Plan, rules: Rules, situation: BetSituation, made: Stake) -> CountedBet:
    """Compare a stake with the plan's. It is right at any fair reading of the count."""
    count, rich = situation.count_by(plan, rules), richness(plan, rules, situation.unseen_cards)
    bet = CountedBet(count.floored, sum(made.boxes), None, rich, made)
    if plan.ramp is None and plan.enter is None and plan.leave is None:
        return bet
    options = [
        _planned(plan, rules, situation._replace(entered=entered), reading, made)
        for reading in (count.floored, *count.readings)
        for entered in ((True, False) if situation.entered is None else (situation.entered,))
    ]
    planned = made if made in options else options[0]
    is_raise = calls_for_a_raise(plan, rules, planned.boxes, count.floored)
    return bet._replace(wanted=sum(planned.boxes), planned=planned, is_raise=is_raise)


def opening_bet(plan: Plan, rules: Rules) -> tuple[int, ...]:
    """Give the ramp's bet on each box in a fresh shoe, or the least bet if it has none there."""
    ramp, fresh = plan.ramp or Ramp(), plan.fresh_count(rules)
    return (max(ramp.bet(rules, fresh), rules.min_bet),) * ramp.boxes(fresh)


def calls_for_a_raise(plan: Plan, rules: Rules, planned: tuple[int, ...], count: int) -> bool:
    """Say whether the plan's bet is above its opening bet. Boxes that the player adds are not."""
    opening = opening_bet(plan, rules)
    boxes = min(len(planned), (plan.ramp or Ramp()).boxes(count))
    return max(planned, default=0) > opening[0] or boxes > len(opening)


def _planned(plan: Plan, rules: Rules, situation: BetSituation, count: int, made: Stake) -> Stake:
    """Give the plan's stake at a count, which is the one made if that is as good."""
    chips, unseen_cards, room, alone, entered = situation
    ramp = plan.ramp or Ramp()
    is_watching = plan.enter is not None and count < plan.enter and not entered
    lowest = plan.abandons_at(rules) if is_watching else plan.leave
    if lowest is not None and count <= lowest and not rules.rounds:
        return Stake(walks=True)
    cents, boxes = ramp.bet(rules, count), ramp.boxes(count)
    if rules.rebuy and (is_watching or not cents):  # At any other table, nobody sits a round out.
        if not alone:
            return Stake()
        # Nobody else brings out cards, so the player goes by the ramp. Where that bets nothing,
        # the least bet is right, and so is trying another shoe.
        is_fresh = sum(unseen_cards) == len(rules.all_cards)
        if not cents and not made.boxes and not (made.walks and is_fresh):
            return made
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
