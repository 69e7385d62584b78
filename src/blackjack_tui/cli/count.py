"""`blackjack-tui count`."""

import click

from blackjack_tui.cli import front_ends, shared
from blackjack_tui.cli.training import name_flag
from blackjack_tui.engine import InputError
from blackjack_tui.plain.count_drills import count_drill
from blackjack_tui.training.count_drill import AT_A_TIME, CountPlan

_SLOWEST, _FASTEST = 0.1, 100


@click.command()
@shared.table_flags
@click.option(
    "--cards",
    type=click.Choice(list(AT_A_TIME), case_sensitive=False),
    default="1",
    help="How many at a time.",
)
@click.option(
    "--speed",
    type=float,
    default=CountPlan().speed,
    show_default=True,
    metavar="N",
    help="Cards a second.",
)
@name_flag
@shared.seed_flag
@shared.no_save_flag
@shared.plain_flag
def count(
    table: str | None,
    rules: tuple[str, ...],
    cards: str,
    speed: float,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise the Hi-Lo count."""
    if not _SLOWEST <= speed <= _FASTEST:
        raise InputError(f"--speed runs from {_SLOWEST} to {_FASTEST} cards a second.")
    choice, plan = shared.read_table(table, rules), CountPlan(cards, speed, seed)
    on_screen = not plain and shared.has_screen()
    with front_ends.open_house(on_screen, saving=not no_save) as house:
        if on_screen:
            from blackjack_tui.ui.school.count_drill import CountDrillScreen

            front_ends.run_screen(lambda: CountDrillScreen(house.school(name), choice, plan))
        else:
            count_drill(front_ends.standard_lines(), house.school(name), choice, plan)
