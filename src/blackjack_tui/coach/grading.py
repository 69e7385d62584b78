"""This is the one place where a decision is judged right or wrong, and where its cost is found.

`judge` compares a move with a playbook. It calculates nothing, so a drill can call it at once.
`grade` takes any decision that was made at a table, and prices it by what its seat played for.
"""

from collections.abc import Callable, Collection

from blackjack_tui.coach.chances import grade_for_place
from blackjack_tui.coach.counter_bets import grade_bet
from blackjack_tui.coach.grades import Grade, Judgement
from blackjack_tui.coach.reasons import ALIKE, why, why_insure, why_not
from blackjack_tui.coach.strategy import CountingStrategy, playbook
from blackjack_tui.counting.bets import Stake
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.situation import Odds, Situation, insurance_value
from blackjack_tui.store import decisions
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import (
    Choice,
    Decision,
    Goal,
    HandDecision,
    Mistake,
    StoredDecision,
    StoredVerdict,
)
from blackjack_tui.store.errors import NoPlaysError
from blackjack_tui.store.skill_scores import plan_of
from blackjack_tui.text.moves import Wording

BATCH = 50

FindVerdicts = Callable[[Rules, list[Decision], CountingStrategy | None], list[StoredVerdict]]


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
    """Grade a decision. It can take a moment, so a screen leaves it to the calculator."""
    rules = rules.for_seat(decision.own_rules)
    if decision.view:
        return grade_for_place(decision.view, decision)
    if isinstance(decision, HandDecision):
        return _grade_move(rules, decision, strategy)
    if strategy and decision.at_count is not None and decision.situation.unseen_cards:
        return grade_bet(rules, decision, strategy.plan)
    return Grade(None, decision.choice, decision.choice, True, {}, side_bet=decision.side_bet)


def _grade_move(rules: Rules, decision: HandDecision, strategy: CountingStrategy | None) -> Grade:
    """Grade a move in dollars. A counter is judged by the plan alone.

    For anyone else, a move is right if either the chart or the exact values put it first, and a
    mistake is measured against the best move.
    """
    situation, move = decision.situation(rules), decision.move
    if strategy and decision.running is not None:
        count = Count.of(strategy.plan, rules, decision.running, sum(decision.unseen))
        return priced(_judge_counter(strategy, situation, move, count))
    judged = judge(Playbook(chart_for(rules)), situation, move)
    odds = decide(situation) if isinstance(move, Move) else None
    if not judged.right:
        values = _values(situation, odds)
        best = next(iter(values))
        judged = judged._replace(wanted=best, right=values[best] - values[move] <= ALIKE)
    return priced(judged, odds)


def priced(judged: Judgement, odds: Odds | None = None) -> Grade:
    """Add the exact value of each move to a judgement, from the cards that were then unseen."""
    situation, move, wanted, right, *_ = judged
    if isinstance(move, Move):
        odds = odds or decide(situation)
    values, stake = _values(situation, odds), situation.hand.stake
    cents: dict[Choice, float] = {each: value * stake for each, value in values.items()}
    cost = 0 if right else max(0, values[wanted] - values[move]) * stake
    reason = _reason(judged, values, odds)
    return Grade(Goal.MONEY, move, wanted, right, cents, cost, reason, judged)


def _values(situation: Situation, odds: Odds | None) -> dict[Move | Answer, float]:
    """What each move wins on average for a stake of 1, best first. Insurance has no `odds`."""
    values: dict[Move | Answer, float]
    if odds:
        values = dict(odds.values.items())
    else:
        values = {Answer.NO: 0, Answer.YES: insurance_value(situation.unseen)}
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def _reason(judged: Judgement, values: dict[Move | Answer, float], odds: Odds | None) -> str:
    situation, move, wanted, right, count, play = judged
    name, chosen, best = Wording.of(situation).name, move if right else wanted, next(iter(values))
    if count is not None and play:
        at, index = count_words(count), count_words(play.index)
        return f"At {at} your plan says {name(wanted)}: the index is {index}."
    if values[chosen] < values[best] - ALIKE:
        adviser = "The chart" if count is None else "Your plan"
        verb = "says" if chosen is wanted else "allows"
        return f"{adviser} {verb} {name(chosen)}, though these cards favour {name(best)}."
    if not (odds and isinstance(move, Move)):
        return why_insure(situation.unseen, offers_even_money(situation.rules, situation.hand))
    if right:
        return why(situation, odds, situation.hand.stake)
    return why_not(situation, odds, move, situation.hand.stake)


def grade_as_stored(
    rules: Rules, stored: StoredDecision, strategy: CountingStrategy | None = None
) -> Grade:
    """Grade a stored decision. Its stored verdict stands, since a counter's plan can change."""
    graded, kept = grade(rules, stored.decision, strategy), stored.verdict
    if kept is None or (kept.goal, kept.wanted) == (graded.goal, graded.verdict.wanted):
        return graded
    right, judged = kept.wanted == graded.choice, graded.judgement
    if judged and graded.goal is Goal.MONEY and not isinstance(kept.wanted, Stake):
        return priced(judged._replace(wanted=kept.wanted, right=right, play=None))
    return graded._replace(
        goal=kept.goal, wanted=kept.wanted, right=right, values={}, cost=kept.cost, reason=""
    )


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
    rules: Rules, made: list[HandDecision], strategy: CountingStrategy | None = None
) -> list[Mistake | None]:
    """Grade each decision, and give its mistake if it was one."""
    return [grade(rules, decision, strategy).mistake for decision in made]


def find_verdicts(
    rules: Rules, made: list[Decision], strategy: CountingStrategy | None = None
) -> list[StoredVerdict]:
    return [grade(rules, decision, strategy).verdict for decision in made]


def strategy_of(database: Database, plan: Plan | None) -> CountingStrategy | None:
    return CountingStrategy(plan, database.folder) if plan else None


def grade_some(
    database: Database,
    game: int,
    rules: Rules,
    find: FindVerdicts = find_verdicts,
    old: bool = False,
    seats: Collection[int] = (),
) -> int:
    """Grade a batch of the game's waiting decisions, of these seats or of all, and count it."""
    waiting = decisions.ungraded(database, game, BATCH, old, seats)
    if waiting:
        made = list(waiting.values())
        try:
            verdicts = find(rules, made, strategy_of(database, plan_of(database, game)))
        except InputError as error:  # Its file of plays has gone.
            raise NoPlaysError(f"Game {game} cannot be graded. {error}") from None
        decisions.record_grades(database, rules, zip(waiting, made, verdicts, strict=True))
    return len(waiting)
