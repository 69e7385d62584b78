"""`blackjack-tui tables`."""

import click
from rich import box
from rich.table import Table

from blackjack_tui.choices.tables import as_file
from blackjack_tui.cli import shared
from blackjack_tui.engine import TABLES
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.narration.rule_text import TABLE_LINES


@click.command()
@click.argument("name", required=False)
def tables(name: str | None) -> None:
    """Compare the tables, or print one as a rules file."""
    if name is not None:
        click.echo(as_file(shared.read_table(name, ())), nl=False)
        return
    grid = Table("rule", *TABLES, box=box.SIMPLE_HEAD)
    for key_name, key in RULE_KEYS.items():
        grid.add_row(key_name, *(key.spell(getattr(rules, key_name)) for rules in TABLES.values()))
    shared.show(grid, *(f"  {table:9}{line}" for table, line in TABLE_LINES.items()))
