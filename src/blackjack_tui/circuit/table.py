"""A stop's table deals round after round by itself, and its viewer counts the comps."""

from concurrent.futures import Future
from itertools import takewhile

from blackjack_tui.circuit import characters, words
from blackjack_tui.circuit.comps import Earnings, Mark, Perk, mark
from blackjack_tui.circuit.road import TABLES_BY_TITLE
from blackjack_tui.circuit.run import Run, own_seat
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.coach.advice import NOTHING_TO_ADVISE
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, InputError, Kind, Phase, View
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.decisions import HandDecision
from blackjack_tui.store.save import Save
from blackjack_tui.table import pacing
from blackjack_tui.table.auto_deal import AutoDealViewer
from blackjack_tui.table.table import Table, Turn
from blackjack_tui.table.updates import Ask, EventUpdate, Note, NoteKind, Update
from blackjack_tui.text.story import THANKS, Line


class StopTable(Table):
    """The table of one stop, where some rivals play to win and others keep their habits."""

    def __init__(self, save: Save, calculator: Calculator, run: Run) -> None:
        self._run = run
        super().__init__(save, calculator)

    def unsaved(self, retry: bool) -> str:
        """Why the stop's latest actions are not in the database, if they are not."""
        if retry:
            self._save.flush()
        return "" if self._save.database.trouble else self.trouble

    def _turn(self, view: View) -> Turn | None:
        if view.phase is Phase.AGAIN:
            return Turn(pacing.RESULT, firm=True, action=Answer.YES)
        return super()._turn(view)

    def _strength(self, view: View) -> Strength:
        return Strength.THUMB if self._run.aim_of(view) else Strength.HABIT


class StopViewer(AutoDealViewer):
    """The player's viewer at a stop. It marks each decision, and opens the coach for a hint."""

    _table: StopTable

    def __init__(
        self, table: StopTable, saved: SavedRun, options: Options, animated: bool, new: bool
    ) -> None:
        self.saved = saved
        self.run = run = saved.run  # As it stands during this stop, even once that has ended.
        assert run.table
        self.road_table = TABLES_BY_TITLE[run.table]
        self.seat = own_seat(table.view)
        made = saved.decisions(table.number, table.view)
        super().__init__(table, frozenset([self.seat]), options, animated, new)
        self._marks: list[Future[Mark]] = []
        for number, decision in made:
            self._mark(number, decision)
        self._talk = characters.TableTalk(run.seed + len(run.results))

    @property
    def greeting(self) -> list[Line]:
        hello = characters.greeting(self.view, self.run.seed + len(self.run.results))
        return [Line(words.stop_terms(self.run)), hello]

    @property
    def earned(self) -> Earnings:
        """What this stop's decisions have earned, as far as they have been marked."""
        return self._earned_by(len(list(takewhile(Future.done, self._marks))))

    @property
    def has_chart(self) -> bool:
        return Perk.CHART in self.run.perks

    def held_up(self, retry: bool = False) -> str:
        """Say why the run cannot go on, if the stop is not saved. A retry waits for the disk."""
        trouble = self._table.unsaved(retry)
        return trouble and words.not_saved(trouble)

    def answer(self, action: Action) -> None:
        ask = self.question
        super().answer(action)
        if ask and (decision := HandDecision.of(ask.view, action)):
            count = len(self._marks) + 1
            work = self._mark(ask.view.round, decision)
            self._asides.add_when_done(work, lambda marked: self._tell_of(marked, count))

    def spend_hint(self) -> None:
        """Open the coach for the decision at hand. It waits for the disk."""
        if not self.question or self.view.phase not in (Phase.PLAY, Phase.INSURANCE):
            raise InputError(NOTHING_TO_ADVISE)
        self.saved.change(lambda run: run.take_hint(len(self._marks)))
        self.run, self.coach.refusal = self.saved.run, ""

    def next(self) -> Update | None:
        update = super().next()
        ended = isinstance(update, EventUpdate) and update.event.kind is Kind.ROUND_OVER
        if ended and (line := self._talk.after_round(self.view)):
            self._asides.add(Note(NoteKind.TABLE_TALK, line))
        return update

    def leave(self) -> list[str]:
        self.stand_up()
        lines = [self.warning] if self.warning else []
        return [*lines, *(self.saved.parting if self.is_saved else []), THANKS]

    def _open(self, ask: Ask | None) -> None:
        self.coach.refusal = words.SHUT
        super()._open(ask)

    def _mark(self, number: int, decision: HandDecision) -> Future[Mark]:
        hinted = len(self._marks) in self.run.hinted
        work = self._table.calculator.submit(mark, self.view.rules, number, decision, hinted)
        self._marks.append(work)
        return work

    def _earned_by(self, count: int) -> Earnings:
        marks = (each.result() for each in self._marks[:count])
        return Earnings.of(marks, self.road_table.unusual, self.run.streak)

    def _tell_of(self, marked: Mark, count: int) -> Note:
        line = words.earned_line(marked, self._earned_by(count - 1), self._earned_by(count))
        return Note(NoteKind.TABLE_TALK, line)
