"""Luck is how far a seat's net is from what its bets and its play could expect.

The review and the statistics both show this one measure. docs/review.md gives the method.
"""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.bet_values import edge_by_count
from blackjack_tui.counting.count import richness
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import count_each
from blackjack_tui.odds import share_of_games_below
from blackjack_tui.odds.box_results import box_results, mean_of
from blackjack_tui.odds.side_bets import side_bet_results
from blackjack_tui.store import decisions, history, skill_scores
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import BetDecision
from blackjack_tui.store.stats import Tally


class Luck(NamedTuple):
    """A seat's luck in one game. With `expected`, and less its wrong moves, it makes up the net."""

    cents: int
    percentile: float  # Of well-played games with the same bets, from 0 to 100.
    expected: int  # The cents that the bets and the side bets win on average, if played well.


def luck_of_bets(
    rules: Rules,
    edge: float,
    rounds: Mapping[tuple[int, ...], int],
    side_bets: Mapping[tuple[str, int], int],
    net: int,
) -> Luck:
    """Find the luck in the net of a well-played game. `edge` is the player's, over all its bets.

    `rounds` counts the rounds by the bets on their boxes, and `side_bets` counts those by their
    key and stake.
    """
    shoe = count_each(rules.all_cards)
    results = {key: side_bet_results(rules, key, shoe) for key in {key for key, _ in side_bets}}
    placed = [(results[key], stake, times) for (key, stake), times in side_bets.items()]
    expected = round(
        edge * sum(sum(bets) * times for bets, times in rounds.items())
        + sum(mean_of(each) * stake * times for each, stake, times in placed)
    )
    share = share_of_games_below(net, box_results(rules, edge), rounds, placed)
    return Luck(net - expected, 100 * share, expected)


def luck_of_seat(
    database: Database,
    calculator: Calculator,
    game: int,
    rules: Rules,
    seat: int,
    tally: Tally,
    before: int | None = None,
) -> Luck | None:
    """Find a seat's luck in the finished rounds, or in those `before` one, once they are graded.

    It blocks on the database and the calculator. There is none until a round has been finished.
    """
    last = history.last_round(database, game, before)
    if not (rounds := history.first_bets(database, game, seat, last=last)):
        return None
    edge = -calculator.chart(rules).result().house_edge
    if plan := skill_scores.plan_of(database, game):
        by_count = calculator.submit(edge_by_count, rules, plan).result()
        counted = skill_scores.counted_bets(database, game, seat)
        bets = [(bet.cents * times, bet.richness) for bet, times in counted]
        bets += [(-cents, at) for cents, at in _open_bets(database, game, rules, seat, last, plan)]
        added = sum(cents * (by_count.at(at) - by_count.fresh) for cents, at in bets)
        edge += added / sum(sum(boxes) * times for boxes, times in rounds.items())
    side_bets = history.side_stakes(database, game, seat, last)
    net = tally.net + tally.cost - tally.open_cost
    return calculator.submit(luck_of_bets, rules, edge, rounds, side_bets, net).result()


def _open_bets(
    database: Database, game: int, rules: Rules, seat: int, last: int, plan: Plan
) -> list[tuple[int, float]]:
    """List the cents and the richness of a counter's bet that is graded, but has no result yet."""
    graded = (each for each in decisions.of_round(database, game, rules, last + 1) if each.verdict)
    return [
        (sum(made.choice.boxes), richness(plan, rules, made.situation.unseen_cards))
        for made in (each.decision for each in graded)
        if isinstance(made, BetDecision) and made.seat == seat and made.at_count is not None
        if made.situation.unseen_cards and not made.side_bet
    ]
