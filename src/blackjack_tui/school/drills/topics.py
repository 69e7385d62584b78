"""This module lists the strategy drill's topics at a table, and weighs how hard each is."""

from collections.abc import Iterator
from random import Random

from blackjack_tui.coach.cell_hands import can_deal, deal, situation_of
from blackjack_tui.counting.keys import move_key
from blackjack_tui.engine import Move, Rules
from blackjack_tui.odds.chart import ROWS, UPCARDS, CellAdvice, Chart, ChartCell, ChartRow
from blackjack_tui.school.drills.dealing import worth_drilling
from blackjack_tui.school.drills.scheduler import Topic
from blackjack_tui.store.keys import cell_key

_CLOSE = 0.03  # Of a bet. Calls that are closer than this are all about as hard.
_COSTLY = 0.2  # Where a mistake costs more than this, the move is plain to see.
_COMMON = 0.0005  # An easy cell gains nothing by being more common, or two tens would lead.
_NEVER_NOTHING = 1e-18


def chart_topics(rules: Rules, chart: Chart) -> dict[ChartCell, Topic]:
    """Every cell, and the hands of three cards that can no longer make their cell's move."""
    topics = {cell: _topic(chart, cell, advice) for cell, advice in chart.cells.items()}
    for cell, move in three_card_moves(rules, chart).items():
        best, short, long = chart.cells[cell].ranked[0], topics[cell], cell._replace(cards=3)
        if move is not best:
            # Hitting in place of a double is soon learnt. Standing is not, nor is playing on.
            if best is Move.DOUBLE and move is Move.HIT:
                topics[long] = Topic(cell_key(long), move_key(move), short.weight / 10, short.hard)
            else:
                topics[long] = Topic(cell_key(long), move_key(move), short.weight * 4, short.hard)
    return topics


def core_cells(rules: Rules, chart: Chart, topics: dict[ChartCell, Topic]) -> list[ChartCell]:
    """The others, such as pairs without splits, come only once they are missed at the table."""

    def is_core(cell: ChartCell) -> bool:
        if cell.is_pair and rules.max_hands == 1:
            return False
        short = topics.get(cell._replace(cards=2))
        changes = cell.cards == 3 and short is not None and short.answer != topics[cell].answer
        return changes or worth_drilling(chart, cell)

    return list(filter(is_core, topics))


def three_card_moves(rules: Rules, chart: Chart) -> dict[ChartCell, Move]:
    """For each two-card money cell that three cards can make too."""
    moves, random = {}, Random(0)
    for cell in chart.cells:
        long = cell._replace(cards=3)
        if cell == ChartCell(cell.row, cell.up) and not cell.is_rescue and can_deal(rules, long):
            moves[cell] = chart.move(situation_of(rules, *deal(rules, long, random)))
    return moves


def _topic(chart: Chart, cell: ChartCell, advice: CellAdvice) -> Topic:
    best, tempting, *_ = advice.ranked
    margin = advice.values[best] - advice.values[tempting]
    beside = (chart.cells[other] for other in _beside(cell) if other in chart.cells)
    unlike = sum(other.ranked[0] is not best for other in beside)
    if unlike:
        weight = advice.frequency * (unlike / (margin + _CLOSE)) ** 2
    else:
        weight = min(advice.frequency, _COMMON) * min(margin, _COSTLY)
    # The other pages of a chart wait until its first is learnt.
    on_first_page = cell.cards == 2 and not cell.free and not cell.is_rescue
    return Topic(
        cell_key(cell), move_key(best), weight + _NEVER_NOTHING, bool(unlike) and on_first_page
    )


def _beside(cell: ChartCell) -> Iterator[ChartCell]:
    """One pair says nothing of the next, so pairs have neighbours only along their row."""
    column, (kind, total) = UPCARDS.index(cell.up), cell.row
    for step in (-1, 1):
        if 0 <= column + step < len(UPCARDS):
            yield cell._replace(up=UPCARDS[column + step])
        if not cell.is_pair and (row := ChartRow(kind, total + step)) in ROWS:
            yield cell._replace(row=row)
