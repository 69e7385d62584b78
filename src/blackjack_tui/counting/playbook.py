"""This module chooses a counter's move, by an index if there is one and else by the chart."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.counting.index_play import NEVER, QUESTIONS, IndexPlay
from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import Chart, ChartCell, cell_of, row_of
from blackjack_tui.odds.situation import Situation

_Cell = dict[Move | Answer, IndexPlay]  # By their questions.


class MovesByCount(NamedTuple):
    """These are the moves that a playbook makes with one hand, as the count rises or falls."""

    usual: Move
    above: tuple[tuple[int, Move], ...]  # Each is made from its index up. The nearest comes first.
    below: tuple[tuple[int, Move], ...]  # Each is made below its index.

    def at(self, count: int) -> Move:
        reached = [move for index, move in self.above if count >= index]
        reached += [move for index, move in self.below if count < index]
        return reached[-1] if reached else self.usual


class Playbook:
    """A playbook is a chart together with index plays. It has a move for any hand and count."""

    def __init__(self, chart: Chart, plays: Iterable[IndexPlay] = ()) -> None:
        self.chart, self.plays = chart, tuple(plays)
        self.insurance = next((play for play in self.plays if play.cell is None), None)
        self._cells: dict[ChartCell | None, _Cell] = {}
        for play in self.plays:
            self._cells.setdefault(play.cell, {})[play.question] = play

    def insures(self, count: int) -> bool:
        """Even money is the same bet."""
        return self.insurance is not None and self.insurance.at(count) is Answer.YES

    def move(self, situation: Situation, count: int) -> Move:
        """Choose a legal move. The choice changes only at the indices that `play_for` gives."""
        own = self._own(situation)
        if not self._splits(situation, own, count):
            own = self._borrowed(situation) | own
        choice = self.chart.move(situation)
        for question in filter(situation.moves.__contains__, QUESTIONS):
            if play := own.get(question):
                choice = self._or_allowed(Move(play.at(count)), question, situation)
            if choice is question:
                break
        return choice

    def by_count(self, situation: Situation, usual: Move) -> MovesByCount:
        """Give the hand's moves at all counts, as departures from `usual` if it is one of them."""
        indices = sorted({play.index for play in self.play_for(situation)} - {NEVER})
        starts = [(count, self.move(situation, count)) for count in (-NEVER, *indices)]
        bands = [starts[0], *(band for before, band in pairwise(starts) if band[1] != before[1])]
        moves = [move for _, move in bands]
        place = moves.index(usual) if usual in moves else 0
        below = [(index, move) for (_, move), (index, _) in pairwise(bands[: place + 1])]
        return MovesByCount(moves[place], tuple(bands[place + 1 :]), tuple(reversed(below)))

    def play_for(self, situation: Situation) -> tuple[IndexPlay, ...]:
        """List the plays that apply to the hand now, in the order in which they are asked."""
        plays = self._own(situation)
        if Move.SPLIT in plays or not self._splits(situation, plays, 0):
            plays = self._borrowed(situation) | plays
        return tuple(plays[move] for move in QUESTIONS if move in plays and move in situation.moves)

    def _own(self, situation: Situation) -> _Cell:
        spot = cell_of(situation)
        if spot not in self.chart.cells:  # As the chart does, read it as two cards with money on.
            spot = ChartCell(spot.row, spot.up)
        return self._cells.get(spot, {})

    def _borrowed(self, situation: Situation) -> _Cell:
        """A pair that is not split takes its total's plays: two fives are a hard 10."""
        pair = cell_of(situation)
        total = pair._replace(row=row_of(situation.cards, as_pair=False))
        if pair == total or not plays_alike(self.chart, pair, total):
            return {}
        return self._cells.get(total, {})

    def _splits(self, situation: Situation, own: _Cell, count: int) -> bool:
        if Move.SPLIT not in situation.moves:
            return False
        if play := own.get(Move.SPLIT):
            return play.at(count) is Move.SPLIT
        return self._or_allowed(None, Move.SURRENDER, situation) is Move.SPLIT

    def _or_allowed(self, move: Move | None, question: Move, situation: Situation) -> Move:
        """If the move is not allowed now, the chart chooses among those after the question."""
        if move is not None and move in situation.moves:
            return move
        passed = QUESTIONS[: QUESTIONS.index(question) + 1]
        left = tuple(other for other in situation.moves if other not in passed)
        return self.chart.move(situation._replace(moves=left))


def plays_alike(chart: Chart, pair: ChartCell, total: ChartCell) -> bool:
    """Whether the chart plays the unsplit pair as its total. In one deck, 7, 7 is no plain 14."""
    if pair not in chart.cells or total not in chart.cells:
        return False
    unsplit = next(move for move in chart.cells[pair].ranked if move is not Move.SPLIT)
    return unsplit is chart.cells[total].ranked[0]
