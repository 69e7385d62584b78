"""A new or saved game is opened to guests here."""

from blackjack_tui.app.games import Changes, Games
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import Game, Host, HostSettings, StartServer
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import ListedGame
from blackjack_tui.store.save import Save
from blackjack_tui.table.viewer import Viewer


class Hosting:
    """This service hosts tables. The process gives it `start_server`, which has the network."""

    def __init__(self, database: Database, games: Games, start_server: StartServer) -> None:
        self._database = database
        self._games = games
        self._start_server = start_server
        self._hosts: list[Host] = []

    def start(
        self, setup: Setup, options: Options, settings: HostSettings, here: tuple[str, ...] = ()
    ) -> Host:
        """The game begins with the first who sit down. Those `here` are at the host's keyboard."""
        options = options._replace(own_seats=len(here))

        def new_game(names: tuple[str, ...]) -> Save:
            own = names == here
            first = setup._replace(players=len(names), names=names, carry=setup.carry and own)
            return self._games.create(first, options, remembered=own)

        return self._open(new_game, options, settings)

    def start_and_sit(
        self, setup: Setup, options: Options, settings: HostSettings, animated: bool
    ) -> Viewer:
        names = setup.seat_names()[: setup.likely_players]
        return self.start(setup, options, settings, names).sit(names, animated)

    def resume(self, game: int, changes: Changes, settings: HostSettings) -> Host:
        options = self._games.options_of(game)._replace(**changes)
        if options.counter or self._games.kind_of(game):
            raise InputError(f"Game {game} is one player's own test: host another, or a new one.")
        return self._open(Save(self._database, game), options, settings)

    def at_the_keyboard(self, game: ListedGame) -> tuple[str, ...]:
        """Name those who sat at the host's keyboard: in a game never hosted, the first seat."""
        own = self._games.options_of(game.id).own_seats
        return tuple(seat.name for seat in game.view.seats[:own] if not seat.computer)

    def close(self) -> None:
        for host in self._hosts:
            host.close()

    def _open(self, game: Game, options: Options, settings: HostSettings) -> Host:
        host = Host(game, options, self._games.calculator, settings, self._start_server)
        self._hosts.append(host)
        return host
