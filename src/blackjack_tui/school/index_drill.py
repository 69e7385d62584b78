"""The index plays: a hand and a count near its index, graded as the table grades a counter."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from blackjack_tui.counting.index_play import WORDS, IndexPlay
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import System, count_words
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.practice import KINDS, Practice, Question
from blackjack_tui.school.questions import can_deal, deal, deal_insurance, situation_of
from blackjack_tui.school.scheduler import KNOWN, Topic
from blackjack_tui.store.database import Database
from blackjack_tui.store.keys import index_answer_key, index_key

_NEAR = 3  # A count is one of so many on its side of the index.


class _Setting(NamedTuple):
    """A kind of hand in which a play decides the move."""

    play: IndexPlay
    spot: ChartCell | None = None  # None for insurance.
    splits: int = 0  # How often the box has been split.


class IndexDrill(Practice):
    subject = "Of the plays"
    guessable = True

    def __init__(
        self,
        rules: Rules,
        playbook: Playbook,
        system: System,
        database: Database,
        seed: int | None,
        name: str | None = None,
    ) -> None:
        self.title = f"Index plays in {system.name}"
        self._playbook = playbook
        self._count = "true count" if system.is_balanced(rules) else "running count"
        self._settings = {
            Topic(index_key(system, play), index_answer_key(play), place**-2.0): setting
            for place, play in enumerate(sorted(playbook.plays, key=lambda play: -play.gain), 1)
            if (setting := next(_settings(rules, playbook, play), None))
        }
        if not self._settings:
            raise InputError("No index play of that list comes up at this table: try --plays top.")
        super().__init__(rules, list(self._settings), database, Random(seed), name)

    def topics(self, only: str = "all") -> list[Topic]:
        return [
            topic
            for topic, setting in self._settings.items()
            if KINDS[only] in (None, setting.spot and setting.spot.row.kind)
        ]

    def ask(self, only: str) -> Question:
        if not (topics := self.topics(only)):
            raise InputError(f"None of these index plays is for {only}: drill them all.")
        topic = self._scheduler.pick(topics)
        play, spot, splits = self._settings[topic]
        if spot is None:
            hand, up = deal_insurance(self.rules, self._random)
        else:
            hand, up = deal(self.rules, spot, self._random, split=splits > 0)
        situation = situation_of(self.rules, hand, up, splits)

        def wanted(count: int) -> Move | Answer:
            return play.at(count) if spot is None else self._playbook.move(situation, count)

        side = self._side(topic, play.index)
        # The cell may have another index nearby, which is another topic.
        count = self._random.choice([near for near in side if wanted(near) is wanted(side[0])])
        told = f"{self._count} {count_words(count)}"
        return Question(self.asked + 1, topic, hand, up, situation, wanted(count), told)

    def rule(self, question: Question) -> str:
        return f"{_told(self._settings[question.topic].play, question).capitalize()}."

    def map_lines(self) -> list[str]:
        return [
            f"{setting.play.where}{_only_when(setting)}: {_told(setting.play)} "
            f"({self.mastery_of(topic)})"
            for topic, setting in self._settings.items()
        ]

    def _side(self, topic: Topic, index: int) -> range:
        """From the index outwards. A play is known only once both its sides were answered."""
        before = self._scheduler.progress.get(topic.key)
        level = before.level if before else 0
        if level < KNOWN:
            above = (level + crc32(topic.key.encode())) % 2
        else:
            above = self._random.randrange(2)
        return range(index, index + _NEAR) if above else range(index - 1, index - 1 - _NEAR, -1)


def _only_when(setting: "_Setting") -> str:
    """A play for two cards that only longer hands reach, since those would surrender."""
    longer = setting.spot != setting.play.cell
    return ", with three cards or more" if longer else ""


def _told(play: IndexPlay, question: Question | None = None) -> str:
    name = question.name if question else WORDS.__getitem__
    return f"{name(play.move)} at {count_words(play.index)} or more, else {name(play.below)}"


def _settings(rules: Rules, playbook: Playbook, play: IndexPlay) -> Iterator[_Setting]:
    """The plainest first. Where 16 is surrendered, its index to stand needs three cards."""
    if (spot := play.cell) is None:
        if rules.insurance:
            yield _Setting(play)
        return
    kinds = [(spot, 0), (spot._replace(cards=max(spot.cards, 3)), 0)]
    if spot.is_pair and rules.max_hands > 1:
        kinds += [(spot, 1), (spot, rules.max_hands - 1)]
    for each, splits in kinds:
        if can_deal(rules, each):
            dealt = deal(rules, each, Random(0), split=splits > 0)
            if _decides(playbook, play, situation_of(rules, *dealt, splits)):
                yield _Setting(play, each, splits)


def _decides(playbook: Playbook, play: IndexPlay, situation: Situation) -> bool:
    above, below = (playbook.move(situation, count) for count in (play.index, play.index - 1))
    return above is not below and play in playbook.play_for(situation)
