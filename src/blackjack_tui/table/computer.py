"""Computer seats play the chart and take no side bet. All but the regulars bet the minimum."""

from blackjack_tui.choices.regulars import wished_bet
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, Bet, Phase, View, bet_range
from blackjack_tui.odds.situation import Situation


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def computer_action(view: View, calculator: Calculator) -> Action:
    """The first hand waits for the chart."""
    if view.phase is Phase.PLAY:
        return calculator.chart(view.rules).result().move_by_total(Situation.of(view))
    return _bet(view) if view.phase is Phase.BET else Answer.NO


def _bet(view: View) -> Bet:
    (least, most), wish = bet_range(view), wished_bet(view)
    return Bet(max(least, min(wish - wish % view.rules.chip, most)))
