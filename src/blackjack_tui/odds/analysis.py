"""This module finds a shoe's house edge and chart, from every starting hand and upcard."""

from collections import defaultdict
from itertools import combinations, combinations_with_replacement

import numpy as np

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import DECK, TEN
from blackjack_tui.engine.moves import legal_moves, move_refusal
from blackjack_tui.engine.payoffs import natural_odds
from blackjack_tui.odds import bonuses
from blackjack_tui.odds.chart import (
    HIGH_ROWS,
    ROWS,
    UPCARDS,
    CellAdvice,
    Chart,
    ChartCell,
    always_hits,
    row_of,
)
from blackjack_tui.odds.dealer import dealer_for
from blackjack_tui.odds.draws import Floats
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.later import always_stands, later_cells, row_cells
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import RANKS, Counts, pips, size_matters, surrender_value, without
from blackjack_tui.odds.split import SplitValues

_Start = tuple[int, int]
_Values = dict[Move, Floats]  # Minus infinity against an upcard that bars the move.

_STARTS = list(combinations_with_replacement(RANKS, 2))


def can_analyse(shoe: Counts) -> bool:
    """Say whether the shoe is sure to last the round.

    It must cover a hand to 21, the dealer's to 17, the hole card and the other cards of a split.
    """
    return pips(shoe) >= 21 + 17 + 10 + 50


class Analysis:
    """An analysis values every move of every starting hand against every upcard, for one shoe.

    Its arrays have a value for each upcard, weighted by the chance of the whole deal. `each` counts
    the shoe card by card, for Spanish 21's suits. Without it, the suits are taken to be equally
    common.
    """

    def __init__(self, rules: Rules, shoe: Counts, each: Counts | None = None) -> None:
        self._rules, self._shoe = rules, shoe
        self._each = each or bonuses.evenly(shoe)
        self._dealer = dealer_for(rules, UPCARDS)
        self.reachable = reachable = ReachableHands(rules, self._dealer, shoe, ())
        self._trios = bonuses.trio_odds(rules, [()], self._each)
        self.hands = HandValues(reachable, self._trios, late_doubles=rules.seat.late_doubles)
        self._splits: dict[int, SplitValues] = {}

        self.chances: dict[_Start, float] = {}
        self._weights: dict[_Start, Floats] = {}
        self.before_any_move = 0.0
        for first, second in _STARTS:
            chance = reachable.next_card[0, 0, first - 1] * (1 if first == second else 2)
            chance *= reachable.next_card[0, reachable.set_of([first]), second - 1]
            place = reachable.set_of((first, second))
            natural = reachable.natural[0, place].sum()
            if rules.naturals and _hand((first, second)).is_dealt_21:
                paid = 1 if rules.seat.wins_on_21 else 1 - natural
                self.before_any_move += chance * paid * float(natural_odds(rules))
            elif chance:
                self.before_any_move -= chance * natural if rules.peek else 0
                self.chances[first, second] = chance
                self._weights[first, second] = chance * reachable.weight[0, place]
        self._values = self._of_starts(self.hands, list(self.chances))

    def house_edge(self) -> float:
        best = sum(_best(values) for values in self._values.values())
        return -float(self.before_any_move + best + self._gain_by_suits())

    def chart(self) -> Chart:
        """Make the chart, without the cells that this shoe cannot deal."""
        cells, seat = self._cells(self._values), self._rules.seat
        if seat.free_splits and self._rules.max_hands > 1:
            starts = [start for start in self.chances if set(start) & seat.free_splits]
            late = seat.late_doubles and self._rules.double_after_split
            hands = HandValues(self.reachable, self._trios, free=True, late_doubles=late)
            cells |= self._cells(self._of_starts(hands, starts, free=True), free=True)
        if size_matters(self._rules) or seat.rescue:
            cells |= later_cells(self.reachable, self.hands)
        return Chart(cells, self.house_edge())

    def _of_starts(
        self, hands: HandValues, starts: list[_Start], free: bool = False
    ) -> dict[_Start, _Values]:
        rules, found = self._rules, {}
        sets = np.array([self.reachable.set_of(start) for start in starts], dtype=np.int64)
        stand, hit, double = (of(sets)[0] for of in (hands.stand, hands.hit, hands.double))
        any_hand = _hand((2, 3), free)
        barred = [move_refusal(Move.SURRENDER, rules, any_hand, up, 1, 1) for up in UPCARDS]
        surrender = np.array([-np.inf if reason else 0 for reason in barred])
        for index, start in enumerate(starts):
            chance = self.chances[start]
            moves = legal_moves(rules, _hand(start, free), TEN, 1 + free, 1)
            played = {Move.HIT: hit[index], Move.STAND: stand[index], Move.DOUBLE: double[index]}
            if Move.SPLIT in moves:
                played[Move.SPLIT] = self.split(start[0]).value(free)
            values = {move: chance * played[move] for move in moves if move in played}
            if Move.SURRENDER in moves:
                values[Move.SURRENDER] = surrender_value(rules) * self._weights[start] + surrender
            found[start] = values
        return found

    def split(self, rank: int) -> SplitValues:
        """The values of splitting a pair of this rank."""
        if rank not in self._splits:
            rules, halves = self._rules, [(card,) for card in bonuses.suits_of(rank)]
            trios = bonuses.trio_odds(rules, halves, self._less_a_pair(rank)) if halves else {}
            rest = without(self._shoe, (rank, rank))
            self._splits[rank] = SplitValues(
                rules, self._dealer, rest, rank, rules.max_hands, rules.double_after_split, trios
            )
        return self._splits[rank]

    def _less_a_pair(self, rank: int) -> bonuses.Each:
        """With the suits of the rank in the same proportions."""
        share, suits = 1 - 2 / self._shoe[rank - 1], bonuses.suits_of(rank)
        return [n * share if card in suits else n for card, n in zip(DECK, self._each, strict=True)]

    def _gain_by_suits(self) -> float:
        """The values hold a trio's mean odds, but a player sees the suits before choosing."""
        gain, reachable = 0.0, self.reachable
        for trio, mean in self._trios.items() if self._rules.seat.bonuses else ():
            for first, second in sorted(set(combinations(trio, 2)) & self._values.keys()):
                start, third = (first, second), 21 - first - second
                made = (
                    self.chances[start] * reachable.next_card[0, reachable.set_of(start), third - 1]
                )
                made = made * reachable.weight[0, reachable.set_of(trio)]
                values, deals = self._values[start], list(bonuses.ways_to_draw(start, self._each))
                every = sum(ways for _, ways in deals)
                for held, ways in (deal for deal in deals if deal[1]):
                    unseen = bonuses.less(self._each, held)
                    odds = bonuses.trio_odds(self._rules, [held], unseen)[(third,)]
                    suited = values | {Move.HIT: values[Move.HIT] + made * (odds - mean)}
                    gain += ways / every * (_best(suited) - _best(values))
        return gain

    def _cells(
        self, values: dict[_Start, _Values], free: bool = False
    ) -> dict[ChartCell, CellAdvice]:
        starts = defaultdict(list)
        for start, moves in values.items():
            if len(moves) > 1 and not always_hits(self._rules, start):
                starts[row_of(start, as_pair=start[0] == start[1])].append(start)
        cells: dict[ChartCell, CellAdvice] = {}
        for row in filter(starts.__contains__, (*ROWS, *HIGH_ROWS)):
            weights = np.sum([self._weights[start] for start in starts[row]], axis=0)
            sums = {
                move: np.sum([values[start][move] for start in starts[row]], axis=0)
                for move in values[starts[row][0]]
            }
            found = row_cells(ChartCell(row, 0, free=free), sums, weights)
            if row in ROWS or not always_stands(found):
                cells |= found
        return cells


def _hand(start: _Start, free: bool = False) -> Hand:
    cards = (DECK[start[1] - 1], DECK[start[0] - 1])  # An ace last, so that it is no split ace.
    return Hand(cards, markers=1, split=True) if free else Hand(cards, bet=1)


def _best(values: _Values) -> float:
    return float(np.max(list(values.values()), axis=0).sum())
