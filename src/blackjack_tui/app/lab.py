"""This module describes what the lab is asked to simulate, for its command and its screen alike."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import read_system
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import parse_money
from blackjack_tui.settings.tables import TableChoice, with_rule
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.best import best_boxes
from blackjack_tui.simulator.risk import kelly_risk
from blackjack_tui.simulator.trip import TABLE_SPEEDS, Forecast, Trip

WALK = 6  # Rounds.
MOST_VARIED = 12
MOST_SPREAD = 10_000
MOST_STEPS = 12
BOX_RUN_PARTS = 5  # The run that chooses the boxes is one part in so many of the main run.
_ALWAYS_TWO_BOXES = ((-9999, 2),)
_FASTEST = 10_000
_DECIMAL = re.compile(r"\d{1,3}(?:[.,]\d{0,9})?|\.\d{1,9}", re.ASCII)


class Trial(NamedTuple):
    """A trial is one way of counting at one table, on one trip."""

    table: TableChoice
    plan: Plan  # Its own ramp is not used.
    ramp: str | None  # As it was typed: steps, or `best`. None is a flat bet.
    trip: Trip = Trip()
    others: int = 0
    walk: int = WALK

    def bets(self) -> Ramp | None:
        """Read the ramp for this table. None stands for the best one."""
        if is_best(self.ramp):
            return None
        return Ramp() if self.ramp is None else read_ramp(self.ramp, self.table.rules)

    def check(self) -> None:
        """Refuse a trial that its table does not allow."""
        self.plan._replace(ramp=self.bets()).check(self.table.rules)
        self.job((), seed=0)

    def job(self, plays: tuple[IndexPlay, ...], seed: int) -> Job:
        """Make the job. While `chooses_boxes`, it is that of the run which chooses them."""
        plan, ramp = self.plan, self.bets()
        job = Job(self.table.rules, plan.system, plays, plan.deck_step, self.others, seed)
        walk = 0 if plan.leave is None else self.walk
        job = replace(job, enter=plan.enter, leave=plan.leave, walk=walk)
        if self.chooses_boxes:
            return replace(job, boxes=_ALWAYS_TWO_BOXES)
        return job.for_ramp(ramp) if ramp else job

    @property
    def chooses_boxes(self) -> bool:
        """Whether a first run must find the count from which the best ramp bets two boxes."""
        return self.trip.boxes > 1 and is_best(self.ramp)

    def with_best_boxes(self, job: Job, first_run: Sample) -> Job:
        return replace(job, boxes=best_boxes(first_run, job.rules, self.trip.limits))

    def forecast(self, sample: Sample) -> Forecast:
        return Forecast.of(sample, self.table.rules, self.bets(), self.trip)

    def varied(self, text: str, open_table: Callable[[str], TableChoice]) -> dict[str, "Trial"]:
        """Read a list like `system=hi-lo,ko`, and give a trial for each value, by its label."""
        key, _, listed = (part.strip() for part in text.partition("="))
        values = list(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))
        if not 2 <= len(values) <= MOST_VARIED:
            raise InputError(
                f"To compare, name one thing and 2 to {MOST_VARIED} values for it, like "
                "system=hi-lo,ko,zen or table=vegas,downtown or decks=2,6."
            )
        match key.lower():
            case "system":
                plans = {value: self.plan._replace(system=read_system(value)) for value in values}
                return {value: self._replace(plan=plan) for value, plan in plans.items()}
            case "plays":
                return {each: self._replace(plan=self.plan._replace(plays=each)) for each in values}
            case "table":
                return {value: self._replace(table=open_table(value)) for value in values}
        settings = (f"{key}={value}" for value in values)
        return {each: self._replace(table=with_rule(self.table, each)) for each in settings}


def check_each(trials: Mapping[str, Trial]) -> None:
    """Refuse trials that their tables do not allow, and name the one that is at fault."""
    for label, trial in trials.items():
        try:
            trial.check()
        except InputError as error:
            raise InputError(f"With {label}: {error}" if label else str(error)) from None


def share_counts(trials: Collection[Trial]) -> bool:
    """Say whether the same typed counts, of a ramp or to enter or leave, serve several systems."""
    return len({trial.plan.system for trial in trials}) > 1 and any(
        trial.plan.enter is not None
        or trial.plan.leave is not None
        or ((ramp := trial.bets()) and ramp.steps)
        for trial in trials
    )


def is_best(ramp: str | None) -> bool:
    return ramp is not None and ramp.strip().lower() == "best"


def read_bankroll(text: str) -> int:
    if not (cents := parse_money(text)):
        raise InputError("A bankroll of $0 is lost already: give one like 10000.")
    return cents


def read_risk(text: str) -> float:
    """Read a risk of ruin in percent, and give it as a share."""
    percent = _decimal(text.strip().removesuffix("%"))
    if not 0 < percent < 100:
        raise InputError(f"{quoted(text)} is not a risk: give a percent between 0 and 100, like 5.")
    return percent / 100


def read_kelly(text: str) -> float:
    """Read a share of the Kelly bet, and give the risk of ruin that it carries."""
    if not 0.01 <= (share := _decimal(text)) <= 2:
        raise InputError(f"{quoted(text)} is not a share of Kelly: give 0.01 to 2, like 0.5.")
    return kelly_risk(share)


def read_speed(text: str, others: int) -> int:
    """Read rounds an hour, or `table` for the usual speed with so many other players."""
    if (typed := text.strip().lower()) == "table":
        return TABLE_SPEEDS[others]
    if not re.fullmatch("[0-9]{1,5}", typed) or not 1 <= int(typed) <= _FASTEST:
        raise InputError(f"{quoted(text)} is not a speed: give rounds an hour, like 80, or table.")
    return int(typed)


def _decimal(text: str) -> float:
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text.strip()) else -1
