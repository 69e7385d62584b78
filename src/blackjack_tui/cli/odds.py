"""The `odds`, `edge` and `chart` commands print exact figures for a hand or a table."""

import json

import click
from rich import box
from rich.table import Table
from rich.text import Text

from blackjack_tui.cli import console, flags
from blackjack_tui.coach.advice import advise
from blackjack_tui.coach.chart_pages import (
    CellCode,
    ChartPage,
    legend,
    pages,
    printed_cells,
    rows_of,
)
from blackjack_tui.coach.rules_of_thumb import on_one_page
from blackjack_tui.counting.keys import hand_key, rank_key
from blackjack_tui.engine import InputError
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.odds import chart_for, decide, side_bet_edges
from blackjack_tui.odds.chart import UPCARDS, ChartRow, rank_label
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
        cells = (move, f"{worth.cents / _BET:+.6f}", worth.amount)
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


@click.command()
@flags.table_flags
@flags.json_flag
@console.sentences_flag
def edge(table: str | None, rules: tuple[str, ...], as_json: bool) -> None:
    """Calculate a table's house edge."""
    choice = flags.table_to_calculate(table, rules)
    percent = chart_for(choice.rules).house_edge * 100
    side_bets = {key: edge * 100 for key, edge in side_bet_edges(choice.rules).items()}
    if as_json:
        click.echo(json.dumps({"house_edge_percent": percent, "side_bets": side_bets}))
        return
    console.show(f"At {choice.title}:")
    grid = Table("", "house edge", box=box.SIMPLE_HEAD)
    grid.add_row("Main bet", f"{percent:.4f}%")
    for key, side_percent in side_bets.items():
        grid.add_row(f"Side bet: {SIDE_BETS[key].name}", f"{side_percent:.4f}%")
    console.show(grid, "Of the first bet, from a fresh shoe, with the best play and no side bets.")
    if side_bets:
        console.show("A side bet's edge is of its own stake.")
    console.tell_of_default_table(table)


@click.command()
@flags.table_flags
@click.option("--words", is_flag=True, help="Print it as rules of thumb, to take along.")
@flags.json_flag
@console.sentences_flag
def chart(table: str | None, rules: tuple[str, ...], words: bool, as_json: bool) -> None:
    """Calculate a table's basic strategy."""
    choice = flags.table_to_calculate(table, rules)
    if words and as_json:
        raise InputError("--words and --json are two ways to print the chart: choose one.")
    found = chart_for(choice.rules)
    if words or (console.wants_sentences() and not as_json):
        click.echo("\n".join(on_one_page(*choice, found)))
        console.tell_of_default_table(table)
        return
    if as_json:
        codes: dict[str, dict[str, str]] = {}
        for spot in printed_cells(found):
            codes.setdefault(hand_key(spot), {})[rank_key(spot.up)] = found.cells[spot].code
        click.echo(json.dumps(codes))
        return
    printed = pages(choice.rules, found)
    explained: set[tuple[CellCode, str]] = set()
    console.show(f"Basic strategy at {choice.title}:")
    for page in printed:
        heading = page.title if len(printed) > 1 else "hand"
        # Of three cards or more, only the rows with a move of their own.
        if rows := rows_of(spot for spot in page.codes if spot not in page.usual):
            meanings = [line for line in legend(choice.rules, page) if line not in explained]
            explained.update(meanings)
            console.show(_grid(heading, page, rows), *(f" {c!s:3}{text}" for c, text in meanings))
    if any(page.usual for page in printed):
        console.show(" With more cards, a total that is not listed is played as with two.")
    console.tell_of_default_table(table)


def _grid(heading: str, page: ChartPage, rows: tuple[ChartRow, ...]) -> Table:
    grid = Table(heading, *map(rank_label, UPCARDS), box=box.SIMPLE_HEAD, padding=0)
    codes = {(spot.row, spot.up): code for spot, code in page.codes.items()}
    for row, below in zip(rows, (*rows[1:], rows[-1]), strict=True):
        marks = (_mark(codes.get((row, up))) for up in UPCARDS)
        grid.add_row(str(row), *marks, end_section=row.kind is not below.kind)
    return grid


def _mark(code: CellCode | None) -> Text:
    return Text(f"{code!s:3}", f"#000000 on {code.colour}") if code else Text()
