"""This is the base of the drills that deal a hand and ask for its move."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import partial

from blackjack_tui.coach.grading import judge
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.engine.moves import move_refusal
from blackjack_tui.odds.chart import RowKind
from blackjack_tui.school.drills.dealing import DealtHand
from blackjack_tui.school.drills.drill import Drill, DrillSettings, Question, Reply, Verdict
from blackjack_tui.school.drills.scheduler import SLOW_SECONDS, Mastery, Scheduler, Topic
from blackjack_tui.school.school import School
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import CellProgress, carried_progress, save_progress
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.terms import counted, in_full

KINDS = {"all": None, "hard": RowKind.HARD, "soft": RowKind.SOFT, "pairs": RowKind.PAIR}

_HELP = "Answer with a move or its key. At any question: map, rules, help, quit."


class HandDrill(Drill):
    """A hand drill deals hands for a list of topics, and repeats each until it is known."""

    title: str
    subject: str  # What its mastery is of: `On the chart`.
    calculates: str  # What the player waits for while it opens: `chart`.
    playbook: Playbook  # What the replies are judged by.
    guessable = False

    def __init__(
        self, school: School, rules: Rules, settings: DrillSettings, topics: Sequence[Topic]
    ) -> None:
        super().__init__(school, rules, settings)
        self.asked = self.right = 0
        self.trouble = school.trouble
        self._player = school.player()
        self._unsaved: dict[str, CellProgress] = {}
        answers = {topic.key: topic.answer for topic in topics}
        progress = carried_progress(school.database, rules, answers, self._player)
        self.scheduler = Scheduler(progress, self.random, self.guessable)

    @abstractmethod
    def topics(self, only: str = "all") -> list[Topic]:
        """List what there is to master."""

    @abstractmethod
    def deal(self) -> DealtHand:
        """Deal a hand for the topic whose turn it is."""

    @abstractmethod
    def topic_lines(self) -> list[str]:
        """Say how well each topic is known."""

    @property
    def questions_in_a_set(self) -> int:
        return self.settings.hands

    @property
    def score(self) -> str:
        return f"{self.right} of {self.asked} right"

    def mastery_of(self, topic: Topic) -> Mastery:
        return self.scheduler.mastery(topic.key)

    def mastery_words(self) -> str:
        counts = Counter(map(self.mastery_of, self.topics()))
        return ", ".join(f"{counts[level]} {level}" for level in Mastery)

    def ask(self) -> Question:
        dealt = self.deal()
        text = f"Hand {self.asked + 1}: {dealt.where}. {_in_full(dealt)}"
        return Question(text, partial(self._judge, dealt), dealt=dealt)

    def answer(self, question: Question, reply: Reply, seconds: float) -> Verdict:
        assert question.dealt
        assert isinstance(reply, Move | Answer)
        verdict, topic = question.judge(reply), question.dealt.topic
        self.asked += 1
        self.right += verdict.right
        self._unsaved[topic.key] = self.scheduler.record(topic, verdict.right, seconds)
        try:
            save_progress(self.school.database, self.rules, self._unsaved, self._player)
            self._unsaved, self.trouble = {}, self.school.trouble
        except StoreError as error:
            self.trouble = str(error)
        if verdict.right and seconds > SLOW_SECONDS:
            return Verdict(True, f"Right, but slow: {_play_on(question.dealt, reply)}.")
        return verdict

    def opening_lines(self, table_title: str) -> list[str]:
        return [f"{self.title}, {table_title}: {counted(self.settings.hands, 'hand')}.", _HELP]

    def help_lines(self) -> list[str]:
        return [_HELP]

    def map_lines(self) -> list[str]:
        return [*self.topic_lines(), f"In all: {self.mastery_words()}."]

    def closing_lines(self) -> list[str]:
        warning = [not_saved(self.trouble, "Your progress")] if self.trouble else []
        return [*warning, "", f"{self.subject}: {self.mastery_words()}.", self.score]

    def _judge(self, dealt: DealtHand, reply: Move | Answer) -> Verdict:
        if reason := self._refusal(dealt, reply):
            raise InputError(reason)
        # The count is given as a whole number, so there is only one way to read it.
        count = Count(dealt.count.value, None, dealt.count.value) if dealt.count else None
        right = judge(self.playbook, dealt.situation, reply, count).right
        return Verdict.of(right, _play_on(dealt, reply if right else dealt.wanted))

    def _refusal(self, dealt: DealtHand, reply: Move | Answer) -> str | None:
        if dealt.is_insurance:
            return None if reply in (Answer.YES, Answer.NO) else "Insurance takes yes or no."
        if not isinstance(reply, Move):
            return "This hand takes a move."
        situation = dealt.situation
        return move_refusal(reply, self.rules, dealt.hand, situation.up, situation.hands, balance=1)


def _in_full(dealt: DealtHand) -> str:
    hand = dealt.hand
    kind = ", doubled" if hand.doubled else ", a free hand" if dealt.cell.free else ""
    if hand.split and not dealt.cell.free:
        kind = ", after a split"
    cards = f"You have {in_full(hand)}{kind}, and the dealer shows the {dealt.up}."
    if dealt.count:
        return f"{cards} The {dealt.count.name} is {count_words(dealt.count.value)}."
    return cards


def _play_on(dealt: DealtHand, move: Move | Answer) -> str:
    if dealt.is_insurance:
        play = f"{'take' if move is Answer.YES else 'decline'} insurance"
    else:
        play = f"{dealt.name(move)} on {dealt.where}"
    if dealt.count:
        return f"{play} at {dealt.count}"
    unsaid = len(dealt.hand.cards) > 2 and dealt.cell.cards == 2
    return f"{play}, with three cards" if unsaid and not dealt.hand.doubled else play
