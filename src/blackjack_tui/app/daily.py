"""Begin a try at a daily shoe."""

import sqlite3
from collections.abc import Mapping
from datetime import date
from typing import Any

from blackjack_tui.app import preferences
from blackjack_tui.daily.deals import RULES
from blackjack_tui.engine import new_game
from blackjack_tui.settings.setup import Options
from blackjack_tui.store import daily
from blackjack_tui.store.database import Database
from blackjack_tui.store.save import Save


def unaided(options: Options, changes: Mapping[str, Any]) -> Options:
    """No flag or habit brings in a coach, a quiz or a counter's plan."""
    wished = options._replace(**changes)
    return Options(pace=wished.pace, four_colours=wished.four_colours)


def new_try(database: Database, name: str, day: date, options: Options) -> Save:
    """It leaves alone the table, the company and the options that home remembers."""
    on_the_day = day == daily.today()

    def along(connection: sqlite3.Connection, game: int) -> None:
        preferences.keep_game_options(connection, game, options)
        daily.begin(connection, game, name, day, on_the_day)

    # The seed's own shuffles are never dealt.
    return Save.create(database, f"Daily shoe {day}", new_game(RULES, [name], seed=0), along)
