"""This module foresees the bets of the seats that have yet to bet.

Each of them tries the few bets that a tournament player thinks of, and takes its best. It expects
the asked seat to play for its place, and the seats after its own to bet by a rule of thumb.
"""

from collections.abc import Mapping

import numpy as np

from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import QUICK, Effort, Upcards
from blackjack_tui.solver.policy import Cents
from blackjack_tui.solver.round import RoundModel

_CLEARLY_BETTER = 1e-4  # Of two bets that are closer, the one that was tried first is kept.
# A seat aims to be ahead if it wins so many bets and the others so many. The usual aims come first.
_AIMS = (
    *((-1, -1), (1, 1), (2, 1), (1, 2), (-1, 0), (1, 0), (-0.5, -1), (1.5, 1), (1, 1.5)),
    *((-1, -0.5), (2, 2), (1, -1), (-2, -1), (-0.5, 0), (2, 0), (-1, -2), (-0.5, -0.5)),
)


def with_later_bets(
    contest: Contest, bets: Mapping[int, Cents], effort: Effort
) -> dict[int, Cents]:
    """A bet in each case for every turn that has none on the table, starting from `bets`.

    A secret bet cannot be answered, so the others answer the bet that they would foresee.
    """
    if any(contest.entrants[turn].secret for turn in bets):
        seen = {turn: each for turn, each in bets.items() if not contest.entrants[turn].secret}
        return with_later_bets(contest, seen, effort) | dict(bets)
    asking, bets = list(bets), dict(bets)
    upcards = Upcards.of(contest, QUICK.upcards, exact_shoe=False)
    for turn in _yet_to_bet(contest, bets):
        options = _BetsToBeat(contest, bets, turn).options(effort.later_bets)
        tried = {
            i: np.broadcast_to(each, len(options)).repeat(options.shape[1])
            for i, each in bets.items()
        }
        tried[turn] = options.ravel()
        for later in _yet_to_bet(contest, tried):
            tried[later] = _BetsToBeat(contest, tried, later).by_rule_of_thumb()
        model = RoundModel.with_bets(contest, upcards, tried)
        model.foresee(asking)
        chances = model.best_chance(turn, effort.later_samples if contest.plays_by_sight else 1)
        ranked = chances.reshape(options.shape) - _CLEARLY_BETTER * np.arange(options.shape[1])
        bets[turn] = options[np.arange(len(options)), ranked.argmax(axis=1)]
    return bets


def _yet_to_bet(contest: Contest, bets: Mapping[int, Cents]) -> list[int]:
    return [i for i, each in enumerate(contest.entrants) if not each.bet and i not in bets]


class _BetsToBeat:
    """The other seats' chips and bets as one seat sees them at its turn, in each case."""

    def __init__(self, contest: Contest, bets: Mapping[int, Cents], turn: int) -> None:
        own = contest.entrants[turn]
        self._chips, self._chip, self._contest = own.chips, own.rules.chip, contest
        self._least, self._most = bet_limits(own.rules, own.chips)
        others = [(i, each) for i, each in enumerate(contest.entrants) if i != turn]
        cases = max(map(len, bets.values()), default=1)
        self._theirs = np.array([[each.chips] for _, each in others])
        most = (each.bet or bet_limits(each.rules, each.chips)[1] for _, each in others)
        self._bets = np.stack(
            [
                np.broadcast_to(bets.get(i, bet), cases)
                for (i, _), bet in zip(others, most, strict=True)
            ]
        )

    def options(self, count: int) -> Cents:
        """[case, option]"""
        aims = (self._to_be_ahead(own, theirs) for own, theirs in _AIMS[: count - 3])
        options = np.broadcast_arrays(self._least, *aims, self._chips // 2, self._most)
        return self._legal(np.stack(options, axis=1))

    def by_rule_of_thumb(self) -> Cents:
        """Pass the others' wins. Failing that, stay ahead of their losses, or else bet it all."""
        passes_a_win, keeps_the_low = self._to_be_ahead(1, 1), self._to_be_ahead(-1, -1)
        otherwise = np.where(keeps_the_low >= self._least, keeps_the_low, self._most)
        high = np.maximum(passes_a_win, keeps_the_low * (self._contest.rounds_left == 1))
        return self._legal(np.where(passes_a_win <= self._most, high, otherwise))

    def _to_be_ahead(self, own: float, theirs: float) -> Cents:
        """The least bet to win, or the most to lose, if each side's net is so many bets."""
        nets = np.clip(theirs * self._bets, -self._theirs, self._theirs * 1.5)
        after = np.sort(self._theirs + nets, axis=0)
        level = (after[-min(self._contest.rules.advance, len(after))] - self._chips) / own
        chips = level // self._chip + 1 if own > 0 else np.ceil(level / self._chip) - 1
        bets: Cents = chips.astype(np.int64) * self._chip
        return bets

    def _legal(self, bets: Cents) -> Cents:
        return np.clip(bets - bets % self._chip, self._least, self._most)
