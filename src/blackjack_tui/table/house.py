"""The way to the tables, the saved games and the school, for a front end that sees no database."""

from collections.abc import Callable
from random import SystemRandom
from typing import NamedTuple
from weakref import WeakSet

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import new_game
from blackjack_tui.store import games
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import Listing, Unreadable
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.training.school import School

_SEED_BITS = 256  # A deck has about 2**226 orders.


class Cards(NamedTuple):
    """What decides a game's cards."""

    seed: int | None = None
    stack: str = ""


class House:
    """Its methods wait for the disk."""

    def __init__(
        self, database: Database, calculator: Calculator, cards: Cards | None = None
    ) -> None:
        """`cards` are for the first new game alone."""
        self.calculator = calculator
        self.school = School(database, calculator)
        self._database = database
        self._cards = cards or Cards()
        self._tables: WeakSet[Table] = WeakSet()

    @property
    def keeps_games(self) -> bool:
        return bool(self._database.path)

    def start(self, setup: Setup, options: Options, animated: bool) -> Viewer:
        seed, stack = self._cards
        state = new_game(
            setup.table.rules,
            setup.seat_names(),
            seed=SystemRandom().getrandbits(_SEED_BITS) if seed is None else seed,
            stack=stack,
            computers=setup.computers,
        )
        save = Save.create(self._database, setup.table.title, state)
        self._cards = Cards()
        return self._sit_down(save, options, animated, new=True)

    def resume(self, game: int, options: Options, animated: bool) -> Viewer:
        return self._sit_down(Save(self._database, game), options, animated, new=False)

    def find(self, game: int | None, warn: Callable[[str], None]) -> Listing:
        return games.find_game(self._database, game, warn)

    def latest_to_continue(self) -> Listing | None:
        return games.latest_to_continue(self._database)

    def saved_games(self) -> list[Listing | Unreadable]:
        return list(games.all_games(self._database))

    def delete(self, game: int) -> None:
        games.delete_game(self._database, game)

    def close(self) -> None:
        for table in list(self._tables):
            table.close()
        self.calculator.close()
        self._database.close()

    def _sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> Viewer:
        table = Table(save, self.calculator)
        self._tables.add(table)
        people = (index for index, seat in enumerate(table.view.seats) if not seat.computer)
        return Viewer(table, frozenset(people), options, animated, new)
