"""A calculator runs the slow work of finding odds, charts and grades, and returns futures."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import TypeVar

from blackjack_tui.coach.grading import find_verdicts, grade_some
from blackjack_tui.coach.strategy import CountingStrategy
from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import Chart
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Decision, StoredVerdict

T = TypeVar("T")


class Calculator:
    """This calculator works in the caller's thread. A screen is given one that does not."""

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

    def grade_some(
        self,
        database: Database,
        game: int,
        rules: Rules,
        old: bool = False,
        seats: Collection[int] = (),
    ) -> int:
        """Waits for a batch of the game's decisions to be graded, and says how many that was."""

        def find(
            rules: Rules, made: list[Decision], strategy: CountingStrategy | None
        ) -> list[StoredVerdict]:
            return self.submit(find_verdicts, rules, made, strategy).result()

        return grade_some(database, game, rules, find, old, seats)
