"""These are the names of moves. A surrender may be a rescue, and a double may be free."""

from typing import NamedTuple

from blackjack_tui.counting.index_play import WORDS
from blackjack_tui.engine import Answer, Hand, Move, Rules, View
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.engine.moves import is_free
from blackjack_tui.odds.chart import ChartCell, RowKind
from blackjack_tui.odds.situation import Situation, doubles_free, splits_free
from blackjack_tui.text.terms import doing, move_word


class Wording(NamedTuple):
    """The names that the moves have for one hand at one table."""

    rules: Rules
    hand: Hand
    free: frozenset[Move] = frozenset()  # The moves that the house pays for.

    @classmethod
    def of(cls, situation: Situation) -> "Wording":
        rules, hand = situation.rules, situation.hand
        return cls(rules, hand, frozenset(m for m in Move if is_free(rules, hand, m)))

    @classmethod
    def at(cls, rules: Rules, cell: ChartCell | None) -> "Wording":
        """The wording for any hand of a cell. None stands for insurance."""
        if cell is None:
            return cls(rules, Hand())
        kind, total = cell.row.as_total
        in_time = not cell.is_rescue and (cell.cards == 2 or rules.seat.late_doubles)
        free = {
            Move.DOUBLE: in_time and doubles_free(rules, total, soft=kind is RowKind.SOFT),
            Move.SPLIT: cell.is_pair and splits_free(rules, cell.row.number),
        }
        return cls(rules, Hand(doubled=cell.is_rescue), frozenset(m for m in free if free[m]))

    def name(self, move: Move | Answer) -> str:
        if isinstance(move, Answer):
            return WORDS[move]
        return f"free {move}" if move in self.free else move_word(self.rules, move, self.hand)

    def doing(self, move: Move | Answer) -> str:
        if isinstance(move, Answer):
            return "insuring" if move is Answer.YES else "declining"
        return f"{doing(self.rules, move, self.hand)}{' for free' if move in self.free else ''}"


def choice_word(view: View, choice: Move | Answer) -> str:
    """Name a move of the asked seat, or its answer to insurance."""
    if choice is Answer.YES and offers_even_money(view.rules, view.hand):
        return "even money"
    return Wording.of(Situation.of(view)).name(choice)
