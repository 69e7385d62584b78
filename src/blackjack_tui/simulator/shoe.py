"""This module sets up a shoe for the kernel, and reads its results."""

from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.simulator import kernel
from blackjack_tui.simulator.job import FINE, LOGGED_CHUNKS, CountSums, Job, Sample
from blackjack_tui.simulator.layout import COUNTS, LOGGED_ROUND, ROUNDS, SHOE, VISITS, aligned_zeros
from blackjack_tui.simulator.tables import tables_for

_BATCHES_A_CHUNK = 16
_BATCHES = 128  # In a whole run. Later chunks add to the batches of earlier ones.
_SHORTEST_BATCH = 500  # Rounds. It has to hold several shoes.
_FEWEST_VISITS = 1000  # A count that a chunk should meet less often is left as it came.


class _Batch(NamedTuple):
    """A batch is what the kernel noted in one stretch of rounds."""

    tally: NDArray[np.int64]  # A row for each count that can come.
    shuffles: int
    watched: int
    walked: int
    walks: int


class KernelShoe:
    """This is the shoe of one chunk, from which the kernel deals as many rounds as are asked."""

    def __init__(self, job: Job, index: int) -> None:
        self._tables, self._index, self._seed = tables_for(job), index, job.seed
        self._shoes = aligned_zeros(1, SHOE)
        self.shoe = shoe = self._shoes[0]
        game, cards = self._tables.games[0], job.rules.all_cards
        digest = blake2b(f"{job.seed}/{index}".encode(), digest_size=8).digest()
        shoe["random"] = int.from_bytes(digest)
        shoe["cards"][: len(cards)] = [card.getDeckValue() for card in cards]
        shoe["dealt"] = len(cards)  # So the first round begins with a shuffle.
        shoe["running"][0] = game["start"]
        shoe["left"][0] = game["one_card"][shoe["cards"][: len(cards)]].sum(axis=0)
        shoe["remaining"][: len(cards)] = range(len(cards), 0, -1)
        shoe["enter"], shoe["walk"] = _slot(job.enter), job.walk
        shoe["exits"] = _slot(job.plan.abandons_at(job.rules)), _slot(job.leave)

    def play(self, rounds: int) -> Sample:
        """Play on for so many rounds, and return their sample."""
        parts = min(max(rounds // _SHORTEST_BATCH, 1), _BATCHES_A_CHUNK)
        log = np.zeros(rounds if self._index < LOGGED_CHUNKS else 0, LOGGED_ROUND)
        ends = (rounds * part // parts for part in range(parts + 1))
        batches = [self._play_batch(end - start, log[start:end]) for start, end in pairwise(ends)]
        slots = self._tables.slots
        tallies = np.stack([batch.tally for batch in batches])
        # The visits give way to the surplus, as in `CountSums`.
        expected = np.outer([batch.shuffles for batch in batches], self._tables.visits[slots])
        tallies[:, :, VISITS] = _surplus(tallies[:, :, ROUNDS], tallies[:, :, VISITS], expected)
        samples = {
            (self._index * _BATCHES_A_CHUNK + part) % _BATCHES: Sample(
                _by_count(tallies[part], slots), batch.watched, batch.walked, walks=batch.walks
            )
            for part, batch in enumerate(batches)
        }
        return Sample(
            _by_count(tallies.sum(axis=0), slots),
            sum(batch.watched for batch in batches),
            sum(batch.walked for batch in batches),
            samples,
            sum(batch.walks for batch in batches),
            {(self._index, self._seed): log.tobytes()} if len(log) else {},
        )

    def _play_batch(self, rounds: int, log: NDArray[np.void]) -> _Batch:
        tables, shoe, counters = self._tables, self.shoe, _Batch._fields[1:]
        shoe["tally"][tables.slots] = 0
        for name in counters:
            shoe[name] = 0
        kernel.play(tables.games, tables.moves, tables.values, self._shoes, rounds, log)
        tally = shoe["tally"][tables.slots, : VISITS + 1].copy()
        return _Batch(tally, *(int(shoe[name]) for name in counters))


def _slot(count: int | None) -> int:
    """Give a count's slot. No count is one below them all."""
    return -1 if count is None else max(-1, min(count + COUNTS // 2, COUNTS))


def _surplus(
    rounds: NDArray[np.int64], visits: NDArray[np.int64], expected: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Turn the visits beyond those expected into rounds. All are by batch and count."""
    rounds_a_visit = rounds.sum(axis=0) / np.maximum(visits.sum(axis=0), 1)
    usual = expected.sum(axis=0) >= _FEWEST_VISITS
    surplus: NDArray[np.float64] = np.rint(FINE * (visits - expected) * rounds_a_visit * usual)
    return surplus


def _by_count(tally: NDArray[np.int64], slots: slice) -> dict[int, CountSums]:
    met = np.flatnonzero(tally.any(axis=1))
    counts = met + slots.start - COUNTS // 2
    return dict(zip(counts.tolist(), map(CountSums._make, tally[met].tolist()), strict=True))
