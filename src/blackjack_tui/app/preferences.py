"""Preferences are the choices kept between launches. One that cannot be read takes its default."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.setup import COACH_MODES, Looks, Options, Setup
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.store import codec, notes, players, skill_scores
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.rows import read_title
from blackjack_tui.store.stored_value import StoredValue

_NEWCOMER = Setup(players=1, carry=True, regulars=True)
_OF_A_GAME = ("pace", "coach", "quiz", "rivals")  # The suits' colours go with the screen.
_SLOWEST = 10


class KeptLooks(NamedTuple):
    """These are the looks that are remembered for this keyboard, or else for one guest."""

    database: Database
    guest: str = ""

    def read(self) -> Looks:
        with suppress(ValueError, StoreError):
            saved = StoredValue(notes.shared_note(self.database, self._key), "looks")
            return Looks(saved["felt"].text(), saved["motion"].flag())
        return Looks()

    def keep(self, looks: Looks) -> None:
        """A disk that refuses them stops nothing."""
        with suppress(StoreError), self.database.writing() as connection:
            notes.keep_shared_note(connection, self._key, looks._asdict())

    @property
    def _key(self) -> str:
        return f"looks of {player_key(self.guest)}" if self.guest else "looks"


class Preferences:
    """This service reads and changes what is remembered. The other services use the functions."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.looks = KeptLooks(database)

    def options_for(self, setup: Setup, changes: Mapping[str, Any]) -> Options:
        """Of what is remembered, a game that flags describe takes only the suits' colours."""
        last = last_options(self._database)
        usual = Options(four_colours=last.four_colours) if setup.described else last
        return usual._replace(**changes)

    def remember_table(self, table: TableChoice) -> None:
        """Have home offer this table next. A disk that refuses it stops nothing."""
        with suppress(StoreError):
            setup, options = last_setup(self._database), last_options(self._database)
            with self._database.writing() as connection:
                keep_setup(connection, setup._replace(table=table))
                keep_options(connection, options)


def last_setup(database: Database) -> Setup:
    names = players.last_players(database)[:MAX_SEATS]
    typed = ["" if name == f"Player {seat}" else name for seat, name in enumerate(names, 1)]
    setup = _NEWCOMER._replace(players=len(names), names=tuple(typed) if any(typed) else ())
    with suppress(ValueError):
        saved = StoredValue(notes.shared_note(database, "habits"), "habits")
        setup = setup._replace(carry=saved["carry"].flag(), regulars=saved["regulars"].flag())
    with suppress(ValueError):
        saved = StoredValue(notes.shared_note(database, "table"), "table")
        title = read_title(saved["title"], saved["changed"].flag(), saved["base"])
        table = TableChoice(title, codec.decode_rules(saved["rules"]))
        computers = min(saved["computers"].number(), MAX_SEATS - len(names))
        setup = setup._replace(table=table, computers=computers)
    return setup


def keep_setup(connection: sqlite3.Connection, setup: Setup) -> None:
    players.keep_last_players(connection, setup.seat_names()[: setup.likely_players])
    title, rules = setup.table.title, codec.encode_rules(setup.table.rules)
    table = {
        "title": title.name,
        "changed": title.changed,
        "base": title.base,
        "rules": rules,
        "computers": setup.computers,
    }
    notes.keep_shared_note(connection, "table", table)
    if not setup.described:  # A command line has these off without anyone's choosing so.
        habits = {"carry": setup.carry, "regulars": setup.regulars}
        notes.keep_shared_note(connection, "habits", habits)


def last_options(database: Database) -> Options:
    four_colours = notes.shared_note(database, "four_colours") is True
    return _options(notes.shared_note(database, "options"))._replace(four_colours=four_colours)


def keep_options(connection: sqlite3.Connection, options: Options) -> None:
    notes.keep_shared_note(connection, "options", _of_a_game(options))
    keep_colours(connection, options)


def keep_colours(connection: sqlite3.Connection, options: Options) -> None:
    notes.keep_shared_note(connection, "four_colours", options.four_colours)


def game_options(database: Database, game: int) -> Options:
    kept = notes.game_options(database, game)
    own = _options(kept, rivals=Strength.THUMB)  # A game that does not say had no other rivals.
    with suppress(ValueError):
        own = own._replace(own_seats=StoredValue(kept, "options")["own_seats"].number())
    plan = skill_scores.plan_of(database, game)
    return own._replace(four_colours=last_options(database).four_colours, counter=plan)


def keep_game_options(connection: sqlite3.Connection, game: int, options: Options) -> None:
    """A plan is for one table, so it is kept with the game and not as a preference."""
    counter = {"counter": options.counter.to_json()} if options.counter else {}
    seats = {"own_seats": options.own_seats}
    notes.keep_game_options(connection, game, _of_a_game(options) | seats | counter)


def _of_a_game(options: Options) -> dict[str, Any]:
    return {field: getattr(options, field) for field in _OF_A_GAME}


def _options(value: Any, rivals: Strength = Strength.SOLVER) -> Options:
    """`rivals` stand in for those that were not kept."""
    with suppress(ValueError):
        rivals = StoredValue(value, "options")["rivals"].parsed(Strength)
    with suppress(ValueError):
        saved = StoredValue(value, "options")
        options = Options(saved["pace"].time(), saved["coach"].text(), saved["quiz"].number())
        if options.pace <= _SLOWEST and options.coach in COACH_MODES:
            return options._replace(rivals=rivals)
    return Options(rivals=rivals)
