"""A lesson or an exam that was left halfway is kept here, so that it goes on from there."""

from contextlib import suppress
from typing import Any, NamedTuple

from blackjack_tui.engine import Answer, Move, Rules
from blackjack_tui.school.course.lessons import Deal, Lesson
from blackjack_tui.school.course.marking import MissedRule
from blackjack_tui.school.school import School
from blackjack_tui.store.progress import rule_set
from blackjack_tui.store.stored_value import StoredValue

_ANSWERS: dict[str, Move | Answer] = {each.value: each for kind in (Move, Answer) for each in kind}


class UnfinishedLesson(NamedTuple):
    """An attempt at a lesson is its cards, and all that the player has done with them so far."""

    seed: int  # Of the cards that follow those of the deals.
    deals: tuple[Deal, ...]
    answers: tuple[Move | Answer, ...] = ()  # Those that were played.
    misses: tuple[MissedRule, ...] = ()

    @property
    def place(self) -> str:
        return f"hand {1 + self.answers.count(Answer.SAME_BETS)} of {len(self.deals)}"


def load(school: School, rules: Rules) -> dict[str, UnfinishedLesson]:
    """Give the attempts by their lessons' keys, the latest last. A damaged one is left out."""
    note, attempts = school.note(_key(rules)), {}
    for key, kept in note.items() if isinstance(note, dict) else ():
        with suppress(ValueError, TypeError):
            attempts[key] = _read(StoredValue(kept, key))
    return attempts


def keep(school: School, rules: Rules, lesson: Lesson, attempt: UnfinishedLesson | None) -> None:
    """Keep an attempt as the latest, or with None, forget the lesson's."""
    attempts = {key: each for key, each in load(school, rules).items() if key != lesson.key}
    if attempt:
        attempts[lesson.key] = attempt
    school.keep_note(_key(rules), {key: _written(each) for key, each in attempts.items()})


def _key(rules: Rules) -> str:
    return f"course unfinished {rule_set(rules)} {rules.min_bet}"


def _written(attempt: UnfinishedLesson) -> dict[str, Any]:
    return {
        "seed": attempt.seed,
        "deals": [
            {"cards": deal.cards, "remark": deal.remark, "weight": deal.weight}
            for deal in attempt.deals
        ],
        "answers": attempt.answers,
        "misses": [
            {"hand": miss.hand, "rule": miss.rule, "cents": miss.cents} for miss in attempt.misses
        ],
    }


def _read(kept: StoredValue) -> UnfinishedLesson:
    deals = tuple(
        Deal(deal["cards"].text(), deal["remark"].text(), weight=float(deal["weight"].value))
        for deal in kept["deals"].each()
    )
    answers = tuple(answer.parsed(_ANSWERS.__getitem__) for answer in kept["answers"].each())
    misses = tuple(
        MissedRule(
            miss["hand"].number(0, len(deals) - 1), miss["rule"].text(), float(miss["cents"].value)
        )
        for miss in kept["misses"].each()
    )
    if answers.count(Answer.SAME_BETS) >= len(deals):
        raise ValueError(f"{kept.path} has more hands than deals")
    return UnfinishedLesson(kept["seed"].number(0, 2**64), deals, answers, misses)
