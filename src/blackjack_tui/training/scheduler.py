"""Spaced repetition over the cells of a chart."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random

from blackjack_tui.odds.chart import Cell, Chart, Spot
from blackjack_tui.store.progress import Progress

SLOW_SECONDS = 5
_GAPS = (4, 15, 60, 250, 1000)  # Questions until a cell of each level is due again.
_KNOWN = 2
_FAIR_TURN = 5  # Every fifth question goes to whatever has waited longest, so none is starved.
_COSTLY = 0.2  # Of a bet. Where a slip costs more than this, the move is plain to see.


class Mastery(StrEnum):
    KNOWN = "known"
    SHAKY = "shaky"
    UNTRIED = "untried"


def importance(cell: Cell) -> float:
    """How often the cell comes up, times what its most tempting mistake costs."""
    best, tempting, *_ = cell.ranked
    return cell.frequency * min(cell.values[best] - cell.values[tempting], _COSTLY)


class Scheduler:
    def __init__(self, chart: Chart, progress: Mapping[Spot, Progress], random: Random) -> None:
        self.progress = dict(progress)
        # Squared, so that chance varies the order without undoing it.
        self._weights = {spot: importance(cell) ** 2 + 1e-18 for spot, cell in chart.cells.items()}
        self._random = random
        self._now = 1 + max((known.last_asked for known in progress.values()), default=0)

    def mastery(self, spot: Spot) -> Mastery:
        if spot not in self.progress:
            return Mastery.UNTRIED
        return Mastery.KNOWN if self.progress[spot].level >= _KNOWN else Mastery.SHAKY

    def pick(self, spots: list[Spot]) -> Spot:
        tried = {spot: self.progress[spot] for spot in spots if spot in self.progress}
        untried = [spot for spot in spots if spot not in tried]
        due = [spot for spot, known in tried.items() if known.due <= self._now]
        shaky = [spot for spot in due if tried[spot].level < _KNOWN]
        fair_turn = self._now % _FAIR_TURN == 0
        if shaky and not fair_turn:
            return min(shaky, key=lambda spot: (tried[spot].due, -self._weights[spot]))
        if untried and (fair_turn or not due or self._now % 2):
            return self._random.choices(untried, [self._weights[spot] for spot in untried])[0]
        if due and not fair_turn:
            return min(due, key=lambda spot: tried[spot].due)
        return min(tried, key=lambda spot: tried[spot].last_asked)

    def record(self, spot: Spot, right: bool, seconds: float) -> Progress:
        before = self.progress.get(spot)
        if not right:
            level = 0
        elif seconds > SLOW_SECONDS:
            level = _KNOWN - 1
        else:
            level = min(before.level + 1, len(_GAPS) - 1) if before else _KNOWN
        self.progress[spot] = Progress(level, self._now + _GAPS[level], self._now)
        self._now += 1
        return self.progress[spot]
