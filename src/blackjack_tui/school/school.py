"""This module keeps one player's records in the school: notes, counting plans and scores."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import BATCH
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import count_ungraded
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import find_game, list_games
from blackjack_tui.store.index_cache import plays_for, with_plays_read
from blackjack_tui.store.notes import keep_player_note, player_note
from blackjack_tui.store.players import named_or_usual, seats_of
from blackjack_tui.store.progress import (
    CountRecord,
    load_count_record,
    rule_set,
    save_count_record,
)
from blackjack_tui.store.skill_scores import Scores, counter_games, kept_plan, plan_key

_MOST_BATCHES = 10


class SchoolStatus(NamedTuple):
    """A status says how far a player has come in the course, in a drill or at the table."""

    words: str
    mastered: bool = False
    due: bool = False  # Something is waiting to be asked again.


class School:
    """This is what the course and the drills know of one player.

    Its methods block on the database and the calculator, so a screen calls them from a thread.
    """

    def __init__(self, database: Database, calculator: Calculator, name: str | None = None) -> None:
        """Without a name, it is the usual player's."""
        self._name = name
        self.calculator = calculator
        self.database = database

    def player(self) -> str:
        return named_or_usual(self.database, self._name)

    def note(self, key: str) -> Any:
        """What `keep_note` last kept for this player, or None."""
        return player_note(self.database, self.player(), key)

    def keep_note(self, key: str, value: object) -> None:
        """`value` is anything that JSON can hold. Raises `StoreError` if the disk refuses."""
        keep_player_note(self.database, self.player(), key, value)

    def plan(self, rules: Rules) -> Plan | None:
        """The one that the player has kept for this very table."""
        return kept_plan(self.database, self.player(), rules)

    def keep_plan(self, rules: Rules, plan: Plan) -> None:
        """Keep the plan for this table. A file of plays is read now, and not needed again."""
        whole = with_plays_read(plan, rules, self.database.folder)
        self.keep_note(plan_key(rules), whole.to_json())

    def last_counter_game(self, rules: Rules) -> Scores | None:
        """At any table that is played as this one is."""
        for game, scores in counter_games(self.database, self.player(), most=50):
            with suppress(StoreError, InputError):
                if find_game(self.database, game).view.rules.for_strategy() == rules.for_strategy():
                    return scores
        return None

    def plays(self, rules: Rules, plan: Plan) -> Future[tuple[IndexPlay, ...]]:
        """The plan's index plays. The first time, they take the calculator a few seconds."""
        choice = (plan.system, plan.plays, self.database.folder, plan.keep_tens)
        return self.calculator.submit(plays_for, rules, *choice)

    def catch_up(self, rules: Rules) -> None:
        """Grade recent play at the table, whose mistakes fall due in the drill."""
        with suppress(StoreError):  # The drill itself will say if the disk takes nothing.
            for game, game_rules in list(islice(self._ungraded_batches(rules), _MOST_BATCHES)):
                self.calculator.grade_some(self.database, game, game_rules)

    def _ungraded_batches(self, rules: Rules) -> Iterator[tuple[int, Rules]]:
        """Yield a game and its rules once for each batch of decisions that it has waiting."""
        own = {game for game, _ in seats_of(self.database, self.player())}
        for game in list_games(self.database):
            if game.id in own and rule_set(game.view.rules) == rule_set(rules):
                waiting = count_ungraded(self.database, game.id)
                yield from [(game.id, game.view.rules)] * -(-waiting // BATCH)

    def count_record(self, key: str) -> CountRecord:
        return load_count_record(self.database, key, self._name)

    def keep_count_record(self, key: str, record: CountRecord) -> None:
        save_count_record(self.database, key, record, self._name)

    @property
    def trouble(self) -> str:
        """Why nothing reaches the disk, if that is so."""
        return self.database.trouble
