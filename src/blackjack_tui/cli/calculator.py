"""`blackjack-tui odds`, `edge` and `chart`."""

import json

import click
from rich import box
from rich.table import Table
from rich.text import Text

from blackjack_tui.cli import shared
from blackjack_tui.coach.advice import advise
from blackjack_tui.coach.legend import COLOURS, legend
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import ROWS, UPCARDS, Spot, rank_label
from blackjack_tui.odds.situation import insurance_value
from blackjack_tui.odds.typed import read_situation

_BET = 100_00

_json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command(epilog='Example: blackjack-tui odds --table casino --hand "10 6" --up 10')
@shared.table_flags
@click.option("--hand", required=True, metavar="CARDS", help='Your cards, like "A 7" or "QH,6".')
@click.option("--up", required=True, metavar="CARD", help="The dealer's upcard.")
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards gone from the shoe.")
@_json_flag
def odds(
    table: str | None,
    rules: tuple[str, ...],
    hand: str,
    up: str,
    seen: tuple[str, ...],
    as_json: bool,
) -> None:
    """Value every legal move of a hand."""
    situation = read_situation(shared.read_table(table, rules).rules, hand, up, " ".join(seen))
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
        cells = (move, f"{worth.cents / _BET:+.6f}", worth.amount)
        grid.add_row(*cells, style=None if place else "bold")
    shared.show(grid, advice.reason, advice.dealer)
    if situation.rules.insurance and situation.up == ACE and len(situation.cards) == 2:
        value = insurance_value(situation.unseen)
        shared.show(f"Insurance, when it is offered, adds {value:+.6f} per unit bet.")


@click.command()
@shared.table_flags
@_json_flag
def edge(table: str | None, rules: tuple[str, ...], as_json: bool) -> None:
    """Calculate a table's house edge."""
    choice = shared.read_table(table, rules)
    percent = chart_for(choice.rules).house_edge * 100
    if as_json:
        click.echo(json.dumps({"house_edge_percent": percent}))
        return
    grid = Table("table", "house edge", box=box.SIMPLE_HEAD)
    grid.add_row(choice.title, f"{percent:.4f}%")
    shared.show(grid, "Of the first bet, from a fresh shoe, with the best play and no side bets.")


@click.command()
@shared.table_flags
@_json_flag
def chart(table: str | None, rules: tuple[str, ...], as_json: bool) -> None:
    """Calculate a table's basic strategy."""
    choice = shared.read_table(table, rules)
    found = chart_for(choice.rules)
    codes = {
        row: {rank_label(up): found.cells[Spot(row, up)].code for up in UPCARDS} for row in ROWS
    }
    if as_json:
        click.echo(json.dumps(codes))
        return
    grid = Table(choice.title, *map(rank_label, UPCARDS), box=box.SIMPLE_HEAD, padding=0)
    for row, cells in codes.items():
        marks = (Text(f"{code:3}", f"#000000 on {COLOURS[code[0]]}") for code in cells.values())
        grid.add_row(row, *marks, end_section=row in ("hard 17", "soft 20"))
    shared.show(grid, *(f" {letter}  {words}" for letter, words in legend(choice.rules, found)))
