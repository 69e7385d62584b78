"""This module finds the exact house edge of any chart, from a fresh shoe.

The calculator knows what standing and doubling are worth with every hand. Here each hand makes the
chart's move instead of the best one. No upcard's column depends on another, so a chart that differs
from a known one in a few cells is priced by working out only those columns again.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import DECK, TEN, count_by_points
from blackjack_tui.odds.analysis import Analysis
from blackjack_tui.odds.chart import UPCARDS, ChartCell, most_cards, rescue_row
from blackjack_tui.odds.draws import Floats, Ints
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.own_chart import Moves, OwnChart, own_cell_of
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import RANKS, Situation, full_shoe, surrender_value

_Column = tuple[OwnChart, int]  # A chart, and the upcard against which it is played.
_ColumnKey = tuple[ChartCell | Moves, ...]  # Its cells, each followed by its moves.
_Choice = tuple[ChartCell, Moves]  # A hand's cell, and its legal moves.

_CODES = {move: code for code, move in enumerate(Move)}
_RESCUES = {up: [ChartCell(rescue_row(total), up) for total in range(22)] for up in UPCARDS}
_BATCH = 40  # Columns at a time, which bounds the memory.
_MOST_KNOWN = 5000  # Columns whose values are remembered.


class _Choices:
    """This numbers the kinds of hand that have the same cell and the same legal moves."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._shoe = rules, full_shoe(rules)
        self._numbers: dict[tuple[object, ...], int] = {}
        self._by_up: dict[int, list[_Choice]] = {up: [] for up in UPCARDS}

    def number(self, hand: Hand, box_hands: int) -> int:
        size = min(len(hand.cards), max(3, most_cards(self._rules)))
        stakes = (hand.markers, hand.split, hand.is_split_ace, box_hands)
        kind = (size, hand.total, hand.soft, hand.is_pair, *stakes)
        if kind not in self._numbers:
            self._numbers[kind] = len(self._numbers)
            for up, choices in self._by_up.items():
                situation = Situation.of_hand(self._rules, hand, up, self._shoe, box_hands)
                choices.append((own_cell_of(situation), situation.moves))
        return self._numbers[kind]

    def allowing(self, move: Move) -> list[int]:
        """The kinds that may make the move against some upcard."""
        kinds = enumerate(zip(*self._by_up.values(), strict=True))
        return [number for number, choices in kinds if any(move in legal for _, legal in choices)]

    def made(self, columns: Sequence[_Column]) -> Ints:
        """[kind, column]: the code of the move that the chart makes."""
        return np.array(
            [
                [_CODES[chart.move_at(cell, legal)] for cell, legal in self._by_up[up]]
                for chart, up in columns
            ]
        ).T


class _ChartedHands:
    """These are the hands that `start` can become, ready to be played by any chart."""

    def __init__(
        self,
        choices: _Choices,
        reachable: ReachableHands,
        values: HandValues,
        start: Hand,
        box_hands: int,
    ) -> None:
        self._reachable, self._values = reachable, values
        counts, sizes = reachable.draws.counts, reachable.sizes
        held = counts + count_by_points(start.cards)
        soft, is_pair = (
            reachable.totals > held @ np.array(RANKS),
            (sizes == 2) & (held.max(axis=1) == 2),
        )
        _, examples, alike = np.unique(
            ((sizes * 32 + reachable.totals) * 2 + soft) * 2 + is_pair,
            return_index=True,
            return_inverse=True,
        )
        hands = (_with_cards(start, counts[example]) for example in examples)
        self._kinds = np.array([choices.number(hand, box_hands) for hand in hands])[alike]
        self._doubling = np.flatnonzero(np.isin(self._kinds, choices.allowing(Move.DOUBLE)))
        self._doubles: dict[tuple[bool, ...], Floats] = {}
        # As in `HandValues`, the money is counted in, so that a bust is worth 0.
        self._money = start.bet * reachable.weight
        self._stand = values.stand(np.arange(len(sizes))) + self._money

    def moves(self, made: Ints, sets: Ints | slice) -> Ints:
        """[set, column]: the code of each hand's move. A hand without a turn stands."""
        has_turn = self._values.has_turn[sets, None]
        return np.where(has_turn, made[self._kinds[sets]], _CODES[Move.STAND])

    def values(self, columns: Sequence[_Column], made: Ints, sets: Ints) -> Floats:
        """[layer, set, column]: what the hands win by the chart, with a split left as a stand."""
        reachable, draws = self._reachable, self._reachable.draws
        ups = [UPCARDS.index(up) for _, up in columns]
        moves = self.moves(made, slice(None))
        back = np.zeros((len(self._stand), len(moves) + 1, len(ups)))
        back[:, :-1] = self._stand[:, :, ups]
        for place, (column, up) in enumerate(zip(columns, ups, strict=True)):
            doubles = moves[self._doubling, place] == _CODES[Move.DOUBLE]
            if doubles.any():
                back[:, self._doubling[doubles], place] = self._double(column)[:, doubles, up]
            given_up = np.flatnonzero(moves[:, place] == _CODES[Move.SURRENDER])
            refund = self._money[:, given_up, up]
            back[:, given_up, place] = (
                refund + surrender_value(reachable.rules) * reachable.weight[:, given_up, up]
            )
        hits = moves == _CODES[Move.HIT]
        for room, level in enumerate(reversed(draws.levels)):
            if hits[level].any():
                safe = slice(min(room, TEN))
                after = back[:, draws.next[level, safe]]
                hit = (reachable.next_card[:, level, None, safe] @ after)[:, :, 0]
                np.copyto(back[:, level], hit, where=hits[level])
        found: Floats = back[:, sets] - self._money[:, sets][:, :, ups]
        return found

    def _double(self, column: _Column) -> Floats:
        """[layer, set that may double, upcard], with the column's rescues."""
        chart, up = column
        rescues = tuple(Move.SURRENDER in chart.cells.get(cell, ()) for cell in _RESCUES[up])
        if rescues not in self._doubles:
            rescued = np.array(rescues)[self._reachable.totals] & self._values.has_turn
            value = self._values.double(self._doubling, rescued)
            self._doubles[rescues] = value + self._money[:, self._doubling]
        return self._doubles[rescues]


class ChartPricer:
    """A pricer finds the house edge of any own chart at one table."""

    def __init__(self, rules: Rules) -> None:
        self._analysis = analysis = Analysis(rules, full_shoe(rules))
        self._choices = choices = _Choices(rules)
        self._dealt = _ChartedHands(choices, analysis.reachable, analysis.hands, Hand(bet=1), 1)
        self._starts = np.array([analysis.reachable.set_of(start) for start in analysis.chances])
        self._halves: dict[int, list[_ChartedHands]] = {}  # The first hand, then any free one.
        self._splits_again: dict[int, int] = {}  # The kind of the pair on the other hands.
        for rank in RANKS if rules.max_hands > 1 else ():
            split, halves = analysis.split(rank), []
            for free, values in split.hands.items():
                half = Hand((DECK[rank - 1],), bet=int(not free), markers=int(free), split=True)
                halves.append(
                    _ChartedHands(choices, split.reachable, values, half, rules.max_hands)
                )
                self._splits_again[rank] = choices.number(half.plus(half.cards[0]), 2)
            self._halves[rank] = halves
        self._known: dict[_ColumnKey, float] = {}

    def house_edges(self, charts: Sequence[OwnChart]) -> list[float]:
        """The house edge of each chart, as a share of the first bet."""
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        keys = [_column_keys(chart) for chart in charts]
        unknown = {
            key: (chart, up)
            for chart, by_up in zip(charts, keys, strict=True)
            for up, key in by_up.items()
            if key not in self._known
        }
        waiting = iter(unknown)
        while batch := list(islice(waiting, _BATCH)):
            values = self._values([unknown[key] for key in batch])
            self._known.update(zip(batch, values.tolist(), strict=True))
        before = float(self._analysis.before_any_move)
        return [-before - sum(self._known[key] for key in by_up.values()) for by_up in keys]

    def _values(self, columns: Sequence[_Column]) -> Floats:
        """What each column wins, weighted by the chance of its upcard."""
        made = self._choices.made(columns)
        values = self._dealt.values(columns, made, self._starts)[0]
        splits = self._dealt.moves(made, self._starts) == _CODES[Move.SPLIT]
        for place, (rank, _) in enumerate(self._analysis.chances):
            if (chosen := np.flatnonzero(splits[place])).size:
                splitting = [columns[column] for column in chosen.tolist()]
                values[place, chosen] = self._split(rank, splitting, made[:, chosen])
        found: Floats = np.array(list(self._analysis.chances.values())) @ values
        return found

    def _split(self, rank: int, columns: Sequence[_Column], made: Ints) -> Floats:
        """A chart that splits a pair splits it again, unless its free hands say otherwise."""
        split = self._analysis.split(rank)
        seconds = split.reachable.draws.next[0]
        halves = [hands.values(columns, made, seconds) for hands in self._halves[rank]]
        return np.where(
            made[self._splits_again[rank]] == _CODES[Move.SPLIT],
            split.splitting_again(halves[0], halves[-1]),
            split.splitting_again(halves[0], halves[-1], others_too=False),
        )


def _with_cards(start: Hand, counts: Ints) -> Hand:
    """The hand after it has drawn so many of each rank, and at least one card."""
    drawn = [DECK[rank - 1] for rank in RANKS for _ in range(counts[rank - 1])] or [DECK[1]]
    return replace(start, cards=(*start.cards, *drawn))


def _column_keys(chart: OwnChart) -> dict[int, _ColumnKey]:
    columns: dict[int, list[ChartCell | Moves]] = {up: [] for up in UPCARDS}
    for item in chart.cells.items():
        columns[item[0].up] += item
    return {up: tuple(items) for up, items in columns.items()}
