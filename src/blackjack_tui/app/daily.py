"""A try at a daily shoe is begun or resumed here."""

import sqlite3
from contextlib import suppress
from datetime import date

from blackjack_tui.app import preferences
from blackjack_tui.app.games import Changes, Games
from blackjack_tui.daily.deals import RULES
from blackjack_tui.daily.table import DailyTable, DailyViewer
from blackjack_tui.engine import new_game
from blackjack_tui.settings.setup import Options
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import daily, players
from blackjack_tui.store.daily import DailyStanding
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.save import Save
from blackjack_tui.table.viewer import Viewer


class DailyShoes:
    """This service deals the daily shoes. It is also their `GameKind`."""

    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    def standing(self, name: str) -> DailyStanding:
        return daily.standing(self._database, name, daily.today())

    def play(self, name: str | None, day: date | None, changes: Changes, animated: bool) -> Viewer:
        """Go on with a day's shoe, or begin it. By default it is the usual player's, today."""
        name, day = players.make_usual(self._database, name), day or daily.today()
        if game := daily.under_way(self._database, name, day):
            with suppress(UnreadableGameError):
                return self._games.resume(game, changes, animated)
        options = preferences.last_options(self._database)._replace(**changes).without_aids()
        return self._open(self._new_try(name, day, options), day, options, animated, new=True)

    def open_today(self, changes: Changes, animated: bool) -> Viewer:
        """Play the usual player's shoe of today, or open its score if it is finished."""
        today = self.standing(players.named_or_usual(self._database, None))
        if today.game and today.score is not None:
            return self._games.resume(today.game, changes, animated)
        return self.play(None, None, changes, animated)

    def includes(self, game: int) -> bool:
        return daily.day_of(self._database, game) is not None

    def sit_down(self, save: Save, options: Options, animated: bool, new: bool) -> Viewer:
        day = daily.day_of(self._database, save.id)
        assert day
        return self._open(save, day, options, animated, new)

    def _open(self, save: Save, day: date, options: Options, animated: bool, new: bool) -> Viewer:
        try:
            table = DailyTable(save, self._games.calculator, day)
        except StoreError:
            save.close()
            raise
        self._games.close_later(table)
        return DailyViewer(table, options, animated, new)

    def _new_try(self, name: str, day: date, options: Options) -> Save:
        """A try leaves alone the table and the options that home remembers."""
        on_the_day = day == daily.today()

        def along(connection: sqlite3.Connection, game: int) -> None:
            preferences.keep_game_options(connection, game, options)
            daily.begin(connection, game, name, day, on_the_day)

        state = new_game(RULES, [name], seed=0)  # The seed's own shuffles are never dealt.
        return Save.create(self._database, TableTitle(f"Daily shoe {day}"), state, along)
