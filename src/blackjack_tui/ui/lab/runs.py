"""This module deals the lab's rounds, and remembers them so that most changes need no new run."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from dataclasses import dataclass, field

from blackjack_tui import simulator
from blackjack_tui.app.lab import BOX_RUN_PARTS, Trial
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.school.school import School
from blackjack_tui.simulator import Job, Sample

CHUNKS = simulator.ROUNDS // simulator.CHUNK
_KEPT = 16


@dataclass
class _Run:
    """A run is one job's sample so far."""

    sample: Sample = field(default_factory=Sample)
    chunks: int = 0


class Runs:
    """These are the lab's latest runs. One that was interrupted goes on where it stopped."""

    def __init__(self, school: School) -> None:
        self._school = school
        self._runs: dict[Job, _Run] = {}
        self._plays: dict[Hashable, tuple[IndexPlay, ...]] = {}

    async def plays(self, trial: Trial) -> tuple[IndexPlay, ...]:
        rules, plan = trial.table.rules, trial.plan
        key = (rules, plan.system, plan.plays, plan.keep_tens)
        if key not in self._plays:
            self._plays[key] = await asyncio.wrap_future(self._school.plays(rules, plan))
        return self._plays[key]

    async def samples(self, trial: Trial) -> AsyncIterator[tuple[Sample, bool]]:
        """Yield a trial's sample as it grows, and whether it is complete."""
        job = trial.job(await self.plays(trial), seed=0)
        if trial.chooses_boxes:
            first = self._run(job)
            while first.chunks * BOX_RUN_PARTS < CHUNKS:
                await self._deal(job, first)
            job = await asyncio.to_thread(trial.with_best_boxes, job, first.sample)
        run = self._run(job)
        if run.chunks:
            yield run.sample, run.chunks >= CHUNKS
        while run.chunks < CHUNKS:
            await self._deal(job, run)
            yield run.sample, run.chunks >= CHUNKS

    def _run(self, job: Job) -> _Run:
        run = self._runs[job] = self._runs.pop(job, _Run())
        if len(self._runs) > _KEPT:
            del self._runs[next(iter(self._runs))]
        return run

    async def _deal(self, job: Job, run: _Run) -> None:
        chunk = self._school.calculator.submit(simulator.run_chunk, job, run.chunks)
        run.sample += await asyncio.wrap_future(chunk)
        run.chunks += 1
