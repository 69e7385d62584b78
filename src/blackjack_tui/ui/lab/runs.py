"""This module deals the lab's rounds, and remembers them so that most changes need no new run."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Event
from typing import TypeVar

from blackjack_tui import simulator
from blackjack_tui.app.lab import Trial
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.school.school import School
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.runs import chunk_sizes

CHUNKS = simulator.ROUNDS // simulator.CHUNK
_KEPT = 16
_KEPT_WITH_LOGS = 2  # A run's logs take 20 MB, and can soon be dealt again.
_KEPT_SHORT_RUNS = 256
_Result = TypeVar("_Result")


@dataclass
class _Run:
    """A run is one job's sample so far."""

    sample: Sample = field(default_factory=Sample)
    chunks: int = 0
    lost_logs: list[int] = field(default_factory=list)  # The chunks whose logs were given up.

    def give_up_logs(self) -> None:
        self.lost_logs += [chunk for chunk, _ in self.sample.logs]
        self.sample = replace(self.sample, logs={})


class Runs:
    """These are the lab's latest runs. One that was interrupted goes on where it stopped."""

    def __init__(self, school: School) -> None:
        self._school = school
        self._runs: dict[Job, _Run] = {}
        self._plays: dict[Hashable, tuple[IndexPlay, ...]] = {}
        self._short_run = lru_cache(_KEPT_SHORT_RUNS)(self._deal_short_run)
        self._thread = ThreadPoolExecutor(1)

    async def work_out(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        """Call a slow function off the loop. Calls take turns, and a cancelled one never starts."""
        return await asyncio.wrap_future(self._thread.submit(function, *arguments))

    async def plays(self, trial: Trial) -> tuple[IndexPlay, ...]:
        rules, plan = trial.table.rules, trial.plan
        key = (rules, plan.system, plan.plays, plan.keep_tens)
        if key not in self._plays:
            self._plays[key] = await asyncio.wrap_future(self._school.plays(rules, plan))
        return self._plays[key]

    async def settled(self, trial: Trial) -> Trial:
        """Choose whatever a trial leaves to the best ramp."""
        plays, cancelled = await self.plays(trial), Event()

        def play(job: Job, rounds: int) -> Sample:
            if cancelled.is_set():
                raise CancelledError
            return self._short_run(job, rounds)

        try:
            return await asyncio.to_thread(trial.settled, plays, 0, CHUNKS * simulator.CHUNK, play)
        finally:
            cancelled.set()

    async def samples(self, trial: Trial, with_logs: bool) -> AsyncIterator[tuple[Sample, int]]:
        """Yield a settled trial's sample as it grows, with the number of its chunks."""
        job = trial.job(await self.plays(trial), seed=0)
        run = self._run(job)
        while with_logs and run.lost_logs:
            again = await self._deal(job, run.lost_logs[-1])
            run.sample += Sample(logs=again.logs)
            run.lost_logs.pop()
        if run.chunks:
            yield run.sample, run.chunks
        while run.chunks < CHUNKS:
            chunk = await self._deal(job, run.chunks)
            run.sample, run.chunks = run.sample + chunk, run.chunks + 1
            if not with_logs:
                run.give_up_logs()
            yield run.sample, run.chunks

    def _run(self, job: Job) -> _Run:
        run = self._runs[job] = self._runs.pop(job, _Run())
        if len(self._runs) > _KEPT:
            del self._runs[next(iter(self._runs))]
        for older in [each for each in self._runs.values() if each.sample.logs][:-_KEPT_WITH_LOGS]:
            older.give_up_logs()
        return run

    async def _deal(self, job: Job, index: int) -> Sample:
        chunk = self._school.calculator.submit(simulator.run_chunk, job, index)
        return await asyncio.wrap_future(chunk)

    def _deal_short_run(self, job: Job, rounds: int) -> Sample:
        """Wait for a run by which something is chosen, and keep only what that needs."""
        sample = Sample()
        for index, size in enumerate(chunk_sizes(rounds)):
            sample += self._school.calculator.submit(simulator.run_chunk, job, index, size).result()
        return replace(sample, batches={}, logs={})
