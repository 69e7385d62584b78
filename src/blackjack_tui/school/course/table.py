"""A lesson's hands are played at a table of their own, which is no saved game."""

from blackjack_tui.coach.rules_of_thumb import first_that_fits
from blackjack_tui.engine import Action, Answer, Bet, InputError, Kind, Move, Phase, new_game
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.odds.chart import cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.course.lessons import EXAM, Lesson
from blackjack_tui.school.course.marking import missed_rule
from blackjack_tui.school.course.syllabus import Course, LessonPage
from blackjack_tui.school.course.texts import signal
from blackjack_tui.school.course.unfinished import UnfinishedLesson
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.database import Database
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.updates import EventUpdate
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.story import Line, narrate

_MOST_BETS = 10  # More than a round can lose: four hands doubled, and insurance.


class LessonTable:
    """This is the table at which one lesson's hands are played.

    A front end takes the `viewer`'s updates as at any table, and gives its answers here.
    Each answer is kept, and a lesson that was left halfway is played again up to there.
    """

    viewer: Viewer
    _attempt: UnfinishedLesson

    def __init__(self, course: Course, lesson: Lesson, pace: float, animated: bool) -> None:
        self._course, self._lesson = course, lesson
        self._known = course.known_by(lesson)
        self._pace, self._animated = pace, animated
        self._database = Database()
        self.shows_dealer_rules = course.has_taught_dealer(lesson)
        begun = course.progress.begun.get(lesson.key)
        self.is_resumed = begun is not None
        try:
            self._sit_down(begun or course.new_attempt(lesson))
        except InputError:  # What was kept does not fit this table.
            self.is_resumed = False
            self._sit_down(course.new_attempt(lesson))

    @property
    def place(self) -> str:
        return f"Hand {self.viewer.view.round} of {len(self._attempt.deals)}"

    @property
    def remark(self) -> str:
        return self._attempt.deals[self.viewer.view.round - 1].remark

    @property
    def is_last(self) -> bool:
        return self.viewer.view.round == len(self._attempt.deals)

    @property
    def tip(self) -> str:
        """The move, where the course has not yet taught its rule."""
        view = self.viewer.view
        if not self.viewer.question or self._lesson is EXAM:
            return ""
        if view.phase is not Phase.PLAY:
            return ""
        here = Situation.of(view)
        if first_that_fits(self._course.thumbs, cell_of(here), here.moves) in self._known:
            return ""
        return f"The move here: {Wording.of(here).name(self._course.chart.move(here))}."

    def narrate(self, update: EventUpdate) -> list[Line]:
        """Tell an event, unless it needs words that a later lesson teaches."""
        if update.event.kind in (Kind.PEEK, Kind.NO_NATURAL) and not self.shows_dealer_rules:
            return []
        return narrate(update.event, update.view)

    def answer(self, action: Action) -> tuple[bool, str]:
        """Whether it was played, and a word on it. Only the exam plays a wrong move.

        It waits for the calculator. An action that is not on offer is an `InputError`.
        """
        view, course = self.viewer.view, self._course
        if action in moves_of(course.table.rules) and action not in moves_of(view.rules):
            raise InputError("A later lesson teaches that move.")
        if reason := refusal(view, action):
            raise InputError(reason)
        if not isinstance(action, Move | Answer):
            raise InputError("In a lesson, the bets are made for you.")
        tip = self.tip
        if missed := missed_rule(view, action, course.chart, course.school.calculator):
            miss, why = missed
            self._attempt = self._attempt._replace(misses=(*self._attempt.misses, miss))
            if self._lesson is not EXAM:
                course.keep_attempt(self._lesson, self._attempt)
                return False, f"Not that one. {why} {'' if tip else miss.rule}".strip()
        self._play(action)
        if self._lesson is EXAM:
            return True, ""
        if self._lesson.signals and isinstance(action, Move):
            return True, f"Right. At a real table, {signal(view.rules, action)}."
        return True, "Right."

    def deal_again(self) -> None:
        self._play(Answer.SAME_BETS)

    def finish(self) -> LessonPage:
        """Waits for the disk."""
        return self._course.finish(self._lesson, self._attempt.deals, self._attempt.misses)

    def close(self) -> None:
        self.viewer.leave()
        self._database.close()

    def _sit_down(self, attempt: UnfinishedLesson) -> None:
        course, rules = self._course, self._course.rules_in(self._lesson)
        state = new_game(
            rules,
            [course.player],
            seed=attempt.seed,
            stack=" / ".join(deal.cards for deal in attempt.deals),
            chips=[max(rules.bankroll, rules.min_bet * _MOST_BETS * len(attempt.deals))],
        )
        save = Save.create(self._database, course.table.title, state)
        table = Table(save, course.school.calculator)
        self._attempt = attempt
        self.viewer = Viewer(table, frozenset({0}), Options(self._pace), self._animated, new=True)
        bet: Action = Bet.on([rules.min_bet], {})
        for action in (bet, *attempt.answers):
            self._skip_updates()
            self.viewer.answer(action)
        if self.is_resumed:
            self._skip_updates()

    def _skip_updates(self) -> None:
        while self.viewer.next():
            pass

    def _play(self, answer: Move | Answer) -> None:
        self.viewer.answer(answer)
        self._attempt = self._attempt._replace(answers=(*self._attempt.answers, answer))
        self._course.keep_attempt(self._lesson, self._attempt)
