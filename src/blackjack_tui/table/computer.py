"""Computer seats play the chart and take no side bet. Only regulars and rivals vary their bets."""

from dataclasses import replace

from blackjack_tui.choices.regulars import REGULARS, wished_bet
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, Bet, Phase, State, View, bet_range
from blackjack_tui.odds.situation import Situation
from blackjack_tui.table.rival import rival_bet, rival_move


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def computer_action(view: View, calculator: Calculator) -> Action:
    """The first hand waits for the chart."""
    if view.phase is Phase.PLAY:
        move = calculator.chart(view.rules).result().move_by_total(Situation.of(view))
        return rival_move(view, move) if view.rules.rounds else move
    return _bet(view) if view.phase is Phase.BET else Answer.NO


def _bet(view: View) -> Bet:
    least, most = bet_range(view)
    wish = rival_bet(view) if view.rules.rounds else wished_bet(view)
    return Bet(max(least, min(wish - wish % view.rules.chip, most)))


def without_regulars_hands(state: State) -> State:
    """Only a seat with a hand repeats its bet, and a regular has a habit to follow instead."""
    names = {regular.name for regular in REGULARS}
    hands = list(state.hands)
    for index, seat in enumerate(state.seats):
        if seat.computer and seat.name in names:
            hands[index] = ()
    return replace(state, hands=tuple(hands))
