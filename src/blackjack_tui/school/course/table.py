"""A lesson's hands are played at a table of their own, which is never saved."""

from blackjack_tui.coach.rules_of_thumb import first_that_fits
from blackjack_tui.engine import Action, Answer, Bet, InputError, Move, Phase, new_game
from blackjack_tui.engine.legal import refusal
from blackjack_tui.odds.chart import cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.course.lessons import EXAM, Lesson
from blackjack_tui.school.course.marking import MissedRule, missed_rule
from blackjack_tui.school.course.syllabus import Course, LessonPage
from blackjack_tui.school.course.texts import signal
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.database import Database
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.moves import Wording

_MOST_BETS = 10  # More than a round can lose: four hands doubled, and insurance.


class LessonTable:
    """This is the table at which one lesson's hands are played.

    A front end takes the `viewer`'s updates as at any table, and gives its answers here.
    """

    def __init__(self, course: Course, lesson: Lesson, pace: float, animated: bool) -> None:
        self._course, self._lesson = course, lesson
        self._deals = course.deals(lesson)
        self._known = course.known_by(lesson)
        self._misses: list[MissedRule] = []
        self._database = Database()
        title, rules = course.table
        state = new_game(
            rules.changed(rounds=None, button=False),
            [course.player],
            seed=course.random.getrandbits(64),
            stack=" / ".join(deal.cards for deal in self._deals),
            chips=[max(rules.bankroll, rules.min_bet * _MOST_BETS * len(self._deals))],
        )
        table = Table(Save.create(self._database, title, state), course.school.calculator)
        self.viewer = Viewer(table, frozenset({0}), Options(pace), animated, new=True)
        while self.viewer.next():
            pass
        self.viewer.answer(Bet.on([rules.min_bet], {}))

    @property
    def place(self) -> str:
        return f"Hand {self.viewer.view.round} of {len(self._deals)}"

    @property
    def remark(self) -> str:
        return self._deals[self.viewer.view.round - 1].remark

    @property
    def is_last(self) -> bool:
        return self.viewer.view.round == len(self._deals)

    @property
    def tip(self) -> str:
        """The move, where the course has not yet taught its rule."""
        view = self.viewer.view
        if not self.viewer.question or self._lesson is EXAM:
            return ""
        if view.phase is Phase.INSURANCE and not self._course.has_taught_insurance(self._lesson):
            return "Say no. A later lesson tells why."
        if view.phase is not Phase.PLAY:
            return ""
        here = Situation.of(view)
        if first_that_fits(self._course.thumbs, cell_of(here), here.moves) in self._known:
            return ""
        return f"The move here: {Wording.of(here).name(self._course.chart.move(here))}."

    def answer(self, action: Action) -> tuple[bool, str]:
        """Whether it was played, and a word on it. Only the exam plays a wrong move.

        It waits for the calculator. An action that is not on offer is an `InputError`.
        """
        view, course = self.viewer.view, self._course
        if reason := refusal(view, action):
            raise InputError(reason)
        tip = self.tip
        miss = missed_rule(view, action, course.chart, course.school.calculator)
        if miss:
            self._misses.append(miss)
        if miss and self._lesson is not EXAM:
            return False, f"Not that one. {'' if tip else miss.rule}".strip()
        self.viewer.answer(action)
        if self._lesson is EXAM:
            return True, ""
        if self._lesson.signals and isinstance(action, Move):
            return True, f"Right. At a real table, {signal(view.rules, action)}."
        return True, "Right."

    def deal_again(self) -> None:
        self.viewer.answer(Answer.SAME_BETS)

    def finish(self) -> LessonPage:
        """Waits for the disk."""
        return self._course.finish(self._lesson, self._deals, self._misses)

    def close(self) -> None:
        self.viewer.leave()
        self._database.close()
