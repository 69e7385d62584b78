"""This module runs a simulation, by dividing its rounds into chunks.

Each chunk has its own shuffles, so it does not matter which thread or process plays it.
"""

import os
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack

from blackjack_tui.engine import InputError
from blackjack_tui.simulator.job import Job, Sample

CHUNK = 2_500_000  # Rounds. A seed's figures depend on it.
ROUNDS = 20 * CHUNK  # The default length. It gives a SCORE of up to about 200 within ±0.3.
_IN_FLIGHT = 512  # Chunks: enough for a cluster, and memory does not grow with the rounds.


def cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_chunk(job: Job, index: int, rounds: int = CHUNK) -> Sample:
    """Play one chunk, in any process or thread. The first call in a process loads the kernel."""
    from blackjack_tui.simulator.shoe import KernelShoe

    return KernelShoe(job, index).play(rounds)


def chunk_sizes(rounds: int) -> Iterator[int]:
    return (min(CHUNK, rounds - done) for done in range(0, rounds, CHUNK))


def samples(
    job: Job, rounds: int, executor: Executor | None = None
) -> Generator[Sample, None, None]:
    """Yield the sample so far after each chunk. Closing this cancels the chunks that wait."""
    if type(rounds) is not int or rounds < 1:
        raise InputError(f"rounds cannot be {rounds!r:.40}: pass a whole number from 1 up.")
    total, waiting = Sample(), deque[Future[Sample]]()
    with ExitStack() as stack:
        # The kernel lets go of the interpreter's lock, so threads use every core.
        executor = executor or stack.enter_context(ThreadPoolExecutor(cores()))
        stack.callback(_cancel, waiting)
        for index, size in enumerate(chunk_sizes(rounds)):
            waiting.append(executor.submit(run_chunk, job, index, size))
            if len(waiting) == _IN_FLIGHT:
                yield (total := total + waiting.popleft().result())
        while waiting:
            yield (total := total + waiting.popleft().result())


def simulate(job: Job, rounds: int, executor: Executor | None = None) -> Sample:
    """Play so many rounds: on every core, or on any `concurrent.futures` executor."""
    return deque(samples(job, rounds, executor), maxlen=1).pop()


def _cancel(futures: deque[Future[Sample]]) -> None:
    for future in reversed(futures):
        future.cancel()
