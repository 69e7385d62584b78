"""This module lays a chart out in pages for display.

Hands of two cards with money on them come first, and each other kind of hand has its own page.
"""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.odds.chart import LETTERS, ROWS, Chart, ChartCell, ChartRow, most_cards
from blackjack_tui.text.terms import move_word


class ChartPage(NamedTuple):
    """One page of a chart, with the code that is printed in each cell."""

    title: str
    rows: tuple[ChartRow, ...]
    codes: dict[ChartCell, str]  # `Ds4` is `Ds` that changes once the hand has four cards.
    usual: frozenset[ChartCell]  # Cells of three cards or more that are played as with two.


def page_title(rules: Rules, cell: ChartCell) -> str:
    if cell.is_rescue:
        return "rescue"
    if rules.variant_rules.free_bets:
        return "free hands" if cell.free else "money hands"
    open_ended = rules.variant_rules.bonuses and cell.cards == most_cards(rules)
    return f"{cell.cards}{'+' if open_ended else ''} cards"


def by_page(rules: Rules, cells: Iterable[ChartCell]) -> dict[str, list[ChartCell]]:
    found: dict[str, list[ChartCell]] = {}
    for cell in cells:
        found.setdefault(page_title(rules, cell), []).append(cell)
    return found


def rows_of(cells: Iterable[ChartCell]) -> tuple[ChartRow, ...]:
    return tuple(dict.fromkeys(cell.row for cell in cells))


def printed_cells(chart: Chart) -> list[ChartCell]:
    """Without the rows that need no thought, such as a hard 19 of four cards."""
    notable = {cell._replace(up=0) for cell in chart.cells if cell.is_rescue or chart.departs(cell)}
    return [cell for cell in chart.cells if cell.row in ROWS or cell._replace(up=0) in notable]


def pages(rules: Rules, chart: Chart) -> list[ChartPage]:
    return [
        ChartPage(
            title,
            rows_of(cells),
            {cell: _code(rules, chart, cell) for cell in cells},
            frozenset(cell for cell in cells if cell.cards > 2 and not chart.departs(cell)),
        )
        for title, cells in by_page(rules, printed_cells(chart)).items()
    ]


def _code(rules: Rules, chart: Chart, cell: ChartCell) -> str:
    code = chart.cells[cell].code
    if cell.is_rescue:
        return code[0]
    if cell.cards > 2:
        return code
    longer = (cell._replace(cards=cards) for cards in range(3, most_cards(rules) + 1))
    changes = (other.cards for other in longer if other in chart.cells and chart.departs(other))
    return f"{code}{next(changes, '')}"


COLOURS = {"H": "#7fc8f8", "S": "#f5d76e", "D": "#6fdc8c", "P": "#d98cff", "R": "#ff8577"}


def legend(rules: Rules, page: ChartPage) -> list[tuple[str, str]]:
    """A code and a meaning for each move that the page uses."""
    codes = set(page.codes.values())
    hand = Hand(doubled=any(cell.is_rescue for cell in page.codes))
    rows = []
    for move in Move:
        letter, word = LETTERS[move], move_word(rules, move, hand)
        if any(code[0] == letter and code[1:2].islower() for code in codes):
            rows.append((letter, f"{word}, else the small letter"))
        elif any(code[0] == letter for code in codes):
            rows.append((letter, word))
    if changing := [code[0] + code[-1] for code in codes if code[-1].isdigit()]:
        example = max(changing)
        rows.append((example, f"changes at {example[1]} cards: see that page"))
    return rows
