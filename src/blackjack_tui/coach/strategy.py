"""A counter's strategy is the plan, together with the index plays that it names."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.store.index_cache import plays_for


class CountingStrategy(NamedTuple):
    """A counter's plan, from which the playbook for any table can be made."""

    plan: Plan
    folder: Path | None  # The data folder, where calculated index plays are cached.


@lru_cache(maxsize=4)
def playbook(rules: Rules, strategy: CountingStrategy) -> Playbook:
    plan, folder = strategy
    plays = plays_for(rules, plan.system, plan.plays, folder, plan.keep_tens)
    return Playbook(chart_for(rules), plays)


def prepare(rules: Rules, strategy: CountingStrategy) -> None:
    """Make the playbook ahead of need, since its indices take a few seconds the first time."""
    playbook(rules, strategy)
