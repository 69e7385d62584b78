"""A cursor keeps a reader's place in a review, and moves it by step, by round or by mistake."""

from blackjack_tui.coach.review import GameReview, GradedDecision, ReviewedRound
from blackjack_tui.engine import InputError, View
from blackjack_tui.store.decisions import StoredDecision

_PAGE = 50  # So many mistakes are read at a time.
_GRADING_SECONDS = 0.4  # A long game opens after this, and the rest is graded meanwhile.


class ReviewCursor:
    """One step of one seat's round. The steps are the round's decisions, and then its result.

    Its methods block, as the review's do. A move that is not possible is an `InputError`.
    """

    def __init__(self, review: GameReview, seat: int, number: int | None = None) -> None:
        """Start at the round of this `number`, or else at the costliest mistake or the end."""
        self.review = review
        self.seat = seat
        self.round: ReviewedRound
        self.last_round = review.last_round(seat) or 0
        self.step = 0
        self.mistake_count = 0
        self._mistakes: list[StoredDecision] = []
        self._last_shown = -1  # Among the mistakes.
        if number is None:
            review.grade_all(_GRADING_SECONDS, [seat])
        self.count_mistakes()
        if number is not None:
            self._open(number)
            wrong = (step for step, each in enumerate(self.round.decisions) if not each.grade.right)
            self.step = next(wrong, 0)
        elif self._mistakes:
            self.to_mistake(1)
        elif self.last_round:
            self._open(self.last_round)
        else:
            raise InputError(f"{review.game.view.seats[seat].name} has played no round yet.")

    @property
    def decision(self) -> GradedDecision | None:
        """The decision of this step. The result has none."""
        return self.round.decisions[self.step] if self.step < len(self.round.decisions) else None

    @property
    def view(self) -> View:
        return (*self.round.views, self.round.end)[self.step]

    @property
    def which_mistake(self) -> int | None:
        """This step's place among the mistakes, from 0, if it is one of those read so far."""
        key = self.decision.stored.key if self.decision else None
        return next((at for at, each in enumerate(self._mistakes) if each.key == key), None)

    def count_mistakes(self) -> None:
        """Read the mistakes again, as is needed after more decisions have been graded."""
        self.mistake_count = self.review.count_mistakes(self.seat)
        self._mistakes = self.review.mistakes(self.seat, self._last_shown + _PAGE)

    def to_step(self, by: int) -> None:
        """Go one step on or back, into the round beside this one if need be."""
        if 0 <= self.step + by <= len(self.round.decisions):
            self.step += by
        else:
            self.to_round(by)
            self.step = 0 if by > 0 else len(self.round.decisions)

    def to_round(self, by: int) -> None:
        """Go about so many rounds on or back, and no further than the seat's first or last."""
        review, here, way = self.review, self.round.number, 1 if by > 0 else -1
        if not review.round_beside(self.seat, here, way):
            raise InputError(f"This is the {'last' if by > 0 else 'first'} round.")
        beyond = min(max(0, here + by + way), review.game.view.round + 1)
        found = review.round_beside(self.seat, beyond, -way)
        if found in (None, here):
            found = review.round_beside(self.seat, here, way)
        self._open(found or here)

    def to_mistake(self, by: int) -> None:
        """Go to the next mistake by cost, or back to the one before, and round again."""
        if self._last_shown + by >= len(self._mistakes):
            self.count_mistakes()
        if not self._mistakes:
            raise InputError("There is no mistake to show.")
        self._last_shown = (self._last_shown + by) % len(self._mistakes)
        mistake = self._mistakes[self._last_shown]
        self._open(mistake.round)
        self.step = [each.stored.key for each in self.round.decisions].index(mistake.key)

    def _open(self, number: int) -> None:
        self.round, self.step = self.review.round(self.seat, number), 0
