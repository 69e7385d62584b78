"""These sentences say what a chart costs, in house edge and in dollars an hour."""

from typing import NamedTuple

from blackjack_tui.coach.own_charts.costs import ChartCost
from blackjack_tui.coach.own_charts.short import ShortChart
from blackjack_tui.coach.rules_of_thumb import NO_INSURANCE
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.text.terms import counted

NOTHING_WRONG = "No cell of this chart is wrong."


class BetRate(NamedTuple):
    """A bet rate is a flat bet and a speed of play, which turn an edge into money an hour."""

    bet: int  # In cents.
    speed: int = ROUNDS_AN_HOUR

    def cents(self, edge: float) -> int:
        return round(edge * self.bet * self.speed)

    def dollars(self, edge: float) -> str:
        """An hour's worth of the edge, always with its cents, so that a column lines up."""
        cents = self.cents(edge)
        return money(cents) + ("" if cents % 100 else ".00")

    def __str__(self) -> str:
        return f"{money(self.bet)} a round and {counted(self.speed, 'round')} an hour"


def share(edge: float) -> str:
    """A share of the bet as a percentage, which never reads as nothing if it is something."""
    return "<0.001%" if 0 < edge < 0.000005 else f"{edge:.3%}"


def hourly_cost(cost: ChartCost, rate: BetRate) -> str:
    return (
        f"At {rate}, this chart costs {rate.dollars(cost.extra)} an hour more than the best play."
    )


def short_chart_guide(rules: Rules) -> list[str]:
    """Say how to play with only some of the rules of thumb."""
    return [
        "Learn from the top, and stop where you like. Where no rule fits, play as the dealer does.",
        "Where two fit, a pair's rule comes first, and then a surrender or a double.",
        *([NO_INSURANCE] if rules.insurance else []),
    ]


def stops(short: ShortChart, rate: BetRate) -> list[tuple[str, str, str]]:
    """For each place to stop: its name, the house edge, and its cost an hour over the best play."""
    edges = {"No rule": short.dealer_edge}
    for count, edge in short.stops.items():
        edges[f"{'All' if count == len(short.thumbs) else 'The first'} {count}"] = edge
    return [
        (name, share(edge), rate.dollars(edge - short.best_edge)) for name, edge in edges.items()
    ]
