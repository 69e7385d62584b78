"""The chart is basic strategy: one move for each total against each upcard."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.odds.situation import Situation, size_matters

UPCARDS = (*range(2, TEN + 1), ACE)
OPTIONAL = (Move.SURRENDER, Move.DOUBLE)  # A cell with one of these needs a second move.
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def rank_label(rank: int) -> str:
    return "A" if rank == ACE else str(rank)


def code_of(moves: tuple[Move, ...]) -> str:
    """Print a cell's moves as `H`, or as `Dh` for "double, or else hit"."""
    return "".join(LETTERS[move] for move in moves).capitalize()


class RowKind(StrEnum):
    """These are the kinds of hand that the chart tells apart."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    DOUBLED = "doubled"  # A doubled hand that may still be rescued.


class ChartRow(NamedTuple):
    """A row of the chart is one kind of hand, such as hard 16 or a pair of aces."""

    kind: RowKind
    number: int  # The total, or the points of one card of a pair.

    @property
    def as_total(self) -> "ChartRow":
        """The row in which a pair is played when it is not split. Any other row is itself."""
        if self.kind is not RowKind.PAIR:
            return self
        return row_of((self.number, self.number), as_pair=False)

    def __str__(self) -> str:
        number = rank_label(self.number) if self.kind is RowKind.PAIR else self.number
        return f"{self.kind} {number}"


ROWS = (
    *(ChartRow(RowKind.HARD, total) for total in range(5, 18)),
    *(ChartRow(RowKind.SOFT, total) for total in range(13, 21)),
    *(ChartRow(RowKind.PAIR, rank) for rank in UPCARDS),
)
# These always stand at a real table, so they have cells only where a seat's own rules change that.
HIGH_ROWS = (ChartRow(RowKind.HARD, 18), ChartRow(RowKind.HARD, 19))
TOTALS = {RowKind.HARD: range(4, 22), RowKind.SOFT: range(12, 22)}  # All that a hand can have.
RESCUE_TOTALS = range(12, 18)  # A lower total is read as 12, and a higher one stands.
_TRIO_WORTH_A_HIT = 25  # One card in 13 completes it, so a hit then wins more than a bet.
_MOST_IN_SPANISH = 6  # The next card makes the last bonus, so more cards play alike.


class ChartCell(NamedTuple):
    """A cell is a place on the chart: one kind of hand against one upcard."""

    row: ChartRow
    up: int
    cards: int = 2  # Told apart only where the number can change what a hand wins.
    free: bool = False  # The hand has a marker, and no money.

    @property
    def is_rescue(self) -> bool:
        return self.row.kind is RowKind.DOUBLED

    @property
    def is_pair(self) -> bool:
        return self.row.kind is RowKind.PAIR

    @property
    def hand(self) -> str:
        """The hand in words: `hard 14`, `4-card hard 14`, `free hard 14` or `doubled 14`."""
        if self.free:
            return f"free {self.row}"
        return f"{self.cards}-card {self.row}" if self.cards > 2 else str(self.row)

    def __str__(self) -> str:
        return f"{self.hand} against {rank_label(self.up)}"


class CellAdvice(NamedTuple):
    """This is what the chart knows about one cell: each move's value, and how often it comes."""

    values: dict[Move, float]  # Averaged over the hands of its row.
    frequency: float  # How often a round comes here; for a free hand, as for a money one.

    @property
    def ranked(self) -> list[Move]:
        return sorted(self.values, key=lambda move: -self.values[move])

    @property
    def moves(self) -> tuple[Move, ...]:
        """The best move, and after a double or a surrender, the move for when it is not allowed."""
        best, *others = self.ranked
        if best not in OPTIONAL:
            return (best,)
        return best, next(move for move in others if move not in OPTIONAL)

    @property
    def code(self) -> str:
        return code_of(self.moves)

    def first_of(self, legal: tuple[Move, ...]) -> Move | None:
        """The first of its moves that is legal."""
        return next((move for move in self.moves if move in legal), None)


class Chart(NamedTuple):
    """A chart is the basic strategy of one table, with the house edge under the best play."""

    cells: dict[ChartCell, CellAdvice]
    house_edge: float  # A share of the first bet.

    def move(self, situation: Situation) -> Move:
        """The chart's choice among the legal moves, for any hand."""
        if always_hits(situation.rules, situation.cards) and Move.HIT in situation.moves:
            return Move.HIT
        return self._move_at(cell_of(situation), situation)

    def move_by_total(self, situation: Situation) -> Move:
        """Computers read a pair that cannot be split as its total, and seeded games rely on it."""
        return self._move_at(_cell(situation, Move.SPLIT in situation.moves), situation)

    def allows(self, situation: Situation, move: Move) -> bool:
        """A pair that cannot be split just now may be read in its own row, or in its total's."""
        if move is self.move(situation):
            return True
        pair = self.cells.get(_cell(situation, as_pair=True)) if situation.is_pair else None
        return pair is not None and move is pair.first_of(situation.moves)

    def departs(self, cell: ChartCell) -> bool:
        """Whether the cell's move is not that of its row's two-card money hands."""
        advice, plain = self.cells[cell], self.cells.get(ChartCell(cell.row, cell.up))
        usual = plain.first_of(tuple(advice.values)) if plain else _obvious_move(cell.row)
        return usual is not advice.ranked[0]

    def moves_at(self, cell: ChartCell) -> tuple[Move, ...]:
        """The moves of a cell, also for a hand that needs no thought and has no cell."""
        if advice := self.cells.get(cell):
            return advice.moves
        return (_obvious_move(cell.row),)

    def legal_at(self, cell: ChartCell) -> tuple[Move, ...]:
        """The moves that a cell's hands may make. Without a cell, it is any but a split."""
        if advice := self.cells.get(cell):
            return tuple(advice.values)
        return tuple(move for move in Move if move is not Move.SPLIT)

    def _move_at(self, cell: ChartCell, situation: Situation) -> Move:
        if advice := self.cells.get(cell) or self.cells.get(ChartCell(cell.row, cell.up)):
            return advice.first_of(situation.moves) or Move.STAND
        move = _obvious_move(row_of(situation.cards, as_pair=False))
        return move if move in situation.moves else Move.STAND


def _obvious_move(row: ChartRow) -> Move:
    """Give the move of a hand that is too obvious to have a cell."""
    stands_from = 18 if row.kind is RowKind.SOFT else 17
    return Move.HIT if row.kind is not RowKind.DOUBLED and row.number < stands_from else Move.STAND


def hits_for_trios(rules: Rules) -> bool:
    """Whether a 6-7-8 pays so much that two of its cards hit, whatever their total would do."""
    return (rules.seat.trio_pays or 0) >= _TRIO_WORTH_A_HIT


def always_hits(rules: Rules, cards: tuple[int, ...]) -> bool:
    """Such a hand has no part in the row of its total."""
    return hits_for_trios(rules) and sorted(cards) in ([6, 7], [6, 8], [7, 8])


def most_cards(rules: Rules) -> int:
    """The largest hand that has cells of its own."""
    if not size_matters(rules):
        return 2
    return rules.seat.charlie - 1 if rules.seat.charlie else _MOST_IN_SPANISH


def rescue_row(total: int) -> ChartRow:
    return ChartRow(RowKind.DOUBLED, max(total, RESCUE_TOTALS[0]))


def row_of(cards: tuple[int, ...], as_pair: bool) -> ChartRow:
    """A hand that needs no thought, such as hard 19, has a row too, which is not printed."""
    if as_pair:
        return ChartRow(RowKind.PAIR, cards[0])
    total, soft = best_total(cards)
    return ChartRow(RowKind.SOFT if soft else RowKind.HARD, total)


def cell_of(situation: Situation) -> ChartCell:
    """A table without splits has pair rows too: 7, 7 is not played like any other 14."""
    never_split = situation.is_pair and situation.rules.max_hands == 1
    return _cell(situation, never_split or Move.SPLIT in situation.moves)


def _cell(situation: Situation, as_pair: bool) -> ChartCell:
    if situation.hand.doubled:
        return ChartCell(rescue_row(situation.total), situation.up)
    cards = min(len(situation.cards), most_cards(situation.rules))
    return ChartCell(row_of(situation.cards, as_pair), situation.up, cards, situation.free)
