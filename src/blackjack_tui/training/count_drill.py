"""The counting drill: cards flash by, and stop without warning."""

from random import Random
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import count_by_points
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.records.words import not_saved
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import CountRecord, load_count_record, save_count_record
from blackjack_tui.training.counting import Count

AT_A_TIME = {"1": 1, "2": 2, "table": 2 * MAX_SEATS + 1}
_FEWEST, _MOST = 12, 104  # Cards in a run.
_DEEPEST = 0.75  # Of the shoe.


class CountPlan(NamedTuple):
    cards: str = "1"
    speed: float = 1  # Cards a second.
    seed: int | None = None

    @property
    def seconds(self) -> float:
        """How long each flash stays."""
        return AT_A_TIME[self.cards] / self.speed


class Run(NamedTuple):
    flashes: tuple[tuple[Card, ...], ...]
    truth: Count

    @property
    def true_question(self) -> str:
        return f"With {self.truth.decks_words}, what is the true count?"


def deal_run(rules: Rules, plan: CountPlan, random: Random) -> Run:
    cards = Shoe((), random.getrandbits(256), 0).shuffled(rules).cards
    size = AT_A_TIME[plan.cards]
    most = min(_MOST, int(len(cards) * _DEEPEST))
    seen = size * random.randint(-(-_FEWEST // size), most // size)
    flashes = tuple(cards[start : start + size] for start in range(0, seen, size))
    return Run(flashes, Count.of(rules, count_by_points(cards[seen:])))


def true_verdict(count: Count, answer: float) -> str:
    start = "Right" if count.accepts_true(answer) else "No"
    return f"{start}: {count.running:+} over {count.decks_words} is {count.true_words}."


def record_run(
    database: Database, plan: CountPlan, right: bool, name: str | None = None
) -> list[str]:
    """Keep the result, and say how the records stand."""
    try:
        old = load_count_record(database, plan.cards, name)
        streak = old.streak + 1 if right else 0
        fastest = max(old.fastest, plan.speed) if right else old.fastest
        new = CountRecord(
            old.runs + 1, old.right + right, streak, max(old.longest_streak, streak), fastest
        )
        save_count_record(database, plan.cards, new, name)
    except StoreError as error:
        return [not_saved(str(error), "Your progress")]
    better = new.fastest > old.fastest or new.longest_streak > old.longest_streak
    lines = (
        f"A new personal best! {bests(new)}" if better else bests(new),
        not_saved(database.trouble, "Your progress"),
    )
    return [line for line in lines if line]


def bests(record: CountRecord) -> str:
    if not record.right:
        return "No personal best yet: get both counts right to set one."
    return (
        f"Best: {record.fastest:g} a second, {record.longest_streak} in a row; "
        f"{record.right} of {record.runs} runs right."
    )
