"""The way to the tables, the saved games and the school, for a front end that sees no database."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from random import SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakSet

from blackjack_tui.app import plans, preferences
from blackjack_tui.app.daily import new_try, unaided
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError, Rules, new_game
from blackjack_tui.engine.seating import gathered
from blackjack_tui.settings.names import player_name
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store import daily, games, players
from blackjack_tui.store.careers import Career, all_careers, career_of
from blackjack_tui.store.carried_chips import mark_carried, purse_of
from blackjack_tui.store.daily import DailyStanding
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.games import Listing, Unreadable
from blackjack_tui.store.save import Save

if TYPE_CHECKING:
    from blackjack_tui.hosting.host import Game, Host, HostSettings, StartServer
    from blackjack_tui.school.school import School
    from blackjack_tui.table.table import Table
    from blackjack_tui.table.viewer import Viewer

_SEED_BITS = 256  # A deck has about 2**226 orders.


class Cards(NamedTuple):
    """What decides a game's cards."""

    seed: int | None = None
    stack: str = ""


class Welcome(NamedTuple):
    """What home opens with."""

    player: str
    setup: Setup
    options: Options
    latest: Listing | None  # The game to continue.
    career: Career
    games: int  # Saved ones, whoever played them.
    daily: DailyStanding


class House:
    """Its methods wait for the disk. Each place is imported when somebody first goes there."""

    def __init__(
        self,
        database: Database,
        calculator: Calculator,
        cards: Cards | None = None,
        shelf: SavedTables | None = None,
    ) -> None:
        """`cards` are for the first new game alone."""
        self.calculator = calculator
        self.shelf = shelf or SavedTables(None)
        self.start_server: StartServer | None = None  # The process has the network.
        self._hosts: list[Host] = []
        self._database = database
        self._cards = cards or Cards()
        self._tables: WeakSet[Table] = WeakSet()

    def welcome(self) -> Welcome:
        database = self._database
        player = players.named_or_usual(database, None)
        return Welcome(
            player,
            preferences.last_setup(database),
            preferences.last_options(database),
            self.latest_to_continue(),
            career_of(database, player) or Career(player),
            games.count_games(database),
            daily.standing(database, player, daily.today()),
        )

    def options_for(self, setup: Setup, changes: Mapping[str, Any]) -> Options:
        """Of what is remembered, a game that flags describe takes only the suits' colours."""
        last = preferences.last_options(self._database)
        usual = Options(four_colours=last.four_colours) if setup.described else last
        return usual._replace(**changes)

    def remember(self, setup: Setup, options: Options) -> None:
        """A disk that will not have it stops nothing. Bad names are an `InputError`."""
        with suppress(StoreError), self._database.writing() as connection:
            preferences.keep_setup(connection, setup)
            preferences.keep_options(connection, options)

    def remember_table(self, table: TableChoice) -> None:
        """For home, after practice at it."""
        with suppress(StoreError):
            setup = preferences.last_setup(self._database)._replace(table=table)
            self.remember(setup, preferences.last_options(self._database))

    def purse(self, name: str, rules: Rules) -> int | None:
        """The chips that would carry to a table of these rules."""
        purse = purse_of(self._database, name, rules)
        return purse.cents if purse else None

    def start(self, setup: Setup, options: Options, animated: bool) -> Viewer:
        return self._sit_down(self._new_game(setup, options), options, animated, new=True)

    def host(
        self, setup: Setup, options: Options, settings: HostSettings, here: tuple[str, ...] = ()
    ) -> Host:
        """The game begins with the first who sit down. Those `here` are at the host's keyboard."""
        options = options._replace(own_seats=len(here))

        def new_game(names: tuple[str, ...]) -> Save:
            own = names == here
            first = setup._replace(players=len(names), names=names, carry=setup.carry and own)
            return self._new_game(first, options, remembered=own)

        return self._open(new_game, options, settings)

    def host_and_sit(
        self, setup: Setup, options: Options, settings: HostSettings, animated: bool
    ) -> Viewer:
        names = setup.seat_names()[: setup.likely_players]
        return self.host(setup, options, settings, names).sit(names, animated)

    def host_again(self, game: int, changes: Mapping[str, Any], settings: HostSettings) -> Host:
        options = preferences.game_options(self._database, game)._replace(**changes)
        if options.counter or daily.day_of(self._database, game):
            raise InputError(f"Game {game} is one player's own test: host another, or a new one.")
        return self._open(Save(self._database, game), options, settings)

    def at_the_keyboard(self, game: Listing) -> tuple[str, ...]:
        """Who sat at the host's own keyboard; in a game that was never hosted, the first seat."""
        own = preferences.game_options(self._database, game.id).own_seats
        return tuple(seat.name for seat in game.view.seats[:own] if not seat.computer)

    def _open(self, game: Game, options: Options, settings: HostSettings) -> Host:
        from blackjack_tui.hosting.host import Host, no_server

        self._hosts.append(
            Host(game, options, self.calculator, settings, self.start_server or no_server)
        )
        return self._hosts[-1]

    def _new_game(self, setup: Setup, options: Options, remembered: bool = True) -> Save:
        seed, stack = self._cards
        rules, names = setup.table.rules, setup.seat_names()
        plans.check(options.counter, rules)
        carrying = names[: setup.likely_players] if setup.carry else ()
        purses = [purse_of(self._database, name, rules) for name in carrying]
        state = new_game(
            rules,
            names,
            seed=SystemRandom().getrandbits(_SEED_BITS) if seed is None else seed,
            stack=stack,
            computers=setup.computers,
            chips=[purse.cents if purse else None for purse in purses],
        )

        def along(connection: sqlite3.Connection, game: int) -> None:
            mark_carried(connection, filter(None, purses))
            preferences.keep_game_options(connection, game, options)
            if remembered:
                preferences.keep_setup(connection, setup)
                preferences.keep_options(connection, options)

        save = Save.create(self._database, setup.table.title, state, along)
        self._cards = Cards()
        return save

    def resume(self, game: int, changes: Mapping[str, Any], animated: bool) -> Viewer:
        """`changes` are fields of `Options`, which the game keeps from now on."""
        rules = games.find_game(self._database, game).view.rules
        kept = preferences.game_options(self._database, game)
        day = daily.day_of(self._database, game)
        options = unaided(kept, changes) if day else kept._replace(**changes)
        plans.check(options.counter, rules)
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
        if day:
            return self._sit_down_daily(save, day, options, animated, new=False)
        return self._sit_down(save, options, animated, new=False)

    def plan_of(self, game: int) -> Plan | None:
        return preferences.game_options(self._database, game).counter

    def daily(
        self, name: str | None, day: date | None, changes: Mapping[str, Any], animated: bool
    ) -> Viewer:
        """Go on with a day's shoe, or begin it. By default it is the usual player's, today."""
        name, day = players.named_or_usual(self._database, name), day or daily.today()
        if game := daily.under_way(self._database, name, day):
            with suppress(UnreadableGameError):
                return self.resume(game, changes, animated)
        options = unaided(preferences.last_options(self._database), changes)
        save = new_try(self._database, name, day, options)
        return self._sit_down_daily(save, day, options, animated, new=True)

    def school(self, name: str | None = None) -> School:
        """A player's own, or the usual player's. This one does not wait for the disk."""
        from blackjack_tui.school.school import School

        return School(self._database, self.calculator, None if name is None else player_name(name))

    def players(self) -> list[Career]:
        """Whoever played last comes first."""
        return all_careers(self._database)

    def grade_some(self) -> int:
        """Grade a batch of the decisions that wait, the latest game's first."""
        for game in games.list_games(self._database):
            if graded := self.calculator.grade_some(self._database, game.id, game.view.rules):
                return graded
        return 0

    def rename_player(self, old: str, new: str) -> None:
        players.rename_player(self._database, old, player_name(new))

    def delete_player(self, name: str) -> None:
        players.delete_player(self._database, name)

    def find(self, game: int | None, warn: Callable[[str], None]) -> Listing:
        return games.find_game(self._database, game, warn)

    def latest_to_continue(self) -> Listing | None:
        return games.latest_to_continue(self._database)

    def saved_games(self) -> list[Listing | Unreadable]:
        return list(games.all_games(self._database))

    def delete(self, game: int) -> None:
        games.delete_game(self._database, game)

    def close(self) -> None:
        for host in self._hosts:
            host.close()
        for table in list(self._tables):
            table.close()
        self.calculator.close()
        self._database.close()

    def _sit_down_daily(
        self, save: Save, day: date, options: Options, animated: bool, new: bool
    ) -> Viewer:
        from blackjack_tui.daily.table import DailyTable, DailyViewer

        try:
            table = DailyTable(save, self.calculator, day)
        except StoreError:
            save.close()
            raise
        self._tables.add(table)
        return DailyViewer(table, options, animated, new)

    def _sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> Viewer:
        from blackjack_tui.table.table import Table
        from blackjack_tui.table.viewer import Viewer

        save.plan = options.counter
        table = Table(save, self.calculator)
        self._tables.add(table)
        people = (index for index, seat in enumerate(table.view.seats) if not seat.computer)
        return Viewer(table, frozenset(people), options, animated, new)
