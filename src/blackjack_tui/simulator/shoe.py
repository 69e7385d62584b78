"""This module sets up a shoe for the kernel, and reads its results."""

from hashlib import blake2b

import numpy as np

from blackjack_tui.simulator import kernel
from blackjack_tui.simulator.job import CountSums, Job, Sample
from blackjack_tui.simulator.layout import COUNTS, SHOE
from blackjack_tui.simulator.tables import tables_for


class KernelShoe:
    """This is the shoe of one chunk, from which the kernel deals as many rounds as are asked."""

    def __init__(self, job: Job, index: int) -> None:
        self._tables = tables_for(job)
        self._shoes = np.zeros(1, SHOE)
        self.shoe = shoe = self._shoes[0]
        game, cards = self._tables.games[0], job.rules.all_cards
        digest = blake2b(f"{job.seed}/{index}".encode(), digest_size=8).digest()
        shoe["random"] = int.from_bytes(digest)
        shoe["cards"][: len(cards)] = [card.getDeckValue() for card in cards]
        shoe["dealt"] = len(cards)  # So the first round begins with a shuffle.
        shoe["running"][0] = game["start"]
        shoe["weights"][: len(cards) + 1] = game["weights"][len(cards) + 1 : 0 : -1]

    def play(self, rounds: int) -> None:
        kernel.play(self._tables.games, self._tables.moves, self._shoes, rounds)

    def sample(self) -> Sample:
        tally = self.shoe["tally"]
        slots = np.flatnonzero(tally[:, 0]).tolist()
        return Sample({slot - COUNTS // 2: CountSums(*tally[slot].tolist()) for slot in slots})
