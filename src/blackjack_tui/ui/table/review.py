"""The review screen replays a saved game on the felt, and lets a decision be tried again."""

import asyncio
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.coach import review_words as words
from blackjack_tui.coach.grades import Grade
from blackjack_tui.coach.review import GameReview, GradedDecision
from blackjack_tui.coach.review_cursor import ReviewCursor
from blackjack_tui.counting.bets import Stake
from blackjack_tui.engine import Answer, Bet, InputError, Move
from blackjack_tui.engine.limits import bet_refusal
from blackjack_tui.store.decisions import Choice, Goal
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import capitalised, counted
from blackjack_tui.text.tournament import to_go
from blackjack_tui.ui.art.canvas import Target
from blackjack_tui.ui.place import FeltPlace, no_such_key
from blackjack_tui.ui.table.betting import AmountField
from blackjack_tui.ui.table.review_panels import (
    Commentary,
    CommentaryPanel,
    ReviewHeader,
    ReviewHeading,
    StepTarget,
)
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.widgets.key_bar import KEY_MOVES, Keys, move_keys
from blackjack_tui.ui.widgets.plot import PlotPanel

_FAR = 10**9
_STEP_KEYS = {"left": -1, "right": 1, "space": 1}
_ROUND_KEYS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -_FAR, "end": _FAR}
_MISTAKE_KEYS = {"m": 1, "enter": 1, "b": -1}
_ANSWER_KEYS: dict[str, Move | Answer] = {**KEY_MOVES, "y": Answer.YES, "n": Answer.NO}


class ReviewScreen(FeltPlace):
    """This screen shows one step of a review: the table as it stood, and the coach's verdict."""

    HELP = (
        "Each value is what a move wins on average, from the cards that were unseen at the time. "
        "The mistakes come costliest first, and b goes back to the one before. Page Up and Page "
        "Down go ten rounds, and Home and End go to the first and the last. After t, each mistake "
        "is asked before its answer shows, and one that you make again comes due in the drill. In "
        "a tournament's last three rounds a value is your chance to go on, the steps include "
        "every bet, and p plots everyone's chance."
    )
    FOOTER: ClassVar[Keys] = (("?", "Help"), ("escape", "Close"))

    def __init__(
        self,
        review: GameReview,
        seat: int | None = None,
        number: int | None = None,
        trying: bool = False,
    ) -> None:
        """Open the round of this `number`, or the costliest mistake. `trying` asks it first."""
        super().__init__()
        self._review = review
        people = list(filter(review.may_open, review.people))
        self._seats = people if people and seat in (None, *people) else [seat or 0]
        self._start = (self._seats[0] if seat is None else seat, number)
        self._cursor: ReviewCursor | None = None
        self._trying = trying  # Each mistake is asked before it is shown.
        self._asked: GradedDecision | None = None
        self._second_try: Grade | None = None
        self._second_bet = AmountField(0, 0, 0, like="100")  # For a bet that is asked.
        self._plot = PlotPanel()  # It takes the table's place.
        self._header = ReviewHeader(ReviewHeading(self._game_words()))
        self._table = TableWidget()
        self._commentary = CommentaryPanel(_saying("The coach is going over the game..."))

    def compose(self) -> ComposeResult:
        self._plot.display = False
        yield from (self._header, self._table, self._plot, self._commentary)
        yield from (self.buttons, self.footer)

    def on_mount(self) -> None:
        self.on_resize()
        self.call_after_refresh(self._open, *self._start)

    def on_resize(self) -> None:
        """The buttons of a question take a row of the commentary, so that no card moves."""
        rows = 9 if self.app.size.height >= 34 else 6
        self.buttons.display = self._asked is not None
        self._commentary.set_height(rows - self.buttons.display)

    def show_keys(self) -> None:
        keys: Keys = [("escape", "Show the answer")]
        if not self._asked:
            cursor = self._cursor
            steps = [("left", ""), ("right", "Step"), ("up", ""), ("down", "Round")]
            # With every key listed, only the short labels fit in 80 columns.
            is_crowded = self._has_chances and len(self._seats) > 1
            mistake, again = ("Mistake", "Retry") if is_crowded else ("Next mistake", "Try again")
            keys = [
                *(steps if cursor else []),
                *([("m", mistake)] if cursor and cursor.mistake_count else []),
                *([("t", again)] if cursor and _to_try(cursor) else []),
                *([("p", "Chances")] if self._has_chances else []),
                *([("tab", "Seat")] if len(self._seats) > 1 else []),
                *self.FOOTER,
            ]
        self.footer.show(keys)

    async def press(self, key: str) -> None:
        try:
            was_plotted, self._plot.display = self._plot.display, False
            if was_plotted and key in ("p", "escape"):
                pass
            elif key == "p" and self._has_chances and not self._asked:
                await self._plot_chances()
            elif key == "q":
                self.action_leave()
            elif self._asked:
                await self._answer(self._asked, key)
            elif key == "escape":
                self.action_close()
            elif key == "tab" and len(self._seats) > 1:
                after = self._seats.index(self._start[0]) + 1
                await self._open(self._seats[after % len(self._seats)], None)
            elif self._cursor:
                await self._move(self._cursor, key)
        except StoreError as error:
            self.notice(str(error))
        finally:
            self._paint()

    async def click(self, target: Target, with_right_button: bool) -> None:
        if self._cursor and isinstance(target, StepTarget):
            self._cursor.step = target.step
            self._asked, self._second_try, self._trying = None, None, False
            self._paint()

    @property
    def _has_chances(self) -> bool:
        reviewed = self._cursor.round.decisions if self._cursor else ()
        return any(each.stored.decision.view for each in reviewed)

    async def _plot_chances(self) -> None:
        if moments := await asyncio.to_thread(self._review.chances):
            self._plot.show(words.chances_plot(self._review.game.view, moments))
            self._plot.display = True

    def _ask(self, decision: GradedDecision | None) -> None:
        self._asked = decision
        self._second_bet.clear()

    async def _open(self, seat: int, number: int | None) -> None:
        self._start, self._second_try = (seat, number), None
        try:
            self._cursor = await asyncio.to_thread(ReviewCursor, self._review, seat, number)
        except (InputError, StoreError) as error:
            self._cursor = None
            self._header.show(ReviewHeading(self._game_words()))
            self._commentary.show(_saying(str(error)))
        else:
            self._ask(_to_try(self._cursor) if self._trying else None)
            self.work_on("grades", self._grade_the_rest)
        self._paint()

    async def _grade_the_rest(self) -> None:
        # With a disk that takes no grades, the rounds can still be gone through.
        with suppress(StoreError):
            while await asyncio.to_thread(self._review.grade_some) and (cursor := self._cursor):
                await asyncio.to_thread(cursor.count_mistakes)
                self.call_later(self._paint)  # After any key that is moving the cursor.

    async def _move(self, cursor: ReviewCursor, key: str) -> None:
        if key == "t" and not _to_try(cursor):
            raise InputError("There is no decision here to try again: ← steps back to one.")
        if key in _STEP_KEYS:
            await asyncio.to_thread(cursor.to_step, _STEP_KEYS[key])
        elif key in _ROUND_KEYS:
            await asyncio.to_thread(cursor.to_round, _ROUND_KEYS[key])
        elif key in _MISTAKE_KEYS:
            await asyncio.to_thread(cursor.to_mistake, _MISTAKE_KEYS[key])
        elif key != "t":
            raise no_such_key(key)
        self._trying = key == "t" or (self._trying and key in _MISTAKE_KEYS)
        self._second_try = None
        self._ask(_to_try(cursor) if self._trying else None)

    async def _answer(self, asked: GradedDecision, key: str) -> None:
        if key == "escape":
            self._asked, self._trying = None, False
            return
        if not (choice := self._choice(asked, key)):
            return
        self._second_try = await asyncio.to_thread(self._review.try_again, asked, choice)
        self._asked = None
        if asked.grade.mistake_to_drill and self._second_try.mistake:
            self.notice("Wrong twice, so it is now due in your drill. m asks the next mistake.")
        elif not asked.grade.right and self._second_try.right:
            self.good_news("Right this time. m asks the next mistake.")

    def _choice(self, asked: GradedDecision, key: str) -> Choice | None:
        """The answer that a key completes. A bet takes several keys."""
        view, field = asked.stored.decision.view, self._second_bet
        if asked.grade.judgement or not view:
            if (move := _ANSWER_KEYS.get(key)) is None or move not in asked.grade.values:
                raise InputError("Choose one of the buttons, or press Esc to see the answer.")
            return move
        if key != "enter":
            if not field.press(key):
                raise InputError("Type a bet and press Enter, or press Esc to see the answer.")
            return None
        field.selected = True  # The next key replaces an amount that is refused.
        if refusal := bet_refusal(view, Bet(field.cents)):
            raise InputError(refusal)
        return Stake((field.cents,))

    def _paint(self) -> None:
        self._table.visible = self._cursor is not None
        self._table.display = not self._plot.display
        if cursor := self._cursor:
            self._table.show_scene(Scene(cursor.view, count_lines=_count_lines(cursor)))
            self._header.show(self._heading(cursor))
            self._commentary.show(self._comment(cursor))
        self.buttons.show(_answers(self._asked) if self._asked else ())
        self.on_resize()
        self.show_keys()

    def _game_words(self) -> str:
        return f"{self._review.game.title}, game {self._review.game.id}"

    def _heading(self, cursor: ReviewCursor) -> ReviewHeading:
        reviewed, seats = cursor.round, self._review.game.view.seats
        name = f"{seats[cursor.seat].name}, " if len(seats) > 1 else ""
        steps = [Tone.PLAIN if self._asked else _tone(each.grade) for each in reviewed.decisions]
        count, which = cursor.mistake_count, cursor.which_mistake
        mistakes = counted(count, "mistake") if count else "no mistakes"
        if which is not None:
            mistakes = f"mistake {which + 1:,} of {count:,}"
        where = f"{name}round {reviewed.number:,} of {cursor.last_round:,}"
        return ReviewHeading(self._game_words(), where, (*steps, Tone.NEWS), cursor.step, mistakes)

    def _comment(self, cursor: ReviewCursor) -> Commentary:
        if self._asked and not self._asked.grade.judgement:
            left = to_go(cursor.view)
            return _saying(f"{left}: what would you bet now? ${self._second_bet.text}▏")
        if self._asked:
            return _saying(f"{words.situation_words(self._asked.grade)}: what would you do now?")
        if step := cursor.decision:
            step = step._replace(grade=self._second_try or step.grade)
            return Commentary((Line(words.step_words(step), _tone(step.grade)),), step.grade)
        lines = [Line(words.result_words(cursor.round), Tone.NEWS)]
        grades = (each.grade for each in cursor.round.decisions if not each.rival)
        return Commentary((*lines, *(Line(words.verdict(each), _tone(each)) for each in grades)))


def _saying(text: str) -> Commentary:
    return Commentary((Line(text, Tone.NEWS),))


def _tone(grade: Grade) -> Tone:
    if not grade.goal:
        return Tone.PLAIN
    return Tone.WIN if grade.right else Tone.LOSS


def _answers(asked: GradedDecision) -> Keys:
    if not asked.grade.judgement:
        return [("enter", "Bet")]
    if isinstance(asked.grade.choice, Answer):
        return [("y", "Take it"), ("n", "Decline")]
    situation = asked.grade.judgement.situation
    return move_keys(situation.rules, situation.moves, situation.hand)


def _to_try(cursor: ReviewCursor) -> GradedDecision | None:
    """The decision of this step, if it can be tried again."""
    step = cursor.decision
    return step if step and (step.grade.judgement or step.grade.goal is Goal.PLACE) else None


def _count_lines(cursor: ReviewCursor) -> tuple[str, ...]:
    """Give a counter's count, which takes the place of the print on the felt."""
    return tuple(map(capitalised, words.count_lines(cursor.decision))) if cursor.decision else ()
