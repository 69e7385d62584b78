"""A puzzle is a tournament's last bet, solved. Here are made those in which the obvious fails."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.coach.chances import CLOSE_ENOUGH
from blackjack_tui.engine import Bet, Rules, View, bet_range
from blackjack_tui.school.drills.rating import difficulty_of
from blackjack_tui.settings.regulars import regular_names
from blackjack_tui.solver import BetChances
from blackjack_tui.solver.typed import position_at_bet
from blackjack_tui.store.decisions import CERTAIN
from blackjack_tui.table.computer import bet_by_thumb

CLEARLY_WRONG = 0.03  # The chance that each obvious bet must lose.
_GUESSER = 1000  # The rating of someone who bets at random against one rival.
_FOR_A_RIVAL = 100  # Each further one adds this to the difficulty.
_RIVALS_FROM = (1400, 1700, 2000)  # The ratings at which one more may sit down.


class Puzzle(NamedTuple):
    """A position in which the player is to bet, with the chance that each bet gives."""

    view: View
    chances: BetChances

    @property
    def obvious_bets(self) -> tuple[int, ...]:
        """The least, the most, and the one that the rules of thumb give."""
        return (*bet_range(self.view), bet_by_thumb(self.view))

    @property
    def difficulty(self) -> float:
        """The fewer bets are right, and the more rivals there are, the harder it is."""
        solved, enough = self.chances.solved, self.chances.chance - CLOSE_ENOUGH / CERTAIN
        share = sum(chance >= enough for _, chance in solved) / (len(solved) + 1)
        return difficulty_of(share, _GUESSER) + _FOR_A_RIVAL * (len(self.view.seats) - 2)


def solved(rules: Rules, chips: Sequence[int], bets: Sequence[int]) -> Puzzle:
    """The seats stand in betting order, and the player's is the first that has no bet."""
    view = position_at_bet(rules, chips, [Bet(cents) for cents in bets])
    names = list(regular_names(len(chips) - 1, ()))
    names.insert(view.asked, "You")
    seats = (replace(seat, name=name) for seat, name in zip(view.seats, names, strict=True))
    view = replace(view, seats=tuple(seats))
    return Puzzle(view, solver.bet_chances(view))


def new_puzzle(rules: Rules, seed: int, rating: float) -> Puzzle:
    """Find one in which the player bets last, with as many rivals as suit the rating."""
    luck, chip = Random(seed), rules.chip
    most_rivals = 1 + sum(rating >= least for least in _RIVALS_FROM)
    rivals = luck.randint(max(1, most_rivals - 1), most_rivals)
    while True:
        chips = [
            round(rules.bankroll * luck.uniform(0.7, 1.4) / chip) * chip for _ in range(rivals + 1)
        ]
        bets = [luck.randrange(rules.minimum, rules.bankroll // 2, chip) for _ in range(rivals)]
        puzzle = solved(rules, chips, bets)
        obvious = max(map(puzzle.chances.chance_of, puzzle.obvious_bets))
        if puzzle.chances.chance - obvious >= CLEARLY_WRONG:
            return puzzle
