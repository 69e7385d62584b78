"""Every starting hand against every upcard: the house edge and the chart."""

from collections import defaultdict
from itertools import combinations_with_replacement

import numpy as np

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.engine.payoffs import natural_odds
from blackjack_tui.odds.chart import ROWS, UPCARDS, Cell, Chart, Spot, row_of
from blackjack_tui.odds.dealer import dealer_for
from blackjack_tui.odds.draws import Floats
from blackjack_tui.odds.hands import Hands
from blackjack_tui.odds.situation import RANKS, SURRENDER_VALUE, Counts, pips, without
from blackjack_tui.odds.split import split_value

_STARTS = list(combinations_with_replacement(RANKS, 2))


def can_analyse(shoe: Counts) -> bool:
    """Enough for a hand to 21, the dealer's to 17, the hole and the other cards of a split."""
    return pips(shoe) >= 21 + 17 + 10 + 50


class Analysis:
    """Figures run over the upcards, and are weighted by the chance of the whole deal."""

    def __init__(self, rules: Rules, shoe: Counts) -> None:
        dealer = dealer_for(rules, UPCARDS)
        hands = Hands(rules, dealer, shoe, ())
        after = hands.draws.next
        sets = np.array([after[after[0, first - 1], second - 1] for first, second in _STARTS])
        stand, hit, double = (of(sets)[0] for of in (hands.stand, hands.hit, hands.double))

        self._weights: dict[tuple[int, int], Floats] = {}
        self._values: dict[tuple[int, int], dict[Move, Floats]] = {}
        self._before_any_move = 0.0
        for index, (first, second) in enumerate(_STARTS):
            chance = hands.next_card[0, 0, first - 1] * (1 if first == second else 2)
            chance *= hands.next_card[0, after[0, first - 1], second - 1]
            weight, natural = hands.weight[0, sets[index]], hands.natural[0, sets[index]].sum()
            hand = Hand((DECK[first - 1], DECK[second - 1]), bet=1)
            if rules.naturals and hand.is_dealt_21:
                self._before_any_move += chance * (1 - natural) * float(natural_odds(rules))
                continue
            if rules.peek:
                self._before_any_move -= chance * natural
            moves = legal_moves(rules, hand, up=2, hands=1, balance=1)
            values = {
                Move.HIT: hit[index],
                Move.STAND: stand[index],
                Move.DOUBLE: double[index],
                Move.SURRENDER: SURRENDER_VALUE * weight,
            }
            if Move.SPLIT in moves and chance:
                rest = without(shoe, (first, second))
                values[Move.SPLIT] = split_value(
                    rules, dealer, rest, first, rules.max_hands, rules.double_after_split
                )
            self._weights[first, second] = chance * weight
            self._values[first, second] = {m: chance * values[m] for m in moves if m in values}

    def house_edge(self) -> float:
        best = (np.max(list(values.values()), axis=0).sum() for values in self._values.values())
        return -float(self._before_any_move + sum(best))

    def chart(self) -> Chart:
        starts = defaultdict(list)
        for start in self._values:
            starts[row_of(start, as_pair=start[0] == start[1])].append(start)
        cells = {}
        for row in ROWS:
            weights = np.sum([self._weights[start] for start in starts[row]], axis=0)
            means = {
                move: np.sum([self._values[start][move] for start in starts[row]], axis=0) / weights
                for move in self._values[starts[row][0]]
            }
            for column, up in enumerate(UPCARDS):
                values = {move: float(mean[column]) for move, mean in means.items()}
                cells[Spot(row, up)] = Cell(values, float(weights[column]))
        return Chart(cells, self.house_edge())
