"""The services of one run of the program are put together here."""

from typing import NamedTuple

from blackjack_tui.app import preferences
from blackjack_tui.app.circuit import Circuit
from blackjack_tui.app.daily import DailyShoes
from blackjack_tui.app.games import Cards, Games
from blackjack_tui.app.hosting import Hosting
from blackjack_tui.app.players import Players
from blackjack_tui.app.preferences import Preferences
from blackjack_tui.circuit.run import Run
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.host import StartServer, no_server
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.store.careers import Career
from blackjack_tui.store.daily import DailyStanding
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import ListedGame


class Waiting(NamedTuple):
    """This part of an overview is slow to find, so only `home.full_overview` fills it in."""

    studies: str = ""  # How far the player is at school, and what is due.
    has_learnt: bool = False  # Whether they have finished a lesson.
    mistakes: int = 0  # Of the latest game.


class Overview(NamedTuple):
    """An overview says who played last, how they played, and what is waiting for them."""

    player: str
    setup: Setup
    options: Options
    latest: ListedGame | None  # The game to continue.
    career: Career
    games: int  # How many are saved, whoever played them.
    daily: DailyStanding
    runs: list[Run]  # Of the Circuit.
    waiting: Waiting = Waiting()


class Services:
    """This is everything that a front end may ask for. A screen is handed only the parts it needs.

    The services block on the database, so a screen calls them from a thread.
    """

    def __init__(
        self,
        database: Database,
        calculator: Calculator,
        cards: Cards | None = None,
        saved_tables: SavedTables | None = None,
        start_server: StartServer = no_server,
    ) -> None:
        """`cards` are for the first new game alone."""
        self._database = database
        self.calculator = calculator
        self.saved_tables = saved_tables or SavedTables(None)
        self.preferences = Preferences(database)
        self.players = Players(database, calculator)
        self.games = Games(database, calculator, cards or Cards())
        self.daily = DailyShoes(database, self.games)
        self.hosting = Hosting(database, self.games, self.saved_tables, start_server)
        self.circuit = Circuit(database, self.games)
        self.games.kinds = (self.daily, self.circuit)

    def overview(self) -> Overview:
        player = self.players.usual()
        return Overview(
            player,
            preferences.last_setup(self._database),
            preferences.last_options(self._database),
            self.games.latest_to_continue(),
            self.players.career(player),
            self.games.count(),
            self.daily.standing(player),
            self.circuit.runs_of(player),
        )

    def close(self) -> None:
        self.hosting.close()
        self.games.close()
        self.calculator.close()
        self._database.close()
