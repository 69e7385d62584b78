"""This is the strategy drill, narrowed to the wrong cells of a player's own chart."""

from blackjack_tui.coach.cell_hands import can_deal, deal, situation_of
from blackjack_tui.coach.own_charts.costs import cost_of_chart
from blackjack_tui.coach.own_charts.words import NOTHING_WRONG
from blackjack_tui.counting.keys import move_key
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.odds.own_chart import OwnChart
from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.dealing import DealtHand
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.drills.scheduler import Mastery, Topic
from blackjack_tui.school.drills.strategy import StrategyDrill
from blackjack_tui.school.school import School
from blackjack_tui.store.keys import cell_key


class WrongCellsDrill(StrategyDrill):
    """This drill asks each wrong cell once, the costliest first, and brings back those missed."""

    title = "Your wrong cells"
    subject = "Of your wrong cells"

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        super().__init__(school, rules, settings)
        assert settings.chart
        wrong = school.calculator.submit(cost_of_chart, rules, settings.chart).result().wrong
        cells = (self._where_it_shows(settings.chart, cell) for cell in wrong)
        self._core = list(dict.fromkeys(filter(None, cells)))
        if not self._core:
            raise InputError(f"{NOTHING_WRONG} There is nothing to drill.")
        self.insurance = None
        self._met: set[Topic] = set()

    def _where_it_shows(self, own: OwnChart, wrong: ChartCell) -> ChartCell | None:
        """A cell whose second move alone is wrong takes a hand of three cards to show it."""
        for cell in dict.fromkeys((wrong, wrong._replace(cards=max(wrong.cards, 3)))):
            if can_deal(self.rules, cell):
                situation = situation_of(self.rules, *deal(self.rules, cell, self.random))
                if (right := self._chart.move(situation)) is not own.move(situation):
                    topic = self._topics.setdefault(cell, Topic(cell_key(cell), move_key(right)))
                    self._cells[topic] = cell
                    return cell
        return None

    def deal(self) -> DealtHand:
        if not (topics := self.topics(self.settings.only)):
            raise InputError(
                f"No wrong cell of this chart is among the {self.settings.only} hands."
            )
        known, turn = self.scheduler.progress, self.scheduler.turn
        missed = [
            topic
            for topic in topics
            if topic in self._met
            and self.mastery_of(topic) is Mastery.SHAKY
            and known[topic.key].due <= turn
        ]
        waiting = [topic for topic in topics if topic not in self._met]
        # Misses take at most every other turn, so that the list still moves on.
        first = missed + waiting if turn % 2 else waiting + missed
        topic = first[0] if first else self.scheduler.pick(topics)
        self._met.add(topic)
        hand, up = deal(self.rules, self._cells[topic], self.random)
        situation = situation_of(self.rules, hand, up)
        return DealtHand(topic, hand, up, situation, self._chart.move(situation))


# It is no step of the school, because it needs a chart, so it is not among the `DRILLS`.
WRONG_CELLS = DrillKind(
    "wrong cells",
    WrongCellsDrill.title,
    "Mend your own chart, the costliest cell first",
    WrongCellsDrill,
    ("hands", "only", "chart"),
    own_command="drill --chart mine",
)
