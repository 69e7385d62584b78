"""Computer seats bet the minimum, turn down every side bet and play the chart."""

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, Bet, Phase, View, bet_range
from blackjack_tui.odds.situation import Situation


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def computer_action(view: View, calculator: Calculator) -> Action:
    """The first hand waits for the chart."""
    if view.phase is Phase.PLAY:
        return calculator.chart(view.rules).result().move_by_total(Situation.of(view))
    return Bet(bet_range(view)[0]) if view.phase is Phase.BET else Answer.NO
