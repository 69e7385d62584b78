"""`blackjack-tui count`."""

import click
from click.core import ParameterSource

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError
from blackjack_tui.plain.count_drills import count_drill
from blackjack_tui.school.count_drill import AT_A_TIME, CountPlan
from blackjack_tui.school.count_drills import DRILLS

_SLOWEST, _FASTEST = 0.1, 100


def _is_given(setting: str) -> bool:
    return click.get_current_context().get_parameter_source(setting) is not ParameterSource.DEFAULT


def _refuse_idle_flags(name: str) -> None:
    for setting in dict.fromkeys(setting for drill in DRILLS for setting in drill.settings):
        takers = [drill.name for drill in DRILLS if setting in drill.settings]
        if _is_given(setting) and name not in takers:
            flag = setting.replace("_", "-")
            raise InputError(f"--{flag} goes with --drill {' or '.join(takers)}, not {name}.")


@click.command()
@flags.table_flags
@click.option(
    "--drill",
    type=click.Choice([drill.name for drill in DRILLS], case_sensitive=False),
    default=CountPlan().drill,
    help=" ".join(f"{drill.name}: {drill.about.lower()}." for drill in DRILLS),
)
@flags.system_flag
@flags.ramp_flag
@flags.deck_step_flag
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
@flags.name_flag
@flags.seed_flag
@flags.no_save_flag
@flags.plain_flag
def count(
    table: str | None,
    rules: tuple[str, ...],
    drill: str,
    system: System | None,
    ramp: str | None,
    deck_step: float | None,
    cards: str,
    speed: float,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise counting cards.

    The system, the ramp and the deck step default to the plan kept for the table.
    """
    _refuse_idle_flags(drill)
    if not _SLOWEST <= speed <= _FASTEST:
        raise InputError(f"--speed runs from {_SLOWEST} to {_FASTEST} cards a second.")
    choice = flags.read_table(table, rules)
    steps = None if ramp is None else read_ramp(ramp, choice.rules)
    plan = CountPlan(cards, speed, seed, drill, system, steps, deck_step or 0.0)
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        if on_screen:
            from blackjack_tui.ui.school.count_drill import CountDrillScreen

            front_ends.run_screen(
                lambda: CountDrillScreen(services.players.school(name), choice, plan)
            )
        else:
            count_drill(front_ends.standard_lines(), services.players.school(name), choice, plan)
