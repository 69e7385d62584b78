"""A player's finished runs, won or lost, open levels and perks for the later ones."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.circuit.goals import Feat, Feats
from blackjack_tui.circuit.perks import PERKS, Perk
from blackjack_tui.circuit.road import LEVELS
from blackjack_tui.circuit.run import Run

_LEAST_FAULTLESS = 5  # Decisions.


class RunGains(NamedTuple):
    """What one run has added to those before it."""

    opened: tuple[Perk, ...]
    is_best: bool  # It beat an earlier run.
    nearest: Perk | None  # Of those that are still locked, the one whose goal is most nearly met.
    feats: Feats

    @classmethod
    def of(cls, run: Run, earlier: Sequence[Run]) -> "RunGains":
        runs, best = [*earlier, run], best_run(earlier)
        feats, locked = feats_of(runs), locked_by(runs)
        done = {perk: feats[perk.goal.feat] / perk.goal.target for perk in locked if perk.goal}
        return cls(
            opened=tuple(perk for perk in locked_by(earlier) if perk not in locked),
            is_best=run.over and best is not None and run.merit > best.merit,
            nearest=max(done, key=done.__getitem__, default=None),
            feats=feats,
        )


def next_run(seed: int, earlier: Sequence[Run]) -> Run:
    """Begin a run at the hardest level, and with the perks, that the earlier ones have opened."""
    return Run(seed, open_level(earlier), locked=locked_by(earlier))


def open_level(runs: Iterable[Run]) -> int:
    """The hardest level that a player's runs have opened."""
    return min(len(LEVELS), 1 + max((run.level for run in runs if run.won), default=0))


def locked_by(runs: Iterable[Run]) -> tuple[Perk, ...]:
    """The perks whose goals a player's runs have not met."""
    feats = feats_of(runs)
    return tuple(perk for perk in PERKS if perk.goal and not perk.goal.is_met(feats))


def feats_of(runs: Iterable[Run]) -> Feats:
    """Count the feats of the finished runs, whether they were won or lost."""
    finished = [run for run in runs if run.over]
    results = [result for run in finished for result in run.results]
    tries = (pair for run in finished for pair in pairwise(run.results))
    return {
        Feat.RUNS: len(finished),
        Feat.STOPS_PASSED: sum(run.passed for run in finished),
        Feat.FURTHEST_STOP: max((run.stop for run in finished), default=0),
        Feat.RUNS_WON: sum(run.won for run in finished),
        Feat.FIRST_PLACES: sum(result.place == 1 for result in results),
        Feat.FAULTLESS_STOPS: sum(
            not result.marks.wrong and result.marks.right >= _LEAST_FAULTLESS for result in results
        ),
        Feat.COMEBACKS: sum(again.passed and not first.passed for first, again in tries),
        Feat.MOST_DOLLARS: max((result.chips // 100 for result in results), default=0),
    }


def best_run(runs: Iterable[Run]) -> Run | None:
    """The best of the finished runs; of equal ones, the earliest."""
    return max((run for run in runs if run.over), key=lambda run: run.merit, default=None)
