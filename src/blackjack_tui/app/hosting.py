"""A new or saved game is opened to guests here."""

from functools import partial

from blackjack_tui.app.games import Changes, Games
from blackjack_tui.engine import InputError
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.hosting.host import CreateGame, Host, HostedGames, HostSettings, StartServer
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import ListedGame
from blackjack_tui.store.guests import NameOwner, keep_owners, owners_of
from blackjack_tui.store.players import make_usual, player_seats, seats_of
from blackjack_tui.store.save import Save
from blackjack_tui.table.computer import regulars_seats
from blackjack_tui.table.viewer import Viewer


class Hosting:
    """This service hosts tables. The process gives it `start_server`, which has the network."""

    def __init__(
        self, database: Database, games: Games, tables: SavedTables, start_server: StartServer
    ) -> None:
        self._tables = tables
        self._database = database
        self._games = games
        self._start_server = start_server
        self._hosts: list[Host] = []

    def start(self, setup: Setup, options: Options, settings: HostSettings) -> Host:
        """Open a new table. Its game begins with the first who sit down."""
        create = partial(self._create, setup, options)
        return self._open(self._evening_of(setup.table, create), options, settings)

    def start_and_sit(
        self, setup: Setup, options: Options, settings: HostSettings, animated: bool
    ) -> Viewer:
        names = setup.seat_names()[: setup.likely_players]
        return self.start(setup, options, settings).sit(names, animated)

    def resume(self, game: int, changes: Changes, settings: HostSettings) -> Host:
        options = self._games.options_of(game)._replace(**changes)
        if options.counter or self._games.kind_of(game):
            raise InputError(f"Game {game} is one player's own test: host another, or a new one.")
        found = self._games.find(game, lambda _: None)
        computers = sum(seat.computer for seat in found.view.seats)
        setup = Setup(computers=computers, regulars=bool(regulars_seats(found.view)))
        create = partial(self._create, setup, options)
        own = player_seats(self._database, game)
        reserved = tuple(seat.name for index, seat in enumerate(found.view.seats) if index in own)
        known = {player_key(owner.name): owner for owner in owners_of(self._database, game)}
        people = (seat.name for seat in found.view.seats if not seat.computer)
        owners = (known.get(player_key(n), NameOwner(n)) for n in people if n not in reserved)
        games = self._evening_of(Save(self._database, game), create)
        games = games._replace(reserved=reserved, owners=tuple(owners))
        return self._open(games, options, settings)

    def at_the_keyboard(self, game: ListedGame) -> tuple[str, ...]:
        """Name those who sat at the host's keyboard: in a game never hosted, the first seat."""
        own = self._games.options_of(game.id).own_seats
        return tuple(seat.name for seat in game.view.seats[:own] if not seat.computer)

    def close(self) -> None:
        for host in self._hosts:
            host.close()

    def _create(
        self,
        setup: Setup,
        options: Options,
        table: TableChoice,
        names: tuple[str, ...],
        own: tuple[str, ...],
    ) -> Save:
        """Only the `own` names are this computer's players, with careers and chips to carry."""
        alone = names == own
        setup = setup._replace(
            table=table,
            players=len(names),
            names=names,
            computers=min(setup.computers, MAX_SEATS - len(names)),
            carry=setup.carry and alone,
        )
        options = options._replace(own_seats=len(own))
        make_usual(self._database, next(iter(own), None))
        return self._games.create(setup, options, remembered=alone, only_players=own)

    def _evening_of(self, first: Save | TableChoice, create: CreateGame) -> HostedGames:
        database = self._database
        return HostedGames(
            first,
            create,
            self._tables.tables,
            partial(keep_owners, database),
            lambda name: bool(seats_of(database, name)),
        )

    def _open(self, games: HostedGames, options: Options, settings: HostSettings) -> Host:
        host = Host(games, options, self._games.calculator, settings, self._start_server)
        self._hosts.append(host)
        return host
