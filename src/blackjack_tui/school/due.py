"""Where a player stands in the drills of hands. It waits for the disk, and calculates nothing."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules
from blackjack_tui.school.scheduler import KNOWN, is_stale
from blackjack_tui.store.progress import CellProgress
from blackjack_tui.text.terms import counted

if TYPE_CHECKING:
    from blackjack_tui.school.school import School


def standing(school: "School", rules: Rules) -> tuple[str, bool]:
    """A few words, and whether every hand is known."""
    return _standing(*school.progress(rules), "hand")


def index_standing(school: "School", rules: Rules) -> tuple[str, bool]:
    """For the plays of the plan that is kept for the table."""
    return _standing(*school.progress(rules, to_drill(school.plan(rules))), "play")


def to_drill(kept: Plan | None) -> Plan:
    """Someone who counts without index plays has yet to learn the best ones."""
    plan = kept or Plan()
    return plan._replace(plays="top") if plan.plays == "none" else plan


def _standing(
    progress: Mapping[str, CellProgress], total: int | None, noun: str
) -> tuple[str, bool]:
    known = sum(each.level >= KNOWN for each in progress.values())
    if due := sum(each.level < KNOWN or is_stale(each) for each in progress.values()):
        return f"{counted(due, noun)} due", known == total
    if not known:
        return "not started", False
    return f"{known} of {total} known" if total else f"{known} known", known == total
