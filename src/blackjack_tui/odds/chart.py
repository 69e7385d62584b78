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

    def first_of(self, legal: tuple[Move, ...]) -> Move | None:
        """The first move of the code that is legal."""
        printed = (_MOVES[letter] for letter in self.code.upper())
        return next((move for move in printed if move in legal), None)


class Chart(NamedTuple):
    cells: dict[Spot, Cell]
    house_edge: float  # A share of the first bet.

    def move(self, situation: Situation) -> Move:
        """The chart's choice among the legal moves."""
        return self._move_at(spot_of(situation), situation)

    def move_by_total(self, situation: Situation) -> Move:
        """Computers read a pair that cannot be split as its total, and seeded games rely on it."""
        row = row_of(situation.cards, as_pair=Move.SPLIT in situation.moves)
        return self._move_at(Spot(row, situation.up), situation)

    def _move_at(self, spot: Spot, situation: Situation) -> Move:
        if cell := self.cells.get(spot):
            return cell.first_of(situation.moves) or Move.STAND
        return Move.HIT if situation.total <= 17 and Move.HIT in situation.moves else Move.STAND

    def allows(self, situation: Situation, move: Move) -> bool:
        """A pair that cannot be split just now may be read in its own row, or in its total's."""
        if move is self.move(situation):
            return True
        pair = Spot(row_of(situation.cards, as_pair=True), situation.up)
        return situation.is_pair and move is self.cells[pair].first_of(situation.moves)


def row_of(cards: tuple[int, ...], as_pair: bool) -> str:
    """Hands that need no thought, such as hard 19, have a name here and no row on the chart."""
    if as_pair:
        return f"pair {rank_label(cards[0])}"
    total, soft = best_total(cards)
    return f"{'soft' if soft else 'hard'} {total}"


def spot_of(situation: Situation) -> Spot:
    """A table without splits has pair rows too: 7, 7 is not played like any other 14."""
    never_split = situation.is_pair and situation.rules.max_hands == 1
    return Spot(row_of(situation.cards, never_split or Move.SPLIT in situation.moves), situation.up)
