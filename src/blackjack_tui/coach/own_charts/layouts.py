"""This module finds the cells of a chart in a sheet, whichever way its tables are laid out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from blackjack_tui.coach.own_charts.spellings import (
    Section,
    pair_number,
    read_code,
    read_hands,
    read_section,
    read_upcards,
)
from blackjack_tui.engine import InputError
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import UPCARDS, ChartCell, ChartRow, RowKind, rank_label
from blackjack_tui.sheets import SheetRow, tidy_cells
from blackjack_tui.text.terms import counted, listed

_MOST_CELLS = 20_000  # A chart of Spanish 21 with all its pages has under 2,000.
_LONGEST_TEXT = 60  # Of a label or a code.
_ONLY_TOTALS = {14, 16, 18}  # No pair has such a rank.
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf".*\b(?:{_MONTHS})\b.*|\d+([-/.])\d+\1\d+")
UNTITLED = "If that is another kind of hand, put Soft or Pairs above its table."


class WrittenCell(NamedTuple):
    """This is one cell of a chart as a file has it, with the line on which it stands."""

    cell: ChartCell
    text: str
    line: int
    section: Section | None


class _Entry(NamedTuple):
    """This is one code of a sheet, whose hand's label is not read yet."""

    label: str
    section: Section | None
    ups: tuple[int, ...]
    text: str
    line: int


class _Block(NamedTuple):
    """A block is one table of a sheet: a row of headings, and the rows under it."""

    heading: SheetRow
    rows: list[SheetRow]
    section: Section | None


def on_line(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def written_cells(sheet: Sequence[SheetRow]) -> list[WrittenCell]:
    """List the cells, of which a label with a range makes several."""
    is_small = sum(len(row.cells) for row in sheet) <= _MOST_CELLS
    cells = list(islice(_cells(sheet), _MOST_CELLS + 1)) if is_small else []
    if not is_small or len(cells) > _MOST_CELLS:
        raise InputError(f"it has over {_MOST_CELLS:,} cells, far more than any chart.")
    return cells


def _cells(sheet: Sequence[SheetRow]) -> Iterator[WrittenCell]:
    """The hands may run down and the upcards across, or the reverse, or each cell may be a row."""
    rows = [row._replace(cells=tuple(text[:_LONGEST_TEXT] for text in row.cells)) for row in sheet]
    if sum(map(_is_one_cell, rows)) > len(rows) / 2:
        entries = list(_listed_entries(rows))
    else:
        entries = [
            entry
            for block in _blocks(_stacked(rows))
            for entry in (_turned_entries if _is_turned(block) else _upright_entries)(block)
        ]
    by_total = any(pair_number(each.label, each.section) in _ONLY_TOTALS for each in entries)
    for (label, section, line), alike in groupby(entries, lambda e: (e.label, e.section, e.line)):
        number = pair_number(label, section) if by_total else None
        hands = _pair_of(number, line) if number else _hands(label, line, section)
        for entry in alike:
            for cell in (hand._replace(up=up) for hand in hands for up in entry.ups):
                yield WrittenCell(cell, entry.text, line, section)


def _pair_of(total: int, line: int) -> list[ChartCell]:
    if total in (2, 11, 22):
        return [ChartCell(ChartRow(RowKind.PAIR, ACE), ACE)]
    if total % 2 or total > 2 * TEN:
        raise on_line(line, f"the pairs go by their totals, but none makes {total}: write 8,8.")
    return [ChartCell(ChartRow(RowKind.PAIR, total // 2), ACE)]


def _stacked(rows: Sequence[SheetRow]) -> list[SheetRow]:
    """Put tables that stand side by side under one another. Each begins with its labels."""
    heading = next(filter(_is_heading, rows), SheetRow(0, ()))
    runs = groupby(enumerate(heading.cells), lambda each: bool(read_upcards(each[1])))
    places = [[place for place, _ in run] for is_upcards, run in runs if is_upcards]
    starts = [run[0] - 1 for run in places if len(run) >= len(UPCARDS)]
    if len(starts) < 2:
        return list(rows)
    parts = (
        row._replace(cells=tidy_cells(row.cells[start:end]))
        for start, end in pairwise((0, *starts[1:], None))
        for row in rows
    )
    return [part for part in parts if part.cells]


def _codes_in(row: SheetRow) -> int:
    return sum(read_code(text) is not None for text in row.cells)


def _is_heading(row: SheetRow) -> bool:
    """Only a row of moves that are coded as numbers would have so few different labels."""
    labels = [text for text in row.cells[1:] if read_upcards(text) or read_hands(text, None)]
    has_codes = any(read_code(text) and not read_section(text) for text in row.cells[1:])
    is_varied = len(set(labels)) > min(len(labels) / 2, 4)
    return not has_codes and is_varied and len(labels) > max(1, (len(row.cells) - 1) / 2)


def _is_empty_pair(row: SheetRow) -> bool:
    """A table of splits may leave a pair's whole row empty."""
    return not row.is_comment and any(hand.is_pair for hand in read_hands(row.cells[0], None))


def _blocks(rows: Sequence[SheetRow]) -> list[_Block]:
    """A section's title may stand above its table, in its corner, or between its rows."""
    blocks: list[_Block] = []
    title = None  # One that has no rows under it yet.
    for row in rows:
        words = " ".join(filter(None, row.cells))
        if _is_heading(row):
            title = read_section(row.cells[0]) or title
            blocks.append(_Block(row, [], title))
        elif section := read_section(words):
            title = section
            if blocks:
                blocks.append(_Block(blocks[-1].heading, [], section))
        elif blocks and (not row.is_title or _is_empty_pair(row)):
            blocks[-1].rows.append(row)
            title = title if _codes_in(row) < 2 else None
        elif _codes_in(row) > len(UPCARDS) / 2:
            labelled = read_hands(row.cells[0], None)
            lacks = "no row of upcards above it" if labelled else "no labels"
            fix = "" if labelled else ", and start each row with its hand, like hard 16"
            raise on_line(
                row.line, f"the chart has {lacks}: head the columns with 2 to 10 and A{fix}."
            )
    if not any(block.rows for block in blocks):
        raise InputError("it holds no chart in CSV or Markdown: `chart --csv` writes an example.")
    return [block for block in blocks if block.rows]


def _hands(label: str, line: int, section: Section | None) -> list[ChartCell]:
    if hands := read_hands(label, section):
        return hands
    if not label or read_code(label):
        raise on_line(line, "the row has no label: start it with its hand, like hard 16.")
    if _is_card(label):
        raise on_line(line, f"{quoted(label)} is one card, and no total. {UNTITLED}")
    if _DATE.fullmatch(label):
        cause = f"a spreadsheet has turned the hand into the date {quoted(label)}"
        raise on_line(line, f"{cause}: write it like pair 8 or 5 to 8.")
    raise on_line(
        line, f"{quoted(label)} is not a hand: write it like hard 16, soft 18, pair 8 or 13 to 16."
    )


def _upright_entries(block: _Block) -> Iterator[_Entry]:
    heading, rows, section = block
    places = [place for place, text in enumerate(heading.cells) if read_upcards(text)]
    places = places[heading.cells[0] == "x" :]  # Elsewhere than in the corner, it is a ten.
    labels = heading.cells[places[0] : places[-1] + 1] if places else ()
    columns = [read_upcards(label) for label in labels]
    if unknown := [label for label, ups in zip(labels, columns, strict=True) if not ups]:
        raise on_line(heading.line, f"{quoted(unknown[0])} is not an upcard: write 2 to 10, or A.")
    if missing := [rank_label(up) for up in UPCARDS if not any(up in ups for ups in columns)]:
        raise on_line(heading.line, f"there is no column for {listed(missing)}: add it.")
    for row in rows:
        width = _label_width(row, max(places[0], 1), len(columns))
        names, texts = row.cells[:width], row.cells[width:]
        if width > 1 and (named := read_section(names[0])):  # A column names the sections.
            section, names = named, names[1:]
        elif places[0] > 1 and heading.cells[0] in ("", "#") and names[0].isdigit():
            names = names[1:]  # A column numbers the rows.
        label = " ".join(filter(None, names))
        if not read_hands(label, section) and _is_a_note(row, len(columns)):
            continue
        if label == "insurance" and all(text in ("n", "no") for text in texts):
            continue
        has_notes = len(heading.cells) > places[-1] + 1
        if not has_notes and any(map(read_code, texts[len(columns) :][:1])):
            raise on_line(
                row.line,
                f"the row has {counted(len(texts), 'cell')} after its hand, "
                f"but the chart has {len(columns)} upcards: take out what is too much.",
            )
        for ups, text in zip(columns, (*texts, *[""] * len(columns)), strict=False):
            yield _Entry(label, section, ups, text, row.line)


def _label_width(row: SheetRow, usual: int, columns: int) -> int:
    """A label such as `A,7` or `hard 7` may have been divided into cells by the separator."""
    cells = row.cells
    # The "up" of "17 and up" would pass for a code: surrender, or else split.
    places = (place for place in range(1, len(cells)) if cells[place - 1] not in ("and", "or", "&"))
    first = next((place for place in places if read_code(cells[place])), None)
    if first is not None and len(cells) - first == columns:
        return first
    return usual + bool(read_upcards("".join(cells[usual:][:1])) and len(cells) != usual + columns)


def _is_a_note(row: SheetRow, columns: int) -> bool:
    """A key to the codes is a note too: it is told from a row by its length, or by its words."""
    is_key = read_code(row.cells[0]) and len(row.cells) not in (columns, columns + 1)
    return bool(is_key) or _codes_in(row) <= columns / 2


def _is_turned(block: _Block) -> bool:
    """Whether the hands run across. A table with the ranks both ways has the upcards across."""
    labels = block.heading.cells[1:]
    hands = sum(bool(read_hands(text, block.section)) and not _is_card(text) for text in labels)
    return hands > 0 and all(read_upcards(row.cells[0]) for row in _full_rows(block))


def _is_card(text: str) -> bool:
    """`2-6` is a run of upcards, but `8,8` is a hand."""
    return bool(read_upcards(text)) and not any(hand.is_pair for hand in read_hands(text, None))


def _full_rows(block: _Block) -> list[SheetRow]:
    return [row for row in block.rows if _codes_in(row) > len(block.heading.cells) / 2]


def _turned_entries(block: _Block) -> Iterator[_Entry]:
    heading, section = block.heading, block.section
    rows = [row for row in block.rows if read_upcards(row.cells[0])]
    width = max((len(row.cells) - 1 for row in rows), default=0)
    has_corner = len(heading.cells) > width or not read_hands(heading.cells[0], section)
    columns = heading.cells[has_corner:]
    for row in rows:
        if len(row.cells) - 1 != len(columns):
            raise on_line(
                row.line,
                f"the row has {counted(len(row.cells) - 1, 'move')}, "
                f"but line {heading.line} names {len(columns)} hands: give each hand one.",
            )
        for label, text in zip(columns, row.cells[1:], strict=True):
            yield _Entry(label, section, read_upcards(row.cells[0]), text, row.line)


def _is_one_cell(row: SheetRow) -> bool:
    """Whether the row is a hand and an upcard, in either order, and then a move."""
    *names, text = row.cells
    return len(names) in (2, 3) and any(map(read_upcards, names)) and bool(read_code(text))


def _listed_entries(rows: Sequence[SheetRow]) -> Iterator[_Entry]:
    """The upcard comes just before the move, unless a heading names the dealer first."""
    rows = [row for row in rows if not row.is_title]
    has_heading = not any(map(read_upcards, rows[0].cells))
    place = 0 if has_heading and rows[0].cells[0].startswith(("dealer", "up")) else -1
    for line, (*names, text), *_ in rows[has_heading:]:
        if len(names) < 2 or not (ups := read_upcards(names.pop(place))):
            raise on_line(line, "the row is not a hand, an upcard and a move: write all three.")
        section = read_section(names[0]) if names[1:] else None
        yield _Entry(" ".join(names[bool(section) :]), section, ups, text, line)
