"""A saved run applies the run's rules to its row in the database, and saves before it shows."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress

from blackjack_tui.circuit import codec
from blackjack_tui.circuit.comps import Earnings, Mark, marks_of
from blackjack_tui.circuit.differences import Difference, differences
from blackjack_tui.circuit.road import TABLES_BY_TITLE, Offer
from blackjack_tui.circuit.run import Run, StopResult, own_seat
from blackjack_tui.circuit.words import how_to_go_on
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import find_mistakes
from blackjack_tui.coach.review import GameReview
from blackjack_tui.engine import InputError, Phase, View
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import games, players, runs
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import HandDecision, all_decisions
from blackjack_tui.store.errors import StoreError, UnreadableGameError
from blackjack_tui.store.runs import RunRow
from blackjack_tui.store.save import Along, Save
from blackjack_tui.text.coaching import correction, mistake_place
from blackjack_tui.text.terms import capitalised


class SavedRun:
    """One player's run in the database. Its methods block, so a screen calls them from a thread."""

    def __init__(self, database: Database, calculator: Calculator, row: RunRow) -> None:
        self._database = database
        self._calculator = calculator
        self._row = row
        self._is_usual = players.named_or_usual(database, None) == row.player
        self.run = codec.decode(row.state)

    @property
    def player(self) -> str:
        return self._row.player

    @property
    def game(self) -> int | None:
        """The game of the stop that is being played."""
        return self._row.game

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self.run.offers(self.player)

    @property
    def parting(self) -> list[str]:
        """The line that tells a player who leaves how to go on, if the run is on disk."""
        name = None if self._is_usual else self.player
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

    def begin_stop(self, offer: Offer, along: Along) -> Save:
        """Save the stop's new game together with the run."""
        self._read()
        if self.run.table or self.run.over or offer not in self.offers:
            raise StoreError("Another terminal has played this run on.")
        run, state = self.run.sit_down(offer, self.player)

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

    def catch_up(self) -> None:
        """Enter the result of a stop whose game has ended. One whose game is gone is failed."""
        self._read()
        if not (table := self.run.table):
            return
        view, marks, game = None, [], self.game or 0
        with suppress(UnreadableGameError):
            if game:
                view = games.find_game(self._database, game).view
                if view.phase is not Phase.OVER:
                    return
                made = self.decisions(game, view)
                marks = self._calculator.submit(
                    marks_of, view.rules, made, self.run.hinted
                ).result()
        earned = Earnings.of(marks, TABLES_BY_TITLE[table].unusual, self.run.streak)
        self.change(lambda run: run.finish_stop(view, earned, game) if run.table else run)

    def caught_up(self) -> "SavedRun":
        self.catch_up()
        return self

    def decisions(self, game: int, view: View) -> list[tuple[int, HandDecision]]:
        """The player's own decisions at a stop, each with its round."""
        made = all_decisions(self._database, game, view.rules)
        own = ((number, each) for number, each in made if each.seat == own_seat(view))
        return [(number, each) for number, each in own if isinstance(each, HandDecision)]

    def differences(self, offer: Offer) -> list[Difference]:
        """The hands that are played otherwise at a table than at the last one."""
        tables = (self.run.last_table.rules, offer.rules)
        charts = [self._calculator.chart(rules) for rules in tables]
        return differences(charts[0].result(), charts[1].result())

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
        """A line for each hand that was misplayed at these stops, if their games are still kept."""
        lines: list[str] = []
        for result in results:
            with suppress(InputError, UnreadableGameError):
                lines += self._lessons_at(result) if result.earned.wrong else []
        return list(dict.fromkeys(lines))

    def _lessons_at(self, result: StopResult) -> list[str]:
        view, submit = games.find_game(self._database, result.game).view, self._calculator.submit
        made = self.decisions(result.game, view)
        marks = submit(marks_of, view.rules, made, ()).result()
        wrong = [each for (_, each), mark in zip(made, marks, strict=True) if mark is Mark.WRONG]
        return [
            f"{capitalised(mistake_place(mistake))} at {result.table}: "
            f"{correction(view.rules, mistake)}."
            for mistake in submit(find_mistakes, view.rules, wrong).result()
            if mistake
        ]

    def _read(self) -> None:
        row = runs.find_run(self._database, self._row.id)
        self._row, self.run = row, codec.decode(row.state)
