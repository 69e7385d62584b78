"""An index play is a move that changes with the count."""

from dataclasses import dataclass

from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import ChartCell

# A counter asks of each in turn whether to make it, and hits if all are turned down.
QUESTIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
NEVER = 9999  # The index of a move that a player makes at no count.
# For display only. Files and the store have spellings of their own.
WORDS: dict[Move | Answer, str] = {
    **{move: move.value for move in Move},
    Answer.YES: "insure",
    Answer.NO: "decline",
}


def cell_words(cell: ChartCell | None) -> str:
    """Name a decision for display. Insurance is the one that has no cell."""
    return str(cell) if cell else "insurance"


@dataclass(frozen=True)
class IndexPlay:
    """An index play says to make `move` at a count of `index` or more, and `below` under it."""

    cell: ChartCell | None  # None for insurance, whose moves are answers.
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
        return cell_words(self.cell)

    def __str__(self) -> str:
        if self.index == NEVER:
            return f"{self.where}: {WORDS[self.below]} at every count"
        return (
            f"{self.where}: {WORDS[self.move]} at {self.index:+} or more, else {WORDS[self.below]}"
        )


@dataclass(frozen=True)
class OwnPlays:
    """These are the index plays of a player's own list, under the name given for its file."""

    name: str
    plays: tuple[IndexPlay, ...]

    def __str__(self) -> str:
        return self.name
