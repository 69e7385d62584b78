"""The strategy drill: real cards for a cell of the chart, graded by that chart."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.coach.advice import Advice, advise
from blackjack_tui.coach.grading import BATCH
from blackjack_tui.coach.reasons import why_not
from blackjack_tui.coach.wording import Wording
from blackjack_tui.engine import Hand, InputError, Move, Rules
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.moves import move_refusal
from blackjack_tui.odds.chart import Chart, Spot
from blackjack_tui.odds.situation import Odds, Situation, full_shoe, without
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import count_ungraded
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import list_games
from blackjack_tui.store.players import seats_of
from blackjack_tui.store.progress import Progress, load_progress, rule_set, save_progress
from blackjack_tui.training.questions import deal, worth_drilling
from blackjack_tui.training.scheduler import SLOW_SECONDS, Mastery, Scheduler

KINDS = {"all": "", "hard": "hard", "soft": "soft", "pairs": "pair"}  # How their rows begin.
NO_PAIRS = "This table has no splitting, so it has no pairs to drill."
_BET = 100_00  # Makes the reason's dollars read as percent.
_MOST_BATCHES = 10


class DrillPlan(NamedTuple):
    hands: int = 20
    only: str = "all"
    seed: int | None = None


class Question(NamedTuple):
    number: int
    spot: Spot
    hand: Hand
    up: Card
    situation: Situation


class Verdict(NamedTuple):
    right: bool
    words: str
    move: Move


class Drill:
    """Making one and answering it wait for the disk."""

    def __init__(
        self,
        rules: Rules,
        chart: Chart,
        database: Database,
        seed: int | None,
        name: str | None = None,
    ) -> None:
        self.rules = rules
        self.asked = self.right = 0
        self.trouble = database.trouble
        self._chart = chart
        self._drilled = [spot for spot in chart.cells if worth_drilling(chart, spot)]
        self._database = database
        self._name = name
        self._random = Random(seed)
        self._unsaved: dict[str, Progress] = {}
        saved = load_progress(database, rules, name)
        progress = {spot: saved[str(spot)] for spot in chart.cells if str(spot) in saved}
        self._scheduler = Scheduler(chart, progress, self._random)

    @property
    def score(self) -> str:
        return f"{self.right} of {self.asked} right"

    def spots(self, only: str = "all") -> list[Spot]:
        return [
            spot
            for spot in self._drilled
            if spot.row.startswith(KINDS[only])
            and (self.rules.max_hands > 1 or not spot.row.startswith(KINDS["pairs"]))
        ]

    def mastery(self) -> dict[Spot, Mastery]:
        return {spot: self._scheduler.mastery(spot) for spot in self.spots()}

    def mastery_words(self) -> str:
        counts = Counter(self.mastery().values())
        return ", ".join(f"{counts[level]} {level}" for level in Mastery)

    def ask(self, only: str) -> Question:
        if not (spots := self.spots(only)):
            raise InputError(NO_PAIRS)
        if only == "all":
            # Other cells, such as pairs without splits, come once they are missed at the table.
            spots = list(dict.fromkeys([*spots, *self._scheduler.progress]))
        spot = self._scheduler.pick(spots)
        hand, up = deal(self.rules, spot, self._random)
        unseen = without(full_shoe(self.rules), map(points, (*hand.cards, up)))
        situation = Situation.of_hand(self.rules, hand, spot.up, unseen, hands=1 + hand.split)
        return Question(self.asked + 1, spot, hand, up, situation)

    def answer(self, question: Question, move: Move, seconds: float) -> Verdict:
        """A move that is not on offer is refused, and not graded."""
        hand, hands = question.hand, question.situation.hands
        if reason := move_refusal(move, self.rules, hand, question.spot.up, hands, balance=1):
            raise InputError(reason)
        wanted = self._chart.move(question.situation)
        right = move is wanted
        self.asked += 1
        self.right += right
        self._unsaved[str(question.spot)] = self._scheduler.record(question.spot, right, seconds)
        try:
            save_progress(self._database, self.rules, self._unsaved, self._name)
            self._unsaved, self.trouble = {}, self._database.trouble
        except StoreError as error:
            self.trouble = str(error)
        lesson = f"{Wording.of(question.situation).name(wanted)} on {question.spot}"
        if not right:
            return Verdict(False, f"No: {lesson}.", move)
        praise = "Right, but slow" if seconds > SLOW_SECONDS else "Right"
        return Verdict(True, f"{praise}: {lesson}.", move)

    def explain(self, question: Question, odds: Odds, move: Move) -> Advice:
        """Why `move` was wrong, by the chart's values for the whole row, which graded it."""
        by_chart = odds._replace(values=self._chart.cells[question.spot].values)
        advice = advise(question.situation, by_chart, _BET)
        return advice._replace(reason=why_not(question.situation, by_chart, move, _BET))


def batches_to_grade(database: Database, rules: Rules, name: str) -> list[tuple[int, Rules]]:
    """A game and its rules for each batch of recent table play that should feed the drill first."""

    def batches() -> Iterator[tuple[int, Rules]]:
        own = {game for game, _ in seats_of(database, name)}
        for game in list_games(database):
            if game.id in own and rule_set(game.view.rules) == rule_set(rules):
                waiting = count_ungraded(database, game.id)
                yield from [(game.id, game.view.rules)] * -(-waiting // BATCH)

    return [batch for _, batch in zip(range(_MOST_BATCHES), batches(), strict=False)]
