"""A grade says whether a decision was right, what each choice was worth, and why."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.counting.bets import CountedBet
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import ChartCell, cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.decisions import Choice, Goal, Mistake, StoredVerdict
from blackjack_tui.store.keys import IndexSide


class Judgement(NamedTuple):
    """A judgement says whether a move was right, and which move was wanted."""

    situation: Situation
    move: Move | Answer  # An answer is to insurance.
    wanted: Move | Answer
    right: bool  # A move can be right without being the wanted one, as in a close call.
    at_count: int | None = None  # None for a player who does not count.
    play: IndexPlay | None = None  # The index play that a wrong move missed.

    @property
    def cell(self) -> ChartCell | None:
        """The decision's place on the chart. Insurance has none."""
        return cell_of(self.situation) if isinstance(self.move, Move) else None


class Grade(NamedTuple):
    """The grade of any decision: a move, an answer to insurance, a bet or a side bet.

    Its values and its cost are in the unit of its goal.
    """

    goal: Goal | None  # None for a bet that is not judged, which passes as right.
    choice: Choice
    wanted: Choice
    right: bool  # A choice can be right without being the wanted one, as in a close call.
    values: Mapping[Choice, float]  # The best first. For a bet, only those worth naming.
    cost: float = 0  # What a wrong choice lost beside the wanted one, and never below 0.
    reason: str = ""  # What was wrong with the choice, or else why it was right.
    judgement: Judgement | None = None  # A decision on a hand has one.
    counted: CountedBet | None = None  # A counter's bet has one.
    side_bet: str = ""  # The rule key of a side bet.

    @property
    def best(self) -> Choice:
        """The choice of the highest value. A counter's plan may want another."""
        return next(iter(self.values), self.wanted)

    @property
    def mistake(self) -> Mistake | None:
        """A wrong move at its place on the chart. One that was played for a place has none."""
        if self.right or not self.judgement or self.goal is not Goal.MONEY:
            return None
        _, move, wanted, _, count, play = self.judgement
        side = IndexSide(play.index, count >= play.index) if play and count is not None else None
        return Mistake(self.judgement.cell, move, wanted, round(self.cost), side)

    @property
    def mistake_to_drill(self) -> Mistake | None:
        """A mistake under a seat's own rules says nothing about a real table's chart."""
        is_own = self.judgement and self.judgement.situation.rules.has_own_chart
        return None if is_own else self.mistake

    @property
    def verdict(self) -> StoredVerdict:
        wanted = self.choice if self.right else self.wanted
        return StoredVerdict(
            self.goal, wanted, round(self.cost), self.mistake_to_drill, self.counted
        )
