"""The `chances` command solves a position from a tournament's last rounds."""

import json
from itertools import groupby

import click
from rich import box
from rich.table import Table

from blackjack_tui import solver
from blackjack_tui.cli import console, flags
from blackjack_tui.engine import Phase, View, bet_range
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import rounds_left
from blackjack_tui.settings.tables import TOURNAMENT, TableChoice, named, names_rule
from blackjack_tui.solver.typed import read_position
from blackjack_tui.text.chances import aim_of, explain_bet, percent
from blackjack_tui.text.tournament import to_go

_MOST_LISTED = 2000  # Where more bets are open, only those that were solved are listed.
_EXAMPLES = """\b
Examples:
  blackjack-tui chances --chips "1101 1000" --bets 100
  blackjack-tui chances --chips "1101 1000" --bets "100 150" \\
      --hands "10 10 / 10 9" --up 7
"""


@click.command(epilog=_EXAMPLES)
@flags.table_flags
@click.option(
    "--chips",
    required=True,
    metavar="AMOUNTS",
    help="Every seat's chips before the bets, in betting order.",
)
@click.option("--bets", default="", metavar="AMOUNTS", help="The bets that have been placed.")
@click.option(
    "--hands",
    metavar="CARDS",
    help='Every seat\'s cards, like "10 10 / 6 5 9 doubled / 8 10 + 8 9 / 10 6".',
)
@click.option("--up", metavar="CARD", help="The dealer's upcard.")
@click.option(
    "--seat",
    type=flags.Number(1, MAX_SEATS),
    metavar="N",
    help="The seat that is to move. Default: the last.",
)
@click.option("--insurance", is_flag=True, help="Weigh that seat's insurance, and not its move.")
@click.option(
    "--rounds-left",
    "left",
    type=flags.Number(1, solver.LAST_ROUNDS),
    default=1,
    metavar="N",
    help="With this one. Default: 1.",
)
@flags.json_flag
@console.sentences_flag
def chances(
    table: str | None,
    rules: tuple[str, ...],
    chips: str,
    bets: str,
    hands: str | None,
    up: str | None,
    seat: int | None,
    insurance: bool,
    left: int,
    as_json: bool,
) -> None:
    """Find the best bet or move in a tournament's last rounds."""
    choice = _as_tournament(table, rules)
    view = read_position(choice.rules, chips, bets, hands, up, seat, left, insurance)
    if not as_json:
        has = f"{view.seat.name} has {money(standing(view, view.asked).balance)}"
        console.show(f"At {choice.title}. {to_go(view)}. {has}.")
    if view.phase is Phase.BET:
        _show_bets(view, as_json)
    else:
        _show_moves(view, as_json)
    is_last = view.asked == len(view.seats) - 1
    if not (as_json or (is_last and rounds_left(view) == 1)):
        console.show("These are estimates, since others bet or play after this seat.")


def _as_tournament(table: str | None, rules: tuple[str, ...]) -> TableChoice:
    """Any table is played as a tournament here, so `advance` needs no other rule beside it."""
    needed = {"rounds": "20", "rebuy": "no"} if names_rule(rules, "advance") else {}
    implied = [f"{key}={value}" for key, value in needed.items() if not names_rule(rules, key)]
    return flags.read_table(table, (*implied, *rules), named(TOURNAMENT))


def _show_bets(view: View, as_json: bool) -> None:
    found, (least, most) = solver.bet_chances(view), bet_range(view)
    listed = list(found.solved)
    if len(open_bets := range(least, most + 1, view.rules.chip)) <= _MOST_LISTED:
        listed = [(bet, round(found.chance_of(bet), 4)) for bet in open_bets]
    if as_json:
        bets = [{"bet": _dollars(bet), "chance": chance} for bet, chance in listed]
        click.echo(json.dumps({"chance": found.chance, "best": _dollars(found.best), "bets": bets}))
        return
    heading = f"chance {aim_of(view.rules)}"
    key_bets = Table("bet", heading, "why", box=box.SIMPLE_HEAD)
    for bet, chance, reasons in found.key_bets:
        is_best = bet == found.best
        cells = (money(bet) + " (best)" * is_best, percent(chance), explain_bet(view, reasons))
        key_bets.add_row(*cells, style="bold" if is_best else None)
    every_bet = Table("bets", heading, box=box.SIMPLE_HEAD)
    for shown, alike in groupby(listed, lambda each: percent(each[1])):
        first, *others = (money(bet) for bet, _ in alike)
        every_bet.add_row(" to ".join([first, *others[-1:]]), shown)
    for grid in (key_bets, every_bet):
        grid.columns[0].no_wrap, grid.columns[1].justify = True, "right"
    console.show(key_bets, every_bet)


def _show_moves(view: View, as_json: bool) -> None:
    found = solver.move_chances(view)
    best = next(iter(found))
    if as_json:
        click.echo(json.dumps({"chance": found[best], "best": best, "moves": found}))
        return
    kind = "move" if view.phase is Phase.PLAY else "insurance"
    grid = Table(kind, f"chance {aim_of(view.rules)}", box=box.SIMPLE_HEAD)
    grid.columns[1].justify = "right"
    for each in found:
        cells = (each + " (best)" * (each is best), f"{found[each]:.1%}")
        grid.add_row(*cells, style="bold" if each is best else None)
    console.show(grid)


def _dollars(cents: int) -> float:
    return cents / 100 if cents % 100 else cents // 100
