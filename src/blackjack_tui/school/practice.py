"""What the drills of hands share: a question, its verdict, and the progress that is kept."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.counting.index_play import WORDS, cell_words
from blackjack_tui.engine import Answer, Hand, InputError, Move, Rules
from blackjack_tui.engine.moves import move_refusal
from blackjack_tui.odds.chart import ChartCell, RowKind, cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.scheduler import SLOW_SECONDS, Mastery, Scheduler, Topic
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import CellProgress, carried_progress, save_progress
from blackjack_tui.text.moves import Wording

KINDS = {"all": None, "hard": RowKind.HARD, "soft": RowKind.SOFT, "pairs": RowKind.PAIR}


class Question(NamedTuple):
    number: int
    topic: Topic
    hand: Hand
    up: Card
    situation: Situation
    wanted: Move | Answer
    told: str = ""  # The count, for an index play: `true count +2`.

    @property
    def is_insurance(self) -> bool:
        return isinstance(self.wanted, Answer)

    @property
    def spot(self) -> ChartCell:
        return cell_of(self.situation)

    @property
    def where(self) -> str:
        return cell_words(None if self.is_insurance else self.spot)

    def name(self, choice: Move | Answer) -> str:
        if isinstance(choice, Answer):
            return WORDS[choice]
        return Wording.of(self.situation).name(choice)


class Verdict(NamedTuple):
    right: bool
    words: str
    move: Move | Answer


class Practice(ABC):
    """Making one and answering it wait for the disk."""

    title: str
    subject: str  # What its mastery is of: `On the chart`.
    guessable = False

    def __init__(
        self,
        rules: Rules,
        topics: Sequence[Topic],
        database: Database,
        random: Random,
        name: str | None,
    ) -> None:
        self.rules = rules
        self.asked = self.right = 0
        self.trouble = database.trouble
        self._database = database
        self._name = name
        self._random = random
        self._unsaved: dict[str, CellProgress] = {}
        answers = {topic.key: topic.answer for topic in topics}
        progress = carried_progress(database, rules, answers, name)
        self._scheduler = Scheduler(progress, random, self.guessable)

    @abstractmethod
    def topics(self, only: str = "all") -> list[Topic]:
        """What there is to master."""

    @abstractmethod
    def ask(self, only: str) -> Question: ...

    @abstractmethod
    def rule(self, question: Question) -> str:
        """What to remember, after a miss."""

    @abstractmethod
    def map_lines(self) -> list[str]: ...

    @property
    def score(self) -> str:
        return f"{self.right} of {self.asked} right"

    def mastery_of(self, topic: Topic) -> Mastery:
        return self._scheduler.mastery(topic.key)

    def mastery_words(self) -> str:
        counts = Counter(map(self.mastery_of, self.topics()))
        return ", ".join(f"{counts[level]} {level}" for level in Mastery)

    def answer(self, question: Question, move: Move | Answer, seconds: float) -> Verdict:
        """A move that is not on offer is refused, and not graded."""
        if reason := self._refusal(question, move):
            raise InputError(reason)
        right = move is question.wanted
        self.asked += 1
        self.right += right
        self._unsaved[question.topic.key] = self._scheduler.record(question.topic, right, seconds)
        try:
            save_progress(self._database, self.rules, self._unsaved, self._name)
            self._unsaved, self.trouble = {}, self._database.trouble
        except StoreError as error:
            self.trouble = str(error)
        if not right:
            return Verdict(False, f"No: {_lesson(question)}.", move)
        praise = "Right, but slow" if seconds > SLOW_SECONDS else "Right"
        return Verdict(True, f"{praise}: {_lesson(question)}.", move)

    def _refusal(self, question: Question, move: Move | Answer) -> str | None:
        if question.is_insurance:
            return None if move in (Answer.YES, Answer.NO) else "Insurance takes yes or no."
        if not isinstance(move, Move):
            return "This hand takes a move."
        situation = question.situation
        return move_refusal(
            move, self.rules, question.hand, situation.up, situation.hands, balance=1
        )


def _lesson(question: Question) -> str:
    if question.is_insurance:
        lesson = f"{'take' if question.wanted is Answer.YES else 'decline'} insurance"
    else:
        lesson = f"{question.name(question.wanted)} on {question.where}"
    if question.told:
        return f"{lesson} at {question.told}"
    unsaid = len(question.hand.cards) > 2 and question.spot.cards == 2
    return f"{lesson}, with three cards" if unsaid and not question.hand.doubled else lesson
