"""The `chart` command prints a table's basic strategy, or a player's own chart with its cost."""

import json
from collections.abc import Collection, Sequence
from typing import Any

import click
from rich import box
from rich.table import Table
from rich.text import Text

from blackjack_tui.cli import console, flags, own_chart
from blackjack_tui.coach.chart_pages import (
    WRONG_MARK,
    CellCode,
    ChartPage,
    legend,
    own_pages,
    pages,
    printed_cells,
    rows_of,
)
from blackjack_tui.coach.own_charts import words
from blackjack_tui.coach.own_charts.costs import changes_to, cost_of_chart
from blackjack_tui.coach.own_charts.files import as_csv
from blackjack_tui.coach.own_charts.ranking import Improvement
from blackjack_tui.coach.own_charts.short import short_chart
from blackjack_tui.coach.own_charts.words import BetRate
from blackjack_tui.coach.rules_of_thumb import on_one_page
from blackjack_tui.counting.keys import hand_key, rank_key
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import UPCARDS, ChartCell, ChartRow, code_of, rank_label
from blackjack_tui.odds.own_chart import OwnChart
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.terms import counted

# Each pair of flags asks for two different things.
_AT_ODDS = (
    ("--words", "--json"),
    ("--words", "--csv"),
    ("--csv", "--json"),
    ("--short", "--csv"),
    ("--short", "--words"),
    ("--chart", "--words"),
    ("--chart", "--short"),
)


@click.command(epilog="Example: blackjack-tui chart --table vegas --chart my-chart.csv --bet 25")
@flags.table_flags
@click.option("--words", "in_words", is_flag=True, help="Print it as rules of thumb to take along.")
@click.option("--short", is_flag=True, help="Print the rules of thumb that are worth most first.")
@click.option("--csv", "in_csv", is_flag=True, help="Print CSV, to edit and read back.")
@own_chart.chart_flag
@click.option("--keep", is_flag=True, help="Keep that chart as yours at this table.")
@own_chart.rate_flags
@flags.name_flag
@flags.json_flag
@console.sentences_flag
def chart(
    table: str | None,
    rules: tuple[str, ...],
    in_words: bool,
    short: bool,
    in_csv: bool,
    source: str | None,
    keep: bool,
    bet: str | None,
    speed: int | None,
    name: str | None,
    as_json: bool,
) -> None:
    """Calculate a table's basic strategy, or what your own chart gets wrong."""
    choice = flags.table_to_calculate(table, rules)
    given = {"--words": in_words, "--short": short, "--csv": in_csv, "--json": as_json}
    for first, second in _AT_ODDS:
        if given.get(first, source is not None) and given[second]:
            raise InputError(f"{first} and {second} are two ways to print the chart: choose one.")
    if source is None and (keep or name):
        raise InputError("--keep and --name are about your own chart: add --chart.")
    if source is None and not short and (bet or speed):
        raise InputError("--bet and --speed price a chart: add --chart or --short.")
    rate = own_chart.read_rate(choice.rules, bet, speed)
    own = None if source is None else own_chart.read_own_chart(choice.rules, source, name)
    if own and keep:
        own_chart.keep_own_chart(choice.rules, own, name)
    if in_csv:
        click.echo(as_csv(own or OwnChart.from_book(chart_for(choice.rules))), nl=False)
        return
    if own:
        _print_own(choice, own, rate, as_json)
    elif short:
        _print_short(choice, rate, as_json)
    else:
        _print_book(choice, in_words, as_json)
    if not as_json:
        console.tell_of_default_table(table)


def _print_book(choice: TableChoice, in_words: bool, as_json: bool) -> None:
    book = chart_for(choice.rules)
    if as_json:
        codes: dict[str, dict[str, str]] = {}
        for cell in printed_cells(book):
            codes.setdefault(hand_key(cell), {})[rank_key(cell.up)] = book.cells[cell].code
        click.echo(json.dumps(codes))
    elif in_words or console.wants_sentences():
        click.echo("\n".join(on_one_page(*choice, book)))
    else:
        console.show(f"Basic strategy at {choice.title}:")
        _print_pages(choice.rules, pages(choice.rules, book))


def _print_own(choice: TableChoice, own: OwnChart, rate: BetRate, as_json: bool) -> None:
    rules, book = choice.rules, chart_for(choice.rules)
    cost, changes = cost_of_chart(rules, own), changes_to(rules, own)
    if as_json:
        wrong = [
            {
                "hand": hand_key(cell),
                "up": rank_key(cell.up),
                "yours": code_of(own.moves_at(cell)),
                "book": code_of(book.moves_at(cell)),
                "cost_percent": loss * 100,
            }
            for cell, loss in cost.wrong.items()
        ]
        more = {"changes": _as_json(changes, rate), "wrong_cells": wrong}
        click.echo(json.dumps(own_chart.cost_as_json(cost, rate) | more))
        return
    console.show(f"Your chart at {choice.title}:")
    if not console.wants_sentences():
        _print_pages(rules, own_pages(rules, book, own, cost.wrong), cost.wrong)
        if cost.wrong:
            console.show(f" {WRONG_MARK:3}wrong: {counted(len(cost.wrong), 'cell')}")
        console.show("")
    console.show(
        f"Its house edge is {cost.house_edge:.3%}, and the best play's is {cost.best_edge:.3%}.",
        words.hourly_cost(cost, rate),
        _table("change", changes, rate) if changes else words.NOTHING_WRONG,
    )


def _print_short(choice: TableChoice, rate: BetRate, as_json: bool) -> None:
    short = short_chart(choice.rules)
    if as_json:
        stops = [
            {
                "rules": count,
                "house_edge_percent": edge * 100,
                "cost_per_hour": rate.cents(edge - short.best_edge) / 100,
            }
            for count, edge in short.stops.items()
        ]
        figures = {"best_edge_percent": short.best_edge * 100, "bet": rate.bet / 100}
        lists = {"speed": rate.speed, "stops": stops, "rules": _as_json(short.thumbs, rate)}
        click.echo(json.dumps(figures | lists))
        return
    grid = Table("rules learnt", box=box.SIMPLE_HEAD)
    for heading in ("house edge", "cost an hour"):
        grid.add_column(heading, justify="right")
    for stop in words.stops(short, rate):
        grid.add_row(*stop)
    console.show(
        f"The short chart at {choice.title}:",
        *words.short_chart_guide(choice.rules),
        _table("rule", short.thumbs, rate, short.stops),
        grid,
        f"The cost is what you lose beyond the best play's {short.best_edge:.3%}, at {rate}.",
    )


def _as_json(improvements: Sequence[Improvement], rate: BetRate) -> list[dict[str, Any]]:
    return [
        {
            "words": each.words,
            "wins_back_percent": each.wins_back * 100,
            "wins_back_per_hour": rate.cents(each.wins_back) / 100,
            "house_edge_percent": each.house_edge * 100,
        }
        for each in improvements
    ]


def _table(
    subject: str, improvements: Sequence[Improvement], rate: BetRate, stops: Collection[int] = ()
) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
    is_spoken = console.wants_sentences()
    grid.add_column(subject if is_spoken else "", justify="right")
    grid.add_column("" if is_spoken else subject)
    for heading in ("wins back", "an hour", "edge then"):
        grid.add_column(heading, justify="right", no_wrap=True)
    for number, (sentence, gain, edge) in enumerate(improvements, 1):
        figures = (words.share(gain), rate.dollars(gain), words.share(edge))
        sentence = sentence.removesuffix(".") if is_spoken else sentence
        grid.add_row(str(number), sentence, *figures, end_section=number in stops)
    return grid


def _print_pages(rules: Rules, printed: list[ChartPage], wrong: Collection[ChartCell] = ()) -> None:
    explained: set[tuple[CellCode, str]] = set()
    for page in printed:
        heading = page.title if len(printed) > 1 else "hand"
        # Of three cards or more, only the rows with a move of their own.
        if rows := rows_of(cell for cell in page.codes if cell not in page.usual):
            meanings = [line for line in legend(rules, page) if line not in explained]
            explained.update(meanings)
            grid = _grid(heading, page, rows, wrong)
            console.show(grid, *(f" {code!s:3}{text}" for code, text in meanings))
    if any(page.usual for page in printed):
        console.show(" With more cards, a total that is not listed is played as with two.")


def _grid(
    heading: str, page: ChartPage, rows: tuple[ChartRow, ...], wrong: Collection[ChartCell]
) -> Table:
    grid = Table(heading, *map(rank_label, UPCARDS), box=box.SIMPLE_HEAD, padding=0)
    marks = {(cell.row, cell.up): _mark(code, cell in wrong) for cell, code in page.codes.items()}
    for row, below in zip(rows, (*rows[1:], rows[-1]), strict=True):
        cells = (marks.get((row, up), Text()) for up in UPCARDS)
        grid.add_row(str(row), *cells, end_section=row.kind is not below.kind)
    return grid


def _mark(code: CellCode, is_wrong: bool) -> Text:
    if is_wrong:
        return Text(f"{code}{WRONG_MARK}".ljust(3), "bold #ffffff on #c8102e")
    return Text(f"{code!s:3}", f"#000000 on {code.colour}")
