"""The drill of index plays deals a hand together with a count near its index."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from blackjack_tui.coach.cell_hands import can_deal, deal, situation_of
from blackjack_tui.counting.index_play import NEVER, WORDS, IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.drills.dealing import DealtHand, ShownCount, deal_insurance
from blackjack_tui.school.drills.drill import DrillSettings, Question, plays_to_drill
from blackjack_tui.school.drills.hand_drill import KINDS, HandDrill
from blackjack_tui.school.drills.mastery import note_topics, status_in
from blackjack_tui.school.drills.scheduler import KNOWN, Topic
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.keys import index_answer_key, index_key

_NEAR = 3  # A count is one of so many on its side of the index.


class _Case(NamedTuple):
    """A case is a kind of hand in which an index play decides the move."""

    play: IndexPlay
    cell: ChartCell | None = None  # None for insurance.
    splits: int = 0  # How often the box has been split.


class IndexDrill(HandDrill):
    """This drill teaches the plays that change with the count, in the player's own system."""

    subject = "Of the plays"
    calculates = "indices"
    guessable = True

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        plan = _plan_to_drill(school.plan(rules), settings)
        system, plays = plan.system, school.plays(rules, plan).result()
        self.title = f"Index plays in {system.name}"
        self.playbook = playbook = Playbook(school.calculator.chart(rules).result(), plays)
        self._count = "true count" if system.is_balanced(rules) else "running count"
        self._cases = {
            Topic(index_key(system, play), index_answer_key(play), place**-2.0): case
            for place, play in enumerate(sorted(playbook.plays, key=lambda play: -play.gain), 1)
            if play.index != NEVER and (case := next(_cases(rules, playbook, play), None))
        }
        if not self._cases:
            raise InputError("No index play of that list comes up at this table: try --plays top.")
        super().__init__(school, rules, settings, list(self._cases))
        note_topics(school, rules, plan, self.topics())

    @classmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        return status_in(school, rules, _plan_to_drill(school.plan(rules), DrillSettings()), "play")

    def topics(self, only: str = "all") -> list[Topic]:
        return [
            topic
            for topic, case in self._cases.items()
            if KINDS[only] in (None, case.cell and case.cell.row.kind)
        ]

    def deal(self) -> DealtHand:
        only = self.settings.only
        if not (topics := self.topics(only)):
            raise InputError(f"None of these index plays is for {only}: drill them all.")
        topic = self.scheduler.pick(topics)
        play, cell, splits = self._cases[topic]
        if cell is None:
            hand, up = deal_insurance(self.rules, self.random)
        else:
            hand, up = deal(self.rules, cell, self.random, split=splits > 0)
        situation = situation_of(self.rules, hand, up, splits)

        def wanted(count: int) -> Move | Answer:
            return play.at(count) if cell is None else self.playbook.move(situation, count)

        side = self._side(topic, play.index)
        # The cell may have another index nearby, which is another topic.
        count = self.random.choice([near for near in side if wanted(near) is wanted(side[0])])
        shown = ShownCount(self._count, count)
        return DealtHand(topic, hand, up, situation, wanted(count), shown)

    def to_remember(self, question: Question) -> str:
        assert question.dealt
        play = self._cases[question.dealt.topic].play
        return f"{_play_words(play, question.dealt).capitalize()}."

    def topic_lines(self) -> list[str]:
        return [
            f"{case.play.where}{_only_when(case)}: {_play_words(case.play)} "
            f"({self.mastery_of(topic)})"
            for topic, case in self._cases.items()
        ]

    def _side(self, topic: Topic, index: int) -> range:
        """From the index outwards. A play is known only once both its sides were answered."""
        before = self.scheduler.progress.get(topic.key)
        level = before.level if before else 0
        if level < KNOWN:
            above = (level + crc32(topic.key.encode())) % 2
        else:
            above = self.random.randrange(2)
        return range(index, index + _NEAR) if above else range(index - 1, index - 1 - _NEAR, -1)


def _plan_to_drill(kept: Plan | None, settings: DrillSettings) -> Plan:
    plan = kept or Plan()
    plays = settings.plays or plays_to_drill(plan.plays)
    return plan._replace(system=settings.system or plan.system, plays=plays)


def _only_when(case: _Case) -> str:
    """A play for two cards that only longer hands reach, since those would surrender."""
    longer = case.cell != case.play.cell
    return ", with three cards or more" if longer else ""


def _play_words(play: IndexPlay, dealt: DealtHand | None = None) -> str:
    name = dealt.name if dealt else WORDS.__getitem__
    return f"{name(play.move)} at {count_words(play.index)} or more, else {name(play.below)}"


def decides_a_hand(rules: Rules, playbook: Playbook, play: IndexPlay) -> bool:
    return any(_cases(rules, playbook, play))


def _cases(rules: Rules, playbook: Playbook, play: IndexPlay) -> Iterator[_Case]:
    """The plainest first. Where 16 is surrendered, its index to stand needs three cards."""
    if (cell := play.cell) is None:
        if rules.insurance:
            yield _Case(play)
        return
    kinds = [(cell, 0), (cell._replace(cards=max(cell.cards, 3)), 0)]
    if cell.is_pair and rules.max_hands > 1:
        kinds += [(cell, 1), (cell, rules.max_hands - 1)]
    for each, splits in kinds:
        if can_deal(rules, each):
            dealt = deal(rules, each, Random(0), split=splits > 0)
            if _decides(playbook, play, situation_of(rules, *dealt, splits)):
                yield _Case(play, each, splits)


def _decides(playbook: Playbook, play: IndexPlay, situation: Situation) -> bool:
    above, below = (playbook.move(situation, count) for count in (play.index, play.index - 1))
    return above is not below and play in playbook.play_for(situation)
