"""A run of the Circuit is begun or taken up here, and so are the games at its stops."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from blackjack_tui.app import preferences
from blackjack_tui.app.games import Changes, Games
from blackjack_tui.circuit import codec
from blackjack_tui.circuit.goals import Feats
from blackjack_tui.circuit.progress import RunGains, feats_of, next_run, open_level
from blackjack_tui.circuit.run import Run
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.circuit.table import StopTable, StopViewer
from blackjack_tui.engine import InputError
from blackjack_tui.settings.setup import Options
from blackjack_tui.store import games, players, runs
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save

_SEEDS = 1_000_000_000  # Few enough to tell a friend one, and too many to search for the road.


class RunEntry(NamedTuple):
    """A run as the records list it, in place of the games of its stops."""

    saved: SavedRun
    games: list[int]


class Circuit:
    """This service looks after the players' runs. It is also the `GameKind` of their stops."""

    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    def runs_of(self, name: str) -> list[Run]:
        """A player's runs, the oldest first."""
        return [saved.run for saved in self._saved(name)]

    def finished(self, name: str | None) -> list[Run]:
        saved = self._saved(players.named_or_usual(self._database, name))
        for latest in saved[-1:]:
            latest.catch_up()
        return [each.run for each in saved if each.run.over]

    def feats(self, name: str | None) -> Feats:
        return feats_of(self.finished(name))

    def gains_of(self, saved: SavedRun) -> RunGains:
        """What a run has added to the player's earlier ones."""
        earlier = [each.run for each in self._saved(saved.player) if each.id < saved.id]
        return RunGains.of(saved.run, earlier)

    def entries(self) -> dict[int, RunEntry]:
        """Everybody's runs for the records, each by the latest of its games that is still kept."""
        kept, entries = games.game_numbers(self._database), {}
        for saved in self._readable(runs.all_runs(self._database)):
            if own := [game for game in saved.games if game in kept]:
                entries[own[-1]] = RunEntry(saved, own)
        return entries

    def open(
        self,
        name: str | None,
        seed: int | None = None,
        level: int | None = None,
        assisted: bool = False,
    ) -> SavedRun:
        """Take up the run in progress, or begin one at the player's highest level.

        A seed or a level is heeded only until the run's first stop has begun.
        """
        name = players.make_usual(self._database, name)
        saved = next((each for each in self._saved(name)[-1:] if not each.run.over), None)
        earlier = self.runs_of(name)
        if level and level > open_level(earlier):
            raise InputError(f"Level {level} is not open yet: win a run at level {level - 1}.")
        if not saved:
            run = next_run(SystemRandom().randrange(_SEEDS), earlier)
            saved = self._read(runs.add_run(self._database, name, codec.encode(run)))
        saved.catch_up()  # After a kill at its very end, a run is over now, and shows its ending.
        if seed is not None or level:
            saved.change(lambda run: run.restarted(seed, level))
        if assisted and not saved.run.over:
            saved.change(Run.with_assistance)
        return saved

    def play_stop(self, saved: SavedRun, changes: Changes, animated: bool) -> StopViewer:
        """Begin the next stop, or go on with the one that is under way."""
        if saved.run.table:
            viewer = self._games.resume(saved.game or 0, changes, animated)
            assert isinstance(viewer, StopViewer)
            return viewer
        options = preferences.last_options(self._database)._replace(**changes).without_aids()
        save = saved.begin_stop(partial(preferences.keep_game_options, options=options))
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

    def _saved(self, name: str) -> list[SavedRun]:
        return self._readable(runs.runs_of(self._database, name))

    def _readable(self, rows: Iterable[runs.RunRow]) -> list[SavedRun]:
        """A run that cannot be read is passed over, and left as it is."""
        saved = []
        for row in rows:
            with suppress(ValueError, RecursionError):
                saved.append(self._read(row))
        return saved

    def _at(self, game: int) -> SavedRun | None:
        found = self._readable(runs.runs_at(self._database, game))
        return next((saved for saved in found if saved.run.table), None)

    def _read(self, row: runs.RunRow) -> SavedRun:
        return SavedRun(self._database, self._games.calculator, row)
