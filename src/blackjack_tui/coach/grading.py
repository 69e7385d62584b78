"""This is the one place where a move is judged right or wrong, and where its cost is found.

`judge` compares a move with a playbook. It calculates nothing, so a drill can call it at once.
`grade` judges a decision that was made at a table, and adds the exact value of every move.
"""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.coach.reasons import ALIKE, why, why_insure, why_not
from blackjack_tui.coach.strategy import CountingStrategy, playbook
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import ChartCell, cell_of
from blackjack_tui.odds.situation import Odds, Situation, insurance_value
from blackjack_tui.store import decisions
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Decision, Mistake, StoredDecision
from blackjack_tui.store.errors import NoPlaysError
from blackjack_tui.store.keys import IndexSide
from blackjack_tui.store.skill_scores import plan_of
from blackjack_tui.text.moves import Wording

BATCH = 50

FindMistakes = Callable[[Rules, list[Decision], CountingStrategy | None], list[Mistake | None]]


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
    """A grade is a judgement with the exact value of each move, from the cards then unseen."""

    judgement: Judgement
    odds: Odds | None  # None for insurance.

    @classmethod
    def of(cls, judgement: Judgement) -> "Grade":
        """Calculate the values. It can take a moment, so a screen leaves it to the calculator."""
        is_move = isinstance(judgement.move, Move)
        return cls(judgement, decide(judgement.situation) if is_move else None)

    @property
    def values(self) -> dict[Move | Answer, float]:
        """What each legal move wins on average for a stake of 1, with the best first."""
        values: dict[Move | Answer, float]
        if self.odds:
            values = dict(self.odds.values.items())
        else:
            values = {Answer.NO: 0, Answer.YES: insurance_value(self.judgement.situation.unseen)}
        return dict(sorted(values.items(), key=lambda item: -item[1]))

    @property
    def best(self) -> Move | Answer:
        """The move of the highest value. A counter's plan may want another."""
        return next(iter(self.values))

    @property
    def stake(self) -> int:
        """The cents that the values are to be multiplied by."""
        return self.judgement.situation.hand.stake

    @property
    def cost(self) -> float:
        """The cents that a wrong move lost on average beside the wanted one, and never below 0."""
        judged, values = self.judgement, self.values
        if judged.right:
            return 0
        return max(0, values[judged.wanted] - values[judged.move]) * self.stake

    @property
    def mistake(self) -> Mistake | None:
        """What the store keeps of a wrong move."""
        _, move, wanted, right, count, play = self.judgement
        if right:
            return None
        side = IndexSide(play.index, count >= play.index) if play and count is not None else None
        return Mistake(self.judgement.cell, move, wanted, round(self.cost), side)

    @property
    def reason(self) -> str:
        """A sentence or two on what was wrong with the move, or else on why it was right."""
        situation, move, wanted, right, count, play = self.judgement
        name, chosen = Wording.of(situation).name, move if right else wanted
        if count is not None and play:
            at, index = count_words(count), count_words(play.index)
            return f"At {at} your plan says {name(wanted)}: the index is {index}."
        if self.values[chosen] < self.values[self.best] - ALIKE:
            adviser = "The chart" if count is None else "Your plan"
            verb = "says" if chosen is wanted else "allows"
            return f"{adviser} {verb} {name(chosen)}, though these cards favour {name(self.best)}."
        if not (self.odds and isinstance(move, Move)):
            return why_insure(situation.unseen, offers_even_money(situation.rules, situation.hand))
        if right:
            return why(situation, self.odds, self.stake)
        return why_not(situation, self.odds, move, self.stake)


def judge(
    book: Playbook, situation: Situation, move: Move | Answer, count: Count | None = None
) -> Judgement:
    """Judge a legal move by a playbook. For basic strategy alone, pass `Playbook(chart)`.

    A move is right if the playbook makes it at any fair reading of the count.
    """
    at, readings = (count.floored, count.readings) if count else (0, {0})
    wanted = _wanted(book, situation, move, at)
    right = any(_wanted(book, situation, move, reading) is move for reading in readings)
    play = None
    if not right and isinstance(move, Move):
        play = _missed_play(book, situation, at, move)
        by_chart = not play and wanted is book.chart.move(situation)
        right = by_chart and book.chart.allows(situation, move)
    elif not right:
        play = book.insurance
    return Judgement(situation, move, wanted, right, at if count else None, play)


def _wanted(book: Playbook, situation: Situation, made: Move | Answer, count: int) -> Move | Answer:
    if isinstance(made, Move):
        return book.move(situation, count)
    return Answer.YES if book.insures(count) else Answer.NO


def _missed_play(book: Playbook, situation: Situation, count: int, made: Move) -> IndexPlay | None:
    """The index that parts the right move from the one made, or else from the chart's."""
    right, plays = book.move(situation, count), book.play_for(situation)

    def across(play: IndexPlay) -> Move:
        return book.move(situation, play.index - 1 if count >= play.index else play.index)

    parting = [play for play in plays if across(play) is made]
    if not parting and right is not book.chart.move(situation):
        parting = [play for play in plays if across(play) is not right]
    return min(parting, key=lambda play: abs(play.index - count), default=None)


def grade(rules: Rules, decision: Decision, strategy: CountingStrategy | None = None) -> Grade:
    """Grade a decision that was made at a table. It calculates, as `Grade.of` does.

    A counter is judged by the plan alone. For anyone else, a move is right if either the chart
    or the exact values put it first, and a mistake is measured against the best move.
    """
    situation, move = decision.situation(rules), decision.move
    if strategy and decision.running is not None:
        count = Count.of(strategy.plan, rules, decision.running, sum(decision.unseen))
        return Grade.of(_judge_counter(strategy, situation, move, count))
    by_chart = judge(Playbook(chart_for(rules)), situation, move)
    graded = Grade.of(by_chart)
    if by_chart.right:
        return graded
    is_best = graded.values[graded.best] - graded.values[move] <= ALIKE
    return graded._replace(judgement=by_chart._replace(wanted=graded.best, right=is_best))


def grade_as_stored(
    rules: Rules, stored: StoredDecision, strategy: CountingStrategy | None = None
) -> Grade:
    """Grade a stored decision. Its stored verdict stands, since a counter's plan can change."""
    graded = grade(rules, stored.decision, strategy)
    judged, right = graded.judgement, stored.wanted is stored.decision.move
    if stored.wanted is None or stored.wanted is (judged.move if judged.right else judged.wanted):
        return graded
    return graded._replace(judgement=judged._replace(wanted=stored.wanted, right=right, play=None))


def _judge_counter(
    strategy: CountingStrategy, situation: Situation, move: Move | Answer, count: Count
) -> Judgement:
    """Someone who plans on the top index plays may know the others too, and is not faulted."""
    judgement = judge(playbook(situation.rules, strategy), situation, move, count)
    if judgement.right or strategy.plan.plays != "top":
        return judgement
    every = playbook(situation.rules, strategy._replace(plan=strategy.plan._replace(plays="all")))
    if judge(every, situation, move, count).right:
        return judgement._replace(right=True, play=None)
    return judgement


def find_mistakes(
    rules: Rules, made: list[Decision], strategy: CountingStrategy | None = None
) -> list[Mistake | None]:
    """Grade each decision, and give its mistake if it was one."""
    return [grade(rules, decision, strategy).mistake for decision in made]


def strategy_of(database: Database, plan: Plan | None) -> CountingStrategy | None:
    return CountingStrategy(plan, database.folder) if plan else None


def grade_some(
    database: Database,
    game: int,
    rules: Rules,
    find: FindMistakes = find_mistakes,
    old: bool = False,
) -> int:
    """Grade a batch of the game's waiting decisions, and say how many that was."""
    waiting = decisions.ungraded(database, game, BATCH, old)
    if waiting:
        made = list(waiting.values())
        try:
            mistakes = find(rules, made, strategy_of(database, plan_of(database, game)))
        except InputError as error:  # Its file of plays has gone.
            raise NoPlaysError(f"Game {game} cannot be graded. {error}") from None
        decisions.record_grades(database, rules, zip(waiting, made, mistakes, strict=True))
    return len(waiting)
