"""The `odds` and `edge` commands print exact figures for a hand or a table."""

import json

import click
from rich import box
from rich.table import Table

from blackjack_tui.cli import console, flags, own_chart
from blackjack_tui.coach.advice import advise
from blackjack_tui.coach.own_charts.costs import ChartCost
from blackjack_tui.coach.own_charts.words import hourly_cost
from blackjack_tui.engine import InputError
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.odds import chart_for, decide, edges_of_charts, side_bet_edges
from blackjack_tui.odds.situation import insurance_value
from blackjack_tui.odds.typed import read_situation

_BET = 100_00


@click.command(epilog='Example: blackjack-tui odds --table casino --hand "10 6" --up 10')
@flags.table_flags
@click.option("--hand", required=True, metavar="CARDS", help='Your cards, like "A 7" or "QH,6".')
@click.option("--up", required=True, metavar="CARD", help="The dealer's upcard.")
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards gone from the shoe.")
@click.option("--free", is_flag=True, help="Free Bet: the hand has a marker and no money.")
@click.option("--doubled", is_flag=True, help="Spanish 21: weigh the rescue of a doubled hand.")
@flags.json_flag
@console.sentences_flag
def odds(
    table: str | None,
    rules: tuple[str, ...],
    hand: str,
    up: str,
    seen: tuple[str, ...],
    free: bool,
    doubled: bool,
    as_json: bool,
) -> None:
    """Value every legal move of a hand."""
    choice = flags.table_to_calculate(table, rules)
    chosen = choice.rules
    situation = read_situation(chosen, hand, up, " ".join(seen), free, doubled)
    found = decide(situation)
    if as_json:
        click.echo(json.dumps({"best": found.best, "values": found.values}))
        return
    advice = advise(situation, found, _BET, chart_for(situation.rules))
    grid = Table("move", box=box.SIMPLE_HEAD)
    for heading in ("per unit bet", "on $100"):
        grid.add_column(heading, justify="right")
    for place, worth in enumerate(advice.worths):
        move = worth.move if place else f"{worth.move} (best)"
        cells = (move, f"{worth.value / _BET:+.6f}", worth.amount)
        grid.add_row(*cells, style=None if place else "bold")
    console.show(f"At {choice.title}:", grid, advice.reason, advice.dealer)
    as_dealt = len(situation.cards) == 2 and not free
    if (
        chosen.insurance
        and situation.up == ACE
        and as_dealt
        and not wins_at_once(chosen, situation.hand)
    ):
        value = insurance_value(situation.unseen)
        console.show(f"Insurance, when it is offered, adds {value:+.6f} per unit bet.")
    console.tell_of_default_table(table)


@click.command(epilog="Example: blackjack-tui edge --table vegas --chart my-chart.csv --bet 25")
@flags.table_flags
@own_chart.chart_flag
@own_chart.rate_flags
@flags.name_flag
@flags.json_flag
@console.sentences_flag
def edge(
    table: str | None,
    rules: tuple[str, ...],
    source: str | None,
    bet: str | None,
    speed: int | None,
    name: str | None,
    as_json: bool,
) -> None:
    """Calculate a table's house edge, with the best play or with your own chart."""
    choice = flags.table_to_calculate(table, rules)
    if source is None and (bet or speed or name):
        raise InputError("--bet, --speed and --name are about your own chart: add --chart.")
    rate = own_chart.read_rate(choice.rules, bet, speed)
    own = None if source is None else own_chart.read_own_chart(choice.rules, source, name)
    best = chart_for(choice.rules).house_edge
    cost = own and ChartCost(edges_of_charts(choice.rules, [own])[0], best, {})
    side_bets = {key: edge * 100 for key, edge in side_bet_edges(choice.rules).items()}
    if as_json:
        figures = own_chart.cost_as_json(cost, rate) if cost else {"house_edge_percent": best * 100}
        click.echo(json.dumps(figures | {"side_bets": side_bets}))
        return
    grid = Table("", "house edge", box=box.SIMPLE_HEAD)
    if cost:
        grid.add_row("Your chart", f"{cost.house_edge:.4%}")
    grid.add_row("The best play" if cost else "Main bet", f"{best:.4%}")
    for key, side_percent in side_bets.items():
        grid.add_row(f"Side bet: {SIDE_BETS[key].name}", f"{side_percent:.4f}%")
    play = "no insurance" if cost else "the best play"
    console.show(f"At {choice.title}:", grid)
    console.show(f"Of the first bet, from a fresh shoe, with {play} and no side bets.")
    if side_bets:
        console.show("A side bet's edge is of its own stake.")
    if cost:
        console.show(hourly_cost(cost, rate))
    console.tell_of_default_table(table)
