"""A stop's table deals round after round by itself, and its viewer marks the decisions."""

from concurrent.futures import Future

from blackjack_tui.circuit import characters, perk_words, words
from blackjack_tui.circuit.comps import Marks
from blackjack_tui.circuit.payouts import perks_that_paid
from blackjack_tui.circuit.perks import Perk
from blackjack_tui.circuit.run import Run, own_seat
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grades import Grade
from blackjack_tui.coach.grading import grade
from blackjack_tui.coach.review_words import remark
from blackjack_tui.engine import Answer, Event, Kind, Phase, View
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.decisions import Decision
from blackjack_tui.store.save import Save
from blackjack_tui.table import pacing
from blackjack_tui.table.auto_deal import AutoDealViewer
from blackjack_tui.table.table import Table, Turn
from blackjack_tui.table.updates import EventUpdate, Note, NoteKind, Update
from blackjack_tui.text.story import THANKS, Line, Tone


class StopTable(Table):
    """The table of one stop, where the run says how strong each rival is."""

    def __init__(self, save: Save, calculator: Calculator, run: Run) -> None:
        self._run = run
        super().__init__(save, calculator)

    def unsaved(self, retry: bool) -> str:
        """Why the stop's latest actions are not in the database, if they are not."""
        if retry:
            self._save.flush()
        return "" if self._save.database.trouble else self.trouble

    def turn_at(self, view: View) -> Turn | None:
        if view.phase is Phase.AGAIN:
            return Turn(pacing.RESULT, firm=True, action=Answer.YES)
        return super().turn_at(view)

    def strength_of(self, view: View) -> Strength:
        return self._run.strength_of(view)


class StopViewer(AutoDealViewer):
    """The player's viewer at a stop. It marks each decision, and says when a perk has paid."""

    _table: StopTable

    def __init__(
        self, table: StopTable, saved: SavedRun, options: Options, animated: bool, new: bool
    ) -> None:
        self.saved = saved
        self.run = run = saved.run  # As it stands during this stop, even once that has ended.
        self.seat = own_seat(table.view)
        self.paid: set[Perk] = set()  # In the round that is on show.
        made = saved.decisions(table.number, table.view)
        super().__init__(table, frozenset([self.seat]), options, animated, new)
        self.coach.refusal = "" if run.assisted else words.SHUT
        self._grades = [self._grade(decision) for decision in made]
        self._talk = characters.TableTalk(run.seed + len(run.results))

    @property
    def greeting(self) -> list[Line]:
        lines = [Line(words.stop_terms(self.run, self.view.rules))]
        # A stop that was begun before there were twists is played out without one.
        if self.run.table == self.run.twist.name:
            lines.append(Line(words.twist_line(self.run, self.saved.player), Tone.NEWS))
        return [*lines, characters.greeting(self.view, self.run.seed + len(self.run.results))]

    @property
    def marks(self) -> Marks:
        """The marks of this stop's decisions, as far as they have been graded."""
        return Marks.of(each.result() for each in self._grades if each.done())

    def held_up(self, retry: bool = False) -> str:
        """Say why the run cannot go on, if the stop is not saved. A retry waits for the disk."""
        trouble = self._table.unsaved(retry)
        return trouble and words.not_saved(trouble)

    def assist(self) -> None:
        """Open the coach and the chart for the rest of the run. It waits for the disk."""
        self.saved.change(Run.with_assistance)
        self.run, self.coach.refusal = self.run.with_assistance(), ""

    def enter_result(self) -> None:
        """Give the run the result of a stop that has ended. It waits for the last grades."""
        self.saved.catch_up(Marks.of(each.result() for each in self._grades))

    def next(self) -> Update | None:
        update = super().next()
        if isinstance(update, EventUpdate) and (line := self._comment_on(update.event)):
            self._asides.add(Note(NoteKind.TABLE_TALK, line))
        return update

    def leave(self) -> list[str]:
        self.stand_up()
        lines = [self.warning] if self.warning else []
        return [*lines, *(self.saved.parting() if self.is_saved else []), THANKS]

    def decided(self, decision: Decision) -> None:
        self._grades.append(self._grade(decision))
        self._asides.add_when_done(self._grades[-1], self._remark_on)

    def _grade(self, decision: Decision) -> Future[Grade]:
        return self._table.calculator.submit(grade, self.view.rules, decision)

    def _remark_on(self, graded: Grade) -> Note | None:
        if graded.right:
            return None
        rules, name = self.view.rules, self.view.seats[self.seat].name
        return Note(NoteKind.REVIEW, Line(remark(rules, name, graded)))

    def _comment_on(self, event: Event) -> Line | None:
        if event.kind is Kind.NEW_ROUND:
            self.paid = set()
        elif event.kind is Kind.ROUND_OVER:
            return self._talk.after_round(self.view)
        elif event.kind is Kind.RESULT and event.seat == self.seat:
            view = self.view
            hand = view.hands[self.seat][event.hand]
            if paid := perks_that_paid(self.run.perks, view.rules, hand, view.dealer):
                self.paid.update(paid)
                return Line(perk_words.has_paid(paid), Tone.WIN)
        return None
