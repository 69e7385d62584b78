"""A drill's topics and their answers, noted so that progress can be told without a calculator."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from blackjack_tui.counting.keys import INSURANCE_KEY, move_key
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Answer, Rules
from blackjack_tui.odds.chart import Chart
from blackjack_tui.school.scheduler import Topic
from blackjack_tui.school.topics import chart_topics, core_spots
from blackjack_tui.store.database import Database
from blackjack_tui.store.notes import house_note, keep_house_note
from blackjack_tui.store.progress import (
    CellProgress,
    carried_progress,
    fill_in_answers,
    load_progress,
    read_rule_set,
    rule_set,
    unanswered_rule_sets,
)

DECLINING = Topic(INSURANCE_KEY, move_key(Answer.NO))


def _key(rules: Rules, plan: Plan | None) -> str:
    if plan is None:
        return f"syllabus {rule_set(rules)}"
    counted = f"{plan.system.name} {plan.plays} {rules.penetration} {rules.insurance}"
    return f"syllabus {rule_set(rules)} {counted}"


def keep(database: Database, rules: Rules, plan: Plan | None, topics: Iterable[Topic]) -> None:
    """With a plan, it is that of the index plays."""
    answers = {topic.key: topic.answer for topic in topics if topic.key != INSURANCE_KEY}
    if house_note(database, _key(rules, plan)) != answers:
        with database.writing() as connection:
            keep_house_note(connection, _key(rules, plan), answers)


def progress_in(
    database: Database, rules: Rules, plan: Plan | None, name: str
) -> tuple[dict[str, CellProgress], int | None]:
    """And the number of topics, if this drill has ever been opened at this table."""
    answers = house_note(database, _key(rules, plan))
    if not isinstance(answers, dict) or not answers:
        own = {} if plan else load_progress(database, rules, name)
        return {key: progress for key, progress in own.items() if not progress.answer}, None
    if plan is None and rules.insurance:
        answers[INSURANCE_KEY] = DECLINING.answer
    return carried_progress(database, rules, answers, name), len(answers)


def answer_old_progress(database: Database, name: str, chart_of: Callable[[Rules], Chart]) -> None:
    """Format 3 and a mistake at the table file a cell without the answer that lets it carry."""
    for filed in unanswered_rule_sets(database, name):
        answers: dict[str, str] = {}
        with suppress(ValueError):  # Damaged rules have no answers.
            rules = read_rule_set(filed)
            chart = chart_of(rules)
            topics = chart_topics(rules, chart)
            answers = {topic.key: topic.answer for topic in (*topics.values(), DECLINING)}
            keep(database, rules, None, map(topics.__getitem__, core_spots(rules, chart, topics)))
        fill_in_answers(database, filed, answers)
