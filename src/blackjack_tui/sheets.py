"""A sheet is a table of cells in a user's file: CSV with any usual separator, or Markdown.

This module finds the rows and the cells. What they mean is left to the reader of each kind of file.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack_tui.engine import InputError

_SEPARATORS = "\t|;,"  # Of two that fit alike the first is taken, since cells may hold commas.
_TYPESET = str.maketrans(
    "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}“”‘’", "---\"\"''", "\ufeff\u200b\x1a"
)
_DRAWN = str.maketrans(dict.fromkeys("│┃║┌┬┐├┼┤└┴┘", "|") | dict.fromkeys("─━═", "-"))
_RULE = re.compile(r"[-=:|+\s]*")  # The line under a Markdown table's headings.
_BAR = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"[*`\\]|\b_+|_+\b")


class SheetRow(NamedTuple):
    """A row of a sheet, with the line of the file on which it stands.

    Its cells are in lower case with single spaces, and the empty ones at its end are left out.
    """

    line: int
    cells: tuple[str, ...]
    is_comment: bool = False  # It starts with #, or is Markdown outside a table. It is one cell.
    is_heading: bool = False  # It heads a Markdown table. CSV does not mark its headings.

    @property
    def is_title(self) -> bool:
        """Whether it is a comment, or has only one cell with anything in it."""
        return sum(map(bool, self.cells)) == 1


def read_sheet(text: str) -> list[SheetRow]:
    """List the rows that hold anything, without the empty columns to the left of them all."""
    lines = io.StringIO(text.translate(_TYPESET | _DRAWN), newline=None).readlines()
    rows = list(_markdown_rows(lines)) if any(map(_is_rule, lines)) else _separated_rows(lines)
    margin = min((_indent(row) for row in rows if not row.is_title), default=0)
    return [
        row._replace(cells=row.cells[_indent(row) if row.is_title else margin :]) for row in rows
    ]


def _indent(row: SheetRow) -> int:
    return next(place for place, cell in enumerate(row.cells) if cell)


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and bool(_RULE.fullmatch(line))


def tidy_cells(cells: Iterable[str]) -> tuple[str, ...]:
    """The cells as a `SheetRow` holds them."""
    tidy = [" ".join(cell.lower().split()).strip("'") for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return tuple(tidy)


def _markdown_rows(lines: list[str]) -> Iterator[SheetRow]:
    in_table = False
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        is_heading = _is_rule(following)
        in_table = "|" in line and (in_table or is_heading or line.lstrip().startswith("|"))
        if _RULE.fullmatch(line):
            continue
        parts = _BAR.split(line.strip().removeprefix("|")) if in_table else [line.lstrip("# ")]
        if cells := tidy_cells(_MARKUP.sub("", part) for part in parts):
            yield SheetRow(number, cells, not in_table, in_table and is_heading)


def _separated_rows(lines: list[str]) -> list[SheetRow]:
    """Take the separator that divides the most lines. Spaces serve only where no other does."""

    def divided(rows: list[SheetRow]) -> tuple[int, int]:
        return sum(len(row.cells) > 2 for row in rows), sum(len(row.cells) > 1 for row in rows)

    best = max((list(_csv_rows(lines, each)) for each in _SEPARATORS), key=divided)
    spaced = list(_csv_rows([line.replace("|", " ").lstrip() for line in lines], " "))
    wide = sum(len(row.cells) > 3 for row in spaced)
    return spaced if wide > 2 * divided(best)[0] else best


def _csv_rows(lines: list[str], separator: str) -> Iterator[SheetRow]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in filter(None, map(tidy_cells, reader)):
            # A lone # between separators heads a column of row numbers.
            numbers = cells[0] == "#" and len(cells) > 1 and separator != " "
            if cells[0].startswith(("#", "sep=")) and not numbers:
                if words := " ".join(cells).lstrip("# "):
                    yield SheetRow(reader.line_num, (words,), is_comment=True)
            else:
                yield SheetRow(reader.line_num, cells)
    except csv.Error:
        raise InputError(f"line {reader.line_num} is not CSV: save the file as CSV.") from None
