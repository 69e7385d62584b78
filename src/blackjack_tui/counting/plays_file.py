"""This module writes index plays as CSV, and finds the rows and columns of anybody's list."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import isfinite

from blackjack_tui.counting.index_play import NEVER, IndexPlay
from blackjack_tui.counting.keys import INSURANCE_KEY, hand_key, move_key, rank_key
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.spellings import (
    is_index,
    names_its_upcard,
    read_cell,
    read_index,
    read_move,
    starts_with_a_hand,
)
from blackjack_tui.counting.systems import SYSTEMS, System, read_system
from blackjack_tui.counting.written_plays import WrittenPlay, completed
from blackjack_tui.engine import Answer, InputError
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.sheets import SheetRow, read_sheet

_COLUMNS = ("hand", "up", "move", "below", "index", "gain")
_HEADINGS = "hand,up,move,below,index"
_AT_THE_INDEX = r"(?: the)?(?: (?:index|threshold|count|tc))?"
_MOVE = r"(?:move|play|action|decision)"
# What else lists call each column. A heading's remark in brackets is left out first.
_SYNONYMS = {
    "hand": r"(?:your|my|player|player'?s) (?:hand|total|cards)|you|player|situation|scenario"
    r"|total|hand total|hand vs\.? dealer",
    "up": r"(?:vs\.? )?(?:dealer(?:'?s)? )?(?:up[ -]?)?card|(?:vs\.? )?dealer(?: up| shows)?|vs\.?",
    "move": rf"(?:(?:index|deviation|correct|new) )?{_MOVE}|deviation|deviate to"
    rf"|(?:{_MOVE} )?(?:if |when )?(?:at or above|at/above|above){_AT_THE_INDEX}",
    "below": rf"otherwise|else|(?:{_MOVE} )?(?:if |when )?below{_AT_THE_INDEX}",
    "basic": rf"(?:basic strategy|basic|bs|normal|default|usual)(?: {_MOVE})?",
    "index": r"(?:hi-?lo )?(?:(?:true |running )?count|tc|index)(?: (?:threshold|index|number))?"
    r"|threshold",
    "gain": "gain",
    "system": "system",
}
_NEEDED = ("hand", "move", "index")
_REMARK = re.compile(r" ?\([^()]*\)$")
_TAGS = "tags "  # Without it, a spreadsheet would take a first tag of -1 for a formula.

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
    for number, row in _rows(text):
        try:
            rows.append(_read_row(number, dict.fromkeys(_SYNONYMS, "") | row))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return rows


def _rows(text: str) -> Iterator[_Row]:
    """Yield the rows under known headings. Each table of a file may have its own.

    Titles are passed over, and so is a Markdown table that is not about hands.
    """
    sheet = [row for row in read_sheet(text) if not row.is_comment]
    if all(_lacking(row) for row in sheet):
        for row in sheet:
            if not row.is_title and not any(map(is_index, row.cells)):
                _check_headings(row, unless_lacking=set(_NEEDED))
        yield from _without_headings(sheet)
        return
    names: dict[int, str] = {}
    for row in sheet:
        if not _lacking(row):
            names = _columns(row)
        elif row.is_heading:
            _check_headings(row, unless_lacking={"hand"})
            names = {}
        elif names and not _is_title(row):
            yield row.line, {names[at]: cell for at, cell in enumerate(row.cells) if at in names}


def _is_title(row: SheetRow) -> bool:
    """A lone cell that starts with a hand is a play that has lost its separators."""
    return row.is_title and not starts_with_a_hand(row.cells[0])


def _places(headings: Sequence[str]) -> dict[str, list[int]]:
    """Find where each column may be. Its own heading comes before any synonym."""
    bare = [_REMARK.sub("", each.replace("_", " ")) for each in headings]

    def headed(pattern: str) -> list[int]:
        return [place for place, each in enumerate(bare) if re.fullmatch(pattern, each)]

    places = {name: headed(name) or headed(others) for name, others in _SYNONYMS.items()}
    if not places["hand"]:  # Some lists call "16 vs 10" a play.
        places["hand"] = headed("play")
        places["move"] = [place for place in places["move"] if place not in places["hand"]]
    if places["below"]:
        places["basic"] = []
    return places


def _lacking(row: SheetRow) -> list[str]:
    """List the columns that the row would lack, if it were the headings."""
    places = _places(row.cells)
    return [name for name in _NEEDED if not places[name]]


def _check_headings(row: SheetRow, unless_lacking: set[str]) -> None:
    """Refuse headings that lack a column, unless what they lack shows another subject."""
    if not unless_lacking <= set(lacking := _lacking(row)):
        raise InputError(
            f"line {row.line} has no column {' or '.join(lacking)}: head the columns {_HEADINGS}."
        )


def _columns(headings: SheetRow) -> dict[int, str]:
    places = _places(headings.cells)
    for name, found in places.items():
        if len(found) > 1 and name not in ("gain", "system"):
            both = " and ".join(dict.fromkeys(headings.cells[place] for place in found))
            raise InputError(f"it has two columns for the {name}, headed {both}: keep one.")
    return {found[0]: name for name, found in places.items() if found}


def _without_headings(sheet: list[SheetRow]) -> Iterator[_Row]:
    """A row is then a hand and its upcard, followed in any order by an index and its moves."""
    rows = [row for row in sheet if not _is_title(row)]
    if not rows or not any(map(is_index, rows[0].cells[1:])):
        raise InputError(f"it has no headings that are known: begin it with the line {_HEADINGS}.")
    for number, (hand, *cells), *_ in rows:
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


def _read_row(line: int, row: dict[str, str]) -> WrittenPlay:
    cell = read_cell(row["hand"], row["up"])
    move = read_move(row["move"], cell) if cell or row["move"] else Answer.YES
    second = row["below"] or row["basic"]
    other = read_move(second, cell) if second else None
    index, above = read_index(row["index"])
    if other is move:
        raise InputError(f"its two moves are both {move_key(move)}: change one.")
    if row["below"] and (index, above) != (NEVER, False):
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
