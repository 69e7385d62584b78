"""A review goes over a saved game: each seat's summary, and each round decision by decision."""

import math
import time
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.coach import replay
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grades import Grade
from blackjack_tui.coach.grading import grade, grade_as_stored, strategy_of
from blackjack_tui.coach.luck import luck_of_seat
from blackjack_tui.coach.summary import SeatSummary, rank_of
from blackjack_tui.counting.bets import Stake
from blackjack_tui.counting.count import Count
from blackjack_tui.engine import InputError, Phase, View
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.state import bets_in_secret, with_rules_of
from blackjack_tui.engine.tournament import has_ended
from blackjack_tui.store import decisions, history, progress, skill_scores, stats
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import (
    BetDecision,
    Choice,
    Decision,
    HandDecision,
    StoredDecision,
)
from blackjack_tui.store.errors import (
    NoPlaysError,
    StoreError,
    UnreadableGameError,
    UnusableFileError,
)
from blackjack_tui.store.games import ListedGame
from blackjack_tui.store.history import PastRound
from blackjack_tui.store.keys import cell_key, index_answer_key, index_key
from blackjack_tui.text.chances import explain_rival_bet
from blackjack_tui.text.terms import listed

ALL = 2**62


class GradedDecision(NamedTuple):
    """One step of a review: a decision with its grade."""

    stored: StoredDecision
    grade: Grade
    kept_count: Count | None  # Only a counter has one.
    rival: str = ""  # The computer whose bet this is. Its grade only gives its reason.


class ReviewedRound(NamedTuple):
    """One seat's round, as its decisions and then its result.

    In a tournament's last rounds, the computers' bets stand among the decisions.
    """

    number: int
    seat: int
    decisions: list[GradedDecision]
    views: list[View]  # The table as it stood at each decision.
    end: View  # Where the round got to.
    play: PastRound | None  # None if the round is not finished.


class GameReview:
    """The review of one game. It never opens the game for play.

    Its methods block on the database and the calculator, so a screen calls them from a thread.
    """

    def __init__(
        self,
        database: Database,
        calculator: Calculator,
        game: ListedGame,
        only: Collection[int] | None = None,
    ) -> None:
        """The review goes no further than `game.view`, which may trail what is saved.

        A guest's review opens the rounds of `only` their own seats.
        """
        if game.day and not game.finished:
            raise InputError("A daily shoe can be reviewed once it is finished.")
        self.game = game
        self.rules = game.view.rules
        self.may_leave_disk = False  # Only a command that plays no game can do without saving.
        self._only = only
        self._database = database
        self._calculator = calculator
        self._source = (database, game.id)

    @property
    def people(self) -> list[int]:
        """The seats that are not computers."""
        return [index for index, seat in enumerate(self.game.view.seats) if not seat.computer]

    def may_open(self, seat: int) -> bool:
        return self._only is None or seat in self._only

    def seat_named(self, name: str) -> int:
        names = [seat.name for seat in self.game.view.seats]
        if player_key(name) not in (keys := list(map(player_key, names))):
            raise InputError(f"Game {self.game.id} has no seat {name!r}: try {listed(names)}.")
        return keys.index(player_key(name))

    def grade_some(self, seats: Collection[int] = ()) -> int:
        """Grade a batch of the waiting decisions, of these seats or of all, and count it."""
        grade_some = partial(self._calculator.grade_some, *self._source, self.rules, seats=seats)
        try:
            return grade_some() or grade_some(old=True)
        except (UnreadableGameError, UnusableFileError, NoPlaysError):
            raise
        except StoreError as error:  # Grades that cannot be kept can still be shown.
            if not self.may_leave_disk:
                raise
            self._database.leave_disk(str(error))
            return grade_some() or grade_some(old=True)

    def grade_all(self, seconds: float = math.inf, seats: Collection[int] = ()) -> bool:
        """Grade what waits, for about so long at most, and say whether that was all of it."""
        deadline = time.monotonic() + seconds
        while self.grade_some(seats):
            if time.monotonic() > deadline:
                return not decisions.count_ungraded(*self._source, seats)
        return True

    def summaries(self, seats: list[int] | None = None) -> list[SeatSummary]:
        """Sum up these seats, or else the people's. It grades whatever of theirs still waits."""
        seats = self.people if seats is None else seats
        self.grade_all(seats=seats)
        tallies = stats.tallies(*self._source)
        found = []
        for seat in seats:
            tally, rules = tallies[seat], self.game.view.rules_of(seat)
            luck = luck_of_seat(self._database, self._calculator, self.game.id, rules, seat, tally)
            name = self.game.view.seats[seat].name
            rank = rank_of(tally, skill_scores.scores(*self._source, seat))
            found.append(SeatSummary(seat, name, tally, rank, luck))
        return found

    def count_mistakes(self, seat: int) -> int:
        return decisions.count_mistakes(*self._source, seat)

    def mistakes(self, seat: int, most: int = ALL) -> list[StoredDecision]:
        """List a seat's graded mistakes, the costliest first."""
        return decisions.mistakes(*self._source, self.rules, seat, most)

    def round_beside(self, seat: int, number: int, step: int) -> int | None:
        """Find the seat's next round after this one, or with a `step` of -1 the one before."""
        found = history.round_beside(*self._source, seat, number, step)
        return found if found is not None and found <= self.game.view.round else None

    def last_round(self, seat: int) -> int | None:
        return self.round_beside(seat, self.game.view.round + 1, -1)

    def round(self, seat: int, number: int) -> ReviewedRound:
        """Replay a round that the seat took part in."""
        if not self.may_open(seat):
            raise InputError("At a hosted table, you can review only your own rounds.")
        stored = self._of_round(number)
        end, plays = self.game.view, list[PastRound]()
        if number < end.round or end.phase in (Phase.BUY_IN, Phase.AGAIN, Phase.OVER):
            plays = history.plays_of_round(*self._source, number)
        if plays:
            end = self._view_at_end(plays)
        own = [each for each in stored if each.decision.seat == seat]
        if number != end.round or not (own or (end.hands[seat] and end.dealer.cards)):
            raise InputError(f"{end.seats[seat].name} did not play round {number:,}.")
        if any(hand.hidden for hand in end.hands[seat]):
            raise InputError(f"Round {number:,} can be reviewed once its cards are turned up.")
        play = next((play for play in plays if play.seat == seat), None)
        graded, views = [], []
        for each, view in zip(stored, replay.views_at_decisions(end, stored), strict=True):
            if step := self.graded(each) if each in own else play and _rival_s_bet(each):
                graded.append(step)
                views.append(view)
        return ReviewedRound(number, seat, graded, views, with_rules_of(end, [seat]), play)

    def rival_bets(self, number: int) -> list[GradedDecision]:
        """The computers' bets in a round, if it is one of a tournament's last."""
        stored = self._of_round(number)
        return list(filter(None, map(_rival_s_bet, stored)))

    def chances(self) -> list[tuple[str, tuple[float, ...]]]:
        """Every seat's chance before each of a tournament's last rounds, and after them."""
        now, moments = self.game.view, []
        if not self.rules.rounds or self.rules.rounds - now.round >= solver.LAST_ROUNDS:
            return []
        for number in range(max(1, self.rules.rounds - solver.LAST_ROUNDS + 1), now.round + 1):
            made = decisions.of_round(*self._source, self.rules, number)
            if made and (view := made[0].decision.view):
                moments.append((f"Round {number}", view))
        if moments and has_ended(now):
            moments.append(("The end", now))
        found = [self._calculator.submit(solver.seat_chances, view) for _, view in moments]
        return [(moment, each.result()) for (moment, _), each in zip(moments, found, strict=True)]

    def graded(self, stored: StoredDecision) -> GradedDecision:
        made, plan, count = stored.decision, skill_scores.plan_of(*self._source), None
        if plan and isinstance(made, HandDecision) and made.running is not None:
            count = Count.of(plan, self.rules, made.running, sum(made.unseen))
        elif plan and isinstance(made, BetDecision) and made.at_count is not None:
            count = (
                made.situation.count_by(plan, self.rules) if made.situation.unseen_cards else None
            )
        work = (grade_as_stored, self.rules, stored, strategy_of(self._database, plan))
        return GradedDecision(stored, self._calculator.submit(*work).result(), count)

    def try_again(self, first: GradedDecision, choice: Choice) -> Grade:
        """Grade a second try, which changes no figure. A second miss comes due in the drill."""
        made, plan, second = first.stored.decision, skill_scores.plan_of(*self._source), first.grade
        if choice != made.choice:
            work = (
                grade,
                self.rules,
                _with_choice(made, choice),
                strategy_of(self._database, plan),
            )
            second = self._calculator.submit(*work).result()
        if first.grade.mistake_to_drill and second.mistake and second.judgement:
            topic, answer = cell_key(second.judgement.cell), ""
            if plan and (play := second.judgement.play):
                topic, answer = index_key(plan.system, play), index_answer_key(play)
            with self._database.writing() as connection:
                progress.note_miss(connection, self.game.id, made.seat, self.rules, topic, answer)
        return second

    def _of_round(self, number: int) -> list[StoredDecision]:
        """A round's decisions, without any bet that is still a secret."""
        now, made = self.game.view, decisions.of_round(*self._source, self.rules, number)
        if number < now.round or now.phase is not Phase.BET:
            return made
        return [
            each for each in made if not bets_in_secret(now.rules_of(each.decision.seat), number)
        ]

    def _view_at_end(self, plays: list[PastRound]) -> View:
        now, number = self.game.view, plays[0].round
        resting = set(range(len(now.seats))) - {play.seat for play in plays}
        balances = {
            seat: earlier.balance
            for seat in resting
            for earlier in history.plays_before(*self._source, seat, number, 1)
        }
        last = decisions.last_move(*self._source, self.rules, number)
        return replay.view_at_end(now, plays, balances, last)


def _rival_s_bet(stored: StoredDecision) -> GradedDecision | None:
    made, view = stored.decision, stored.decision.view
    if not (isinstance(made, BetDecision) and view and view.seat.computer):
        return None
    reason = explain_rival_bet(view, sum(made.choice.boxes))
    told = Grade(None, made.choice, made.choice, True, {}, reason=reason)
    return GradedDecision(stored, told, None, view.seat.name)


def _with_choice(made: Decision, choice: Choice) -> Decision:
    if isinstance(made, BetDecision) and isinstance(choice, Stake):
        return made._replace(choice=choice)
    if isinstance(made, HandDecision) and not isinstance(choice, Stake):
        return made._replace(move=choice)
    raise InputError("That does not answer this decision.")
