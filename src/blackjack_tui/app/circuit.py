"""A run of the Circuit is begun or taken up here, and so are the games at its stops."""

from contextlib import suppress
from functools import partial
from random import SystemRandom

from blackjack_tui.app import preferences
from blackjack_tui.app.games import Changes, Games
from blackjack_tui.circuit import codec
from blackjack_tui.circuit.road import Offer
from blackjack_tui.circuit.run import Run, open_level
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.circuit.table import StopTable, StopViewer
from blackjack_tui.engine import InputError
from blackjack_tui.settings.setup import Options
from blackjack_tui.store import players, runs
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save

_SEEDS = 1_000_000_000  # Few enough to tell a friend one, and too many to search for the road.


class Circuit:
    """This service looks after the players' runs. It is also the `GameKind` of their stops."""

    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    def runs_of(self, name: str) -> list[Run]:
        """A player's runs, the oldest first."""
        return [saved.run for saved in self._saved(name)]

    def finished(self, name: str | None) -> list[Run]:
        saved = self._caught_up(players.named_or_usual(self._database, name))
        return [each.run for each in saved if each.run.over]

    def open(self, name: str | None, seed: int | None = None, level: int | None = None) -> SavedRun:
        """Take up the run in progress, or begin one at the player's highest level.

        A seed or a level is heeded only until the run's first stop has begun.
        """
        name = players.make_usual(self._database, name)
        saved = next((each for each in self._saved(name)[-1:] if not each.run.over), None)
        highest = open_level(self.runs_of(name))
        if level and level > highest:
            raise InputError(f"Level {level} is not open yet: win a run at level {level - 1}.")
        if not saved:
            run = Run.new(SystemRandom().randrange(_SEEDS), highest)
            saved = self._read(runs.add_run(self._database, name, codec.encode(run)))
        saved.catch_up()  # After a kill at its very end, a run is over now, and shows its ending.
        if seed is not None or level:
            saved.change(lambda run: run.restarted(seed, level))
        return saved

    def play_stop(
        self, saved: SavedRun, offer: Offer | None, changes: Changes, animated: bool
    ) -> StopViewer:
        """Begin the next stop at one of its tables. With no offer, go on with the one under way."""
        if not offer:
            viewer = self._games.resume(saved.game or 0, changes, animated)
            assert isinstance(viewer, StopViewer)
            return viewer
        options = preferences.last_options(self._database)._replace(**changes).without_aids()
        save = saved.begin_stop(offer, partial(preferences.keep_game_options, options=options))
        return self.sit_down(save, options, animated, new=True)

    def includes(self, game: int) -> bool:
        return self._at(game) is not None

    def sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> StopViewer:
        try:
            if not (saved := self._at(save.id)):
                raise StoreError("Another terminal has played this run on.")
            table = StopTable(save, self._games.calculator, saved.run)
            self._games.close_later(table)
            return StopViewer(table, saved, options, animated, new)
        except StoreError:
            save.close()
            raise

    def _caught_up(self, name: str) -> list[SavedRun]:
        saved = self._saved(name)
        for latest in saved[-1:]:
            latest.catch_up()
        return saved

    def _saved(self, name: str) -> list[SavedRun]:
        """A run that cannot be read is passed over, and left as it is."""
        saved = []
        for row in runs.runs_of(self._database, name):
            with suppress(ValueError, RecursionError):
                saved.append(self._read(row))
        return saved

    def _at(self, game: int) -> SavedRun | None:
        with suppress(ValueError, RecursionError):
            if (row := runs.run_at(self._database, game)) and (saved := self._read(row)).run.table:
                return saved
        return None

    def _read(self, row: runs.RunRow) -> SavedRun:
        return SavedRun(self._database, self._games.calculator, row)
