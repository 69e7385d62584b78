"""Basic strategy: one move for each total against each upcard."""

from typing import NamedTuple

from blackjack_tui.engine import Move
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.odds.situation import Situation

UPCARDS = (*range(2, TEN + 1), ACE)
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_MOVES = {letter: move for move, letter in LETTERS.items()}


def rank_label(rank: int) -> str:
    return "A" if rank == ACE else str(rank)


ROWS = (
    *(f"hard {total}" for total in range(5, 18)),
    *(f"soft {total}" for total in range(13, 21)),
    *(f"pair {rank_label(rank)}" for rank in UPCARDS),
)


class Spot(NamedTuple):
    """A place on the chart."""

    row: str
    up: int

    def __str__(self) -> str:
        return f"{self.row} against {rank_label(self.up)}"


class Cell(NamedTuple):
    values: dict[Move, float]  # Averaged over the two-card hands of its row.
    frequency: float  # How often a round starts here.

    @property
    def ranked(self) -> list[Move]:
        return sorted(self.values, key=lambda move: -self.values[move])

    @property
    def code(self) -> str:
        """`H`, or `Dh`: double, and where that is not allowed, hit."""
        best, *others = self.ranked
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return LETTERS[best]
        fallback = next(move for move in others if move not in (Move.DOUBLE, Move.SURRENDER))
        return LETTERS[best] + LETTERS[fallback].lower()


class Chart(NamedTuple):
    cells: dict[Spot, Cell]
    house_edge: float  # A share of the first bet.

    def move(self, situation: Situation) -> Move:
        """The chart's choice among the legal moves."""
        if cell := self.cells.get(spot_of(situation)):
            code = cell.code
        else:
            code = "S" if situation.total > 17 else "H"
        choices = (_MOVES[letter] for letter in code.upper())
        return next((move for move in choices if move in situation.moves), Move.STAND)


def row_of(cards: tuple[int, ...], as_pair: bool) -> str:
    """Hands that need no thought, such as hard 19, have a name here and no row on the chart."""
    if as_pair:
        return f"pair {rank_label(cards[0])}"
    total, soft = best_total(cards)
    return f"{'soft' if soft else 'hard'} {total}"


def spot_of(situation: Situation) -> Spot:
    return Spot(row_of(situation.cards, Move.SPLIT in situation.moves), situation.up)
