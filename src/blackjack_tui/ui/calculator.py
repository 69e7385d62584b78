"""The screens' way to the calculator."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from blackjack_tui.coach.grading import grade_some, judge_all
from blackjack_tui.coach.worker import Worker
from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for, strategy_rules
from blackjack_tui.odds.chart import Chart
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Decision, Slip

T = TypeVar("T")


class Calculator:
    """Calls wait their turn in one thread, and one that is cancelled before then never runs."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._thread = ThreadPoolExecutor(1)
        self._charts: dict[Rules, Chart] = {}

    async def run(self, function: Callable[..., T], *args: object) -> T:
        return await self._in_turn(partial(self._worker.call, function, *args))

    def known_chart(self, rules: Rules) -> Chart | None:
        return self._charts.get(strategy_rules(rules))

    async def chart(self, rules: Rules) -> Chart:
        if not (chart := self.known_chart(rules)):
            chart = self._charts[strategy_rules(rules)] = await self.run(chart_for, rules)
        return chart

    async def grade_some(self, database: Database, game: int, rules: Rules) -> int:
        def judging(rules: Rules, made: list[Decision]) -> list[Slip | None]:
            return self._worker.call(judge_all, rules, made)

        return await self._in_turn(partial(grade_some, database, game, rules, judging))

    def rest(self) -> None:
        self._thread.submit(self._worker.rest)

    def close(self) -> None:
        self._worker.close()
        self._thread.shutdown(cancel_futures=True)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))
