"""This module describes the hands that the drills deal, and which cells are worth dealing."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.coach.cell_hands import deal
from blackjack_tui.counting.index_play import WORDS, cell_words
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, Hand, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds.chart import (
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    cell_of,
)
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.drills.scheduler import Topic
from blackjack_tui.text.moves import Wording

_TEMPTING = (
    ChartRow(RowKind.PAIR, TEN),
    ChartRow(RowKind.HARD, 19),
    ChartRow(RowKind.SOFT, 20),
    *(ChartRow(RowKind.HARD, total) for total in (18, 11, 16)),
)


class ShownCount(NamedTuple):
    """This is the count that comes with a hand in the drill of index plays."""

    name: str  # `true count` or `running count`.
    value: int

    def __str__(self) -> str:
        return f"{self.name} {count_words(self.value)}"


@dataclass(frozen=True)
class DealtHand:
    """This is a hand that a drill has dealt for one of its topics, with the wanted play."""

    topic: Topic
    hand: Hand
    up: Card
    situation: Situation
    wanted: Move | Answer
    count: ShownCount | None = None

    @property
    def is_insurance(self) -> bool:
        return isinstance(self.wanted, Answer)

    @property
    def cell(self) -> ChartCell:
        return cell_of(self.situation)

    @property
    def where(self) -> str:
        return cell_words(None if self.is_insurance else self.cell)

    def name(self, choice: Move | Answer) -> str:
        if isinstance(choice, Answer):
            return WORDS[choice]
        return Wording.of(self.situation).name(choice)


def worth_drilling(chart: Chart, cell: ChartCell) -> bool:
    """Every two-card money hand and rescue, and the other cells where they bring a new move."""
    if cell.is_rescue or not (cell.free or cell.cards > 2):
        return True
    fewer = cell._replace(cards=cell.cards - 1)
    if fewer.cards > 2 and fewer in chart.cells:
        return chart.cells[cell].ranked[0] is not chart.cells[fewer].ranked[0]
    return chart.departs(cell)


def deal_insurance(rules: Rules, random: Random) -> tuple[Hand, Card]:
    """Against an ace, mostly with a hand that looks worth protecting."""
    return deal(rules, ChartCell(random.choice(_TEMPTING), ACE), random)
