"""The way to the drills and their records."""

from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.school import syllabus
from blackjack_tui.school.drill import Drill, DrillPlan, batches_to_grade
from blackjack_tui.school.due import to_drill
from blackjack_tui.school.index_drill import IndexDrill
from blackjack_tui.school.practice import Practice
from blackjack_tui.store.counters import Scores, counter_games
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import find_game
from blackjack_tui.store.index_cache import plays_for
from blackjack_tui.store.notes import keep_player_note, player_note
from blackjack_tui.store.players import named_or_usual
from blackjack_tui.store.progress import (
    CellProgress,
    CountRecord,
    load_count_record,
    save_count_record,
)


def _plan_key(rules: Rules) -> str:
    """A rule that a later release adds stays out of it, while it is at its default."""
    usual = Rules()
    changed = (key for key in sorted(RULE_KEYS) if getattr(rules, key) != getattr(usual, key))
    return " ".join(
        ["plan", *(f"{key}={RULE_KEYS[key].spell(getattr(rules, key))}" for key in changed)]
    )


class School:
    """Its methods wait for the disk and the calculator."""

    def __init__(self, database: Database, calculator: Calculator, name: str | None = None) -> None:
        """Without a name, it is the usual player's."""
        self._name = name
        self.calculator = calculator
        self._database = database

    def player(self) -> str:
        return named_or_usual(self._database, self._name)

    def note(self, key: str) -> Any:
        """What `keep_note` last kept for this player, or None."""
        return player_note(self._database, self.player(), key)

    def keep_note(self, key: str, value: object) -> None:
        """`value` is anything that JSON can hold. Raises `StoreError` if the disk refuses."""
        keep_player_note(self._database, self.player(), key, value)

    def plan(self, rules: Rules) -> Plan | None:
        """The one that the player has kept for this very table."""
        kept = self.note(_plan_key(rules))
        with suppress(InputError):  # A damaged plan is as good as none.
            return None if kept is None else Plan.from_json(kept)
        return None

    def keep_plan(self, rules: Rules, plan: Plan) -> None:
        self.keep_note(_plan_key(rules), plan.to_json())

    def last_counter_game(self, rules: Rules) -> Scores | None:
        """At any table that is played as this one is."""
        for game, scores in counter_games(self._database, self.player(), most=50):
            with suppress(StoreError, InputError):
                if (
                    find_game(self._database, game).view.rules.for_strategy()
                    == rules.for_strategy()
                ):
                    return scores
        return None

    def plays(self, rules: Rules, plan: Plan) -> Future[tuple[IndexPlay, ...]]:
        """The plan's index plays. The first time, they take the calculator a few seconds."""
        folder = self._database.folder
        return self.calculator.submit(plays_for, rules, plan.system, plan.plays, folder)

    def catch_up(self, rules: Rules) -> None:
        """Grade recent play at the table, whose mistakes fall due in the drill."""
        with suppress(StoreError):  # The drill itself will say if the disk takes nothing.
            for game, game_rules in batches_to_grade(self._database, rules, self.player()):
                self.calculator.grade_some(self._database, game, game_rules)

    def open_drill(self, rules: Rules, seed: int | None) -> Drill:
        chart = self.calculator.chart(rules).result()
        self.catch_up(rules)
        with suppress(StoreError):
            syllabus.answer_old_progress(
                self._database, self.player(), lambda old: self.calculator.chart(old).result()
            )
        drill = Drill(rules, chart, self._database, seed, self.player())
        with suppress(StoreError):
            syllabus.keep(self._database, rules, None, drill.topics())
        return drill

    def open_practice(self, rules: Rules, plan: DrillPlan) -> Practice:
        """The strategy drill, or the index plays."""
        if not plan.indices:
            return self.open_drill(rules, plan.seed)
        kept = to_drill(self.plan(rules))
        counter = kept._replace(system=plan.system or kept.system, plays=plan.plays or kept.plays)
        plays = self.plays(rules, counter).result()
        book = Playbook(self.calculator.chart(rules).result(), plays)
        drill = IndexDrill(rules, book, counter.system, self._database, plan.seed, self.player())
        with suppress(StoreError):
            syllabus.keep(self._database, rules, counter, drill.topics())
        return drill

    def progress(
        self, rules: Rules, counter: Plan | None = None
    ) -> tuple[dict[str, CellProgress], int | None]:
        """In the strategy drill or a counter's index plays, and out of how many. No calculator."""
        return syllabus.progress_in(self._database, rules, counter, self.player())

    def count_record(self, key: str) -> CountRecord:
        return load_count_record(self._database, key, self._name)

    def keep_count_record(self, key: str, record: CountRecord) -> None:
        save_count_record(self._database, key, record, self._name)

    @property
    def trouble(self) -> str:
        """Why nothing reaches the disk, if that is so."""
        return self._database.trouble
