"""The scheduler chooses a drill's next topic, by spaced repetition."""

import time
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from random import Random
from typing import NamedTuple

from blackjack_tui.store.progress import CellProgress

SLOW_SECONDS = 5
KNOWN = 2
# A topic of each level is due again after so many questions, or so many days.
_GAPS = (4, 15, 40, 250, 1000)
_DAYS = (1, 1, 2, 7, 30)
_FAIR_TURN = 5  # Every fifth question goes to whatever has waited longest, so none is starved.
_EASY_TURN = 10  # Until the hard topics are met, only every tenth may be an easy new one.


class Mastery(StrEnum):
    """Mastery is how well a player knows a topic."""

    KNOWN = "known"
    SHAKY = "shaky"
    UNTRIED = "untried"


class Topic(NamedTuple):
    """A topic is one thing to learn. It is the same at any table with the same key and answer."""

    key: str
    answer: str
    weight: float = 1  # Its chance to be met next, among the hard or among the easy.
    hard: bool = True


def mastery_of(progress: CellProgress | None) -> Mastery:
    if progress is None:
        return Mastery.UNTRIED
    return Mastery.KNOWN if progress.level >= KNOWN else Mastery.SHAKY


def staleness_test() -> Callable[[CellProgress], bool]:
    """A test of whether a topic's days are up. They are calendar days, which begin at midnight."""
    midnight = datetime.combine(date.fromtimestamp(time.time()), datetime.min.time())
    fresh_from = [(midnight - timedelta(days - 1)).timestamp() for days in _DAYS]
    return lambda progress: progress.asked_at < fresh_from[min(progress.level, len(_DAYS) - 1)]


class Scheduler:
    """A scheduler picks topics, and brings each back after some questions or some days."""

    def __init__(
        self, progress: Mapping[str, CellProgress], random: Random, guessable: bool = False
    ) -> None:
        """Where a guess is right half the time, one right answer does not make a topic known."""
        self.progress = dict(progress)
        self.turn = 1 + max((known.last_asked for known in progress.values()), default=0)
        self._random = random
        self._guessable = guessable

    def mastery(self, key: str) -> Mastery:
        return mastery_of(self.progress.get(key))

    def pick(self, topics: Sequence[Topic], rather: Container[str] = ()) -> Topic:
        """`rather` holds keys to favour, though never over a shaky topic that is due."""

        def favoured(some: Iterable[Topic]) -> list[Topic]:
            every = list(some)
            return [topic for topic in every if topic.key in rather] or every

        tried = {topic: self.progress[topic.key] for topic in topics if topic.key in self.progress}
        untried = [topic for topic in topics if topic not in tried]
        is_stale = staleness_test()
        stale = [topic for topic, known in tried.items() if is_stale(known)]
        due = [topic for topic, known in tried.items() if known.due <= self.turn]
        shaky = [topic for topic in (*due, *stale) if tried[topic].level < KNOWN]
        hard = [topic for topic in untried if topic.hard]
        easy = [topic for topic in untried if not topic.hard]
        if self.turn % _FAIR_TURN == 0:
            if untried:
                first, second = (hard, easy) if self.turn % _EASY_TURN else (easy, hard)
                return self._draw(favoured(first or second))
            return min(tried, key=lambda topic: tried[topic].last_asked)
        if shaky:
            return min(shaky, key=lambda topic: (tried[topic].due, -topic.weight))
        if stale:
            return min(favoured(stale), key=lambda topic: tried[topic].asked_at)
        if hard and (not due or self.turn % 2):
            return self._draw(favoured(hard))
        if due:
            return min(favoured(due), key=lambda topic: tried[topic].due)
        if easy:
            return self._draw(favoured(easy))
        return min(favoured(tried), key=lambda topic: tried[topic].last_asked)

    def record(self, topic: Topic, right: bool, seconds: float) -> CellProgress:
        before = self.progress.get(topic.key)
        if not right:
            level = 0
        elif seconds > SLOW_SECONDS or (self._guessable and not before):
            level = KNOWN - 1
        elif before:
            level = min(before.level + 1, len(_GAPS) - 1)
        else:
            level = KNOWN if topic.hard else KNOWN + 1
        due = self.turn + _GAPS[level]
        self.progress[topic.key] = CellProgress(level, due, self.turn, time.time(), topic.answer)
        self.turn += 1
        return self.progress[topic.key]

    def _draw(self, topics: list[Topic]) -> Topic:
        return self._random.choices(topics, [topic.weight for topic in topics])[0]
