"""The `circuit` command plays a run of the Circuit, or lists the finished ones."""

import json

import click

from blackjack_tui.circuit import words
from blackjack_tui.circuit.road import LEVELS
from blackjack_tui.circuit.run import Run
from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.settings.setup import PACES
from blackjack_tui.text.terms import counted


@click.command()
@click.option("--seed", type=int, metavar="N", help="Fix a new run's road and shuffles.")
@click.option(
    "--level",
    type=flags.Number(1, len(LEVELS)),
    metavar="N",
    help=f"A new run's level, from 1 to {len(LEVELS)}. Default: the hardest that is open.",
)
@flags.name_flag
@flags.no_save_flag
@flags.pace_flag
@flags.plain_flag
@console.brief_flag
@click.option("--runs", "listing", is_flag=True, help="List the player's finished runs.")
@flags.json_flag
@click.pass_context
def circuit(
    ctx: click.Context,
    seed: int | None,
    level: int | None,
    name: str | None,
    no_save: bool,
    pace: str,
    plain: bool,
    listing: bool,
    as_json: bool,
) -> None:
    """Play six tournaments on the road to Las Vegas."""
    if listing:
        with front_ends.open_services(False, saving=not no_save, create=False) as services:
            _list(services.circuit.finished(name), as_json)
        return
    if as_json:
        raise click.UsageError("--json goes with --runs: add that, or leave it out.")
    paced = ctx.get_parameter_source("pace") is click.core.ParameterSource.COMMANDLINE
    changes = {"pace": PACES[pace]} if paced else {}
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        saved = services.circuit.open(name, seed, level)
        if seed not in (None, saved.run.seed) or level not in (None, saved.run.level):
            console.warn("The run in progress goes on: finish it or give it up to start another.")
        front_ends.play_run(services, saved, changes, on_screen)


def _list(runs: list[Run], as_json: bool) -> None:
    if as_json:
        keys = ("seed", "level", "stop", "won", "rounds")
        click.echo(json.dumps([{key: getattr(run, key) for key in keys} for run in runs]))
        return
    for run in runs:
        rounds = counted(run.rounds, "round")
        click.echo(
            f"Seed {run.seed}, {words.level_words(run)}: {words.reach(run)}, after {rounds}."
        )
    if not runs:
        click.echo("There is no finished run yet: blackjack-tui circuit plays one.")
