"""A viewer reads a game's statistics and history here, as far as it has been shown the game."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.coach import review_words
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import strategy_of
from blackjack_tui.coach.luck import Luck, luck_of_seat
from blackjack_tui.coach.report_card import ReportCard
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.strategy import CountingStrategy
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError, Rules, View
from blackjack_tui.odds.chart import Chart
from blackjack_tui.store import decisions, games, history, skill_scores, stats
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Mistake
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.history import PastRound
from blackjack_tui.store.skill_scores import Aid
from blackjack_tui.store.stats import Tally
from blackjack_tui.text.records import no_report_card

_NO_END = 2**62
_GRADING_SECONDS = 3


class UnshownRound(NamedTuple):
    """A round that is saved, though its end has yet to be shown, and the figures before it."""

    round: int
    tallies: list[Tally]


class GameRecords:
    """The saved figures and rounds of one game. Its methods block on the database."""

    def __init__(
        self,
        database: Database,
        game: int,
        rules: Rules,
        calculator: Calculator,
        unshown: UnshownRound | None,
    ) -> None:
        self._database = database
        self._source = (database, game)
        self._rules = rules
        self._calculator = calculator
        self._unshown = unshown
        self.own_seats: Collection[int] | None = None  # A guest's, who may review no others.
        self._end = unshown.round if unshown else _NO_END

    def tally(self, seat: int) -> Tally:
        now = stats.tallies(*self._source)[seat]
        if not self._unshown:
            return now
        if not self._unshown.tallies:
            raise StoreError("The figures cannot be read until this round is over.")
        # A grade tells nothing of the cards to come.
        then = self._unshown.tallies[seat]
        open_cost = stats.costs_since(*self._source, self._unshown.round).get(seat, 0)
        grades = {name: getattr(now, name) for name in stats.GRADE_COLUMNS}
        return then._replace(**grades, open_cost=open_cost)

    def plays(self, seat: int, most: int, before: int = _NO_END) -> list[PastRound]:
        return history.plays_before(*self._source, seat, min(before, self._end), most)

    def net_over_time(self, seat: int) -> list[tuple[int, int]]:
        return stats.net_over_time(*self._source, seat, self._end)

    def costliest(self, seat: int, most: int) -> list[tuple[Mistake, int]]:
        return decisions.costliest(*self._source, seat, most)

    def review(self, view: View) -> GameReview:
        """Open the game's review, as far as the view that the viewer has been shown."""
        game = games.find_game(*self._source)._replace(view=view)
        return GameReview(self._database, self._calculator, game, self.own_seats)

    def count_ungraded(self) -> int:
        return decisions.count_ungraded(*self._source)

    def grade_some(self) -> int:
        return self._calculator.grade_some(*self._source, self._rules)

    def luck(self, seat: int) -> Luck | None:
        """Find a seat's luck. Its decisions should have been graded first."""
        before = self._unshown.round if self._unshown else None
        seat_so_far = (self._rules, seat, self.tally(seat), before)
        return luck_of_seat(self._database, self._calculator, self._source[1], *seat_so_far)

    def chart(self) -> Chart:
        return self._calculator.chart(self._rules).result()

    def strategy(self, plan: Plan | None) -> CountingStrategy | None:
        """The plan with the folder that caches its index plays. This does not block."""
        return strategy_of(self._database, plan)

    def record_quiz(self, seats: Iterable[int], right: bool) -> None:
        with suppress(StoreError):  # The game itself tells of a disk that takes nothing.
            skill_scores.record_quiz(*self._source, seats, right)

    def record_aids(self, seats: Iterable[int], aids: Iterable[tuple[Aid, int]]) -> None:
        with suppress(StoreError):  # The game itself tells of a disk that takes nothing.
            skill_scores.record_aids(*self._source, seats, aids)

    def report_card(self, seat: int, name: str) -> ReportCard | None:
        """None unless the game is a counter's. It grades whatever still waits."""
        if not (plan := skill_scores.plan_of(*self._source)):
            return None
        while self.grade_some():
            pass
        return ReportCard.of(*self._source, seat, name, self._calculator, self._rules, plan)

    def summary_lines(self, view: View, seats: Collection[int], honours: bool = False) -> list[str]:
        """Say how those seats played, and with `honours` who stood out. A farewell waits for it."""
        with suppress(InputError, StoreError):
            review = self.review(view)
            if review.grade_all(_GRADING_SECONDS):
                summaries = review.summaries(None if honours else sorted(seats))
                own = (each for each in summaries if each.seat in seats)
                lines = [line for each in own for line in review_words.summary_lines(each)]
                return [*lines, *(review_words.honours(summaries) if honours else [])]
        return []

    def report_lines(self, view: View, seats: Iterable[int]) -> list[str]:
        """The report cards of those seats that have played a round."""
        lines: list[str] = []
        try:
            for seat in sorted(seats):
                name = view.seats[seat].name
                if self.tally(seat).rounds and (card := self.report_card(seat, name)):
                    lines += card.lines(name)
        except StoreError as error:
            lines.append(no_report_card(error))
        return lines
