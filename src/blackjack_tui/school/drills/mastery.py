"""This module tells how much of a hand drill a player has mastered.

Each drill notes its topics and their answers when it opens, so that home can tell the status
later without calculating a chart.
"""

from collections.abc import Iterable
from contextlib import suppress

from blackjack_tui.counting.keys import INSURANCE_KEY, move_key
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Answer, Rules
from blackjack_tui.school.drills.scheduler import KNOWN, Topic, staleness_test
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.notes import keep_shared_note, shared_note
from blackjack_tui.store.progress import (
    CellProgress,
    carried_progress,
    load_progress,
    rule_set,
)
from blackjack_tui.text.terms import counted

DECLINING = Topic(INSURANCE_KEY, move_key(Answer.NO))


def _key(rules: Rules, plan: Plan | None) -> str:
    if plan is None:
        return f"syllabus {rule_set(rules)}"
    counted = f"{plan.system.name} {plan.plays} {rules.penetration} {rules.insurance}"
    return f"syllabus {rule_set(rules)} {counted}"


def note_topics(school: School, rules: Rules, plan: Plan | None, topics: Iterable[Topic]) -> None:
    """Note the topics of the strategy drill, or with a plan, those of its index plays."""
    answers = {topic.key: topic.answer for topic in topics if topic.key != INSURANCE_KEY}
    with suppress(StoreError):  # The drill itself will say if the disk takes nothing.
        if shared_note(school.database, _key(rules, plan)) != answers:
            with school.database.writing() as connection:
                keep_shared_note(connection, _key(rules, plan), answers)


def status_in(school: School, rules: Rules, plan: Plan | None, noun: str) -> SchoolStatus:
    """Give the status in the strategy drill, or with a plan, in its index plays."""
    progress, total = _progress_in(school.database, rules, plan, school.player())
    known = sum(each.level >= KNOWN for each in progress.values())
    is_stale = staleness_test()
    if due := sum(each.level < KNOWN or is_stale(each) for each in progress.values()):
        return SchoolStatus(f"{counted(due, noun)} due", known == total, due=True)
    if not known:
        return SchoolStatus("not started")
    return SchoolStatus(f"{known} of {total} known" if total else f"{known} known", known == total)


def _progress_in(
    database: Database, rules: Rules, plan: Plan | None, name: str
) -> tuple[dict[str, CellProgress], int | None]:
    """The number of topics is None until the drill has been opened at this table."""
    answers = shared_note(database, _key(rules, plan))
    if not isinstance(answers, dict) or not answers:
        own = {} if plan else load_progress(database, rules, name)
        return {key: progress for key, progress in own.items() if not progress.answer}, None
    if plan is None and rules.insurance:
        answers[INSURANCE_KEY] = DECLINING.answer
    return carried_progress(database, rules, answers, name), len(answers)
