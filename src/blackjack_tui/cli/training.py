"""`blackjack-tui drill`."""

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError
from blackjack_tui.plain import drills
from blackjack_tui.school.drill import NO_PAIRS, DrillPlan
from blackjack_tui.school.practice import KINDS


@click.command()
@flags.table_flags
@click.option(
    "--hands",
    type=flags.Number(min=1),
    default=DrillPlan().hands,
    show_default=True,
    metavar="N",
    help="How many.",
)
@click.option(
    "--only",
    type=click.Choice(list(KINDS), case_sensitive=False),
    default="all",
    help="One part of the chart.",
)
@click.option("--indices", is_flag=True, help="Drill the plays that change with the count.")
@flags.system_flag
@flags.plays_flag
@click.option("--map", "show_map", is_flag=True, help="Print what is known, shaky and untried.")
@flags.name_flag
@flags.seed_flag
@flags.no_save_flag
@flags.plain_flag
def drill(
    table: str | None,
    rules: tuple[str, ...],
    hands: int,
    only: str,
    indices: bool,
    system: System | None,
    plays: str | None,
    show_map: bool,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise a table's basic strategy, or its index plays.

    With --indices, the system and the plays default to the plan kept for the table, or else to
    hi-lo and top.
    """
    if not indices and (system is not None or plays is not None):
        raise InputError("--system and --plays choose the index plays to drill: add --indices.")
    choice = flags.read_table(table, rules)
    plan = DrillPlan(hands, only, seed, indices, system, plays)
    if only == "pairs" and choice.rules.max_hands == 1:
        raise InputError(f"{NO_PAIRS} Add --table casino.")
    on_screen = not plain and not show_map and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save, create=not show_map) as services:
        if table is not None and not show_map:
            services.preferences.remember_table(choice)
        if show_map:
            click.echo(
                "\n".join(
                    drills.map_lines(
                        services.players.school(name).open_practice(choice.rules, plan)
                    )
                )
            )
        elif on_screen:
            from blackjack_tui.ui.school.drill import DrillScreen

            front_ends.run_screen(lambda: DrillScreen(services.players.school(name), choice, plan))
        else:
            drills.strategy_drill(
                front_ends.standard_lines(), services.players.school(name), choice, plan
            )
