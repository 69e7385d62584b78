"""A game's statistics and history, as far as one viewer has seen it."""

from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Rules
from blackjack_tui.store import decisions, history, stats
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Slip
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.history import Play
from blackjack_tui.store.stats import Tally

_NO_END = 2**62


class Untold(NamedTuple):
    """A round that is saved, though its end has yet to be shown, and the figures before it."""

    round: int
    tallies: list[Tally]


class GameRecords:
    """Every method waits for the disk."""

    def __init__(
        self,
        database: Database,
        game: int,
        rules: Rules,
        calculator: Calculator,
        untold: Untold | None,
    ) -> None:
        self._source = (database, game)
        self._rules = rules
        self._calculator = calculator
        self._untold = untold
        self._end = untold.round if untold else _NO_END

    def tally(self, seat: int) -> Tally:
        now = stats.tallies(*self._source)[seat]
        if not self._untold:
            return now
        if not self._untold.tallies:
            raise StoreError("The figures cannot be read until this round is over.")
        # A grade tells nothing of the cards to come.
        then = self._untold.tallies[seat]
        open_cost = stats.costs_since(*self._source, self._untold.round).get(seat, 0)
        return then._replace(
            graded=now.graded, mistakes=now.mistakes, cost=now.cost, open_cost=open_cost
        )

    def plays(self, seat: int, most: int, before: int = _NO_END) -> list[Play]:
        return history.plays_before(*self._source, seat, min(before, self._end), most)

    def net_over_time(self, seat: int) -> list[tuple[int, int]]:
        return stats.net_over_time(*self._source, seat, self._end)

    def costliest(self, seat: int, most: int) -> list[tuple[Slip, int]]:
        return decisions.costliest(*self._source, seat, most)

    def count_ungraded(self) -> int:
        return decisions.count_ungraded(*self._source)

    def grade_some(self) -> int:
        return self._calculator.grade_some(*self._source, self._rules)

    def house_edge(self) -> float:
        return self._calculator.chart(self._rules).result().house_edge
