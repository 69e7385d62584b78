"""The `circuit` command plays a run of the Circuit, or lists the finished ones or the perks."""

import json

import click

from blackjack_tui.circuit import perk_words, words
from blackjack_tui.circuit.goals import Feats
from blackjack_tui.circuit.perks import PERKS
from blackjack_tui.circuit.road import LEVELS
from blackjack_tui.circuit.run import Run
from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.settings.setup import PACES
from blackjack_tui.text.terms import counted


@click.command()
@click.option("--seed", type=int, metavar="N", help="Fix a new run's road, offers and shuffles.")
@click.option(
    "--level",
    type=flags.Number(1, len(LEVELS)),
    metavar="N",
    help=f"A new run's level, from 1 to {len(LEVELS)}. Default: the hardest that is open.",
)
@click.option("--assisted", is_flag=True, help="Open the coach and the chart, and mark the run.")
@flags.name_flag
@flags.no_save_flag
@flags.pace_flag
@flags.plain_flag
@console.brief_flag
@click.option("--runs", "lists_runs", is_flag=True, help="List the player's finished runs.")
@click.option("--perks", "lists_perks", is_flag=True, help="List the perks, and how to open them.")
@flags.json_flag
@click.pass_context
def circuit(
    ctx: click.Context,
    seed: int | None,
    level: int | None,
    assisted: bool,
    name: str | None,
    no_save: bool,
    pace: str,
    plain: bool,
    lists_runs: bool,
    lists_perks: bool,
    as_json: bool,
) -> None:
    """Play six tournaments on the road to Las Vegas."""
    if lists_runs and lists_perks:
        raise click.UsageError("--runs and --perks are two lists: ask for one at a time.")
    if lists_runs or lists_perks:
        with front_ends.open_services(False, saving=not no_save, create=False) as services:
            if lists_runs:
                _list_runs(services.circuit.finished(name), as_json)
            else:
                _list_perks(services.circuit.feats(name), as_json)
        return
    if as_json:
        raise click.UsageError("--json goes with --runs or --perks: add one, or leave it out.")
    paced = ctx.get_parameter_source("pace") is click.core.ParameterSource.COMMANDLINE
    changes = {"pace": PACES[pace]} if paced else {}
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        saved = services.circuit.open(name, seed, level, assisted)
        # Another seed is not told apart from a drawn one, which that would give away.
        if seed not in (None, saved.run.shown_seed) or level not in (None, saved.run.level):
            console.warn("The run in progress goes on: finish it or give it up to start another.")
        front_ends.play_run(services, saved, changes, on_screen)


def _list_runs(runs: list[Run], as_json: bool) -> None:
    if as_json:
        keys = ("seed", "level", "stop", "won", "rounds", "assisted")
        listed = [
            {key: getattr(run, key) for key in keys} | {"perks": [each.name for each in run.perks]}
            for run in runs
        ]
        click.echo(json.dumps(listed))
        return
    for run in runs:
        how = f"{words.reach(run)}, after {counted(run.rounds, 'round')}"
        build = f", with {words.build_words(run)}" * bool(run.perks)
        click.echo(f"Seed {run.seed}, {words.level_words(run)}: {how}{build}.")
        for result in run.results:
            click.echo(
                f"  {words.result_line(result)}{f' (game {result.game})' * bool(result.game)}."
            )
    if not runs:
        click.echo("There is no finished run yet: blackjack-tui circuit plays one.")


def _list_perks(feats: Feats, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps([{"name": perk.name, "text": perk.text} for perk in PERKS]))
        return
    click.echo("\n".join(perk_words.catalogue(feats)))
