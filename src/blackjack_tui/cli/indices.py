"""The `indices` command prints a system's index plays, and `systems` compares the systems."""

import json

import click
from rich import box
from rich.table import Table

from blackjack_tui.cli import console, flags
from blackjack_tui.counting.correlations import (
    betting_correlation,
    insurance_correlation,
    playing_efficiency,
)
from blackjack_tui.counting.indices import TOP
from blackjack_tui.counting.plays_file import as_csv, as_record
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import RANKS
from blackjack_tui.store.database import data_folder
from blackjack_tui.store.index_cache import plays_for


@click.command()
@flags.table_flags
@flags.system_flag
@flags.json_flag
@console.sentences_flag
def systems(
    table: str | None, rules: tuple[str, ...], system: System | None, as_json: bool
) -> None:
    """Compare the counting systems at a table."""
    system = system or SYSTEMS["hi-lo"]
    choice = flags.table_to_calculate(table, rules)
    chosen, listed = choice.rules, {**SYSTEMS, system.name: system}.values()
    if as_json:
        click.echo(json.dumps([_as_json(one, chosen) for one in listed]))
        return
    grid = Table("system", box=box.SIMPLE_HEAD, padding=0)
    for heading in (*map(rank_label, RANKS), "start", "bets", "+aces", "plays", "insure"):
        grid.add_column(heading, justify="right", min_width=2)
    for one in listed:
        grid.add_row(
            one.name if one.name in SYSTEMS else "yours",
            *("/".join(f"{tag:zg}" for tag in one.tags_of(rank)) for rank in RANKS),
            "true" if one.is_balanced(chosen) else f"{one.start(chosen):zg}",
            f"{betting_correlation(chosen, one):z.2f}",
            f"{betting_correlation(chosen, one, counts_aces=True):z.2f}",
            f"{playing_efficiency(chosen, one):z.2f}",
            f"{insurance_correlation(chosen, one):z.2f}",
        )
    console.show(
        f"Counting systems at {choice.title}",
        grid,
        "true: balanced, so it starts at 0 and is divided by the decks unseen.",
        "A number is where the running count starts. In red-7 only red sevens count.",
        "bets, insure: how closely the tags follow each card's worth, 1 at best.",
        "+aces: the same for bets, with --side-count ace.",
        "plays: the share that index plays win of what knowing every card would.",
    )
    console.tell_of_default_table(table)


def _as_json(system: System, rules: Rules) -> dict[str, object]:
    tags = {rank_label(rank): system.tags_of(rank) for rank in RANKS}
    return {
        "system": system.name,
        "tags": {rank: sum(suits) / len(suits) for rank, suits in tags.items()},
        "balanced": system.is_balanced(rules),
        "start": system.start(rules),
        "betting_correlation": betting_correlation(rules, system),
        "betting_correlation_with_aces": betting_correlation(rules, system, counts_aces=True),
        "playing_efficiency": playing_efficiency(rules, system),
        "insurance_correlation": insurance_correlation(rules, system),
    }


@click.command(epilog="Example: blackjack-tui indices --table vegas --system hi-lo")
@flags.table_flags
@flags.system_flag
@flags.json_flag
@click.option("--csv", "to_csv", is_flag=True, help="Print CSV, to edit and give to --plays.")
@flags.no_save_flag
@console.sentences_flag
def indices(
    table: str | None,
    rules: tuple[str, ...],
    system: System | None,
    as_json: bool,
    to_csv: bool,
    no_save: bool,
) -> None:
    """Calculate the plays that change with the count."""
    if as_json and to_csv:
        raise InputError("--json and --csv are two forms of one list: choose one.")
    system = system or SYSTEMS["hi-lo"]
    choice = flags.table_to_calculate(table, rules)
    plays = plays_for(choice.rules, system, "all", None if no_save else data_folder())
    if as_json:
        click.echo(json.dumps([as_record(play) for play in plays]))
        return
    if to_csv:
        click.echo(as_csv(plays, system), nl=False)
        return
    grid = Table("hand", "up", "move", box=box.SIMPLE_HEAD)
    grid.add_column("from", justify="right")
    grid.add_column("below that")
    grid.add_column("gain", justify="right")
    for place, play in enumerate(plays, 1):
        hand, up, move, below, *_ = map(str, as_record(play).values())
        cells = (hand, up, move, f"{play.index:+}", below, f"{play.gain:.4f}")
        grid.add_row(*cells, end_section=place == TOP)
    console.show(
        f"Index plays for {system.name} at {choice.title}",
        grid if plays else "No play changes with this count.",
        _what_the_count_is(system, choice.rules),
        f"Gain is minimum bets per 100 rounds, betting 1 to 12. The first {TOP} are `top`.",
    )
    if not choice.rules.penetration:
        console.show("This table shuffles every round, so no play gains: try --table vegas.")
    console.tell_of_default_table(table)


def _what_the_count_is(system: System, rules: Rules) -> str:
    if system.is_balanced(rules):
        return "The count is the true count per deck, rounded down."
    return f"The count is the running count, which starts at {system.start(rules):zg}."
