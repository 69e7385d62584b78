"""Games are started, resumed, listed and deleted here."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from blackjack_tui.app import preferences
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules, new_game
from blackjack_tui.engine.seating import gathered
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store import games
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.games import ListedGame
from blackjack_tui.store.index_cache import with_plays_read
from blackjack_tui.store.players import carried_chips_of, mark_carried, seats_of
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer

_SEED_BITS = 256  # A deck has about 2**226 orders.

Changes = Mapping[str, Any]  # The fields of `Options` that flags have set.


class Cards(NamedTuple):
    """A seed and a stack decide a game's cards."""

    seed: int | None = None
    stack: str = ""


class GameKind(Protocol):
    """A kind of game is a way to play that has a table of its own, such as the daily shoe.

    No flag or habit brings a coach, a quiz or a counter's plan into such a game.
    """

    def includes(self, game: int) -> bool:
        """Say whether a saved game is of this kind."""

    def sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> Viewer:
        """Open the game's table, and hand it to `Games.close_later`."""


class _ChipsTakenError(Exception):
    """Another new game took a player's chips after this one had counted them."""


class Games:
    """This service starts new games and looks after the saved ones."""

    def __init__(self, database: Database, calculator: Calculator, cards: Cards) -> None:
        """`cards` are for the first new game alone."""
        self.calculator = calculator
        self.kinds: Sequence[GameKind] = ()  # A game of none of these is an ordinary one.
        self._database = database
        self._cards = cards
        self._tables: WeakSet[Table] = WeakSet()

    def start(
        self, setup: Setup, options: Options, animated: bool, remembered: bool = True
    ) -> Viewer:
        return self._sit_down(self.create(setup, options, remembered), options, animated, new=True)

    def create(
        self,
        setup: Setup,
        options: Options,
        remembered: bool = True,
        only_players: tuple[str, ...] | None = None,
    ) -> Save:
        """Save a new game. If it is `remembered`, home offers the same setup next time.

        With `only_players`, the other people are guests, whose play is no part of any career.
        """
        seed, stack = self._cards
        rules, names = setup.table.rules, setup.seat_names()
        options = options._replace(
            counter=checked_plan(options.counter, rules, self._database.folder)
        )
        carrying = names[: setup.likely_players] if setup.carry else ()
        purses = [carried_chips_of(self._database, name, rules) for name in carrying]
        state = new_game(
            rules,
            names,
            seed=SystemRandom().getrandbits(_SEED_BITS) if seed is None else seed,
            stack=stack,
            computers=setup.computers,
            chips=[purse.cents if purse else None for purse in purses],
            practice=setup.practice,
        )

        save: Save | None = None

        def along(connection: sqlite3.Connection, game: int) -> None:
            # A game that could not be saved at once is being played, and cannot start over.
            if not mark_carried(connection, filter(None, purses)) and save is None:
                raise _ChipsTakenError
            preferences.keep_game_options(connection, game, options)
            if remembered:
                preferences.keep_setup(connection, setup)
                preferences.keep_options(connection, options)

        try:
            save = Save.create(self._database, setup.table.title, state, along, only_players)
        except _ChipsTakenError:
            return self.create(setup, options, remembered, only_players)
        self._cards = Cards()
        return save

    def resume(self, game: int, changes: Changes, animated: bool) -> Viewer:
        """Go on with a saved game, which keeps the `changes` from now on."""
        rules = games.find_game(self._database, game).view.rules
        kept, kind = self.options_of(game), self.kind_of(game)
        options = kept._replace(**changes)
        if kind:
            options = options.without_aids()
        options = options._replace(
            counter=checked_plan(options.counter, rules, self._database.folder)
        )
        save = Save(self._database, game)
        save.state = gathered(save.state)
        if kept.counter and options.counter != kept.counter:
            with suppress(StoreError):  # What was played by the old plan is graded by it.
                while self.calculator.grade_some(self._database, game, rules):
                    pass
        if options != kept:
            with suppress(StoreError), self._database.writing() as connection:
                preferences.keep_game_options(connection, game, options)
                preferences.keep_colours(connection, options)
        sit_down = kind.sit_down if kind else self._sit_down
        return sit_down(save, options, animated, new=False)

    def kind_of(self, game: int) -> GameKind | None:
        return next((kind for kind in self.kinds if kind.includes(game)), None)

    def options_of(self, game: int) -> Options:
        return preferences.game_options(self._database, game)

    def find(self, game: int | None, warn: Callable[[str], None]) -> ListedGame:
        return games.find_game(self._database, game, warn)

    def to_resume(self, game: int | None, warn: Callable[[str], None]) -> ListedGame:
        """Find the game that `--game` names, or else the one that `--resume` means."""
        return (
            games.latest_to_resume(self._database, warn) if game is None else self.find(game, warn)
        )

    def latest_dealt(self, warn: Callable[[str], None]) -> ListedGame:
        return games.latest_dealt(self._database, warn)

    def review(self, game: int) -> GameReview:
        """Open the review of a game. That neither resumes nor changes it."""
        return GameReview(self._database, self.calculator, games.find_game(self._database, game))

    def latest_to_continue(self) -> ListedGame | None:
        return games.latest_to_continue(self._database)

    def last_with_naturals(self, player: str) -> TableChoice | None:
        """Find the last table with naturals at which a player sat, leaving daily shoes aside."""
        for game, _ in seats_of(self._database, player):
            with suppress(UnreadableGameError):
                found = games.find_game(self._database, game)
                if found.view.rules.naturals and not found.day:
                    return TableChoice(found.title, found.view.rules)
        return None

    def count(self) -> int:
        return games.count_games(self._database)

    def delete(self, game: int) -> None:
        games.delete_game(self._database, game)

    def close_later(self, table: Table) -> None:
        """Have `close` close this table, if it is still in use by then."""
        self._tables.add(table)

    def close(self) -> None:
        for table in list(self._tables):
            table.close()

    def _sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> Viewer:
        save.plan = options.counter
        table = Table(save, self.calculator, options.rivals)
        self.close_later(table)
        people = (index for index, seat in enumerate(table.view.seats) if not seat.computer)
        return Viewer(table, frozenset(people), options, animated, new)


def checked_plan(plan: Plan | None, rules: Rules, folder: Path | None) -> Plan | None:
    """Give the plan as a game keeps it. Refuse one that does not suit the table."""
    if plan is None:
        return None
    plan.check(rules)
    return with_plays_read(plan, rules, folder)
