"""The way to the calculator, wherever it runs."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, TypeVar

from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import Chart
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Decision, Mistake

if TYPE_CHECKING:
    from blackjack_tui.coach.counter import CachedPlan

T = TypeVar("T")


class Calculator:
    """This one works at once, in the caller's thread. A screen is given one that does not."""

    def __init__(self) -> None:
        self._charts: dict[Rules, Chart] = {}

    def submit(self, function: Callable[..., T], *args: object) -> Future[T]:
        return self.known(function(*args))

    def rest(self) -> None:
        """Nothing will be asked for a while."""

    def close(self) -> None:
        pass

    @staticmethod
    def known(value: T) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(value)
        return future

    def chart(self, rules: Rules) -> Future[Chart]:
        key = rules.for_strategy()
        if key in self._charts:
            return self.known(self._charts[key])

        def keep(done: Future[Chart]) -> None:
            if not done.cancelled() and not done.exception():
                self._charts[key] = done.result()

        future = self.submit(chart_for, rules)
        future.add_done_callback(keep)
        return future

    def grade_some(self, database: Database, game: int, rules: Rules) -> int:
        """Waits for a batch of the game's decisions to be graded, and says how many that was."""
        from blackjack_tui.coach.grading import grade_some, judge_all

        def judging(
            rules: Rules, made: list[Decision], method: "CachedPlan | None"
        ) -> list[Mistake | None]:
            return self.submit(judge_all, rules, made, method).result()

        return grade_some(database, game, rules, judging)
