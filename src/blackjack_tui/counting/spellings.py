"""This module reads hands, upcards, moves and indices as published lists of plays spell them.

All of its functions take text in lower case, with single spaces.
"""

import re
from typing import NamedTuple

from blackjack_tui.counting.index_play import NEVER
from blackjack_tui.counting.keys import (
    INSURANCE_KEY,
    MOVES_BY_KEY,
    RANKS_BY_KEY,
    hand_key,
    move_key,
    read_hand_key,
)
from blackjack_tui.engine import Answer, InputError, Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import RESCUE_TOTALS, ChartCell, RowKind, row_of

RANK_WORDS = (
    {key.lower(): rank for key, rank in RANKS_BY_KEY.items()}
    | dict.fromkeys(("t", "j", "q", "k", "ten"), TEN)
    | dict.fromkeys(("ace", "11"), ACE)
)
_RANK = f"({'|'.join(RANK_WORDS)})"
_TWO_CARDS = re.compile(rf"{_RANK} ?[-,/+ ]? ?{_RANK}")
_PAIR = re.compile(rf"(?:pair of |pair |p){_RANK}'?s?|(ace|ten)s")
_TOTAL = re.compile(r"(?:(h|hard)|(s|soft))? ?(\d{1,2})")
_VERSUS = re.compile(r" ?(?:versus|against|vs?)\.? ?")
_INSURANCE = (INSURANCE_KEY, "ins", "insure", "take insurance")

_MOVES: dict[Move | Answer, tuple[str, ...]] = {
    Move.HIT: ("h",),
    Move.STAND: ("s", "st", "stay"),
    Move.DOUBLE: ("d", "dd", "dh", "ds", "dbl", "double down"),
    Move.SPLIT: ("p", "sp", "y"),
    Move.SURRENDER: ("r", "rh", "rs", "rp", "su", "sur", "surr"),
    Answer.YES: ("i", "y", "yes", "take", *_INSURANCE),
    Answer.NO: ("n", "no", "no insurance", "don't take", "do not take"),
}

_INDEX = re.compile(
    r"(?:tc ?)?(?P<before>[<>]=?|[≤≥])? ?(?P<count>[+-]? ?\d{1,4})(?:[.,]0*)? ?"
    r"(?P<after>[+-]|(?:or|and) (?:more|higher|above|up|less|lower|below))?",
    re.ASCII,
)
_DOWNWARDS = ("<", "<=", "≤", "-", "less", "lower", "below")


class WrittenIndex(NamedTuple):
    """This is an index as a list gives it, with the side of it that the list names, if any."""

    at: int  # The lowest count of the upper side.
    above: bool | None


_AT_ANY_COUNT = {"never": WrittenIndex(NEVER, True), "always": WrittenIndex(NEVER, False)}


def read_cell(hand: str, upcard: str) -> ChartCell | None:
    """Insurance has no cell, and needs no upcard. The hand may name it, as in `16 vs 10`."""
    hand, *named = _VERSUS.split(hand, maxsplit=1)
    cell = read_hand(hand)
    if hand not in _INSURANCE and not (cell and can_occur(cell)):
        raise InputError(
            f"{quoted(hand)} is not a hand: write it like hard 16, soft 18, pair 10 or insurance."
        )
    ups = {_read_upcard(word) for word in (*named, upcard) if word}
    if len(ups) > 1:
        raise InputError("it names two upcards: keep one.")
    if not cell:
        if ups - {ACE}:
            raise InputError("insurance is offered against an ace only: write A.")
        return None
    if not ups:
        raise InputError(f"{hand_key(cell)} has no upcard: write one from 2 to 10, or A.")
    return cell._replace(up=ups.pop())


def names_its_upcard(hand: str) -> bool:
    return bool(_VERSUS.search(hand))


def starts_with_a_hand(text: str) -> bool:
    words = re.split("[ ,;|]+", _VERSUS.split(text)[0], maxsplit=2)
    starts = (words[0], " ".join(words[:2]))
    return any(map(read_hand, starts)) or (words[0] in _INSURANCE and len(words) > 1)


def _read_upcard(word: str) -> int:
    if (up := ACE if word == "1" else RANK_WORDS.get(word.removesuffix(".0"))) is None:
        raise InputError(f"{quoted(word)} is not an upcard: write 2 to 10, or A.")
    return up


def read_hand(text: str) -> ChartCell | None:
    """A number up to 21 is a total. One such as 22 or 88 can only be two cards."""
    if (total := _TOTAL.fullmatch(text)) and (total[1] or total[2] or int(total[3]) <= 21):
        text = f"{'soft' if total[2] else 'hard'} {total[3]}"
    if pair := _PAIR.fullmatch(text):
        text = f"pair {pair[1] or pair[2]}"
    if (cards := _TWO_CARDS.fullmatch(text)) and (cards[1] == cards[2] or not text.isdigit()):
        first, second = (RANK_WORDS[word] for word in cards.groups())
        return ChartCell(row_of((first, second), as_pair=first == second), ACE)
    return read_hand_key(text, ACE, RANK_WORDS)


def can_occur(cell: ChartCell) -> bool:
    if cell.is_pair:
        return cell.cards == 2
    if cell.is_rescue:
        return cell.row.number in RESCUE_TOTALS and cell.cards == 2 and not cell.free
    return cell.row.kind is RowKind.HARD or cell.row.number >= 12


def read_move(word: str, cell: ChartCell | None) -> Move | Answer:
    allowed: list[Move | Answer]
    if cell is None:
        allowed = [Answer.YES, Answer.NO]
    elif cell.is_rescue:
        allowed = [Move.STAND, Move.SURRENDER]
    else:
        allowed = [move for move in Move if move is not Move.SPLIT or cell.is_pair]
    for move in allowed:
        if MOVES_BY_KEY.get(word) is move or word in _MOVES[move]:
            return move
    *some, last = map(move_key, allowed)
    hand = hand_key(cell) if cell else INSURANCE_KEY
    cause = f"{quoted(word)} is no move for {hand}" if word else f"{hand} has no move"
    raise InputError(f"{cause}: write {', '.join(some)} or {last}.")


def is_index(text: str) -> bool:
    return text in _AT_ANY_COUNT or bool(_INDEX.fullmatch(text))


def read_index(text: str) -> WrittenIndex:
    """`-1-` is -1 or less. `0-` is any negative count, as the charts that use it mean it."""
    if text in _AT_ANY_COUNT:
        return _AT_ANY_COUNT[text]
    if not (found := _INDEX.fullmatch(text)) or (found["before"] and found["after"]):
        raise InputError(
            f"{quoted(text)} is not an index: write a whole number, like -1, or never."
        )
    count = int(found["count"].replace(" ", ""))
    mark = (found["before"] or found["after"] or "").rpartition(" ")[2]
    if mark in _DOWNWARDS:
        left_out = mark == "<" or (mark, count) == ("-", 0)
        return WrittenIndex(count + (not left_out), False)
    return WrittenIndex(count + (mark == ">"), True if mark else None)
