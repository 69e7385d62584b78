"""Was it a mistake, and what did it cost?"""

from collections.abc import Callable

from blackjack_tui.coach.reasons import ALIKE
from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import points
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import spot_of
from blackjack_tui.odds.situation import Situation, insurance_value
from blackjack_tui.store import decisions
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import DECLINE, INSURE, Decision, Slip

BATCH = 50

Judge = Callable[[Rules, list[Decision]], list[Slip | None]]


def judge(rules: Rules, decision: Decision) -> Slip | None:
    """A move that either the chart or the exact values put first is no mistake."""
    bet = decision.hand.stake
    if decision.move in (INSURE, DECLINE):
        loss = -insurance_value(decision.unseen)
        wrong = decision.move == INSURE and loss > ALIKE  # The chart never insures.
        return Slip("insurance", INSURE, DECLINE, round(loss * bet)) if wrong else None
    situation = Situation.of_hand(
        rules,
        decision.hand,
        points(decision.up),
        decision.unseen,
        decision.hands,
        decision.balance,
        decision.unseen_cards,
    )
    odds, move = decide(situation), Move(decision.move)
    loss = odds.values[odds.best] - odds.values[move]
    if loss <= ALIKE or chart_for(rules).allows(situation, move):
        return None
    return Slip(str(spot_of(situation)), move.value, odds.best.value, round(loss * bet))


def judge_all(rules: Rules, made: list[Decision]) -> list[Slip | None]:
    return [judge(rules, decision) for decision in made]


def grade_some(database: Database, game: int, rules: Rules, judging: Judge = judge_all) -> int:
    """Grade a batch of the game's waiting decisions, and say how many that was."""
    waiting = decisions.ungraded(database, game, BATCH)
    if waiting:
        seats = [decision.seat for decision in waiting.values()]
        slips = judging(rules, list(waiting.values()))
        decisions.record_grades(database, rules, zip(waiting, seats, slips, strict=True))
    return len(waiting)
