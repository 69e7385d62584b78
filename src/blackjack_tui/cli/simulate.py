"""The `simulate` command finds what counting earns at a table."""

import json
import re
import secrets
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from blackjack_tui import simulator
from blackjack_tui.app import lab
from blackjack_tui.app.lab import Trial, TypedCount
from blackjack_tui.cli import console, flags, forecasts, front_ends, signals
from blackjack_tui.coach.plan_card import write_card
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import BANKROLL, ROUNDS_AN_HOUR, Plan
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds import chart_for
from blackjack_tui.settings.shell import command_line
from blackjack_tui.settings.tables import TableChoice, as_flags
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.best import SPREAD
from blackjack_tui.simulator.job import MAX_OTHERS, MOST_WALK, MOVING_COUNTS
from blackjack_tui.simulator.runs import cores
from blackjack_tui.simulator.summary import HOURS
from blackjack_tui.simulator.trip import WALK, Forecast, Trip
from blackjack_tui.store.database import data_folder
from blackjack_tui.store.index_cache import plays_for
from blackjack_tui.text import simulation

_ROUNDS = re.compile(r"(\d{1,16}(?:\.\d{1,9})?(?:e\d\d?)?)([kmb]?)", re.ASCII)
_TIMES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_MOST_ROUNDS = 10**15
_EXAMPLES = """\b
Examples:
  blackjack-tui simulate --table vegas --ramp 1:20,2:40,3:80,4:120 --plays top
  blackjack-tui simulate --table downtown --ramp best --risk 5 --steps 4
  blackjack-tui simulate --ramp best --enter best --leave best --keep
  blackjack-tui simulate --table vegas --vary system=hi-lo,ko,zen
"""


def _count_flag(name: str, meaning: str) -> Callable[[Any], Any]:
    return click.option(
        f"--{name}",
        metavar="COUNT|best",
        callback=lambda _, __, text: None if text is None else lab.read_count(text),
        help=meaning,
    )


@click.command(epilog=_EXAMPLES)
@flags.table_flags
@flags.system_flag
@flags.side_count_flag
@flags.deck_step_flag
@flags.plays_flag
@flags.keep_tens_flag
@flags.ramp_flag
@click.option(
    "--spread",
    type=flags.Number(1, lab.MOST_SPREAD),
    metavar="N",
    help=f"With --ramp best: the top bet, in minimum bets. Default: {SPREAD}.",
)
@click.option(
    "--steps",
    type=flags.Number(1, lab.MOST_STEPS),
    metavar="N",
    help="With --ramp best: at most so many steps, in round amounts.",
)
@click.option(
    "--boxes", type=flags.Number(1, 2), metavar="N", help="With --ramp best: 2 allows two boxes."
)
@flags.plan_bankroll_flag
@click.option("--risk", metavar="PERCENT", help="The most risk of ruin that you accept, like 5.")
@click.option("--kelly", metavar="SHARE", help="The same, as a share of Kelly's bets, like 0.5.")
@_count_flag("enter", "Only watch each shoe until its count is this or more.")
@_count_flag("leave", "Once you are in, walk to a new shoe at this count or lower.")
@_count_flag("abandon", "Give up a shoe that you are watching at this count or lower.")
@click.option(
    "--walk",
    type=flags.Number(0, MOST_WALK),
    metavar="N",
    help=f"The rounds that it takes to reach a new shoe. Default: {WALK}.",
)
@click.option(
    "--others",
    type=flags.Number(0, MAX_OTHERS),
    default=0,
    metavar="N",
    help="Seats after yours that play the chart.",
)
@click.option(
    "--speed",
    metavar="N|table",
    help=f"Rounds an hour, or the table's usual speed. Default: that, up to {ROUNDS_AN_HOUR}.",
)
@click.option(
    "--hours",
    type=flags.Number(1, 1_000_000),
    default=HOURS,
    metavar="N",
    help=f"A trip's length. Default: {HOURS}.",
)
@click.option(
    "--vary", metavar="KEY=A,B", help="Compare values of system, table, plays or any one rule."
)
@click.option(
    "--card",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the plan and its chart as one HTML page to print.",
)
@click.option("--keep", is_flag=True, default=None, help="Keep the plan, to be graded by it.")
@flags.name_flag
@click.option(
    "--rounds",
    default=str(simulator.ROUNDS),
    metavar="N",
    help=f"Like 500k or 2B. Default: {simulator.ROUNDS / 10**6:g}M.",
)
@flags.seed_flag
@click.option("--jobs", type=flags.Number(1, 1024), metavar="N", help="Cores. Default: all.")
@flags.json_flag
@flags.no_save_flag
@console.sentences_flag
def simulate(
    table: str | None,
    rules: tuple[str, ...],
    system: System | None,
    side_count: SideCount | None,
    deck_step: float | None,
    plays: str | None,
    keep_tens: bool | None,
    ramp: str | None,
    spread: int | None,
    steps: int | None,
    boxes: int | None,
    bankroll: int | None,
    risk: str | None,
    kelly: str | None,
    enter: TypedCount,
    leave: TypedCount,
    abandon: TypedCount,
    walk: int | None,
    others: int,
    speed: str | None,
    hours: int,
    vary: str | None,
    card: Path | None,
    keep: bool | None,
    name: str | None,
    rounds: str,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
    no_save: bool,
) -> int:
    """Find what counting earns at a table, and plan a trip."""
    chosen, wanted = flags.table_to_calculate(table, rules), _read_rounds(rounds)
    if ramp is None and vary is not None:  # Nothing can be told apart on a flat bet.
        ramp = "best"
    _refuse_idle_flags(ramp)
    most_risk = None if risk is None else lab.read_risk(risk)
    trip = Trip(
        bankroll=bankroll or BANKROLL,
        hours=hours,
        risk=most_risk if kelly is None else lab.read_kelly(kelly),
        spread=spread or SPREAD,
        steps=steps,
        boxes=boxes or 1,
        walk=WALK if walk is None else walk,
    )
    counting = (system or SYSTEMS["hi-lo"], None, plays or "none", deck_step or 0.0)
    plan = Plan(*counting, keep_tens=bool(keep_tens), side_count=side_count)
    trial = Trial(
        chosen, plan, ramp, trip, others, None if speed is None else lab.read_speed(speed)
    )
    trial = trial.with_counts({"enter": enter, "leave": leave, "abandon": abandon})
    trials = {"": trial}
    if vary is not None:
        trials = trial.varied(vary, lambda name: flags.read_table(name, rules))
    lab.check_each(trials)
    for each in trials.values():
        if boxes == 2 and (bets := each.bets()) and not bets.two_boxes:
            raise InputError("--boxes is for --ramp best. In your own ramp, write 4:2x100.")
    if not simulator.is_installed():
        console.warn(f"The simulator needs numba. Install it with: {simulator.INSTALL_LINE}")
        return 1

    seed = secrets.randbelow(10**9) if seed is None else seed
    folder = None if no_save else data_folder()
    indices = {label: _plays_of(each, folder) for label, each in trials.items()}
    settled, found = _forecast_each(trials, indices, seed, wanted, jobs or cores())
    if not found:
        return signals.INTERRUPTED
    played = sum(each.found.rounds for each in found.values())
    if is_cut_short := played < wanted * len(trials):
        console.warn(f"Stopped after {played:,} of {wanted * len(trials):,} rounds.")

    # These come before the report, since a pipe that is closed early would end the program.
    notes = []
    if card:
        plan = settled[""].whole_plan(found[""])
        write_card(card, chosen, plan, chart_for(chosen.rules), indices[""])
        notes.append(f"The card is in {card}. Open it in a browser to print it.")
    if keep and is_cut_short:
        notes.append("The plan was not kept, since the run was stopped.")
    elif keep:
        notes.append(_keep(chosen, settled[""].whole_plan(found[""]), name))
    if as_json:
        objects = [
            each.as_json()
            | {count: getattr(settled[label].plan, count) for count in MOVING_COUNTS}
            | {"seed": seed}
            | ({"varied": label} if label else {})
            for label, each in found.items()
        ]
        click.echo(json.dumps(objects[0] if vary is None else objects))
        for forecast in found.values():
            if trip.risk and (warning := simulation.risk_warning(forecast)):
                console.warn(warning)
    elif vary is None:
        forecasts.show_one(settled[""], found[""], len(indices[""]), seed)
    else:
        forecasts.show_several(vary, settled, found, seed, lab.share_counts(trials.values()))
    if not as_json and all(each.table.title == chosen.title for each in trials.values()):
        console.tell_of_default_table(table)
    for note in notes:
        console.warn(note)
    return signals.INTERRUPTED if is_cut_short else 0


def _refuse_idle_flags(ramp: str | None) -> None:
    """Refuse a flag that the others leave without effect, or that cannot be carried out."""
    params = click.get_current_context().params
    given = {name for name, value in params.items() if value is not None}
    for name in ("spread", "steps"):
        if name in given and not lab.is_best(ramp):
            raise InputError(f"--{name} is for --ramp best: add that, or leave --{name} out.")
    if "walk" in given and not {"leave", "abandon"} & given:
        raise InputError("--walk is for --leave or --abandon: add one, or leave --walk out.")
    if "name" in given and "keep" not in given:
        raise InputError("--name is for --keep: add that, or leave --name out.")
    if "keep" in given and params["no_save"]:
        raise InputError("--keep saves the plan: leave out --keep or --no-save.")
    if {"vary", "keep"} <= given:
        raise InputError("Only one plan is kept for a table: leave out --vary or --keep.")
    if {"risk", "kelly"} <= given:
        raise InputError("--risk and --kelly are two ways to say one thing: choose one.")
    if "card" in given and not params["card"].expanduser().parent.is_dir():
        raise InputError(f"There is no folder {params['card'].parent} to write the card in.")
    if {"vary", "card"} <= given:
        raise InputError("A card shows one plan: leave out --vary or --card.")


def _plays_of(trial: Trial, folder: Path | None) -> tuple[IndexPlay, ...]:
    plan = trial.plan
    flags.warn_of_plays(trial.table.rules, plan.system, plan.plays, saving=folder is not None)
    return plays_for(trial.table.rules, plan.system, plan.plays, folder, plan.keep_tens)


def _keep(table: TableChoice, plan: Plan, name: str | None) -> str:
    """Keep a player's plan for the table, and say how to practise it."""
    with front_ends.open_services(on_screen=False, saving=True) as services:
        school = services.players.school(name)
        school.keep_plan(table.rules, plan)
        player = school.player()
    command = command_line("--counter", *as_flags(table), "--name", player)
    return f"Kept as {player}'s plan for {table.title}. To practise it: {command}"


def _forecast_each(
    trials: dict[str, Trial],
    plays: dict[str, tuple[IndexPlay, ...]],
    seed: int,
    rounds: int,
    jobs: int,
) -> tuple[dict[str, Trial], dict[str, Forecast]]:
    """Settle and simulate each trial in turn, as far as Ctrl+C allows."""

    def whole_run(job: Job, rounds: int) -> Sample:
        if (sample := _run(job, rounds, jobs, "Choosing")).rounds < rounds:
            raise KeyboardInterrupt
        return sample

    settled, found = {}, {}
    with suppress(KeyboardInterrupt):
        for label, trial in trials.items():
            settled[label] = trial.settled(plays[label], seed, rounds, whole_run)
            sample = _run(settled[label].job(plays[label], seed), rounds, jobs, "Dealing")
            if sample.rounds:
                found[label] = settled[label].forecast(sample)
            if sample.rounds < rounds:
                break
    return settled, found


def _run(job: Job, rounds: int, jobs: int, doing: str) -> Sample:
    """Give as much of a sample as is played before Ctrl+C."""
    errors, sample = Console(stderr=True), Sample()
    watched = sys.stderr.isatty()
    if watched:
        # The compiler cannot be interrupted, so Ctrl+C ends the process: leave the cursor shown.
        errors.print("Getting ready. The first run compiles the simulator.", end="\r")
    simulator.run_chunk(job, 0, rounds=0)
    columns = (doing, BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), "Ctrl+C stops")
    with (
        suppress(KeyboardInterrupt),
        Progress(*columns, console=errors, transient=True, disable=not watched) as progress,
        ThreadPoolExecutor(jobs) as threads,
        closing(simulator.samples(job, rounds, threads)) as run,
    ):
        signals.interrupt_the_work()
        task = progress.add_task("", total=rounds)
        for sample in run:
            progress.update(task, completed=sample.rounds)
    signals.end_at_once()
    return sample


def _read_rounds(text: str) -> int:
    if match := _ROUNDS.fullmatch(re.sub(r"[_ ]|,(?=\d{3})", "", text.lower())):
        rounds = Decimal(match[1]) * _TIMES[match[2]]
        if 1 <= rounds <= _MOST_ROUNDS and not rounds % 1:
            return int(rounds)
    raise InputError(f"{quoted(text)} is not a number of rounds: give one like 500k, 100M or 2B.")
