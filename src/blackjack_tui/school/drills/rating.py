"""A rating rises and falls with each puzzle, by Mark Glickman's Glicko system."""

import math
from typing import NamedTuple

_SCALE = 400 / math.log(10)  # So many points multiply the odds by e.
_LEAST_DEVIATION = 70  # It keeps a rating moving after hundreds of puzzles.
_PROVISIONAL = 110


class Rating(NamedTuple):
    """A player's rating, with how unsure it still is."""

    points: float = 1500
    deviation: float = 350
    puzzles: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL

    def __str__(self) -> str:
        return f"{self.points:.0f}{'?' * self.is_provisional}"

    def after(self, difficulty: float, right: bool) -> "Rating":
        """`difficulty` is the rating of a player who gets the puzzle right half of the time."""
        expected = 1 / (1 + math.exp((difficulty - self.points) / _SCALE))
        variance = 1 / (self.deviation**-2 + expected * (1 - expected) / _SCALE**2)
        points = self.points + variance / _SCALE * (right - expected)
        return Rating(points, max(_LEAST_DEVIATION, math.sqrt(variance)), self.puzzles + 1)


def difficulty_of(share: float, guesser: float) -> float:
    """That of a puzzle in which this share of the answers is right, for a guesser's rating."""
    return guesser + _SCALE * math.log((1 - share) / share)
