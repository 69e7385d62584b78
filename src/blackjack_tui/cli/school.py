"""These are the school's four commands: `school`, `learn`, `drill` and `count`."""

import click
from click.core import ParameterSource

from blackjack_tui.app.services import Services
from blackjack_tui.cli import console, flags, front_ends, own_chart
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError
from blackjack_tui.plain.course import take_course
from blackjack_tui.plain.drills import run_drill
from blackjack_tui.school import path
from blackjack_tui.school.course.syllabus import AfterExam, Course, step_numbered
from blackjack_tui.school.drills import DRILLS, DrillKind, drill_named
from blackjack_tui.school.drills.drill import AT_A_TIME, DrillSettings
from blackjack_tui.school.drills.hand_drill import KINDS
from blackjack_tui.school.drills.strategy import NO_PAIRS
from blackjack_tui.school.drills.wrong_cells import WRONG_CELLS
from blackjack_tui.school.school import School
from blackjack_tui.settings.setup import PACES, Setup
from blackjack_tui.settings.shell import command_line
from blackjack_tui.settings.tables import TableChoice, as_flags
from blackjack_tui.ui import places

_SLOWEST, _FASTEST = 0.1, 100
_COUNT_DRILLS = [kind for kind in DRILLS if not kind.own_command]


@click.command()
@flags.table_flags
@flags.name_flag
@click.option("--plain", is_flag=True, hidden=True)  # It prints lines either way.
def school(table: str | None, rules: tuple[str, ...], name: str | None, plain: bool) -> None:
    """Show how far you are on the way to counting, and what is due."""
    with front_ends.open_services(on_screen=False, saving=True, create=False) as services:
        remembered = table is None and not rules
        choice = flags.table_to_calculate(table, rules)
        if remembered:
            choice = path.table_to_study(services.overview().setup.table)
        own = services.players.school(name)
        own.catch_up(choice.rules)
        reached = path.progress(own, choice.rules)
        beside = path.progress(own, choice.rules, path.tournament_steps)
        commands = [[*step.command.split(), *step.flags(own, choice.rules)] for step, _ in reached]
        click.echo(f"School: {own.player()} at {choice.title}")
    whose = ["--name", name] if name else []
    typed = as_flags(choice) + whose
    for place, (step, status) in enumerate(reached):
        mark = "done" if status.mastered else "next" if place == path.next_step(reached) else ""
        command = command_line(*commands[place], *typed)
        click.echo(f"{mark:5}{step.title}: {status.words} ({command})")
    for step, status in beside:
        command = command_line(*step.command.split(), *whose)
        click.echo(f"{'done' * status.mastered:5}{step.title}: {status.words} ({command})")
    click.echo("All of them take --plain.")


@click.command(epilog="Example: blackjack-tui learn --table vegas")
@flags.table_flags
@click.option(
    "--lesson",
    type=flags.Number(min=1),
    metavar="N",
    help="Start here, not where you stopped. The last is the exam.",
)
@click.option("--tournament", is_flag=True, help="Take the lesson on a tournament's last bet.")
@flags.name_flag
@flags.pace_flag
@flags.seed_flag
@flags.no_save_flag
@flags.plain_flag
def learn(
    table: str | None,
    rules: tuple[str, ...],
    lesson: int | None,
    tournament: bool,
    name: str | None,
    pace: str,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Learn to play, from the first card to an exam."""
    if tournament:
        _last_bets("tournament lesson", name, seed, no_save, plain)
        return
    choice = flags.table_to_calculate(table, rules)
    first = step_numbered(choice.rules, lesson) if lesson else None
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        if table is not None:
            services.preferences.remember_table(choice)
        own = services.players.enter_school(name)
        chosen: list[AfterExam] = []
        if on_screen:
            front_ends.run_screen(
                services,
                lambda: places.course(own, choice, first, PACES[pace], seed, chosen.append),
            )
        else:
            lines = front_ends.standard_lines()
            take_course(lines, Course(own, choice, seed), first, PACES[pace], chosen.append)
        paced = click.get_current_context().get_parameter_source("pace")
        changes = {} if paced is ParameterSource.DEFAULT else {"pace": PACES[pace]}
        if AfterExam.TABLE in chosen:
            setup = Setup(choice, 1, (own.player(),), described=True)
            front_ends.play(services, setup, changes, None, on_screen)
        elif AfterExam.CIRCUIT in chosen:
            front_ends.play_run(services, services.circuit.open(name), changes, on_screen)


@click.command()
@flags.table_flags
@click.option(
    "--hands",
    type=flags.Number(min=1),
    default=DrillSettings().hands,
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
@own_chart.chart_flag
@click.option("--indices", is_flag=True, help="Drill the plays that change with the count.")
@click.option("--tournament", is_flag=True, help="Drill a tournament's last bet, for a rating.")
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
    source: str | None,
    indices: bool,
    tournament: bool,
    system: System | None,
    plays: str | None,
    show_map: bool,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise a table's basic strategy, or its index plays.

    With --chart, it asks the wrong cells of your own chart, the costliest first.

    With --indices, the system and the plays default to the plan kept for the table, or else to
    hi-lo and top.
    """
    if tournament:
        _last_bets("tournament", name, seed, no_save, plain)
        return
    if not indices and (system is not None or plays is not None):
        raise InputError("--system and --plays choose the index plays to drill: add --indices.")
    choice = flags.table_to_calculate(table, rules)
    kind = drill_named("indices" if indices else "strategy")
    settings = DrillSettings(hands=hands, only=only, seed=seed, system=system, plays=plays)
    if source is not None:
        if indices:
            raise InputError("--chart and --indices are two drills: choose one.")
        kind = WRONG_CELLS
        settings = settings._replace(chart=own_chart.read_own_chart(choice.rules, source, name))
    if only == "pairs" and choice.rules.max_hands == 1:
        raise InputError(f"{NO_PAIRS} Choose another with --table.")
    on_screen = not plain and not show_map and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save, create=not show_map) as services:
        if table is not None and not show_map:
            services.preferences.remember_table(choice)
        own = services.players.school(name) if show_map else services.players.enter_school(name)
        counted_by = system or (own.plan(choice.rules) or Plan()).system
        flags.warn_of_plays(choice.rules, counted_by, plays, not no_save)
        if show_map:
            click.echo(f"What {own.player()} knows at {choice.title}:")
            click.echo("\n".join(kind.drill(own, choice.rules, settings).map_lines()))
        else:
            _run(services, own, choice, kind, settings, on_screen)


@click.command()
@flags.table_flags
@click.option(
    "--drill",
    type=click.Choice([kind.name for kind in _COUNT_DRILLS], case_sensitive=False),
    default="running",
    help=" ".join(f"{kind.name}: {kind.about.lower()}." for kind in _COUNT_DRILLS),
)
@flags.system_flag
@flags.ramp_flag
@flags.enter_flag
@flags.leave_flag
@flags.abandon_flag
@flags.side_count_flag
@flags.drill_deck_step_flag
@click.option(
    "--cards",
    type=click.Choice(list(AT_A_TIME), case_sensitive=False),
    default="1",
    help="How many at a time.",
)
@click.option(
    "--speed",
    type=float,
    default=DrillSettings().speed,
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
    enter: int | None,
    leave: int | None,
    abandon: int | None,
    side_count: SideCount | None,
    deck_step: float | None,
    cards: str,
    speed: float,
    name: str | None,
    seed: int | None,
    no_save: bool,
    plain: bool,
) -> None:
    """Practise counting cards.

    The system, the bets and the deck step default to the plan kept for the table.
    """
    _refuse_idle_flags(drill)
    if not _SLOWEST <= speed <= _FASTEST:
        raise InputError(f"--speed runs from {_SLOWEST} to {_FASTEST} cards a second.")
    choice = flags.table_to_calculate(table, rules)
    steps = None if ramp is None else read_ramp(ramp, choice.rules)
    settings = DrillSettings(
        cards=cards,
        speed=speed,
        seed=seed,
        system=system,
        ramp=steps,
        deck_step=deck_step or 0.0,
        enter=enter,
        leave=leave,
        abandon=abandon,
        side_count=side_count,
    )
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        own = services.players.enter_school(name)
        _run(services, own, choice, drill_named(drill), settings, on_screen)


def _refuse_idle_flags(name: str) -> None:
    """Refuse a flag of `count` that the chosen drill would not use."""
    context = click.get_current_context()
    for setting in (
        "cards",
        "speed",
        "deck_step",
        "ramp",
        "enter",
        "leave",
        "abandon",
        "side_count",
    ):
        takers = [kind.name for kind in _COUNT_DRILLS if setting in kind.settings]
        is_given = context.get_parameter_source(setting) is not ParameterSource.DEFAULT
        if is_given and name not in takers:
            flag = setting.replace("_", "-")
            raise InputError(f"--{flag} goes with --drill {' or '.join(takers)}, not {name}.")


def _last_bets(drill: str, name: str | None, seed: int | None, no_save: bool, plain: bool) -> None:
    """Run the lesson on tournaments or their drill, neither of which takes any other flag."""
    context, kind = click.get_current_context(), drill_named(drill)
    for flag in context.command.params:
        is_taken = flag.name in ("tournament", "name", "seed", "no_save", "plain")
        source = context.get_parameter_source(flag.name or "")
        if not is_taken and source is ParameterSource.COMMANDLINE:
            raise InputError(f"{flag.opts[0]} does not go with --tournament: leave it out.")
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        assert kind.table
        own = services.players.enter_school(name)
        _run(services, own, kind.table, kind, DrillSettings(seed=seed), on_screen)


def _run(
    services: Services,
    own: School,
    table: TableChoice,
    kind: DrillKind,
    settings: DrillSettings,
    on_screen: bool,
) -> None:
    if on_screen:
        front_ends.run_screen(services, lambda: places.drill(own, table, kind, settings))
    else:
        run_drill(front_ends.standard_lines(), own, table, kind, settings)
