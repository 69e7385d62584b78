"""These are the flags by which a command takes a player's own chart, and says what it costs."""

from contextlib import closing
from typing import Any

import click

from blackjack_tui.cli import console, flags
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.own_charts.costs import ChartCost
from blackjack_tui.coach.own_charts.files import read_chart_file
from blackjack_tui.coach.own_charts.words import BetRate
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.money import parse_money
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.own_chart import OwnChart
from blackjack_tui.school.own_chart import keep_chart, kept_chart, played_chart
from blackjack_tui.school.school import School
from blackjack_tui.store.database import Database

chart_flag = click.option(
    "--chart",
    "source",
    metavar="FILE|mine|played|dealer",
    help="Your own chart: a CSV or Markdown file, the one that you keep for the table, "
    "the moves that you have made there, or the dealer's play.",
)


def rate_flags(command: flags.F) -> flags.F:
    bet = click.option(
        "--bet", metavar="DOLLARS", help="The bet, for the cost an hour. Default: the least."
    )
    speed = click.option(
        "--speed",
        type=flags.Number(1, 10_000),
        metavar="N",
        help=f"Rounds an hour. Default: {ROUNDS_AN_HOUR}.",
    )
    return bet(speed(command))


def read_rate(rules: Rules, bet: str | None, speed: int | None) -> BetRate:
    cents = rules.min_bet if bet is None else parse_money(bet)
    if not cents:
        raise InputError("--bet cannot be nothing: give an amount like 25.")
    return BetRate(cents, speed or ROUNDS_AN_HOUR)


def read_own_chart(rules: Rules, source: str, name: str | None) -> OwnChart:
    match source.lower():
        case "book":
            return OwnChart.from_book(chart_for(rules))
        case "dealer":
            return OwnChart.from_dealer(rules)
        case "mine" | "played" as word:
            with closing(Database.open(create=False)) as database:
                return _from_school(School(database, Calculator(), name), rules, word)
    chart, remarks = read_chart_file(rules, source)
    for remark in remarks:
        console.warn(remark)
    return chart


def _from_school(school: School, rules: Rules, word: str) -> OwnChart:
    if word == "played":
        played = played_chart(school, rules)
        console.warn(str(played))
        return played.chart
    if chart := kept_chart(school, rules):
        return chart
    raise InputError(
        f"{school.player()} keeps no chart for this table: press e on the chart's screen, "
        "or run chart --chart FILE --keep."
    )


def keep_own_chart(rules: Rules, chart: OwnChart, name: str | None) -> None:
    with closing(Database.open(create=True)) as database:
        school = School(database, Calculator(), name)
        keep_chart(school, rules, chart)
        console.warn(school.trouble or f"This is now {school.player()}'s chart for the table.")


def cost_as_json(cost: ChartCost, rate: BetRate) -> dict[str, Any]:
    return {
        "house_edge_percent": cost.house_edge * 100,
        "best_edge_percent": cost.best_edge * 100,
        "bet": rate.bet / 100,
        "speed": rate.speed,
        "cost_per_hour": rate.cents(cost.extra) / 100,
    }
