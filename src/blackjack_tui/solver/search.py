"""These are the solver's searches, each from a view. Importing this module loads numpy."""

from collections.abc import Iterable, Sequence

import numpy as np

from blackjack_tui.engine import Answer, Bet, Move, Phase, View
from blackjack_tui.solver.bets import solve_bets
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import QUICK, THOROUGH
from blackjack_tui.solver.key_bets import BetChances
from blackjack_tui.solver.later_bets import with_later_bets
from blackjack_tui.solver.moves import MoveSearch, solve_insurance
from blackjack_tui.solver.round import RoundModel

_NOISE = 0.001  # Of an estimate.
_WORTH_INSURING = 0.005  # The quick search is too coarse to show a smaller gain.


def bet_chances(view: View, also: Iterable[int]) -> BetChances:
    contest = Contest.of(view)
    solved = solve_bets(contest, contest.turn_of(view.asked), also, THOROUGH)
    is_exact = contest.rounds_left == 1 and view.asked == contest.entrants[-1].seat
    return BetChances.of(view, _levelled(solved, 0 if is_exact else _NOISE))


def chance_of_boxes(view: View, boxes: Sequence[int]) -> float:
    contest = Contest.of(view)
    turn = contest.turn_of(view.asked)
    contest = contest.with_bet(turn, boxes)
    return _rounded(_played_out(contest, turn).chance(turn)[0])


def move_chances(view: View) -> dict[Move | Answer, float]:
    if view.phase is Phase.INSURANCE:
        found = solve_insurance(view, THOROUGH)
    else:
        found = MoveSearch(view, THOROUGH, for_money=False).chances()
    chances = {choice: _rounded(chance) for choice, chance in found.items()}
    tie_breaks = dict.fromkeys(chances, 0.0)
    if view.phase is Phase.PLAY and len(set(chances.values())) < len(chances):
        tie_breaks = MoveSearch(view, QUICK, for_money=True).chances()
    ranked = sorted(chances, key=lambda choice: (-chances[choice], -tie_breaks[choice]))
    return {choice: chances[choice] for choice in ranked}


def entrant_chances(contest: Contest) -> dict[int, float]:
    """By seat. Estimates for earlier rounds are scaled to add up to the places that go on."""
    for turn, entrant in enumerate(contest.entrants):
        if not entrant.bet:
            contest = contest.with_bet(turn, [_best_bet(contest, turn)])
    model = _played_out(contest, first_for_place=0)
    chances = np.array([model.chance(turn)[0] for turn in range(len(contest.entrants))], float)
    if contest.rounds_left > 1:
        for _ in range(20):
            factor = contest.rules.advance / chances.sum()
            chances = chances * factor / (1 + chances * (factor - 1))
    seats = (entrant.seat for entrant in contest.entrants)
    return dict(zip(seats, map(_rounded, chances), strict=True))


def best_action(view: View) -> Bet | Move | Answer:
    if view.phase is Phase.BET:
        contest = Contest.of(view)
        return Bet(_best_bet(contest, contest.turn_of(view.asked)))
    if view.phase is Phase.INSURANCE:
        chances = solve_insurance(view, QUICK)
        gain = chances[Answer.YES] - chances[Answer.NO]
        return Answer.YES if gain > _WORTH_INSURING else Answer.NO
    chances = MoveSearch(view, QUICK, for_money=True).chances()
    return max(chances, key=chances.__getitem__)


def _best_bet(contest: Contest, turn: int) -> int:
    solved = _levelled(solve_bets(contest, turn, (), QUICK), _NOISE)
    return max(solved, key=solved.__getitem__)


def _levelled(solved: dict[int, float], noise: float) -> dict[int, float]:
    """Bets that only noise parts from the best share one chance, so the least of them is best."""
    best = max(solved.values())
    level = min(chance for chance in solved.values() if chance >= best - noise)
    return {bet: _rounded(min(chance, level)) for bet, chance in solved.items()}


def _played_out(contest: Contest, first_for_place: int) -> RoundModel:
    bets = with_later_bets(contest, {}, THOROUGH)
    model = RoundModel.with_bets(contest, THOROUGH.upcards_for(contest), bets)
    model.play(first_for_place, THOROUGH.samples_for(contest))
    return model


def _rounded(chance: float) -> float:
    """The last digits are noise from the arithmetic, and would set equal choices apart."""
    return round(min(max(float(chance), 0.0), 1.0), 4)
