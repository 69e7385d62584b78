"""The strategy drill: real cards for a cell of the chart, graded by that chart."""

from collections.abc import Iterator
from itertools import groupby
from random import Random
from typing import NamedTuple

from blackjack_tui.coach.advice import Advice, advise
from blackjack_tui.coach.grading import BATCH
from blackjack_tui.coach.reasons import why_not
from blackjack_tui.coach.rules_of_thumb import rule_of_thumb
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.odds.chart import Chart, ChartCell, rank_label
from blackjack_tui.odds.situation import Odds, full_shoe, ten_share
from blackjack_tui.school.practice import KINDS, Practice, Question
from blackjack_tui.school.questions import deal, deal_insurance, situation_of
from blackjack_tui.school.scheduler import Mastery, Topic
from blackjack_tui.school.syllabus import DECLINING
from blackjack_tui.school.topics import chart_topics, core_spots, three_card_moves
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import count_ungraded
from blackjack_tui.store.games import list_games
from blackjack_tui.store.keys import cell_key
from blackjack_tui.store.players import seats_of
from blackjack_tui.store.progress import rule_set

NO_PAIRS = "This table has no splitting, so it has no pairs to drill."
_BET = 100_00  # Makes the reason's dollars read as percent.
_MOST_BATCHES = 10
_LONG_TURNS = (3, 9)  # Of every ten, those that have three cards if they can.


class DrillPlan(NamedTuple):
    hands: int = 20
    only: str = "all"
    seed: int | None = None
    indices: bool = False
    # For the index plays, in place of those of the plan that is kept for the table.
    system: System | None = None
    plays: str | None = None


class Drill(Practice):
    title = "Strategy drill"
    subject = "On the chart"

    def __init__(
        self,
        rules: Rules,
        chart: Chart,
        database: Database,
        seed: int | None,
        name: str | None = None,
    ) -> None:
        self._chart = chart
        self._topics = chart_topics(rules, chart)
        self._spots = {topic: spot for spot, topic in self._topics.items()}
        self._core = core_spots(rules, chart, self._topics)
        self._as_with_three = {
            cell_key(spot)
            for spot, move in three_card_moves(rules, chart).items()
            if move is chart.cells[spot].ranked[0]
        }
        self._long = self._as_with_three | {cell_key(spot) for spot in self._core if spot.cards > 2}
        heaviest = max(topic.weight for topic in self._spots if topic.hard)
        self.insurance = DECLINING._replace(weight=heaviest * 4) if rules.insurance else None
        # These are first met on the long turns, or they would crowd out the chart itself.
        self._asides = {self._topics[spot] for spot in self._core if spot.cards == 3}
        if self.insurance:
            self._asides.add(self.insurance)
            self._long.add(self.insurance.key)
        super().__init__(rules, [*self._spots, DECLINING], database, Random(seed), name)

    def topics(self, only: str = "all") -> list[Topic]:
        cells = [self._topics[spot] for spot in self._core if KINDS[only] in (None, spot.row.kind)]
        return [*cells, self.insurance] if self.insurance and only == "all" else cells

    def mastery(self) -> dict[ChartCell, Mastery]:
        return {spot: self.mastery_of(self._topics[spot]) for spot in self._core}

    def map_lines(self) -> list[str]:
        lines = []
        for row, cells in groupby(self.mastery().items(), key=lambda cell: cell[0].hand):
            ups: dict[Mastery, list[str]] = {level: [] for level in Mastery}
            for spot, level in cells:
                ups[level].append(rank_label(spot.up))
            parts = (f"{level} {' '.join(cards)}" for level, cards in ups.items() if cards)
            lines.append(f"{row}: {'; '.join(parts)}")
        if self.insurance:
            lines.append(f"insurance: {self.mastery_of(self.insurance)}")
        return lines

    def ask(self, only: str) -> Question:
        if not (topics := self.topics(only)):
            raise InputError(NO_PAIRS)
        if only == "all":
            missed = (topic for topic in self._spots if self.mastery_of(topic) is Mastery.SHAKY)
            topics = list(dict.fromkeys([*topics, *missed]))
        long_turn = self._scheduler.turn % 10 in _LONG_TURNS
        untried = {topic for topic in topics if self.mastery_of(topic) is Mastery.UNTRIED}
        if not long_turn and untried - self._asides:
            waiting = untried & self._asides
            topics = [topic for topic in topics if topic not in waiting]
        topic = self._scheduler.pick(topics, self._long if long_turn else ())
        if topic == self.insurance:
            hand, up = deal_insurance(self.rules, self._random)
            situation = situation_of(self.rules, hand, up)
            return Question(self.asked + 1, topic, hand, up, situation, Answer.NO)
        spot = self._spots[topic]
        if long_turn and topic.key in self._as_with_three:
            spot = spot._replace(cards=3)
        hand, up = deal(self.rules, spot, self._random)
        situation = situation_of(self.rules, hand, up)
        return Question(self.asked + 1, topic, hand, up, situation, self._chart.move(situation))

    def rule(self, question: Question) -> str:
        if question.is_insurance:
            tens = ten_share(full_shoe(self.rules))
            return f"Never insure: it needs one card in three to be a ten, and {tens:.0%} are."
        return rule_of_thumb(self.rules, self._chart, question.situation)

    def explain(self, question: Question, odds: Odds, move: Move) -> Advice:
        """Why `move` was wrong, by the chart's values for the whole row, which graded it."""
        situation, spot = question.situation, question.spot
        cell = self._chart.cells.get(spot) or self._chart.cells[ChartCell(spot.row, spot.up)]
        by_chart = odds._replace(values={each: cell.values[each] for each in situation.moves})
        advice = advise(situation, by_chart, _BET)
        return advice._replace(reason=why_not(situation, by_chart, move, _BET))


def batches_to_grade(database: Database, rules: Rules, name: str) -> list[tuple[int, Rules]]:
    """A game and its rules for each batch of recent table play that should feed the drill first."""

    def batches() -> Iterator[tuple[int, Rules]]:
        own = {game for game, _ in seats_of(database, name)}
        for game in list_games(database):
            if game.id in own and rule_set(game.view.rules) == rule_set(rules):
                waiting = count_ungraded(database, game.id)
                yield from [(game.id, game.view.rules)] * -(-waiting // BATCH)

    return [batch for _, batch in zip(range(_MOST_BATCHES), batches(), strict=False)]
