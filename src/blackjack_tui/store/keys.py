"""These are the fixed spellings under which the store files cells, index plays and mistakes.

A saved row is found again only by its key, so no spelling here may change, and none is made
from words that are meant for display.
"""

import re
from typing import NamedTuple

from blackjack_tui.counting.bets import Stake
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.keys import (
    INSURANCE_KEY,
    MOVES_BY_KEY,
    RANKS_BY_KEY,
    hand_key,
    move_key,
    rank_key,
    read_hand_key,
)
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import ChartCell

_MISTAKE = re.compile(r"(.+?)(?: (from|below) ([+-]?\d+))?", re.ASCII)


class IndexSide(NamedTuple):
    """The side of an index on which a count lies."""

    index_count: int
    reached: bool  # The count is the index or more.


def cell_key(cell: ChartCell | None) -> str:
    """Spell a cell like `hard 16 against 10`. None stands for insurance."""
    return f"{hand_key(cell)} against {rank_key(cell.up)}" if cell else INSURANCE_KEY


def read_cell_key(key: str) -> ChartCell | None:
    """Read what `cell_key` wrote, or raise ValueError."""
    if key == INSURANCE_KEY:
        return None
    hand, _, up = key.partition(" against ")
    if up in RANKS_BY_KEY and (cell := read_hand_key(hand, RANKS_BY_KEY[up])):
        return cell
    raise ValueError(key)


def read_move_key(key: str) -> Move | Answer:
    """Read what `move_key` wrote, or raise ValueError."""
    if key not in MOVES_BY_KEY:
        raise ValueError(key)
    return MOVES_BY_KEY[key]


def choice_key(choice: Move | Answer | Stake) -> str:
    """Spell a move, or a stake like `2500+1000` in cents, `skip` or `walk`."""
    if not isinstance(choice, Stake):
        return move_key(choice)
    return "+".join(map(str, choice.boxes)) or ("walk" if choice.walks else "skip")


def read_stake_key(key: str) -> Stake:
    """Read what `choice_key` wrote for a stake, or raise ValueError."""
    if key in ("skip", "walk"):
        return Stake(walks=key == "walk")
    boxes = tuple(map(int, key.split("+")))
    if min(boxes) <= 0:
        raise ValueError(key)
    return Stake(boxes)


def mistake_key(cell: ChartCell | None, side: IndexSide | None) -> str:
    """A missed index is filed with its side, like `hard 16 against 10 from 0`."""
    if side is None:
        return cell_key(cell)
    return f"{cell_key(cell)} {'from' if side.reached else 'below'} {_count_key(side.index_count)}"


def read_mistake_key(key: str) -> tuple[ChartCell | None, IndexSide | None]:
    """Read what `mistake_key` wrote, or raise ValueError."""
    if not (found := _MISTAKE.fullmatch(key)):
        raise ValueError(key)
    cell, side, index = found.groups()
    return read_cell_key(cell), IndexSide(int(index), side == "from") if side else None


def index_key(system: System, play: IndexPlay) -> str:
    """The key under which progress in drilling a play is filed."""
    return f"{system.name}: {cell_key(play.cell)}: {move_key(play.question)}"


def index_answer_key(play: IndexPlay) -> str:
    """The answer that is filed with that progress, which carries to tables that share it."""
    move, below = move_key(play.move), move_key(play.below)
    return f"{move} at {_count_key(play.index)} or more, else {below}"


def _count_key(count: int) -> str:
    return f"{count:+}" if count else "0"
