"""The strategy drill deals hands for the cells of a table's chart."""

from contextlib import suppress
from itertools import groupby

from blackjack_tui.coach.advice import Advice, advise
from blackjack_tui.coach.cell_hands import deal, situation_of
from blackjack_tui.coach.reasons import why_not
from blackjack_tui.coach.rules_of_thumb import rule_of_thumb
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.odds import decide
from blackjack_tui.odds.chart import ChartCell, rank_label
from blackjack_tui.odds.situation import full_shoe, ten_share
from blackjack_tui.school.drills.dealing import DealtHand, deal_insurance
from blackjack_tui.school.drills.drill import DrillSettings, Question, Reply
from blackjack_tui.school.drills.hand_drill import KINDS, HandDrill
from blackjack_tui.school.drills.mastery import DECLINING, note_topics, status_in
from blackjack_tui.school.drills.scheduler import Mastery, Topic
from blackjack_tui.school.drills.topics import chart_topics, core_cells, three_card_moves
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.keys import cell_key
from blackjack_tui.store.progress import (
    fill_in_answers,
    read_rule_set,
    unanswered_rule_sets,
)

NO_PAIRS = "This table has no splitting, so it has no pairs to drill."
_BET = 100_00  # Makes the reason's dollars read as percent.
_LONG_TURNS = (3, 9)  # Of every ten, those that have three cards if they can.


class StrategyDrill(HandDrill):
    """This drill teaches basic strategy, beginning with the hands that people get wrong."""

    title = "Strategy drill"
    subject = "On the chart"
    calculates = "chart"

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        self._chart = chart = school.calculator.chart(rules).result()
        self.playbook = Playbook(chart)
        school.catch_up(rules)
        with suppress(StoreError):
            _answer_old_progress(school)
        self._topics = chart_topics(rules, chart)
        self._cells = {topic: cell for cell, topic in self._topics.items()}
        self._core = core_cells(rules, chart, self._topics)
        self._as_with_three = {
            cell_key(cell)
            for cell, move in three_card_moves(rules, chart).items()
            if move is chart.cells[cell].ranked[0]
        }
        self._long = self._as_with_three | {cell_key(cell) for cell in self._core if cell.cards > 2}
        heaviest = max(topic.weight for topic in self._cells if topic.hard)
        self.insurance = DECLINING._replace(weight=heaviest * 4) if rules.insurance else None
        # These are first met on the long turns, or they would crowd out the chart itself.
        self._asides = {self._topics[cell] for cell in self._core if cell.cards == 3}
        if self.insurance:
            self._asides.add(self.insurance)
            self._long.add(self.insurance.key)
        super().__init__(school, rules, settings, [*self._cells, DECLINING])
        note_topics(school, rules, None, self.topics())

    @classmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        return status_in(school, rules, None, "hand")

    def topics(self, only: str = "all") -> list[Topic]:
        cells = [self._topics[cell] for cell in self._core if KINDS[only] in (None, cell.row.kind)]
        return [*cells, self.insurance] if self.insurance and only == "all" else cells

    def mastery(self) -> dict[ChartCell, Mastery]:
        return {cell: self.mastery_of(self._topics[cell]) for cell in self._core}

    def topic_lines(self) -> list[str]:
        lines = []
        for row, cells in groupby(self.mastery().items(), key=lambda item: item[0].hand):
            ups: dict[Mastery, list[str]] = {level: [] for level in Mastery}
            for cell, level in cells:
                ups[level].append(rank_label(cell.up))
            parts = (f"{level} {' '.join(cards)}" for level, cards in ups.items() if cards)
            lines.append(f"{row}: {'; '.join(parts)}")
        if self.insurance:
            lines.append(f"insurance: {self.mastery_of(self.insurance)}")
        return lines

    def deal(self) -> DealtHand:
        only = self.settings.only
        if not (topics := self.topics(only)):
            raise InputError(NO_PAIRS)
        if only == "all":
            missed = (topic for topic in self._cells if self.mastery_of(topic) is Mastery.SHAKY)
            topics = list(dict.fromkeys([*topics, *missed]))
        long_turn = self.scheduler.turn % 10 in _LONG_TURNS
        untried = {topic for topic in topics if self.mastery_of(topic) is Mastery.UNTRIED}
        if not long_turn and untried - self._asides:
            waiting = untried & self._asides
            topics = [topic for topic in topics if topic not in waiting]
        topic = self.scheduler.pick(topics, self._long if long_turn else ())
        if topic == self.insurance:
            hand, up = deal_insurance(self.rules, self.random)
            situation = situation_of(self.rules, hand, up)
            return DealtHand(topic, hand, up, situation, Answer.NO)
        cell = self._cells[topic]
        if long_turn and topic.key in self._as_with_three:
            cell = cell._replace(cards=3)
        hand, up = deal(self.rules, cell, self.random)
        situation = situation_of(self.rules, hand, up)
        return DealtHand(topic, hand, up, situation, self._chart.move(situation))

    def to_remember(self, question: Question) -> str:
        assert question.dealt
        if question.dealt.is_insurance:
            tens = ten_share(full_shoe(self.rules))
            return f"Never insure: it needs one card in three to be a ten, and {tens:.0%} are."
        return rule_of_thumb(self.rules, self._chart, question.dealt.situation)

    def explain(self, question: Question, reply: Reply) -> Advice | None:
        """It uses the chart's values for the whole row, because those graded the move."""
        if not (question.dealt and isinstance(reply, Move)):
            return None
        situation, cell = question.dealt.situation, question.dealt.cell
        odds = self.school.calculator.submit(decide, situation).result()
        # A hand that needs no thought, such as hard 19, has no row.
        row = self._chart.cells.get(cell) or self._chart.cells.get(ChartCell(cell.row, cell.up))
        values = row.values if row else odds.values
        by_chart = odds._replace(values={each: values[each] for each in situation.moves})
        advice = advise(situation, by_chart, _BET)
        return advice._replace(reason=why_not(situation, by_chart, reply, _BET))


def _answer_old_progress(school: School) -> None:
    """Progress carries to other tables by its answer, which format 3 and table play leave out."""
    for filed in unanswered_rule_sets(school.database, school.player()):
        answers: dict[str, str] = {}
        with suppress(ValueError):  # Damaged rules have no answers.
            rules = read_rule_set(filed)
            chart = school.calculator.chart(rules).result()
            topics = chart_topics(rules, chart)
            answers = {topic.key: topic.answer for topic in (*topics.values(), DECLINING)}
            core = core_cells(rules, chart, topics)
            note_topics(school, rules, None, [topics[cell] for cell in core])
        fill_in_answers(school.database, filed, answers)
