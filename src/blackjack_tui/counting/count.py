"""This module works out the count at one moment, in the way that a plan keeps it."""

from collections.abc import Sequence
from math import floor
from statistics import fmean, pstdev
from typing import NamedTuple

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.side_count import aces_among, count_for_bets, running_for_bets
from blackjack_tui.counting.systems import (
    count_words,
    divisor,
    the_count,
    true_words,
    usual_deck_step,
)
from blackjack_tui.engine import Rules, View

TOLERANCE = 0.25  # A true count this near a whole number may be read as either side of it.


class Count(NamedTuple):
    """A count holds the running count and the true count at one moment."""

    running: float
    true: float | None  # An unbalanced system has none.
    floored: int  # What ramps and indices go by.
    estimated: int | None = None  # The same with the decks left judged as the drills teach it.

    @classmethod
    def of(cls, plan: Plan, rules: Rules, running: float, cards_unseen: int) -> "Count":
        system, step = plan.system, plan.deck_step
        true = running / divisor(system, rules, cards_unseen, step)
        floored = the_count(system, rules, running, cards_unseen, step)
        estimated = the_count(system, rules, running, cards_unseen, step or usual_deck_step(rules))
        return cls(running, true if system.is_balanced(rules) else None, floored, estimated)

    @classmethod
    def at(cls, plan: Plan, view: View) -> "Count":
        running = plan.system.running(view.rules, view.unseen_cards)
        return cls.of(plan, view.rules, running, sum(view.unseen_cards))

    @classmethod
    def for_bets(cls, plan: Plan, rules: Rules, unseen_cards: Sequence[int]) -> "Count":
        """Give the count that bets go by, which a side count corrects for the aces."""
        system, cards = plan.system, sum(unseen_cards)
        running = system.running(rules, unseen_cards)
        if not plan.ace_weight:
            return cls.of(plan, rules, running, cards)
        shoe = (system, rules, running, aces_among(unseen_cards), cards)
        corrected = cls.of(plan, rules, running_for_bets(*shoe, plan.deck_step), cards)
        estimated = count_for_bets(*shoe, plan.deck_step or usual_deck_step(rules))
        return corrected._replace(estimated=estimated)

    @property
    def readings(self) -> set[int]:
        """Every count that a careful counter might arrive at."""
        if self.true is None:
            return {self.floored}
        near = {self.floored, floor(self.true - TOLERANCE), floor(self.true + TOLERANCE)}
        return near if self.estimated is None else near | {self.estimated}

    @property
    def parts(self) -> list[str]:
        running = f"running count {count_words(self.running)}"
        if self.true is None:
            return [running]
        return [running, f"true count {true_words(self.true)}"]

    def __str__(self) -> str:
        return ", ".join(self.parts).capitalize()


def richness(plan: Plan, rules: Rules, unseen_cards: Sequence[int]) -> float:
    """Give the count for bets in the unit that suits every system, as `shoes` defines it."""
    system = plan.betting_system
    tags = [system.tag(card) for card in rules.pack]
    if not (cards := sum(unseen_cards)):
        return 0
    unseen = sum(tag * copies for tag, copies in zip(system.tags, unseen_cards, strict=True))
    return (fmean(tags) - unseen / cards) / pstdev(tags)
