"""In a tournament's last rounds, advice and grades go by the chance to go on, and not by money."""

from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.coach.advice import Advice, Worth
from blackjack_tui.coach.grades import Grade, Judgement
from blackjack_tui.counting.bets import Stake
from blackjack_tui.engine import Answer, Move, Phase, View
from blackjack_tui.engine.money import money
from blackjack_tui.odds.situation import Situation
from blackjack_tui.solver import BetChances
from blackjack_tui.solver.reasons import reasons_for
from blackjack_tui.store.decisions import CERTAIN, Choice, Decision, Goal, HandDecision
from blackjack_tui.text.chances import aim_of, explain_bet, explain_move
from blackjack_tui.text.moves import choice_word

CLOSE_ENOUGH = 100  # A choice that loses no more than this one point of chance is right.


class BetAdvice(NamedTuple):
    """What the coach shows before a bet: the chance that each gives, in this view."""

    view: View
    chances: BetChances


def advise_for_place(view: View) -> Advice | BetAdvice:
    if view.phase is Phase.BET:
        return BetAdvice(view, solver.bet_chances(view))
    chances = solver.move_chances(view)
    worths = (
        Worth(choice_word(view, move), chance * CERTAIN, Goal.PLACE)
        for move, chance in chances.items()
    )
    return Advice(tuple(worths), explain_move(view, chances), aim=aim_of(view.rules))


def grade_for_place(view: View, decision: Decision) -> Grade:
    """Grade a decision that was made in this view."""
    if isinstance(decision, HandDecision):
        return _grade_move(view, decision.situation(view.rules), decision.move)
    also = decision.choice.boxes if len(decision.choice.boxes) == 1 else ()
    return grade_bet_for_place(view, decision.choice, solver.bet_chances(view, also))


def grade_bet_for_place(view: View, made: Stake, found: BetChances) -> Grade:
    """`found` has the chances of the bets on one box. A bet on several is solved here."""
    chances: dict[Choice, float] = {Stake((key.bet,)): key.chance for key in found.key_bets}
    first, *others = made.boxes
    chances[made] = solver.chance_of_boxes(view, made.boxes) if others else found.chance_of(first)
    graded = _graded(made, chances)
    if graded.right:
        return graded._replace(reason=explain_bet(view, reasons_for(view, sum(made.boxes))))
    why = explain_bet(view, found.key_bets[0].reasons)
    return graded._replace(reason=f"Bet {money(found.best)}. {why}")


def _grade_move(view: View, situation: Situation, move: Move | Answer) -> Grade:
    chances = solver.move_chances(view)
    graded = _graded(move, dict(chances.items()))
    judged = Judgement(situation, move, next(iter(chances)), graded.right)
    return graded._replace(reason=explain_move(view, chances), judgement=judged)


def _graded(made: Choice, chances: dict[Choice, float]) -> Grade:
    ranked = sorted(chances, key=lambda choice: -chances[choice])
    values = {choice: round(chances[choice] * CERTAIN) for choice in ranked}
    lost = values[ranked[0]] - values[made]
    right = lost <= CLOSE_ENOUGH
    return Grade(Goal.PLACE, made, ranked[0], right, values, 0 if right else lost)
