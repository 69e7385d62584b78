"""Computer seats play the chart and take no side bet. Only regulars and rivals vary their bets."""

from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    Hand,
    Move,
    Phase,
    View,
    bet_range,
    legal_actions,
)
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.engine.payoffs import result
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import rounds_left
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.regulars import REGULARS, wished_bet


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def computer_action(view: View, calculator: Calculator, aim: int | None = 1) -> Action:
    """The first hand waits for the chart.

    In a tournament, `aim` is the place that the seat plays for. With None it keeps its habit.
    """
    aim = aim if view.rules.rounds else None
    if view.phase is Phase.PLAY:
        move = calculator.chart(view.rules).result().move_by_total(Situation.of(view))
        return rival_move(view, move, aim) if aim else move
    return _bet(view, aim) if view.phase is Phase.BET else Answer.NO


def _bet(view: View, aim: int | None) -> Bet:
    least, most = bet_range(view)
    wish = rival_bet(view, aim) if aim else wished_bet(view)
    return Bet(max(least, min(wish - wish % view.rules.chip, most)))


def regulars_seats(view: View) -> list[int]:
    """These do not repeat their bets with the others, since each has a habit to follow."""
    names = {regular.name for regular in REGULARS}
    return [index for index, seat in enumerate(view.seats) if seat.computer and seat.name in names]


_LATE = 5  # Rounds from the end. Any earlier lead would have too long to melt.
# The dealer's best hand but for a natural, which would beat the rival whatever it did.
_DRAWN_21 = Hand(parse_cards("10S 5S 6S"))


class _Stack(NamedTuple):
    """Another seat's chips, as a rival in a tournament reckons with them."""

    chips: int  # With the bet.
    bet: int


def rival_bet(view: View, aim: int = 1) -> int:
    """What the seat that is being asked would like to bet, before the table's limits."""
    rules, chips, left = view.rules, view.seat.balance, rounds_left(view)
    (least, most), others = bet_limits(rules, chips), _others(view, aim)
    if left > _LATE or not others:
        return least
    # Hands against one dealer tend to win together, so a win must beat the others' wins.
    to_pass = max(each.chips + each.bet for each in others) - chips + rules.chip
    if chips > max(each.chips for each in others) or to_pass <= most:
        return to_pass
    leads_if_all_lose = chips - least > max(each.chips - each.bet for each in others)
    return least if left == 1 and leads_if_all_lose else most


def rival_move(view: View, by_chart: Move, aim: int = 1) -> Move:
    """The chart's move, unless in the last round it leaves no way to win."""
    others, hands = _others(view, aim), view.hands[view.asked]
    if rounds_left(view) > 1 or not others or len(hands) > 1 or view.hand.doubled:
        return by_chart
    chips, bet = standing(view, view.asked).balance, view.hand.bet
    fewest = sorted(_fewest_chips(view, seat) for seat in view.order if seat != view.asked)
    to_beat = fewest[-aim]
    needs_double = chips + bet <= to_beat < chips + 2 * bet
    if needs_double and by_chart is not Move.SPLIT and Move.DOUBLE in legal_actions(view):
        return Move.DOUBLE
    if by_chart is Move.SURRENDER and chips - bet // 2 <= to_beat:
        return Move.HIT if view.hand.total < 17 else Move.STAND
    return by_chart


def _fewest_chips(view: View, seat: int) -> int:
    """The least that a seat can end the round with. A natural, for one, is as good as paid."""
    return standing(view, seat).balance + sum(
        -hand.bet if hand.status is Status.OPEN else result(view.rules_of(seat), hand, _DRAWN_21)[1]
        for hand in view.hands[seat]
        if hand.outcome is None
    )


def _others(view: View, aim: int) -> list[_Stack]:
    """The seats to finish ahead of. One who plays for second place lets the richest go."""
    stacks = (_stack(view, seat) for seat in range(len(view.seats)) if seat != view.asked)
    return sorted((each for each in stacks if each.chips), reverse=True)[aim - 1 :]


def _stack(view: View, index: int) -> _Stack:
    """A bet that is not on show is taken to be as before, and in the last round the most."""
    seat, chips = view.seats[index], standing(view, index).balance
    if any(hand.bet for hand in view.hands[index]) or seat.away or seat.sitting_out:
        return _Stack(chips, sum(hand.bet for hand in view.hands[index]))
    most = bet_limits(view.rules_of(index), chips)[1]
    return _Stack(chips, most if rounds_left(view) == 1 else min(sum(seat.last_bets), chips))
