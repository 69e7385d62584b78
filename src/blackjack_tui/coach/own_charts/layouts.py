"""This module finds the cells of a chart in a sheet, whichever way its tables are laid out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack_tui.coach.own_charts.spellings import (
    Section,
    read_code,
    read_hands,
    read_section,
    read_upcards,
)
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import UPCARDS, ChartCell, rank_label
from blackjack_tui.sheets import SheetRow
from blackjack_tui.text.terms import counted, listed

_MOST_CELLS = 20_000  # A chart of Spanish 21 with all its pages has under 2,000.
_LONGEST_TEXT = 60  # Of a label or a code.


class WrittenCell(NamedTuple):
    """This is one cell of a chart as a file has it, with the line on which it stands."""

    cell: ChartCell
    text: str
    line: int
    section: Section | None


class _Block(NamedTuple):
    """A block is one table of a sheet: a row of headings, and the rows under it."""

    heading: SheetRow
    rows: list[SheetRow]
    section: Section | None


def on_line(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def written_cells(sheet: Sequence[SheetRow]) -> Iterator[WrittenCell]:
    """The hands may run down and the upcards across, or the reverse, or each cell may be a row."""
    if sum(len(row.cells) for row in sheet) > _MOST_CELLS:
        raise InputError(f"it has over {_MOST_CELLS:,} cells, far more than any chart.")
    rows = [row._replace(cells=tuple(text[:_LONGEST_TEXT] for text in row.cells)) for row in sheet]
    if sum(map(_is_one_cell, rows)) > len(rows) / 2:
        yield from _listed_cells(rows)
        return
    for block in _blocks(rows):
        yield from _turned_cells(block) if _is_turned(block) else _upright_cells(block)


def _codes_in(row: SheetRow) -> int:
    return sum(read_code(text) is not None for text in row.cells)


def _is_heading(row: SheetRow) -> bool:
    labels = [text for text in row.cells[1:] if read_upcards(text) or read_hands(text, None)]
    has_codes = any(map(read_code, row.cells[1:]))
    return not has_codes and len(labels) > max(1, (len(row.cells) - 1) / 2)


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
        elif blocks and not row.is_title:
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
        raise InputError("it holds no chart: `chart --csv` writes one to start from.")
    return [block for block in blocks if block.rows]


def _hands(label: str, line: int, section: Section | None) -> list[ChartCell]:
    if hands := read_hands(label, section):
        return hands
    if not label or read_code(label):
        raise on_line(line, "the row has no label: start it with its hand, like hard 16.")
    raise on_line(
        line, f"{quoted(label)} is not a hand: write it like hard 16, soft 18, pair 8 or 13 to 16."
    )


def _upright_cells(block: _Block) -> Iterator[WrittenCell]:
    heading, rows, section = block
    places = [place for place, text in enumerate(heading.cells) if read_upcards(text)]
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
        hands = _hands(label, row.line, section)
        has_notes = len(heading.cells) > places[-1] + 1
        if not has_notes and any(map(read_code, texts[len(columns) :][:1])):
            raise on_line(
                row.line,
                f"the row has {counted(len(texts), 'cell')} after its hand, "
                f"but the chart has {len(columns)} upcards: take out what is too much.",
            )
        for ups, text in zip(columns, (*texts, *[""] * len(columns)), strict=False):
            for cell in (hand._replace(up=up) for hand in hands for up in ups):
                yield WrittenCell(cell, text, row.line, section)


def _label_width(row: SheetRow, usual: int, columns: int) -> int:
    """A label such as `A,7` or `hard 7` may have been divided into cells by the separator."""
    cells = row.cells
    first = next((place for place in range(1, len(cells)) if read_code(cells[place])), None)
    if first is not None and len(cells) - first == columns:
        return first
    return usual + any(map(read_upcards, cells[usual:][:1]))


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


def _turned_cells(block: _Block) -> Iterator[WrittenCell]:
    heading, section = block.heading, block.section
    rows = [row for row in block.rows if read_upcards(row.cells[0])]
    width = max((len(row.cells) - 1 for row in rows), default=0)
    has_corner = len(heading.cells) > width or not read_hands(heading.cells[0], section)
    columns = [_hands(text, heading.line, section) for text in heading.cells[has_corner:]]
    for row in rows:
        if len(row.cells) - 1 != len(columns):
            raise on_line(
                row.line,
                f"the row has {counted(len(row.cells) - 1, 'move')}, "
                f"but line {heading.line} names {len(columns)} hands: give each hand one.",
            )
        for hands, text in zip(columns, row.cells[1:], strict=True):
            for cell in (h._replace(up=up) for h in hands for up in read_upcards(row.cells[0])):
                yield WrittenCell(cell, text, row.line, section)


def _is_one_cell(row: SheetRow) -> bool:
    """Whether the row is a hand, an upcard and a move."""
    cells = row.cells
    return len(cells) in (3, 4) and bool(read_upcards(cells[-2]) and read_code(cells[-1]))


def _listed_cells(rows: Sequence[SheetRow]) -> Iterator[WrittenCell]:
    rows = [row for row in rows if not row.is_title]
    for row in rows[not any(map(read_upcards, rows[0].cells)) :]:  # The first may be headings.
        if len(row.cells) < 3 or not (ups := read_upcards(row.cells[-2])):
            raise on_line(row.line, "the row is not a hand, an upcard and a move: write all three.")
        for hand in _hands(" ".join(row.cells[:-2]), row.line, None):
            for up in ups:
                yield WrittenCell(hand._replace(up=up), row.cells[-1], row.line, None)
