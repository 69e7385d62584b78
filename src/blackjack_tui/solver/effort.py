"""This module says how finely the solver searches, and against which upcards."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import TEN
from blackjack_tui.odds.situation import NATURAL, RANKS, Counts, full_shoe, without
from blackjack_tui.solver.box import box_model, dealer_ends
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.policy import Cents, Floats


class Upcards(NamedTuple):
    """The upcards that a round is played against, and the shoe that it is dealt from."""

    shoe: Counts
    ups: Cents
    chances: Floats
    dealer: Floats  # [upcard, dealer's end]

    @classmethod
    def of(cls, contest: Contest, undealt: tuple[int, ...], exact_shoe: bool) -> "Upcards":
        """Before the deal, `undealt` are the upcards that stand for all, each for its nearest.

        With `exact_shoe`, the cards on the table are missing from the shoe.
        """
        rules = contest.rules
        shoe = without(full_shoe(rules), contest.shown if exact_shoe else ())
        if contest.dealer:
            dealer = dealer_ends(rules, shoe, contest.dealer).copy()
            if contest.peeked and len(contest.dealer) == 1:
                dealer[NATURAL] = 0
            ups = np.array(contest.dealer[-1:])
            return cls(shoe, ups, np.ones(1, np.float32), (dealer / dealer.sum())[None])
        ups, model = np.array(undealt), box_model(rules, shoe)
        distances = np.abs(_ace_high(ups)[:, None] - _ace_high(np.array(RANKS)))
        nearest = distances == distances.min(axis=0)
        chances = (nearest / nearest.sum(axis=0) @ model.cards).astype(np.float32)
        return cls(shoe, ups, chances, model.dealer[ups - 1])


def _ace_high(ups: Cents) -> Cents:
    return np.where(ups == 1, TEN + 1, ups)


class Effort(NamedTuple):
    """How finely the solver searches."""

    bets: int  # How many bets are solved, where later seats or later rounds must be estimated.
    last_bets: int  # The same for the last seat in the last round.
    samples: int  # Of the earlier hands, for each upcard.
    later_bets: int  # How many bets a later seat tries.
    later_samples: int  # Of the earlier hands, when it does.
    upcards: tuple[int, ...]  # Before the deal. One that stands twice gets twice the samples.
    thorough: bool  # It allows for the cards on the table, for insurance and for the best split.
    wary: bool = False  # A bet expects the earlier seats to play for their places.

    def for_bet(self, contest: Contest, turn: int) -> "Effort":
        """Each seat that bets later must be solved too, so with several each gets less."""
        if contest.rounds_left == 1 and turn >= len(contest.entrants) - 2:
            return self
        return self._replace(
            bets=self.bets * 3 // 4,
            samples=self.samples // 2,
            later_bets=12 if self.thorough else 7,
            later_samples=1,
        )

    def upcards_for(self, contest: Contest) -> Upcards:
        undealt = self.upcards if contest.plays_by_sight else tuple(dict.fromkeys(self.upcards))
        return Upcards.of(contest, undealt, self.thorough)

    def samples_for(self, contest: Contest) -> int:
        after_the_deal = len(self.upcards) if contest.dealer else 1
        return self.samples * after_the_deal if contest.plays_by_sight else 1


THOROUGH = Effort(
    bets=36,
    last_bets=100,
    samples=32,
    later_bets=20,
    later_samples=8,
    upcards=(*RANKS, TEN, TEN, TEN),
    thorough=True,
)
QUICK = Effort(
    bets=12,
    last_bets=16,
    samples=16,
    later_bets=20,
    later_samples=4,
    upcards=(3, 6, 8, TEN),
    thorough=False,
    wary=True,
)
