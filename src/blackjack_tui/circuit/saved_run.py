"""A saved run applies the run's rules to its row in the database, and saves before it shows."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress

from blackjack_tui.circuit import codec, road
from blackjack_tui.circuit.comps import Marks
from blackjack_tui.circuit.differences import RuleEffect
from blackjack_tui.circuit.perks import Perk
from blackjack_tui.circuit.run import Run, StopResult, own_seat
from blackjack_tui.circuit.words import how_to_go_on
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import grade
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.review_words import verdict
from blackjack_tui.engine import InputError, Phase, Rules, View
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import games, players, runs
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Decision, all_decisions
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.runs import RunRow
from blackjack_tui.store.save import Along, Save


class SavedRun:
    """One player's run in the database. Its methods block, so a screen calls them from a thread."""

    def __init__(self, database: Database, calculator: Calculator, row: RunRow) -> None:
        self._database = database
        self._calculator = calculator
        self._row = row
        self.run = codec.decode(row.state)

    @property
    def id(self) -> int:
        return self._row.id

    @property
    def player(self) -> str:
        return self._row.player

    @property
    def game(self) -> int | None:
        """The game of the stop that is being played."""
        return self._row.game

    @property
    def games(self) -> list[int]:
        """The games of all its stops, in their order. Some may have been deleted."""
        return [game for game in (*(each.game for each in self.run.results), self.game) if game]

    def parting(self) -> list[str]:
        """The line that tells a player who leaves how to go on, if the run is on disk."""
        name: str | None = self.player
        with suppress(StoreError):
            name = None if players.named_or_usual(self._database, None) == name else name
        return [how_to_go_on(name)] if self._database.path else []

    def change(self, rule: Callable[[Run], Run]) -> None:
        """Apply one of the run's rules to it as it now stands, and save the result."""
        self._read()
        run = rule(self.run)
        with self._database.writing() as connection:
            runs.keep_run(
                connection, self._row, codec.encode(run), self.game if run.table else None
            )
        self._read()

    def begin_stop(self, along: Along) -> Save:
        """Save the stop's new game together with the run."""
        shown = self.run
        self._read()
        if self.run != shown:
            raise StoreError("Another terminal has played this run on.")
        run, state = self.run.sit_down(self.player)

        def with_run(connection: sqlite3.Connection, game: int) -> None:
            runs.keep_run(connection, self._row, codec.encode(run), game)
            along(connection, game)

        title = TableTitle(f"Circuit: {run.terms.town}")
        save = Save.create(self._database, title, state, with_run)
        if not save.id:  # An unsaved stop could be played again with its cards known.
            save.close()
            raise StoreError(f"The stop cannot begin, since it cannot be saved: {save.trouble}.")
        self._read()
        return save

    def catch_up(self, marks: Marks | None = None) -> None:
        """Enter the result of a stop whose game has ended. One whose game is gone is failed.

        The stop's decisions are graded here, unless its viewer has their `marks` already.
        """
        known = self.game
        self._read()
        if not self.run.table:
            return
        view, game = None, self.game or 0
        with suppress(UnreadableGameError):
            if game:
                view = games.find_game(self._database, game).view
                if view.phase is not Phase.OVER:
                    return
                if marks is None or game != known:
                    rules, submit = view.rules_of(own_seat(view)), self._calculator.submit
                    grades = [submit(grade, rules, each) for each in self.decisions(game, view)]
                    marks = Marks.of(each.result() for each in grades)
        earned = marks if view and marks else Marks()
        self.change(lambda run: run.finish_stop(view, earned, game) if run.table else run)

    def caught_up(self) -> "SavedRun":
        self.catch_up()
        return self

    def decisions(self, game: int, view: View) -> list[Decision]:
        """The player's own decisions at a stop."""
        made = all_decisions(self._database, game, view.rules)
        return [each for _, each in made if each.seat == own_seat(view)]

    def effect_of(self, perk: Perk) -> RuleEffect:
        """What a perk would add to the build, at the Circuit's table without a twist."""
        build = self.run.own_rules
        return self._effect(road.TABLE.for_seat(build), road.TABLE.for_seat(build | perk.rules))

    def effect_of_build(self) -> RuleEffect:
        """What the whole build and the twist change at the coming stop."""
        return self._effect(road.TABLE, self.run.rules)

    def review(self, result: StopResult) -> GameReview:
        """Open the review of a stop's game. An `InputError` says if that has been deleted."""
        return GameReview(
            self._database, self._calculator, games.find_game(self._database, result.game)
        )

    def luck(self, result: StopResult) -> float | None:
        """The percentile of the player's luck at a stop, if its game is still kept."""
        with suppress(InputError, UnreadableGameError):
            luck = self.review(result).summaries()[0].luck
            return luck.percentile if luck else None
        return None

    def lessons(self, results: Iterable[StopResult]) -> list[str]:
        """A line for each mistake at these stops, if their games are still kept."""
        lines: list[str] = []
        for result in results:
            with suppress(InputError, UnreadableGameError):
                lines += self._lessons_at(result) if result.marks.wrong else []
        return list(dict.fromkeys(lines))

    def _lessons_at(self, result: StopResult) -> list[str]:
        review, town = self.review(result), road.STOPS[result.stop - 1].town
        review.grade_all()
        mistakes = review.mistakes(review.people[0])
        return [f"{town}, round {it.round}: {verdict(review.graded(it).grade)}" for it in mistakes]

    def _effect(self, before: Rules, after: Rules) -> RuleEffect:
        charts = [self._calculator.chart(rules) for rules in (before, after)]
        return RuleEffect.of(after, charts[0].result(), charts[1].result())

    def _read(self) -> None:
        row = runs.find_run(self._database, self._row.id)
        self._row, self.run = row, codec.decode(row.state)
