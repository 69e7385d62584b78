"""`blackjack-tui school`."""

import shlex

import click

from blackjack_tui.cli import flags, front_ends
from blackjack_tui.school import path
from blackjack_tui.settings.tables import as_flags


@click.command()
@flags.table_flags
@flags.name_flag
@click.option("--plain", is_flag=True, hidden=True)  # It prints lines either way.
def school(table: str | None, rules: tuple[str, ...], name: str | None, plain: bool) -> None:
    """Show how far you are on the way to counting, and what is due."""
    with front_ends.open_services(on_screen=False, saving=True, create=False) as services:
        remembered = table is None and not rules
        choice = flags.read_table(table, rules)
        if remembered:
            choice = path.table_to_study(services.overview().setup.table)
        own = services.players.school(name)
        own.catch_up(choice.rules)
        reached = path.progress(own, choice.rules)
        click.echo(f"School: {own.player()} at {choice.title}")
    typed = as_flags(choice.rules) + (f" --name {shlex.quote(name)}" if name else "")
    for place, (stage, words, done) in enumerate(reached):
        mark = "done" if done else "next" if place == path.next_stage(reached) else ""
        click.echo(f"{mark:5}{stage.title}: {words} (blackjack-tui {stage.command} {typed})")
    click.echo("All of them take --plain.")
