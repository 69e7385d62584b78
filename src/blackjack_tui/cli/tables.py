"""The `tables` command compares the tables, or prints one as a rules file."""

import textwrap

import click
from rich.table import Table

from blackjack_tui.cli import console, flags
from blackjack_tui.engine import TABLES, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.odds import chart_for, side_bet_edges
from blackjack_tui.settings.tables import as_file
from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.rules import TABLE_LINES, in_brief
from blackjack_tui.text.terms import capitalised

# What 80 columns have no room for goes under the table's line.
_TOO_WIDE = ("variant", *SIDE_BETS, "rounds", "advance", "button", "face_down")
_COLUMNS = {name: rules for name, rules in TABLES.items() if not (rules.rounds or rules.face_down)}
_EDGES = "House edges are of the first bet, from a fresh shoe, with the best play."
_ALL_RULES = "For every rule of one table, add its name, as in: blackjack-tui tables vegas"


@click.command()
@click.argument("name", required=False)
@console.sentences_flag
def tables(name: str | None) -> None:
    """Compare the tables, or print one as a rules file."""
    if name is not None:
        click.echo(as_file(flags.read_table(name, ())), nl=False)
        return
    if console.wants_sentences():
        console.show(*(_in_sentences(*table) for table in TABLES.items()), "", _EDGES, _ALL_RULES)
    else:
        _compare()
    _list_saved()


def _in_sentences(name: str, rules: Rules) -> str:
    """Tell of one table as a whole, since a row across all of them is hard to follow by ear."""
    edge = [] if rules.rounds else [capitalised(edge_words(chart_for(rules).house_edge))]
    sides = [
        f"{SIDE_BETS[key].name}: {edge_words(side)}" for key, side in side_bet_edges(rules).items()
    ]
    return f"Table {name}. {'. '.join([TABLE_LINES[name], *edge, *sides])}."


def _compare() -> None:
    grid = Table("rule", *_COLUMNS, box=None, padding=(0, 0, 0, 1), pad_edge=False)
    edges = (f"{chart_for(rules).house_edge:.2%}" for rules in _COLUMNS.values())
    grid.add_row("house edge", *edges, style="bold")
    for key in RULE_KEYS:
        if key not in _TOO_WIDE:
            grid.add_row(key, *(_spelt(rules, key) for rules in _COLUMNS.values()))
    notes = Table.grid(padding=(0, 2))
    for table, rules in TABLES.items():
        notes.add_row(table, "\n".join(filter(None, [TABLE_LINES.get(table), *_extras(rules)])))
    console.show(grid, "", notes, "", _EDGES)


def _list_saved() -> None:
    own_tables = flags.saved_tables()
    grid = Table("saved table", "house edge", "rules", box=None, pad_edge=False)
    for title, rules in own_tables.saved():
        grid.add_row(str(title), f"{chart_for(rules).house_edge:.2%}", ", ".join(in_brief(rules)))
    if grid.rows:
        console.show("", grid)
    for trouble in own_tables.troubles:
        console.warn(trouble)


def _extras(rules: Rules) -> list[str]:
    lines = [
        f"{key}={_spelt(rules, key)} ({edge_words(edge)})"
        for key, edge in side_bet_edges(rules).items()
    ]
    if rules not in _COLUMNS.values():
        changed = (key for key in RULE_KEYS if _spelt(rules, key) != _spelt(TABLES["vegas"], key))
        changes = " ".join(f"{key}={_spelt(rules, key)}" for key in changed if key not in SIDE_BETS)
        edge = [] if rules.rounds else [f"house edge {chart_for(rules).house_edge:.2%}"]
        return [*edge, *textwrap.wrap(f"vegas, with {changes}", 60), *lines]
    return lines if rules.variant == Rules().variant else [f"variant={rules.variant}", *lines]


def _spelt(rules: Rules, key: str) -> str:
    return RULE_KEYS[key].spell(getattr(rules, key))
