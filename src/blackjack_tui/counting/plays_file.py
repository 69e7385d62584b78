"""This module writes index plays as CSV, and reads them as spreadsheets really save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from math import isfinite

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
from blackjack_tui.engine import Answer, InputError, Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import RESCUE_TOTALS, ChartCell, RowKind

_NEEDED = ("hand", "up", "move", "below", "index")
_COLUMNS = (*_NEEDED, "gain")
_HEADINGS = ",".join(_NEEDED)
_RANKS = {key.lower(): rank for key, rank in RANKS_BY_KEY.items()} | dict.fromkeys("tjqk", TEN)
_RANKS |= {"ace": ACE}
_INDEX = re.compile(r"([+-]?\d{1,4})([.,]0*)?", re.ASCII)
_TYPESET = str.maketrans("\N{MINUS SIGN}\N{EN DASH}“”", '--""', "\ufeff\u200b\x1a")


def as_record(play: IndexPlay) -> dict[str, str | float]:
    """A play as a row of the CSV, or as an object of the JSON."""
    return {
        "hand": _hand(play.cell),
        "up": rank_key(play.cell.up if play.cell else ACE),
        "move": move_key(play.move),
        "below": move_key(play.below),
        "index": play.index,
        "gain": play.gain,
    }


def _hand(cell: ChartCell | None) -> str:
    return hand_key(cell) if cell else INSURANCE_KEY


def as_csv(plays: Iterable[IndexPlay]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(as_record, plays))
    return text.getvalue()


def read_plays(text: str) -> tuple[IndexPlay, ...]:
    """The columns come in any order. `gain` may be left out, and any others are passed over."""
    plays: dict[tuple[ChartCell | None, Move | Answer], IndexPlay] = {}
    for number, row in _rows(text.translate(_TYPESET)):
        try:
            play = _read_play(row)
            first = plays.setdefault((play.cell, play.question), play)
            if (first.move, first.below, first.index) != (play.move, play.below, play.index):
                raise InputError(
                    f"{play.where} has an index for {move_key(play.question)} already: keep one."
                )
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return tuple(plays.values())


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Whatever stands above the headings, such as a title or `sep=;`, is passed over."""
    nearest: list[str] = []
    for delimiter in ",;\t|":
        lines = _lines(text, delimiter)
        for _, headings in lines:
            lacking = [name for name in _NEEDED if name not in headings]
            if not lacking:
                return _under(headings, lines)
            nearest = min(nearest or lacking, lacking, key=len)
    if 0 < len(nearest) < len(_NEEDED):
        raise InputError(f"it has no column {' or '.join(nearest)}: head the columns {_HEADINGS}.")
    raise InputError(f"it has no headings: begin it with the line {_HEADINGS}.")


def _under(
    headings: list[str], lines: Iterator[tuple[int, list[str]]]
) -> Iterator[tuple[int, dict[str, str]]]:
    for name in _NEEDED:
        if headings.count(name) > 1:
            raise InputError(f"it has two columns headed {name}: keep one.")
    for number, cells in lines:
        if cells != headings:
            yield number, dict.fromkeys(_COLUMNS, "") | dict(zip(headings, cells, strict=False))


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [" ".join(cell.lower().split()).strip("'") for cell in row]
            if any(cells) and not cells[0].startswith("#"):
                yield reader.line_num, cells
    except csv.Error:
        raise InputError(f"line {reader.line_num} is not CSV: save the file as CSV.") from None


def _read_play(row: dict[str, str]) -> IndexPlay:
    cell = _read_cell(row["hand"], row["up"])
    move, below = (_read_move(row[name], cell) for name in ("move", "below"))
    if move is below:
        raise InputError(f"move and below are both {move_key(move)}: change one.")
    if not (index := _INDEX.fullmatch(row["index"])):
        raise InputError(f"{quoted(row['index'])} is not an index: write a whole number, like -1.")
    return IndexPlay(cell, move, below, int(index[1]), _read_gain(row["gain"]))


def _read_cell(hand: str, upcard: str) -> ChartCell | None:
    """Insurance has no cell, and its upcard may be left out."""
    cell = read_hand_key(hand, ACE, _RANKS)
    if hand != INSURANCE_KEY and not (cell and _can_occur(cell)):
        raise InputError(
            f"{quoted(hand)} is not a hand: write it like hard 16, soft 18, pair 10 or insurance."
        )
    up = _RANKS.get(upcard) if cell or upcard else ACE
    if up is None:
        raise InputError(f"{quoted(upcard)} is not an upcard: write 2 to 10, or A.")
    if not cell and up != ACE:
        raise InputError("insurance is offered against an ace only: write A.")
    return cell._replace(up=up) if cell else None


def _can_occur(cell: ChartCell) -> bool:
    if cell.is_pair:
        return cell.cards == 2
    if cell.is_rescue:
        return cell.row.number in RESCUE_TOTALS and cell.cards == 2 and not cell.free
    return cell.row.kind is RowKind.HARD or cell.row.number >= 12


def _read_move(word: str, cell: ChartCell | None) -> Move | Answer:
    allowed: list[Move | Answer]
    if cell is None:
        allowed = [Answer.YES, Answer.NO]
    elif cell.is_rescue:
        allowed = [Move.STAND, Move.SURRENDER]
    else:
        allowed = [move for move in Move if move is not Move.SPLIT or cell.is_pair]
    if MOVES_BY_KEY.get(word) not in allowed:
        *some, last = map(move_key, allowed)
        raise InputError(
            f"{quoted(word)} is no move for {_hand(cell)}: write {', '.join(some)} or {last}."
        )
    return MOVES_BY_KEY[word]


def _read_gain(text: str) -> float:
    """It changes no move, so whatever a spreadsheet made of it is no reason to refuse a file."""
    try:
        gain = float(text.replace(",", "."))
    except ValueError:
        return 0.0
    return gain if isfinite(gain) else 0.0
