"""Computer seats play the chart and take no side bet. A tournament's rivals play for a place."""

from concurrent.futures import Future
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, Bet, Hand, Move, Phase, View, legal_actions
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.engine.payoffs import result
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import rounds_left
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.regulars import Strength, habitual_bet, nearest_bet, regular_of

_SOLVED_PHASES = (Phase.BET, Phase.INSURANCE, Phase.PLAY)
_LATE = 5  # Rounds from the end. Any earlier lead would have too long to melt.
# The dealer's best hand but for a natural, which would beat the rival whatever it did.
_DRAWN_21 = Hand(parse_cards("10S 5S 6S"))


def is_computer_s_turn(view: View) -> bool:
    return view.turn is not None and view.seat.computer


def computer_action(
    view: View, calculator: Calculator, strength: Strength = Strength.THUMB
) -> Action:
    """What the asked seat does as a computer. It waits for the chart or the solver."""
    if search := start_search(view, calculator, strength):
        return search.result()
    by_thumb = strength is Strength.THUMB and view.rules.rounds and rounds_left(view) <= _LATE
    if view.phase is Phase.PLAY:
        move = calculator.chart(view.rules).result().move_by_total(Situation.of(view))
        return _move_by_thumb(view, move) if by_thumb else move
    if view.phase is Phase.BET:
        return Bet(bet_by_thumb(view) if by_thumb else habitual_bet(view))
    return Answer.NO


def start_search(view: View, calculator: Calculator, strength: Strength) -> Future[Action] | None:
    """Ask the solver what the asked seat should do, if that is how the seat decides now."""
    if strength is Strength.SOLVER and view.phase in _SOLVED_PHASES and solver.covers(view):
        return calculator.submit(solver.best_action, view)
    return None


def regulars_seats(view: View) -> list[int]:
    """These do not repeat their bets with the others, since each has a habit to follow."""
    return [index for index, seat in enumerate(view.seats) if regular_of(seat)]


class _Stack(NamedTuple):
    """Another seat's chips, as a rival in a tournament reckons with them."""

    chips: int  # With the bet.
    bet: int


def bet_by_thumb(view: View) -> int:
    return nearest_bet(view, _wish_by_thumb(view))


def _wish_by_thumb(view: View) -> int:
    """What the seat that is being asked would like to bet, before the table's limits."""
    rules, chips, left = view.rules, view.seat.balance, rounds_left(view)
    (least, most), others = bet_limits(rules, chips), _others(view)
    if not others:
        return least
    # Hands against one dealer tend to win together, so a win must beat the others' wins.
    to_pass = max(each.chips + each.bet for each in others) - chips + rules.chip
    if chips > max(each.chips for each in others) or to_pass <= most:
        return to_pass
    leads_if_all_lose = chips - least > max(each.chips - each.bet for each in others)
    return least if left == 1 and leads_if_all_lose else most


def _move_by_thumb(view: View, by_chart: Move) -> Move:
    """The chart's move, unless in the last round it leaves no way to win."""
    others, hands = _others(view), view.hands[view.asked]
    if rounds_left(view) > 1 or not others or len(hands) > 1 or view.hand.doubled:
        return by_chart
    chips, bet = standing(view, view.asked).balance, view.hand.bet
    fewest = sorted(_fewest_chips(view, seat) for seat in view.order if seat != view.asked)
    to_beat = fewest[-view.rules.advance]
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


def _others(view: View) -> list[_Stack]:
    """The seats to finish ahead of. Where two places go on, a rival lets the richest go."""
    stacks = (_stack(view, seat) for seat in range(len(view.seats)) if seat != view.asked)
    return sorted((each for each in stacks if each.chips), reverse=True)[view.rules.advance - 1 :]


def _stack(view: View, index: int) -> _Stack:
    """A bet that is not on show is taken to be as before, and in the last round the most."""
    seat, chips = view.seats[index], standing(view, index).balance
    if any(hand.bet for hand in view.hands[index]) or seat.away or seat.sitting_out:
        return _Stack(chips, sum(hand.bet for hand in view.hands[index]))
    most = bet_limits(view.rules_of(index), chips)[1]
    return _Stack(chips, most if rounds_left(view) == 1 else min(sum(seat.last_bets), chips))
