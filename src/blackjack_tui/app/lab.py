"""This module describes what the lab is asked to simulate, for its command and its screen alike."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR, Plan
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import read_system
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.settings.tables import TableChoice, with_rule
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.best import best_boxes
from blackjack_tui.simulator.job import MOVING_COUNTS
from blackjack_tui.simulator.moving import best_counts
from blackjack_tui.simulator.risk import kelly_risk
from blackjack_tui.simulator.trip import TABLE_SPEEDS, Forecast, Trip

MOST_VARIED = 12
MOST_SPREAD = 10_000
MOST_STEPS = 12
# A run that chooses the boxes, or tries counts to enter and leave at, is one part in so many.
_BOX_RUN_PARTS, _COUNT_RUN_PARTS = 5, 25
_FARTHEST_COUNT = 999
_ALWAYS_TWO_BOXES = ((-9999, 2),)
_FASTEST = 10_000
_DECIMAL = re.compile(r"\d{1,3}(?:[.,]\d{0,9})?|\.\d{1,9}", re.ASCII)

Speed = int | Literal["table"] | None  # Rounds an hour, the usual for the seats, or the default.
TypedCount = int | Literal["best"] | None


class Trial(NamedTuple):
    """A trial is one way of counting at one table, on one trip."""

    table: TableChoice
    plan: Plan  # Its own ramp and bankroll are not used.
    ramp: str | None  # As it was typed: steps, or `best`. None is a flat bet.
    trip: Trip = Trip()  # Its own speed is not used.
    others: int = 0
    speed: Speed = None
    open_counts: tuple[str, ...] = ()  # Those of `MOVING_COUNTS` that are still to be chosen.
    boxes: tuple[tuple[int, int], ...] = ()  # The best ramp's, once they are chosen.

    def with_counts(self, typed: Mapping[str, TypedCount]) -> "Trial":
        """Set the counts to enter, leave and abandon at, by those names."""
        given: dict[str, Any] = {name: None if at == "best" else at for name, at in typed.items()}
        open_counts = tuple(name for name in MOVING_COUNTS if typed[name] == "best")
        return self._replace(plan=self.plan._replace(**given), open_counts=open_counts)

    def bets(self) -> Ramp | None:
        """Read the ramp for this table. None stands for the best one."""
        if is_best(self.ramp):
            return None
        return Ramp() if self.ramp is None else read_ramp(self.ramp, self.table.rules)

    def check(self) -> None:
        """Refuse a trial that its table does not allow."""
        if self.open_counts and not is_best(self.ramp):
            raise InputError(f"The best count to {self.open_counts[0]} at needs the best ramp too.")
        # No count that is given conflicts with these.
        far = _FARTHEST_COUNT + 1
        counts: dict[str, Any] = {at: far if at == "enter" else -far for at in self.open_counts}
        plan = self.plan._replace(ramp=self.bets(), **counts)
        plan.check(self.table.rules)
        self._replace(plan=plan, boxes=_ALWAYS_TWO_BOXES if self._chooses_boxes else ()).job((), 0)

    def job(self, plays: tuple[IndexPlay, ...], seed: int) -> Job:
        """Make the job of a trial that is settled."""
        plan, ramp = self.plan, self.bets()
        job = Job(
            *(self.table.rules, plan.system, plays, plan.deck_step, self.others, seed, self.boxes),
            enter=plan.enter,
            leave=plan.leave,
            abandon=plan.abandon,
            walk=self.trip.walk,
            side_count=plan.side_count,
        )
        return job.for_ramp(ramp) if ramp else job

    def settled(
        self,
        plays: tuple[IndexPlay, ...],
        seed: int,
        rounds: int,
        play: Callable[[Job, int], Sample],
    ) -> "Trial":
        """Choose the counts and boxes that are left to the best ramp, by shorter runs."""
        trial, limits = self, self.trip.limits
        if self.open_counts:
            job = self.with_counts(dict.fromkeys(MOVING_COUNTS)).job(plays, seed)
            few = -(-rounds // _COUNT_RUN_PARTS)
            plan = best_counts(job, self.plan, self.open_counts, limits, lambda job: play(job, few))
            trial = trial._replace(plan=plan, open_counts=())
        if self._chooses_boxes:
            job = trial._replace(boxes=_ALWAYS_TWO_BOXES).job(plays, seed)
            sample = play(job, -(-rounds // _BOX_RUN_PARTS))
            trial = trial._replace(boxes=best_boxes(sample, job.rules, limits))
        return trial

    @property
    def _chooses_boxes(self) -> bool:
        return self.trip.boxes > 1 and is_best(self.ramp)

    @property
    def rounds_an_hour(self) -> int:
        """The speed of a settled trial. A second box takes a seat's time."""
        if isinstance(self.speed, int):
            return self.speed
        has_two = bool(ramp.two_boxes if (ramp := self.bets()) else self.boxes)
        usual = TABLE_SPEEDS[self.others + has_two]
        return usual if self.speed else min(usual, ROUNDS_AN_HOUR)

    def forecast(self, sample: Sample) -> Forecast:
        trip = self.trip._replace(speed=self.rounds_an_hour)
        return Forecast.of(sample, self.table.rules, self.bets(), trip)

    def whole_plan(self, forecast: Forecast) -> Plan:
        """Give a settled trial's plan as it is kept, with its ramp and its bankroll."""
        return self.plan._replace(ramp=forecast.ramp, bankroll=self.trip.bankroll)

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
        any(getattr(trial.plan, name) is not None for name in MOVING_COUNTS)
        or ((ramp := trial.bets()) and ramp.steps)
        for trial in trials
    )


def is_best(ramp: str | None) -> bool:
    return ramp is not None and ramp.strip().lower() == "best"


def read_count(text: str) -> TypedCount:
    """Read a count to enter, leave or abandon a shoe at, or `best`."""
    if is_best(typed := text.strip().replace("\N{MINUS SIGN}", "-")):
        return "best"
    if not re.fullmatch("[+-]?[0-9]{1,9}", typed) or abs(int(typed)) > _FARTHEST_COUNT:
        raise InputError(
            f"{quoted(text)} is not a count: give a whole number from -{_FARTHEST_COUNT} to "
            f"{_FARTHEST_COUNT}, or best."
        )
    return int(typed)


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


def read_speed(text: str) -> Speed:
    """Read rounds an hour, or `table` for the usual speed with the seats that are taken."""
    if (typed := text.strip().lower()) == "table":
        return "table"
    if not re.fullmatch("[0-9]{1,5}", typed) or not 1 <= int(typed) <= _FASTEST:
        raise InputError(f"{quoted(text)} is not a speed: give rounds an hour, like 80, or table.")
    return int(typed)


def _decimal(text: str) -> float:
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text.strip()) else -1
