"""The `simulate` command finds what counting earns at a table."""

import json
import re
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from decimal import Decimal
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from blackjack_tui import simulator
from blackjack_tui.app import lab
from blackjack_tui.app.lab import Trial
from blackjack_tui.cli import console, flags, forecasts, signals
from blackjack_tui.coach.plan_card import write_card
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds import chart_for
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.best import SPREAD
from blackjack_tui.simulator.job import MAX_OTHERS, MOST_WALK
from blackjack_tui.simulator.runs import cores
from blackjack_tui.simulator.summary import HOURS
from blackjack_tui.simulator.trip import Forecast, Trip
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
  blackjack-tui simulate --table vegas --vary system=hi-lo,ko,zen
"""


@click.command(epilog=_EXAMPLES)
@flags.table_flags
@flags.system_flag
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
@click.option("--bankroll", default="10000", metavar="DOLLARS", help="Default: $10,000.")
@click.option("--risk", metavar="PERCENT", help="The most risk of ruin that you accept, like 5.")
@click.option("--kelly", metavar="SHARE", help="The same, as a share of Kelly's bets, like 0.5.")
@flags.enter_flag
@flags.leave_flag
@click.option(
    "--walk",
    type=flags.Number(0, MOST_WALK),
    metavar="N",
    help=f"With --leave: the rounds that it takes to reach a new shoe. Default: {lab.WALK}.",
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
    default=str(Trip().speed),
    metavar="N|table",
    help=f"Rounds an hour, or the usual speed for the seats. Default: {Trip().speed}.",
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
    deck_step: float | None,
    plays: str | None,
    keep_tens: bool | None,
    ramp: str | None,
    spread: int | None,
    steps: int | None,
    boxes: int | None,
    bankroll: str,
    risk: str | None,
    kelly: str | None,
    enter: int | None,
    leave: int | None,
    walk: int | None,
    others: int,
    speed: str,
    hours: int,
    vary: str | None,
    card: Path | None,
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
        bankroll=lab.read_bankroll(bankroll),
        hours=hours,
        speed=lab.read_speed(speed, others),
        risk=most_risk if kelly is None else lab.read_kelly(kelly),
        spread=spread or SPREAD,
        steps=steps,
        boxes=boxes or 1,
    )
    counting = (system or SYSTEMS["hi-lo"], None, plays or "none", deck_step or 0.0)
    plan = Plan(*counting, enter, leave, bool(keep_tens))
    trial = Trial(chosen, plan, ramp, trip, others, lab.WALK if walk is None else walk)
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
    found: dict[str, Forecast] = {}
    for label, each in trials.items():
        sample = _sample(each, each.job(indices[label], seed), wanted, jobs or cores())
        if sample.rounds:
            found[label] = each.forecast(sample)
        if sample.rounds < wanted:
            break
    if not found:
        return signals.INTERRUPTED
    played = sum(each.found.rounds for each in found.values())
    if is_cut_short := played < wanted * len(trials):
        console.warn(f"Stopped after {played:,} of {wanted * len(trials):,} rounds.")

    if card:  # Before the report, since a pipe that is closed early would end the program.
        plan = plan._replace(ramp=found[""].ramp)
        write_card(card, chosen, plan, chart_for(chosen.rules), indices[""])
    if as_json:
        objects = [
            each.as_json() | {"seed": seed} | ({"varied": label} if label else {})
            for label, each in found.items()
        ]
        click.echo(json.dumps(objects[0] if vary is None else objects))
        for forecast in found.values():
            if trip.risk and (warning := simulation.risk_warning(forecast)):
                console.warn(warning)
    elif vary is None:
        forecasts.show_one(trial, found[""], len(indices[""]), seed)
    else:
        forecasts.show_several(vary, trials, found, seed)
    if not as_json and all(each.table.title == chosen.title for each in trials.values()):
        console.tell_of_default_table(table)
    if card:
        console.warn(f"The card is in {card}. Open it in a browser to print it.")
    return signals.INTERRUPTED if is_cut_short else 0


def _refuse_idle_flags(ramp: str | None) -> None:
    """Refuse a flag that the others leave without effect, or that cannot be carried out."""
    params = click.get_current_context().params
    given = {name for name, value in params.items() if value is not None}
    for name in ("spread", "steps"):
        if name in given and not lab.is_best(ramp):
            raise InputError(f"--{name} is for --ramp best: add that, or leave --{name} out.")
    if "walk" in given and "leave" not in given:
        raise InputError("--walk is for --leave: add that, or leave --walk out.")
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


def _sample(trial: Trial, job: Job, rounds: int, jobs: int) -> Sample:
    """Simulate a trial. If its boxes are still to be chosen, a shorter run chooses them first."""
    if trial.chooses_boxes:
        few = -(-rounds // lab.BOX_RUN_PARTS)
        first = _run(job, few, jobs)
        if first.rounds < few:
            return Sample()
        job = trial.with_best_boxes(job, first)
    return _run(job, rounds, jobs)


def _run(job: Job, rounds: int, jobs: int) -> Sample:
    """As much as is played before Ctrl+C."""
    errors, sample = Console(stderr=True), Sample()
    watched = sys.stderr.isatty()
    if watched:
        # The compiler cannot be interrupted, so Ctrl+C ends the process: leave the cursor shown.
        errors.print("Getting ready. The first run compiles the simulator.", end="\r")
    simulator.run_chunk(job, 0, rounds=0)
    columns = ("Dealing", BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), "Ctrl+C stops")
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
