"""This module says what a counter's bets are worth: the edge at each count, less the risk.

numpy loads with the first calculation.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.counting.bets import CountedBet, opening_bet
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.side_count import aces_a_deck
from blackjack_tui.counting.systems import System, the_count
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.box_results import box_results, round_variance
from blackjack_tui.odds.situation import insurance_value, without

_BENDS_UNTIL = 0.2  # The richness of about +9 in Hi-Lo. Beyond it, few more plays change.


class EdgeByCount(NamedTuple):
    """The player's edge in a shoe of any richness, which is the count in a unit of its own."""

    fresh: float
    slope: float
    bend: float  # What index plays and insurance add, on either side of a fresh shoe.

    def at(self, richness: float) -> float:
        away = abs(richness)
        return self.fresh + self.slope * richness + self.bend * away * min(away, _BENDS_UNTIL)


class UsualRound(NamedTuple):
    """One kind of round that a plan plays in the long run."""

    share: float  # Of all rounds, with those that are only watched.
    boxes: tuple[int, ...]
    edge: float


def certainty_equivalent(rules: Rules, boxes: tuple[int, ...], edge: float, bankroll: int) -> float:
    """Give the sure cents that are as good as a round with these bets, for such a bankroll.

    That is its mean win, less its variance over twice the bankroll. The Kelly bet has the most.
    """
    return edge * sum(boxes) - round_variance(box_results(rules, edge), boxes) / (2 * bankroll)


def edge_by_count(rules: Rules, plan: Plan) -> EdgeByCount:
    """Calculate the edge that a plan has at each count. Without index plays it is a line."""
    edge = _edge_with_plays(
        rules.for_strategy(), plan.betting_system, rules.penetration, rules.insurance
    )
    return edge._replace(bend=0) if plan.plays == "none" else edge


@lru_cache(maxsize=16)
def _edge_with_plays(
    rules: Rules, system: System, penetration: float, insurance: bool
) -> EdgeByCount:
    """Fit a curve to the best play of the shoes expected at about -5, 0 and +5 in Hi-Lo."""
    from blackjack_tui.counting.shoes import ShoeModel
    from blackjack_tui.odds.analysis import Analysis

    shoes = ShoeModel(rules.changed(penetration=penetration), system)

    def edge(richness: float) -> float:
        shoe = shoes.expected(richness)
        insured = max(0, insurance_value(without(shoe.unseen, [ACE]))) if insurance else 0
        return (
            insured * shoe.unseen[ACE - 1] / sum(shoe.unseen) - Analysis(rules, *shoe).house_edge()
        )

    low, _, high = shoes.sample_richness(9)[2:7:2]
    level = edge(0)
    below, above = ((edge(richness) - level) / richness for richness in (low, high))
    bend = (above - below) / (high - low)
    return EdgeByCount(-chart_for(rules).house_edge, float(above - bend * high), float(bend))


def usual_rounds(rules: Rules, plan: Plan) -> list[UsualRound]:
    """Estimate the rounds that a plan plays, from the counts that fair shoes reach.

    It is taken to sit out every round below its count to enter, and at or below that to leave.
    """
    from blackjack_tui.counting.shoes import ShoeModel

    edge, ramp, size = edge_by_count(rules, plan), plan.ramp or Ramp(), len(rules.all_cards)
    usual_aces = plan.ace_weight * aces_a_deck(rules) / len(rules.pack)
    met = ShoeModel(rules, plan.betting_system).rounds() if rules.penetration else [(1, size, 0, 0)]
    shares: dict[tuple[int, ...], float] = defaultdict(float)
    edges: dict[tuple[int, ...], float] = defaultdict(float)
    for chance, left, tags_seen, richness in met:
        running = plan.system.start(rules) + tags_seen + usual_aces * (size - left)
        count = the_count(plan.system, rules, running, round(left), plan.deck_step)
        is_out = (plan.enter is not None and count < plan.enter) or (
            plan.leave is not None and count <= plan.leave
        )
        if not is_out and (cents := ramp.bet(rules, count)):
            boxes = (cents,) * ramp.boxes(count)
            shares[boxes] += chance
            edges[boxes] += chance * edge.at(richness)
    return [UsualRound(share, boxes, edges[boxes] / share) for boxes, share in shares.items()]


class ErrorCosts(NamedTuple):
    """The cents that a counter's errors cost in one game, by what they grow with."""

    raises: int
    other_bets: int
    moves: int


def share_given_up(
    rules: Rules, plan: Plan, costs: ErrorCosts, bets: Sequence[tuple[CountedBet, int]]
) -> float | None:
    """Estimate the share of the plan's win that such errors give up in the long run.

    One game's shoes may be far richer or poorer than usual, so each cost is scaled from the rounds
    that were played to the usual ones. It is None for a plan that does not win.
    """
    usual, opening = usual_rounds(rules, plan), opening_bet(plan, rules)

    def worth(boxes: tuple[int, ...], edge: float) -> float:
        return certainty_equivalent(rules, boxes, edge, plan.bankroll)

    win = sum(each.share * each.edge * sum(each.boxes) for each in usual)
    if win <= 0:
        return None
    # Risk takes half of the win of Kelly's bets. A bolder plan is not measured against still less.
    whole = max(win / 2, sum(each.share * worth(each.boxes, each.edge) for each in usual))
    usual.append(UsualRound(1 - sum(each.share for each in usual), (), 0))
    spread, edge = {sum(each.boxes): each.boxes for each in usual}, edge_by_count(rules, plan)

    def scaled(cost: int, weight: Callable[[tuple[int, ...], float], float], made: bool) -> float:
        here = ((bet.cents if made else bet.wanted or 0, bet, times) for bet, times in bets)
        met = sum(
            times * weight(spread.get(cents, (cents,)), edge.at(bet.richness))
            for cents, bet, times in here
        )
        in_general = sum(each.share * weight(each.boxes, each.edge) for each in usual)
        return cost / met * in_general if met else 0

    def gain_of_raise(boxes: tuple[int, ...], edge: float) -> float:
        """It is a cent at least, since even a raise that gains nothing can be bet too high."""
        return max(1, worth(boxes, edge) - worth(opening, edge)) * (sum(boxes) > sum(opening))

    lost = scaled(costs.raises, gain_of_raise, made=False)
    lost += scaled(costs.other_bets, lambda boxes, _: sum(boxes) <= sum(opening), made=False)
    lost += scaled(costs.moves, lambda boxes, _: sum(boxes), made=True)
    return lost / whole
