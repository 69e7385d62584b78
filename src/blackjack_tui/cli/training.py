"""`blackjack-tui drill`."""

import click

from blackjack_tui.choices.names import player_name
from blackjack_tui.cli import front_ends, shared
from blackjack_tui.engine import InputError
from blackjack_tui.plain import drills
from blackjack_tui.training.drill import KINDS, NO_PAIRS, DrillPlan

name_flag = click.option(
    "--name",
    metavar="NAME",
    callback=lambda _context, _flag, name: None if name is None else player_name(name),
    help="Whose progress it is; by default, whoever last took the first seat.",
)


@click.command()
@shared.table_flags
@click.option(
    "--hands",
    type=shared.Number(min=1),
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
@click.option("--map", "show_map", is_flag=True, help="Print what is known, shaky and untried.")
@name_flag
@shared.seed_flag
@shared.no_save_flag
@shared.plain_flag
def drill(
    table: str | None,
    rules: tuple[str, ...],
    hands: int,
    only: str,
    show_map: bool,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise a table's basic strategy."""
    choice, plan = shared.read_table(table, rules), DrillPlan(hands, only, seed)
    if only == "pairs" and choice.rules.max_hands == 1:
        raise InputError(f"{NO_PAIRS} Add --table casino.")
    on_screen = not plain and not show_map and shared.has_screen()
    with front_ends.open_house(on_screen, saving=not no_save, create=not show_map) as house:
        if table is not None and not show_map:
            house.remember_table(choice)
        if show_map:
            click.echo(
                "\n".join(drills.map_lines(house.school(name).open_drill(choice.rules, seed)))
            )
        elif on_screen:
            from blackjack_tui.ui.school.drill import DrillScreen

            front_ends.run_screen(lambda: DrillScreen(house.school(name), choice, plan))
        else:
            drills.strategy_drill(front_ends.standard_lines(), house.school(name), choice, plan)
