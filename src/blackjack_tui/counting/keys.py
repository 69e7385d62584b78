"""Keys are the fixed spellings of hands, upcards and moves in files, JSON and the store.

They look like the words on the screen, but nothing here uses those words. Files that people
have kept depend on every spelling, so none may change.
"""

import re

from blackjack_tui.engine import Answer, Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind

INSURANCE_KEY = "insurance"

_KINDS = {
    RowKind.HARD: "hard",
    RowKind.SOFT: "soft",
    RowKind.PAIR: "pair",
    RowKind.DOUBLED: "doubled",
}
_MOVES: dict[Move | Answer, str] = {
    Move.HIT: "hit",
    Move.STAND: "stand",
    Move.DOUBLE: "double",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrender",
    Answer.YES: "insure",
    Answer.NO: "decline",
}
_RANKS = {ACE: "A", **{rank: str(rank) for rank in range(2, TEN + 1)}}
_KINDS_BY_KEY = {key: kind for kind, key in _KINDS.items()}
_HAND = re.compile(rf"(?:(free) |([3-9])-card )?({'|'.join(_KINDS_BY_KEY)}) (\w+)", re.ASCII)
_TOTALS = {str(total): total for total in range(4, 22)}

MOVES_BY_KEY = {key: move for move, key in _MOVES.items()}
RANKS_BY_KEY = {key: rank for rank, key in _RANKS.items()}


def move_key(move: Move | Answer) -> str:
    return _MOVES[move]


def rank_key(rank: int) -> str:
    return _RANKS[rank]


def hand_key(cell: ChartCell) -> str:
    """Spell a cell without its upcard: `hard 14`, `4-card hard 14` or `free pair A`."""
    before = "free " if cell.free else f"{cell.cards}-card " if cell.cards > 2 else ""
    number = rank_key(cell.row.number) if cell.is_pair else cell.row.number
    return f"{before}{_KINDS[cell.row.kind]} {number}"


def read_hand_key(key: str, up: int, ranks: dict[str, int] = RANKS_BY_KEY) -> ChartCell | None:
    """The cell that `hand_key` spells so, if there is one. `ranks` reads the rank of a pair."""
    if not (found := _HAND.fullmatch(key)):
        return None
    free, cards, kind_key, number_key = found.groups()
    kind = _KINDS_BY_KEY[kind_key]
    number = (ranks if kind is RowKind.PAIR else _TOTALS).get(number_key)
    return ChartCell(ChartRow(kind, number), up, int(cards or 2), bool(free)) if number else None
