"""Was it a mistake, and what did it cost?"""

from collections.abc import Callable

from blackjack_tui.coach.counter import CachedPlan, departure
from blackjack_tui.coach.reasons import ALIKE
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import cell_of
from blackjack_tui.odds.situation import insurance_value
from blackjack_tui.store import decisions
from blackjack_tui.store.counters import plan_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import DECLINE, INSURE, Decision, Mistake
from blackjack_tui.store.errors import NoPlaysError

BATCH = 50

Judge = Callable[[Rules, list[Decision], CachedPlan | None], list[Mistake | None]]


def judge(rules: Rules, decision: Decision) -> Mistake | None:
    """A move that either the chart or the exact values put first is no mistake."""
    bet = decision.hand.stake
    if decision.move in (INSURE, DECLINE):
        loss = -insurance_value(decision.unseen)
        wrong = decision.move == INSURE and loss > ALIKE  # The chart never insures.
        return Mistake("insurance", INSURE, DECLINE, round(loss * bet)) if wrong else None
    situation = decision.situation(rules)
    odds, move = decide(situation), Move(decision.move)
    loss = odds.values[odds.best] - odds.values[move]
    if loss <= ALIKE or chart_for(rules).allows(situation, move):
        return None
    return Mistake(str(cell_of(situation)), move.value, odds.best.value, round(loss * bet))


def judge_all(
    rules: Rules, made: list[Decision], method: CachedPlan | None = None
) -> list[Mistake | None]:
    """A counter's decisions are judged by the plan alone."""

    def one(decision: Decision) -> Mistake | None:
        if method is None or decision.running is None:
            return judge(rules, decision)
        found = departure(rules, method, decision)
        return found.slip if found else None

    return list(map(one, made))


def method_of(database: Database, plan: Plan | None) -> CachedPlan | None:
    return CachedPlan(plan, database.folder) if plan else None


def grade_some(database: Database, game: int, rules: Rules, judging: Judge = judge_all) -> int:
    """Grade a batch of the game's waiting decisions, and say how many that was."""
    waiting = decisions.ungraded(database, game, BATCH)
    if waiting:
        made = list(waiting.values())
        try:
            slips = judging(rules, made, method_of(database, plan_of(database, game)))
        except InputError as error:  # Its file of plays has gone.
            raise NoPlaysError(f"Game {game} cannot be graded. {error}") from None
        decisions.record_grades(database, rules, zip(waiting, made, slips, strict=True))
    return len(waiting)
