"""One move that changes with the count."""

from dataclasses import dataclass

from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import rank_label

INSURANCE = "insurance"  # Its `hand`. Its moves are answers.
# A counter asks of each in turn whether to make it, and hits if all are turned down.
QUESTIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
WORDS: dict[Move | Answer, str] = {
    **{move: move.value for move in Move},
    Answer.YES: "insure",
    Answer.NO: "decline",
}


@dataclass(frozen=True)
class IndexPlay:
    """Make `move` at a count of `index` or more, and `below` under it."""

    hand: str  # A `Spot.hand`, or INSURANCE.
    up: int  # In points.
    move: Move | Answer
    below: Move | Answer
    index: int
    gain: float = 0.0  # Minimum bets per 100 rounds, on a spread of 1 to 12.

    def at(self, count: int) -> Move | Answer:
        return self.move if count >= self.index else self.below

    @property
    def question(self) -> Move | Answer:
        """Which of its two moves it says yes or no to. A cell has one play for each at most."""
        return next(move for move in (*QUESTIONS, Answer.YES) if move in (self.move, self.below))

    @property
    def where(self) -> str:
        if self.hand == INSURANCE:
            return INSURANCE
        return f"{self.hand} against {rank_label(self.up)}"

    def to_json(self) -> dict[str, str | float]:
        return {
            "hand": self.hand,
            "up": rank_label(self.up),
            "move": WORDS[self.move],
            "below": WORDS[self.below],
            "index": self.index,
            "gain": self.gain,
        }

    def __str__(self) -> str:
        return (
            f"{self.where}: {WORDS[self.move]} at {self.index:+} or more, else {WORDS[self.below]}"
        )
