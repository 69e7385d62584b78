"""Computer seats bet the minimum, turn down every side bet and play the chart."""

from blackjack_tui.engine import Action, Answer, Bet, Phase, View, bet_range
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.situation import Situation

_PAUSES = {Phase.BET: 0.25, Phase.PLAY: 0.8}


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def thinking_time(view: View) -> float:
    """Seconds at the normal pace: long enough to follow."""
    return _PAUSES.get(view.phase, 0)


def computer_action(view: View, chart: Chart | None) -> Action:
    """The chart is needed only to play a hand."""
    if view.phase is Phase.PLAY and chart:
        return chart.move(Situation.of(view))
    return Bet(bet_range(view)[0]) if view.phase is Phase.BET else Answer.NO
