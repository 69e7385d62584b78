"""This module reads a player's own chart from a file, and writes any chart as CSV."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from blackjack_tui.coach.own_charts.layouts import UNTITLED, WrittenCell, on_line, written_cells
from blackjack_tui.coach.own_charts.spellings import NUMBERS, Section, read_code
from blackjack_tui.counting.keys import hand_key, rank_key
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.odds.chart import (
    OPTIONAL,
    TOTALS,
    UPCARDS,
    ChartCell,
    ChartRow,
    RowKind,
    code_of,
    most_cards,
)
from blackjack_tui.odds.own_chart import FIRST_PAGE, Moves, OwnChart, chart_order
from blackjack_tui.sheets import read_sheet
from blackjack_tui.store.sheet_files import sheet_text

# A double or a surrender with no second move stands from these totals up, and else hits.
_STANDS_FROM = {
    (Move.DOUBLE, RowKind.SOFT): 18,
    (Move.SURRENDER, RowKind.SOFT): 18,
    (Move.SURRENDER, RowKind.HARD): 17,
    (Move.SURRENDER, RowKind.DOUBLED): 0,
}
_RARE_ROWS = (ChartRow(RowKind.SOFT, 12), *(ChartRow(kind, 21) for kind in TOTALS))
# Printed charts end here, and their surrender of 17 is not meant for the totals above it.
_LAST_PRINTED = ChartRow(RowKind.HARD, 17)
_ACES = ChartRow(RowKind.PAIR, ACE)
_SELDOM_SPLIT = (5, TEN)  # Many charts have no row for these pairs.
_CODES = "write H, S, D, P or R, or two moves like Dh"


class ChartFile(NamedTuple):
    """This is a chart that has been read, with remarks on what its writer may not have meant."""

    chart: OwnChart
    remarks: list[str]


def read_chart_file(rules: Rules, path: str) -> ChartFile:
    try:
        return read_chart(rules, sheet_text(path))
    except InputError as error:
        raise InputError(f"The chart file {path!r}: {error}") from None


def read_chart(rules: Rules, text: str) -> ChartFile:
    """The rules decide a code such as `Ph`, which splits only if a split hand may double."""
    written = written_cells(read_sheet(text))
    _refuse_two_kinds_of_s(written)
    main = _with_pairs_settled([each for each in written if each.section is not Section.SURRENDER])
    cells = _agreed((each, _moves(rules, each)) for each in main)
    cells = {cell: moves for cell, moves in cells.items() if _can_be_held(cell.row)}
    lines = {each.cell._replace(up=ACE): each.line for each in main if each.cell in cells}
    remarks = list(_fill_in_unsplit(cells))
    _refuse_gaps(cells, lines)
    remarks += [*_fill_in_ends(cells), *_remarks(rules, cells)]
    asked = (each for each in written if each.section is Section.SURRENDER)
    surrenders = _agreed((each, _surrender(each)) for each in asked)
    for is_pair in (False, True):  # A pair that is not split takes its total's surrender too.
        for cell in dict.fromkeys((*FIRST_PAGE, *cells)):
            if cell.is_pair == is_pair:
                moves = cells.get(cell) or OwnChart(cells).moves_at(_as_total(cell))
                cells[cell] = tuple(dict.fromkeys((*surrenders.get(cell, ()), *moves)))
    return ChartFile(OwnChart(cells), remarks)


def as_csv(chart: OwnChart) -> str:
    """Every label has a word in it, so that no spreadsheet takes it for a date or a number."""
    hands = sorted({cell._replace(up=ACE) for cell in chart.cells}, key=chart_order)
    lines = [["hand", *map(rank_key, UPCARDS)]]
    for hand in hands:
        codes = (code_of(chart.moves_at(hand._replace(up=up))) for up in UPCARDS)
        lines.append([hand_key(hand), *codes])
    return "".join(f"{','.join(line)}\n" for line in lines)


def _can_be_held(row: ChartRow) -> bool:
    return row.number in NUMBERS[row.kind]


def _as_total(cell: ChartCell) -> ChartCell:
    return cell._replace(row=cell.row.as_total)


def _with_pairs_settled(written: list[WrittenCell]) -> list[WrittenCell]:
    """Read the two things that depend on the other rows.

    Where the pairs say only whether to split, an empty cell means no. Aces that are also among the
    pairs stand for soft 12 among the soft hands.
    """
    pairs = [each for each in written if each.cell.is_pair]
    codes = [read_code(each.text) for each in pairs if each.text]
    only_splits = all(code and code.moves in ((), (Move.SPLIT,)) for code in codes)
    aces_twice = any(each.cell.row == _ACES and each.section is Section.PAIRS for each in pairs)

    def settled(each: WrittenCell) -> WrittenCell:
        if aces_twice and each.cell.row == _ACES and each.section is Section.SOFT:
            splits = (code := read_code(each.text)) and Move.SPLIT in code.moves
            return each if splits else each._replace(cell=_as_total(each.cell))
        is_empty = each.cell.is_pair and not each.text
        return each._replace(text="no") if only_splits and is_empty else each

    return list(map(settled, written))


def _moves(rules: Rules, written: WrittenCell) -> Moves:
    """With no moves, the cell is a pair that is played as its total."""
    cell, text, line, _ = written
    if not (code := read_code(text)):
        cause = f"{quoted(text)} is not a move, for {cell}" if text else f"{cell} has no move"
        raise on_line(line, f"{cause}: {_CODES}.")
    if not cell.is_pair and (code.needs_das or not code.moves or Move.SPLIT in code.moves):
        raise on_line(line, f"{quoted(text)} is for a pair, and {cell.hand} is none. {UNTITLED}")
    if code.is_yes or (code.needs_das and rules.double_after_split):
        return (Move.SPLIT,)
    if cell.is_rescue and not {Move.STAND, Move.SURRENDER}.issuperset(code.moves):
        raise on_line(line, f"{quoted(text)} is no move for a doubled hand: write S or R.")
    if not code.moves or code.moves[-1] not in OPTIONAL:
        return code.moves
    kind, total = cell.row.as_total
    stands_from = _STANDS_FROM.get((code.moves[-1], kind))
    stands = stands_from is not None and total >= stands_from
    return (*code.moves, Move.STAND if stands else Move.HIT)


def _surrender(written: WrittenCell) -> Moves:
    """In a table of surrenders, an empty cell means no."""
    code = read_code(written.text or "no")
    if code and (code.is_yes or Move.SURRENDER in code.moves):
        return (Move.SURRENDER,)
    if code and not (code.moves or code.needs_das):
        return ()
    cause = f"{quoted(written.text)} does not say whether to surrender {written.cell}"
    raise on_line(written.line, f"{cause}: write Y or N.")


def _agreed(found: Iterable[tuple[WrittenCell, Moves]]) -> dict[ChartCell, Moves]:
    first: dict[ChartCell, tuple[WrittenCell, Moves]] = {}
    for written, moves in found:
        earlier, its_moves = first.setdefault(written.cell, (written, moves))
        if its_moves != moves:
            other = "another column" if earlier.line == written.line else f"line {earlier.line}"
            hint = f" {UNTITLED}" if _may_be_soft(written) else ""
            raise on_line(
                written.line,
                f"{written.cell} is {quoted(written.text)}, which disagrees with "
                f"{quoted(earlier.text)} in {other}: keep one.{hint}",
            )
    return {cell: moves for cell, (_, moves) in first.items()}


def _may_be_soft(written: WrittenCell) -> bool:
    kind, total = written.cell.row
    return not written.section and kind is RowKind.HARD and total in TOTALS[RowKind.SOFT]


def _refuse_two_kinds_of_s(written: Sequence[WrittenCell]) -> None:
    """Where only pairs have an S, and standing is spelt otherwise, the S may be a split."""
    with_s = [each for each in written if each.text == "s"]
    stands = any(each.text in ("st", "stand", "stay") for each in written)
    if with_s and stands and all(each.cell.is_pair for each in with_s):
        raise on_line(with_s[0].line, "'s' may mean stand or split here: write P for a split.")


def _fill_in_unsplit(cells: dict[ChartCell, Moves]) -> Iterator[str]:
    """Play the fives and the tens as their totals, where the pairs leave them out."""
    given = {cell.row.number for cell in cells if cell.is_pair}
    for rank in _SELDOM_SPLIT:
        if given and rank not in given:
            row = ChartRow(RowKind.PAIR, rank)
            cells |= {ChartCell(row, up): () for up in UPCARDS}
            yield f"The chart has no row for {row}, so it is played as {row.as_total}."


def _refuse_gaps(cells: dict[ChartCell, Moves], lines: dict[ChartCell, int]) -> None:
    """`lines` has the line of each hand. The aces are no neighbour of the tens."""
    for hand, line in lines.items():
        if lacking := [cell for up in UPCARDS if (cell := hand._replace(up=up)) not in cells]:
            raise on_line(line, f"{lacking[0]} has no move: {_CODES}.")
    for kind in (*TOTALS, RowKind.PAIR):
        hands = [ChartCell(ChartRow(kind, number), ACE) for number in NUMBERS[kind]]
        given = [place for place, hand in enumerate(hands) if hand in cells]
        if not given and kind in TOTALS:
            like = "hard 16" if kind is RowKind.HARD else "soft 18 or A,7"
            raise InputError(f"it has no rows for {kind} hands: add them, with labels like {like}.")
        is_pair = kind is RowKind.PAIR
        for below, above in pairwise([*given, len(hands)] if given and is_pair else given):
            if above - below > 1:
                fix = ", with N for a pair that is played as its total" if is_pair else ""
                written = (hand for hand in (*hands[below::-1], *hands[below:]) if hand in lines)
                near = next(written)
                cause = f"there is a gap near {near.hand}"
                raise on_line(lines[near], f"{cause}: add a row for {hands[below + 1].hand}{fix}.")


def _fill_in_ends(cells: dict[ChartCell, Moves]) -> list[str]:
    """Let the rows beyond either end follow their neighbour, and remark on it if that is odd."""
    remarks = []
    for kind in (*TOTALS, RowKind.PAIR):
        rows = [ChartRow(kind, number) for number in NUMBERS[kind]]
        given = [row for row in rows if ChartCell(row, ACE) in cells]
        for is_given, run in groupby(rows, key=given.__contains__):
            if is_given or not given:
                continue
            left_out = list(run)
            end, usual = (given[0], Move.HIT) if rows[0] in left_out else (given[-1], Move.STAND)
            moves = {up: cells[ChartCell(end, up)] for up in UPCARDS}
            if end == _LAST_PRINTED:
                moves = {
                    up: tuple(move for move in its if move is not Move.SURRENDER)
                    for up, its in moves.items()
                }
            cells |= {ChartCell(row, up): moves[up] for row in left_out for up in UPCARDS}
            # Only a pair of aces makes a soft 12, and few tables ask about a 21.
            common = [row for row in left_out if row not in _RARE_ROWS]
            if common and set(moves.values()) != {(usual,)}:
                span = f"{common[0]} to {common[-1]}" if common[1:] else str(common[0])
                remarks.append(f"The chart has no row for {span}, so it follows {end} there.")
    return remarks


def _remarks(rules: Rules, cells: dict[ChartCell, Moves]) -> Iterator[str]:
    if Move.SPLIT in moves_of(rules) and ChartCell(ChartRow(RowKind.PAIR, TEN), ACE) not in cells:
        yield "The chart has no rows for pairs, so it never splits."
    if unused := [cell for cell in cells if cell.cards > most_cards(rules)]:
        yield f"This table's chart has no page for {unused[0].hand}, so such rows are not used."
