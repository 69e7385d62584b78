"""The reasons for a bet say what it does against the seat that stands in its way."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine import Move, View
from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.engine.payoffs import natural_odds, share_of
from blackjack_tui.solver.contest import Contest, Entrant


class BetEffect(StrEnum):
    """What a bet does against another seat. The first six are about winning, the rest losing."""

    COVERS_A_DOUBLE = "covers a double"  # A win stays ahead of the other's won double.
    AHEAD_IF_BOTH_WIN = "ahead if both win"
    NEEDS_A_DOUBLE = "needs a double"  # If both win, only a double gets ahead.
    NEEDS_A_NATURAL = "needs a natural"
    SHORT_IF_BOTH_WIN = "short if both win"  # A win gets ahead unless the other wins too.
    NEEDS_THEIR_LOSS = "needs their loss"  # A win gets ahead only if the other loses.
    OUT_OF_REACH = "out of reach"  # A loss stays ahead even of the other's won double.
    THEY_MUST_DOUBLE = "they must double"  # A loss stays ahead of the other's plain win.
    THEY_MUST_WIN = "they must win"  # A loss stays ahead of the other's push.
    AHEAD_IF_BOTH_LOSE = "ahead if both lose"
    THEY_MUST_CHOOSE = "they must choose"  # A later bet that passes a win falls behind a loss.
    BEHIND_IF_BOTH_LOSE = "behind if both lose"
    OUT_IF_LOST = "out if lost"


class BetReason(NamedTuple):
    """One thing that a bet does against one seat. A seat yet to bet is taken to bet its most."""

    effect: BetEffect
    seat: int
    margin: int  # In cents: by how much the bettor is then ahead, or short.
    has_bet: bool = True


def reasons_for(view: View, cents: int) -> tuple[BetReason, ...]:
    """What this bet of the asked seat does if it wins, and if it loses, where that matters."""
    contest = Contest.of(view)
    own = contest.entrants[contest.turn_of(view.asked)]
    others = [each for each in contest.entrants if each is not own]
    if len(others) < contest.rules.advance:
        return ()

    def against(chips: int, theirs: Callable[[Entrant], int]) -> Callable[[BetEffect], BetReason]:
        rival = sorted(others, key=theirs, reverse=True)[contest.rules.advance - 1]
        return lambda effect: BetReason(effect, rival.seat, chips - theirs(rival), bool(rival.bet))

    win, loss = own.chips + cents, own.chips - cents
    natural = own.chips + share_of(cents, natural_odds(own.rules))
    lost = [
        against(loss, _after_a_double)(BetEffect.OUT_OF_REACH),
        against(loss, _after_a_win)(BetEffect.THEY_MUST_DOUBLE),
        against(loss, _after_a_push)(BetEffect.THEY_MUST_WIN),
        against(loss, _after_a_loss)(BetEffect.AHEAD_IF_BOTH_LOSE),
    ]
    if lost[0].margin > 0:
        return (lost[0],)
    both_win = against(win, _after_a_win)(BetEffect.AHEAD_IF_BOTH_WIN)
    covers = against(win, _after_a_double)(BetEffect.COVERS_A_DOUBLE)
    won = [covers] if covers.margin < both_win.margin else []
    won += [
        both_win,
        against(own.chips + _most_won(own, cents), _after_a_win)(BetEffect.NEEDS_A_DOUBLE),
        against(natural, _after_a_win)(BetEffect.NEEDS_A_NATURAL),
    ]
    passes_a_push = against(win, _after_a_push)(BetEffect.SHORT_IF_BOTH_WIN)
    if passes_a_push.margin > 0 and both_win.margin <= 0:
        won.append(both_win._replace(effect=BetEffect.SHORT_IF_BOTH_WIN, margin=-both_win.margin))
    won.append(against(win, _after_a_loss)(BetEffect.NEEDS_THEIR_LOSS))
    if_won = next((r for r in won if r.margin > 0 or r.effect is BetEffect.SHORT_IF_BOTH_WIN), None)
    if_lost = next((reason for reason in lost if reason.margin > 0), None)
    if if_lost and if_won and if_won.effect is BetEffect.NEEDS_THEIR_LOSS:
        return (if_lost,)
    level = against(own.chips, _after_a_push)(BetEffect.THEY_MUST_CHOOSE)
    if not (if_lost or level.has_bet) and level.margin >= 0 and loss:
        helps = if_won and if_won.effect is not BetEffect.SHORT_IF_BOTH_WIN
        return (if_won, level) if if_won and helps else (level,)
    effect = BetEffect.BEHIND_IF_BOTH_LOSE if loss else BetEffect.OUT_IF_LOST
    if_lost = if_lost or lost[-1]._replace(effect=effect, margin=-lost[-1].margin)
    return (if_won, if_lost) if if_won else (if_lost,)


def _most_won(entrant: Entrant, bet: int) -> int:
    """What a bet wins when it is doubled, if it can be."""
    may_double = Move.DOUBLE in moves_of(entrant.rules) and entrant.chips >= 2 * bet
    return 2 * bet if may_double else bet


def _after_a_double(entrant: Entrant) -> int:
    least, most = bet_limits(entrant.rules, entrant.chips)
    half = entrant.chips // 2 - entrant.chips // 2 % entrant.rules.chip
    bets = (entrant.bet,) if entrant.bet else (most, max(least, min(most, half)))
    return entrant.chips + max(_most_won(entrant, bet) for bet in bets)


def _after_a_win(entrant: Entrant) -> int:
    return entrant.chips + (entrant.bet or bet_limits(entrant.rules, entrant.chips)[1])


def _after_a_push(entrant: Entrant) -> int:
    return entrant.chips


def _after_a_loss(entrant: Entrant) -> int:
    """A seat that has yet to bet may hold back all but the least bet."""
    return entrant.chips - (entrant.bet or bet_limits(entrant.rules, entrant.chips)[0])
