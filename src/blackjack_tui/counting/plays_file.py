"""This module writes index plays as CSV, and finds the rows and columns of anybody's list."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import isfinite

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.keys import INSURANCE_KEY, hand_key, move_key, rank_key
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.spellings import (
    is_index,
    names_its_upcard,
    read_cell,
    read_index,
    read_move,
)
from blackjack_tui.counting.systems import SYSTEMS, System, read_system
from blackjack_tui.counting.written_plays import WrittenPlay, completed
from blackjack_tui.engine import Answer, InputError
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.chart import ChartCell

_COLUMNS = ("hand", "up", "move", "below", "index", "gain")
_HEADINGS = "hand,up,move,below,index"
# Each column's own heading, and the others that lists give it.
_SYNONYMS = {
    "hand": ("your hand", "player", "player hand", "player's hand", "situation", "total"),
    "up": (
        *("upcard", "up card", "dealer", "dealer card", "dealer's card", "vs"),
        *("dealer upcard", "dealer up card", "dealer's upcard", "dealer's up card", "dealer shows"),
    ),
    "move": ("play", "action", "deviation", "decision", "index play"),
    "below": ("otherwise", "else"),
    "basic": ("basic strategy", "bs", "normal play"),
    "index": ("true count", "tc", "count", "index number", "running count"),
    "gain": (),
    "system": (),
}
_NEEDED = ("hand", "move", "index")
_DELIMITERS = ",;\t|"
_TAGS = "tags "  # Without it, a spreadsheet would take a first tag of -1 for a formula.
_TYPESET = str.maketrans("\N{MINUS SIGN}\N{EN DASH}“”’", '--""\'', "\ufeff\u200b\x1a")

_Line = tuple[int, list[str]]
_Row = tuple[int, dict[str, str]]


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


def as_csv(plays: Iterable[IndexPlay], system: System | None = None) -> str:
    """With a `system`, a last column names it."""
    named = {"system": ("" if system.name in SYSTEMS else _TAGS) + system.name} if system else {}
    text = io.StringIO()
    writer = csv.DictWriter(text, (*_COLUMNS, *named), lineterminator="\n")
    writer.writeheader()
    writer.writerows(as_record(play) | named for play in plays)
    return text.getvalue()


def read_system_key(key: str) -> System:
    """Read what `as_csv` wrote in the last column."""
    return read_system(key.removeprefix(_TAGS))


def read_plays(text: str) -> tuple[IndexPlay, ...]:
    """Read a list whose rows leave nothing to the calculator, such as `as_csv` writes."""

    def no_table() -> Playbook:
        raise InputError("it needs both a move and the move below its index.")

    return tuple(completed(read_rows(text), no_table).values())


def read_rows(text: str) -> list[WrittenPlay]:
    """The columns come in any order, and unknown ones are passed over."""
    rows = []
    for number, row in _rows(text.translate(_TYPESET)):
        try:
            rows.append(_read_row(number, dict.fromkeys(_SYNONYMS, "") | row))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return rows


def _rows(text: str) -> Iterator[_Row]:
    """Whatever stands above the headings, such as a title or `sep=;`, is passed over."""
    nearest = list(_NEEDED)
    for delimiter in _DELIMITERS:
        lines = _lines(text, delimiter)
        for _, headings in lines:
            places = _places(headings)
            lacking = [name for name in _NEEDED if not places[name]]
            if not lacking:
                return _under(headings, places, lines)
            if len(headings) > 1 and not any(map(is_index, headings)):
                nearest = min(nearest, lacking, key=len)
    if len(nearest) < len(_NEEDED):
        raise InputError(f"it has no column {' or '.join(nearest)}: head the columns {_HEADINGS}.")
    return _without_headings(text)


def _places(headings: list[str]) -> dict[str, list[int]]:
    """Where each column may be. Its own heading comes before any synonym."""

    def headed(*names: str) -> list[int]:
        return [place for place, each in enumerate(headings) if each.replace("_", " ") in names]

    places = {name: headed(name) or headed(*others) for name, others in _SYNONYMS.items()}
    if not places["hand"]:  # Some lists call "16 vs 10" a play.
        places["hand"] = headed("play")
        places["move"] = [place for place in places["move"] if place not in places["hand"]]
    if places["below"]:
        places["basic"] = []
    return places


def _under(
    headings: list[str], places: dict[str, list[int]], lines: Iterator[_Line]
) -> Iterator[_Row]:
    for name, found in places.items():
        if len(found) > 1 and name not in ("gain", "system"):
            both = " and ".join(dict.fromkeys(headings[place] for place in found))
            raise InputError(f"it has two columns for the {name}, headed {both}: keep one.")
    names = {found[0]: name for name, found in places.items() if found}
    for number, cells in lines:
        if cells != headings:
            yield number, {names[at]: cell for at, cell in enumerate(cells) if at in names}


def _without_headings(text: str) -> Iterator[_Row]:
    """A row is then a hand and its upcard, followed in any order by an index and its moves."""

    def with_an_index(lines: list[_Line]) -> int:
        return sum(any(map(is_index, cells[1:])) for _, cells in lines)

    lines = max((list(_lines(text, each)) for each in _DELIMITERS), key=with_an_index)
    while lines and not any(lines[0][1][1:]):  # A title.
        del lines[0]
    if not with_an_index(lines[:1]):
        raise InputError(f"it has no headings that are known: begin it with the line {_HEADINGS}.")
    for number, (hand, *cells) in lines:
        up = ""
        if cells and not names_its_upcard(hand) and not _is_bare_insurance(hand, cells):
            up = cells.pop(0)
        indices = [cell for cell in cells if is_index(cell)]
        moves = [cell for cell in cells if cell and not is_index(cell)]
        if len(indices) != 1 or len(moves) > 2:
            raise InputError(
                f"line {number}: it is not a hand, an upcard, an index and a move, "
                f"so begin the file with headings, like {_HEADINGS}."
            )
        # In the order of our own columns, the second move is the one below the index.
        ours = (
            cells[:3] == [*moves, *indices]
            and len(moves) == 2
            and read_index(indices[0])[1] is not False
        )
        named = dict(zip(("move", "below" if ours else "basic"), moves, strict=False))
        yield number, {"hand": hand, "up": up, "index": indices[0], **named}


def _is_bare_insurance(hand: str, cells: list[str]) -> bool:
    """Say whether this is a row for insurance that leaves out the ace."""
    with suppress(InputError):
        return read_cell(hand, "") is None and cells[0] not in ("a", "ace", "11")
    return False


def _lines(text: str, delimiter: str) -> Iterator[_Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [" ".join(cell.lower().split()).strip("'") for cell in row]
            if any(cells) and not cells[0].startswith("#"):
                yield reader.line_num, cells
    except csv.Error:
        raise InputError(f"line {reader.line_num} is not CSV: save the file as CSV.") from None


def _read_row(line: int, row: dict[str, str]) -> WrittenPlay:
    cell = read_cell(row["hand"], row["up"])
    move = read_move(row["move"], cell) if cell or row["move"] else Answer.YES
    second = row["below"] or row["basic"]
    other = read_move(second, cell) if second else None
    index, above = read_index(row["index"])
    if other is move:
        raise InputError(f"its two moves are both {move_key(move)}: change one.")
    if row["below"]:
        if above is False:
            raise InputError("its move is for the index or more: write a plain number, like -1.")
        above = True
    return WrittenPlay(
        line, cell, move, other, index, above, _read_gain(row["gain"]), row["system"]
    )


def _read_gain(text: str) -> float:
    """It changes no move, so whatever a spreadsheet made of it is no reason to refuse a file."""
    try:
        gain = float(text.replace(",", "."))
    except ValueError:
        return 0.0
    return gain if isfinite(gain) else 0.0
