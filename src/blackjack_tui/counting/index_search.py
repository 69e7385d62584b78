"""This module searches for the count at which each move becomes the best.

The calculator charts the shoe that is expected at a few counts. A move's lead over the other moves
is interpolated between those for every round that a counter can meet, and its index is the count
that wins the most.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from blackjack_tui.counting.hands import after_a_hit, mean_tags
from blackjack_tui.counting.index_play import QUESTIONS, IndexPlay
from blackjack_tui.counting.playbook import plays_alike
from blackjack_tui.counting.shoes import ShoeModel
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Answer, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.analysis import Analysis
from blackjack_tui.odds.chart import ChartCell, row_of
from blackjack_tui.odds.draws import Floats, Ints
from blackjack_tui.odds.situation import RANKS, insurance_value, size_matters, without


class MoveLeads(NamedTuple):
    """These are a move's leads over the alternatives, in each round that has one kind of hand."""

    counts: Ints
    money: Floats  # How much is bet on such hands in 100 rounds.
    leads: Floats  # What a yes wins over a no, per unit bet.


class BestIndex(NamedTuple):
    """This is the index that wins the most for one move, with what it gains over the chart."""

    at: int
    rising: bool  # The move is made from the count up, and not below it.
    gain: float

    def play(self, cell: ChartCell | None, yes: Move | Answer, no: Move | Answer) -> IndexPlay:
        move, below = (yes, no) if self.rising else (no, yes)
        return IndexPlay(cell, move, below, self.at, self.gain)


def best_index(asked: list[MoveLeads], charted: bool) -> BestIndex | None:
    """Find the index that wins the most, or None if one answer is best at every count."""
    counts, money, leads = map(np.concatenate, zip(*asked, strict=True))
    least = int(counts.min())
    by_count = np.bincount(counts - least, money * leads)
    below = np.cumsum(np.append(0, by_count))
    wins = np.array([below, below[-1] - below])  # [rising, index]: of every yes.
    rising, place = np.unravel_index(wins.argmax(), wins.shape)
    if wins.max() <= max(below[-1], 0):
        return None
    return BestIndex(
        least + int(place), bool(rising), float(wins.max() - (below[-1] if charted else 0))
    )


T = TypeVar("T")

_SAMPLES = 9
# A counter bets 1 until the count has added the first of these to the edge, and 12 from the second.
_RAMP = ((0.005, 0.025), (1, 12))
_LEAST_GAIN = 5e-7  # Less would be written as 0.
_BARRED = 0.02  # Roughly how often a move that is wanted is not allowed, as after a split.
_ORDER = (*QUESTIONS, Move.HIT)


class IndexSearch:
    """A search finds all the index plays of one counting system at one table."""

    def __init__(self, rules: Rules, system: System) -> None:
        self._rules, self._chart = rules, chart_for(rules)
        self._shoes = shoes = ShoeModel(rules, system)
        self._richness = shoes.sample_richness(_SAMPLES)
        self._expected = [shoes.expected(richness) for richness in self._richness]
        self._charts = [Analysis(rules, *shoe).chart() for shoe in self._expected]
        self._tags = mean_tags(rules, shoes.rank_tags)
        # Where the size of a hand matters, longer hands have cells of their own.
        self._longer = [
            {} if size_matters(rules) else after_a_hit(rules, chart, shoe.unseen, shoes.rank_tags)
            for chart, shoe in zip(self._charts, self._expected, strict=True)
        ]
        edges = np.array([chart.house_edge for chart in self._charts])
        added = edges[_SAMPLES // 2] - np.interp(shoes.richness, self._richness, edges)
        self._money: Floats = 100 * shoes.chances * np.interp(added, *_RAMP)

    def plays(self) -> tuple[IndexPlay, ...]:
        spots = self._charts[_SAMPLES // 2].cells.keys() & self._chart.cells.keys()
        found = self._merged({spot: list(self._of_cell(spot)) for spot in sorted(spots)})
        found += self._insurance()
        worthwhile = (play for play in found if play.gain > _LEAST_GAIN)
        ranked = sorted(worthwhile, key=lambda play: -play.gain)
        # A count that never outlives its round wins next to nothing.
        kept = self._rules.penetration > 0
        return tuple(replace(play, gain=round(play.gain, 6) if kept else 0.0) for play in ranked)

    def _of_cell(self, spot: ChartCell) -> Iterator[IndexPlay]:
        usual = self._chart.cells[spot]
        richness, cells = self._sampled(spot, [chart.cells for chart in self._charts])
        tags = self._tags.get((spot.row, spot.cards), 0) + self._shoes.rank_tags[spot.up - 1]
        rounds = self._shoes.after(richness, spot.cards + spot.is_rescue + 1, tags)
        money = self._money * rounds.read([cell.frequency for cell in cells]) * self._share(spot)
        moves = [move for move in _ORDER if move in usual.values]
        values = {move: rounds.read([cell.values[move] for cell in cells]) for move in moves}
        for place, question in enumerate(moves[:-1]):
            later = moves[place + 1 :]
            other = max(later, key=usual.values.__getitem__)
            charted = usual.values[question] > usual.values[other]
            leads = values[question] - np.max([values[move] for move in later], axis=0)
            asked = [MoveLeads(rounds.counts, money, leads)]
            if question is Move.STAND and spot in self._longer[_SAMPLES // 2]:
                asked.append(self._after_a_hit(spot))
            made = np.full(len(money), charted)
            if found := best_index(asked, charted):
                made = (rounds.counts >= found.at) == found.rising
                if charted:  # The chart's second choice need not be so where the first fails.
                    worths = {move: values[move] @ (money * ~made) for move in later}
                    other = max(later, key=worths.__getitem__)
                yield found.play(spot, question, other)
            # A pair that may not be split is played in its total's row.
            money = money * np.where(made, 0 if question is Move.SPLIT else _BARRED, 1)

    def _after_a_hit(self, spot: ChartCell) -> MoveLeads:
        richness, samples = self._sampled(spot, self._longer)
        usual = self._longer[_SAMPLES // 2][spot]
        tags = usual.tags + self._shoes.rank_tags[spot.up - 1]
        rounds = self._shoes.after(richness, round(usual.cards) + 1, tags)
        money = self._money * rounds.read([sample.frequency for sample in samples])
        return MoveLeads(rounds.counts, money, rounds.read([sample.lead for sample in samples]))

    def _sampled(
        self, spot: ChartCell, by_shoe: list[dict[ChartCell, T]]
    ) -> tuple[Floats, list[T]]:
        """A small and lopsided shoe may lack the cards for a spot."""
        dealt = [spot in figures for figures in by_shoe]
        return self._richness[dealt], [figures[spot] for figures in by_shoe if spot in figures]

    def _insurance(self) -> list[IndexPlay]:
        shoes = [shoe.unseen for shoe in self._expected]
        rounds = self._shoes.after(self._richness, 1, self._shoes.rank_tags[ACE - 1])
        money = self._money * rounds.read([shoe[ACE - 1] / sum(shoe) for shoe in shoes])
        leads = rounds.read([insurance_value(without(shoe, [ACE])) for shoe in shoes])
        found = self._rules.insurance and best_index(
            [MoveLeads(rounds.counts, money, leads)], False
        )
        return [found.play(None, Answer.YES, Answer.NO)] if found else []

    def _share(self, spot: ChartCell) -> float:
        """The chart counts a free hand as often as one with money, but only a split makes one."""
        if not spot.free:
            return 1
        pairs = (
            ChartCell(row_of((rank, rank), as_pair=True), spot.up) for rank in RANKS[: TEN - 1]
        )
        cells = [self._chart.cells[pair] for pair in pairs]
        split = sum(cell.frequency for cell in cells if cell.ranked[0] is Move.SPLIT)
        shoe = self._expected[_SAMPLES // 2].unseen
        return split * sum(shoe) / shoe[spot.up - 1]

    def _merged(self, by_spot: dict[ChartCell, list[IndexPlay]]) -> list[IndexPlay]:
        """A pair needs no play that the playbook would borrow from its total."""
        for pair in [spot for spot in by_spot if spot.is_pair]:
            total = pair._replace(row=pair.row.as_total)
            splits = self._chart.cells[pair].ranked[0] is Move.SPLIT
            if not plays_alike(self._chart, pair, total):
                continue
            for place, lent in enumerate(by_spot.get(total, [])):
                for own in [play for play in by_spot[pair] if _much_the_same(play, lent)]:
                    if not (splits and own.question is Move.SURRENDER):
                        by_spot[pair].remove(own)
                        by_spot[total][place] = replace(lent, gain=lent.gain + own.gain)
        return [play for plays in by_spot.values() for play in plays]


def _much_the_same(one: IndexPlay, other: IndexPlay) -> bool:
    return (one.move, one.below) == (other.move, other.below) and abs(one.index - other.index) <= 1
