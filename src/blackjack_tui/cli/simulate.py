"""The `simulate` command finds what counting earns at a table."""

import json
import re
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from decimal import Decimal

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from blackjack_tui import simulator
from blackjack_tui.cli import console, flags, signals
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.simulator import Figures, Job, Sample
from blackjack_tui.simulator.best import SPREAD
from blackjack_tui.simulator.job import MAX_OTHERS
from blackjack_tui.simulator.runs import cores
from blackjack_tui.simulator.summary import HOURS
from blackjack_tui.store.database import data_folder
from blackjack_tui.store.index_cache import plays_for
from blackjack_tui.text import simulation
from blackjack_tui.text.counting import ramp_line
from blackjack_tui.text.plots import PlotRow, Role, bars

_ROUNDS = re.compile(r"(\d{1,16}(?:\.\d{1,9})?(?:e\d\d?)?)([kmb]?)", re.ASCII)
_TIMES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_MOST_ROUNDS = 10**15
_PLOT_ROWS = 15
_BAR_MARGIN = 36  # The columns beside the bars.
_STYLES = {Role.HEADING: "bold", Role.GAIN: "green", Role.LOSS: "red", Role.RANGE: "cyan"}
_WIDEST = 100
_EXAMPLE = "Example: blackjack-tui simulate --table vegas --ramp 1:20,2:40,3:80,4:120 --plays top"


@click.command(epilog=_EXAMPLE)
@flags.table_flags
@click.option("--rounds", default="100M", metavar="N", help="Like 500k or 2B. Default: 100M.")
@flags.seed_flag
@click.option("--jobs", type=flags.Number(1, 1024), metavar="N", help="Cores. Default: all.")
@flags.system_flag
@flags.deck_step_flag
@flags.ramp_flag
@click.option(
    "--spread",
    type=flags.Number(1, 10_000),
    metavar="N",
    help=f"With --ramp best: the top bet, in minimum bets. Default: {SPREAD}.",
)
@flags.plays_flag
@click.option(
    "--others",
    type=flags.Number(0, MAX_OTHERS),
    default=0,
    metavar="N",
    help="Seats after yours that play the chart.",
)
@click.option("--bankroll", default="10000", metavar="DOLLARS", help="Default: $10,000.")
@click.option(
    "--hours",
    type=flags.Number(1, 1_000_000),
    default=HOURS,
    metavar="N",
    help=f"A trip's length, at 100 rounds an hour. Default: {HOURS}.",
)
@flags.json_flag
@flags.no_save_flag
def simulate(
    table: str | None,
    rules: tuple[str, ...],
    rounds: str,
    seed: int | None,
    jobs: int | None,
    system: System | None,
    deck_step: float | None,
    ramp: str | None,
    spread: int | None,
    plays: str | None,
    others: int,
    bankroll: str,
    hours: int,
    as_json: bool,
    no_save: bool,
) -> int:
    """Find what counting earns at a table."""
    title, chosen = flags.read_table(table, rules)
    wanted, cents = _read_rounds(rounds), _read_bankroll(bankroll)
    best = ramp is not None and ramp.strip().lower() == "best"
    bets = Ramp() if best or ramp is None else read_ramp(ramp, chosen)
    if spread and not best:
        raise InputError("--spread is for --ramp best: add that, or leave --spread out.")
    if not simulator.is_installed():
        console.warn(f"The simulator needs numba. Install it with: {simulator.INSTALL_LINE}")
        return 1

    system = system or SYSTEMS["hi-lo"]
    seed = secrets.randbelow(10**9) if seed is None else seed
    indices = plays_for(chosen, system, plays or "none", None if no_save else data_folder())
    job = Job(chosen, system, indices, deck_step or 0.0, others, seed)
    sample = _run(job, wanted, jobs or cores())
    if not sample.rounds:
        return signals.INTERRUPTED
    if sample.rounds < wanted:
        console.warn(f"Stopped after {sample.rounds:,} of {wanted:,} rounds.")

    if best:
        bets = simulator.best_ramp(sample, chosen, spread or SPREAD)
    found = simulator.figures(sample, chosen, bets, cents, hours)
    if as_json:
        click.echo(json.dumps(found.as_json() | {"ramp": str(bets), "seed": seed}))
    else:
        grid = Table.grid(padding=(0, 3))
        for place, row in enumerate(simulation.rows(found, cents, hours)):
            grid.add_row(*map(Text, row), style=None if place else "bold")
        width = min(Console().width, _WIDEST)
        console.show(
            Text(f"{title}: {system.name}, index plays: {len(job.plays)}, seed {seed}", "bold"),
            f"Bets: {ramp_line(bets, chosen)}",
            *("", grid, ""),
            *_edge_table(found, chosen, bets, width),
            "",
            *map(_coloured, simulation.bankroll_plot(found, cents, hours).rows(width, _PLOT_ROWS)),
            "",
            Text(simulation.verdict(found, sample, chosen, spread or SPREAD), "bold"),
        )
        console.tell_of_default_table(table)
    return signals.INTERRUPTED if sample.rounds < wanted else 0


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


def _read_bankroll(text: str) -> int:
    if not (cents := parse_money(text)):
        raise InputError("A bankroll of $0 is lost already: give one like 10000.")
    return cents


def _edge_table(found: Figures, rules: Rules, ramp: Ramp, width: int) -> list[Text]:
    rows = simulation.usual_counts(found, simulation.MOST_COUNTS)
    drawn = bars([row.edge_percent for row in rows], max(10, width - _BAR_MARGIN))
    lines = [Text(f"{'count':>6}{'rounds':>8}{'bet':>9}{'edge':>9}", "bold")]
    for row, bar in zip(rows, drawn, strict=True):
        bet = money(ramp.bet(rules, row.count))
        cells = f"{row.count:>+6}{row.frequency:>8.1%}{bet:>9}{row.edge_percent:>+8.2f}%  "
        lines.append(Text(cells) + _coloured(bar))
    return lines


def _coloured(row: PlotRow) -> Text:
    return Text.assemble(*((text, _STYLES.get(role, "")) for text, role in row))
