"""The count at which one move is best taken up, or given up."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.counting.play import Play
from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.draws import Floats, Ints


class Asked(NamedTuple):
    """The rounds in which one kind of hand must say yes or no to the move."""

    counts: Ints
    money: Floats  # How much is bet on such hands in 100 rounds.
    leads: Floats  # What a yes wins over a no, per unit bet.


class Index(NamedTuple):
    at: int
    rising: bool  # The move is made from the count up, and not below it.
    gain: float

    def play(self, hand: str, up: int, yes: Move | Answer, no: Move | Answer) -> Play:
        move, below = (yes, no) if self.rising else (no, yes)
        return Play(hand, up, move, below, self.at, self.gain)


def settle(asked: list[Asked], charted: bool) -> Index | None:
    """None where one answer is best at every count. The gain is over the chart's answer."""
    counts, money, leads = map(np.concatenate, zip(*asked, strict=True))
    least = int(counts.min())
    by_count = np.bincount(counts - least, money * leads)
    below = np.cumsum(np.append(0, by_count))
    wins = np.array([below, below[-1] - below])  # [rising, index]: of every yes.
    rising, place = np.unravel_index(wins.argmax(), wins.shape)
    if wins.max() <= max(below[-1], 0):
        return None
    return Index(
        least + int(place), bool(rising), float(wins.max() - (below[-1] if charted else 0))
    )
