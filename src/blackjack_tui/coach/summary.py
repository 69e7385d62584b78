"""A summary says how one seat played a game: how well, and how luckily."""

from typing import NamedTuple

from blackjack_tui.coach.luck import Luck
from blackjack_tui.store.skill_scores import Scores, Skill, SkillScore
from blackjack_tui.store.stats import Tally

LEAST_FOR_A_RANK = 20  # Decisions.

# Each rank, with the most that mistakes may cost as a share of the money bet.
RANKS = {"Master": 0.001, "Expert": 0.005, "Skilled": 0.015, "Casual": 0.04}
LOWEST_RANK = "Beginner"
_MOST_CHANCE_LOST = {"Master": 2_00, "Expert": 5_00, "Skilled": 12_00, "Casual": 25_00}
_MOST_RAISES_MISSED = {"Master": 0.1, "Expert": 0.25, "Skilled": 0.5}
_MOST_BETS_MISSED = 0.5


class SeatSummary(NamedTuple):
    """One seat's figures in a game, with its rank and its luck."""

    seat: int
    name: str
    tally: Tally
    rank: str | None  # None after too few decisions.
    luck: Luck | None  # None until a round has been finished.

    @property
    def cost_share(self) -> float:
        return _cost_share(self.tally)


def rank_of(tally: Tally, scores: Scores | None = None) -> str | None:
    """Name the rank of a game or a career. Neither the stakes nor the results move it.

    A counter's raises are few, and so cost little beside all the money bet, even if every one is
    missed. But they are where the win comes from, so the high ranks need them too. Whoever always
    bets too much would seem to lose a small share, so most of the other bets must be right. In the
    same way, each rank limits the points of chance that a tournament's last rounds may have lost.
    """
    if tally.graded < LEAST_FOR_A_RANK or not tally.first_bets:
        return None
    if _share_missed(scores, Skill.BETS) > _MOST_BETS_MISSED:
        return LOWEST_RANK
    share, missed = _cost_share(tally), _share_missed(scores, Skill.RAISES)
    reached = (
        rank
        for rank, most in RANKS.items()
        if share <= most and missed <= _MOST_RAISES_MISSED.get(rank, 1)
        if tally.all_chance_lost <= _MOST_CHANCE_LOST[rank]
    )
    return next(reached, LOWEST_RANK)


def _share_missed(scores: Scores | None, skill: Skill) -> float:
    """A first slip is forgiven."""
    score = (scores or {}).get(skill, SkillScore())
    return (score.wrong - 1) / score.asked if score.asked else 0


def _cost_share(tally: Tally) -> float:
    """A round that is not finished counts in neither the cost nor the bets."""
    return (tally.cost - tally.open_cost + tally.bet_cost) / max(1, tally.first_bets)
