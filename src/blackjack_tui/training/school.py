"""The way to the drills and their records."""

from contextlib import suppress

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Rules
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import load_count_record
from blackjack_tui.training.count_drill import CountPlan, bests, record_run
from blackjack_tui.training.drill import Drill, batches_to_grade


class School:
    """Its methods wait for the disk and the calculator."""

    def __init__(self, database: Database, calculator: Calculator) -> None:
        self.calculator = calculator
        self._database = database

    def open_drill(self, rules: Rules, seed: int | None) -> Drill:
        chart = self.calculator.chart(rules).result()
        with suppress(StoreError):  # The drill itself will say if the disk takes nothing.
            for game, game_rules in batches_to_grade(self._database, rules):
                self.calculator.grade_some(self._database, game, game_rules)
        return Drill(rules, chart, self._database, seed)

    def count_bests(self, cards: str) -> str:
        return bests(load_count_record(self._database, cards))

    def record_run(self, plan: CountPlan, right: bool) -> list[str]:
        return record_run(self._database, plan, right)
