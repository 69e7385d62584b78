"""Plays as CSV, read as spreadsheets really save it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from math import isfinite

from blackjack_tui.counting.index_play import INSURANCE, WORDS, IndexPlay
from blackjack_tui.engine import Answer, InputError, Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import RESCUE, RESCUE_TOTALS, UPCARDS, rank_label

_NEEDED = ("hand", "up", "move", "below", "index")
_COLUMNS = (*_NEEDED, "gain")
_HEADINGS = ",".join(_NEEDED)
_MOVES = {word: move for move, word in WORDS.items()}
_RANKS = {rank_label(rank).lower(): rank for rank in UPCARDS} | dict.fromkeys("tjqk", TEN)
_RANKS |= {"ace": ACE}
_TOTALS = {"hard": range(4, 22), "soft": range(12, 22), RESCUE: RESCUE_TOTALS}
_HAND = re.compile(rf"(free |[3-9]-card )?(hard|soft|pair|{RESCUE}) (\w{{1,3}})", re.ASCII)
_INDEX = re.compile(r"([+-]?\d{1,4})([.,]0*)?", re.ASCII)
_TYPESET = str.maketrans("\N{MINUS SIGN}\N{EN DASH}“”", '--""', "\ufeff\u200b\x1a")


def as_csv(plays: Iterable[IndexPlay]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(play.to_json() for play in plays)
    return text.getvalue()


def read_plays(text: str) -> tuple[IndexPlay, ...]:
    """The columns come in any order. `gain` may be left out, and any others are passed over."""
    plays: dict[tuple[str, int, Move | Answer], IndexPlay] = {}
    for number, row in _rows(text.translate(_TYPESET)):
        try:
            play = _read_play(row)
            first = plays.setdefault((play.hand, play.up, play.question), play)
            if (first.move, first.below, first.index) != (play.move, play.below, play.index):
                raise InputError(
                    f"{play.where} has an index for {WORDS[play.question]} already: keep one."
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
    hand = _read_hand(row["hand"])
    up = ACE if hand == INSURANCE and not row["up"] else _RANKS.get(row["up"])
    if up is None:
        raise InputError(f"{quoted(row['up'])} is not an upcard: write 2 to 10, or A.")
    if hand == INSURANCE and up != ACE:
        raise InputError("insurance is offered against an ace only: write A.")
    move, below = (_read_move(row[name], hand) for name in ("move", "below"))
    if move is below:
        raise InputError(f"move and below are both {WORDS[move]}: change one.")
    if not (index := _INDEX.fullmatch(row["index"])):
        raise InputError(f"{quoted(row['index'])} is not an index: write a whole number, like -1.")
    return IndexPlay(hand, up, move, below, int(index[1]), _read_gain(row["gain"]))


def _read_hand(text: str) -> str:
    if text == INSURANCE:
        return text
    if found := _HAND.fullmatch(text):
        before, kind, number = found.groups("")
        if kind == "pair":
            if number in _RANKS and "card" not in before:
                return f"{before}pair {rank_label(_RANKS[number])}"
        elif number in map(str, _TOTALS[kind]) and not (before and kind == RESCUE):
            return text
    raise InputError(
        f"{quoted(text)} is not a hand: write it like hard 16, soft 18, pair 10 or insurance."
    )


def _read_move(word: str, hand: str) -> Move | Answer:
    allowed: list[Move | Answer]
    if hand == INSURANCE:
        allowed = [Answer.YES, Answer.NO]
    elif hand.startswith(RESCUE):
        allowed = [Move.STAND, Move.SURRENDER]
    else:
        allowed = [move for move in Move if move is not Move.SPLIT or "pair" in hand]
    if _MOVES.get(word) not in allowed:
        *some, last = (WORDS[move] for move in allowed)
        raise InputError(
            f"{quoted(word)} is no move for {hand}: write {', '.join(some)} or {last}."
        )
    return _MOVES[word]


def _read_gain(text: str) -> float:
    """It changes no move, so whatever a spreadsheet made of it is no reason to refuse a file."""
    try:
        gain = float(text.replace(",", "."))
    except ValueError:
        return 0.0
    return gain if isfinite(gain) else 0.0
