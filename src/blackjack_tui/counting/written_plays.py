"""A written play is a row of somebody's list. What it leaves unsaid, the calculator supplies."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack_tui.counting.index_play import NEVER, IndexPlay, cell_words
from blackjack_tui.counting.keys import move_key
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import Chart, ChartCell, RowKind


class WrittenPlay(NamedTuple):
    """This is one row of a file of plays, with no more than the row itself says."""

    line: int
    cell: ChartCell | None
    move: Move | Answer
    other: Move | Answer | None
    at: int  # The index.
    above: bool | None  # Whether `move` is made from the index up, and not below it.
    gain: float
    system: str  # The one that the row was calculated for, if it says.


def completed(
    rows: Iterable[WrittenPlay], calculated: Callable[[], Playbook]
) -> dict[int, IndexPlay]:
    """The plays by their lines. `calculated` is slow, and is called only for a row with a gap."""
    plays: dict[int, IndexPlay] = {}
    firsts: dict[tuple[ChartCell | None, Move | Answer], IndexPlay] = {}
    for row in rows:
        try:
            play = _completed(row, calculated)
            first = firsts.setdefault((play.cell, play.question), play)
            if (first.move, first.below, first.index) != (play.move, play.below, play.index):
                raise InputError(
                    f"{play.where} has an index for {move_key(play.question)} already: keep one."
                )
        except InputError as error:
            raise InputError(f"line {row.line}: {error}") from None
        if first is play:
            plays[row.line] = play
    return plays


def changes_nothing(play: IndexPlay, rules: Rules) -> bool:
    """Say whether the play only rules out a move that the chart would not make anyway."""
    if play.index != NEVER:
        return False
    if play.cell is None:
        return play.below is Answer.NO
    advice = chart_for(rules).cells.get(play.cell)
    ranked = advice.ranked if advice else ()
    return next((move for move in ranked if move in (play.move, play.below)), None) is not play.move


def follows_the_count(play: IndexPlay, calculated: Iterable[IndexPlay]) -> bool | None:
    """Whether the move above the index is the one that gains as the count rises, if that is known.

    A hand that has no calculated play goes the way of its kind, if they all go one way.
    """
    alike = [each for each in calculated if each.question is play.question]
    kin = [each for each in alike if each.cell == play.cell] or [
        each for each in alike if _kind(each) is _kind(play)
    ]
    rises = {each.move is each.question for each in kin}
    return rises.pop() == (play.move is play.question) if len(rises) == 1 else None


def _kind(play: IndexPlay) -> RowKind | None:
    return play.cell.row.kind if play.cell else None


def _completed(row: WrittenPlay, calculated: Callable[[], Playbook]) -> IndexPlay:
    if row.other:
        other = row.other
    elif row.cell:
        other = _without(Move(row.move), row.cell, calculated().chart)
    else:
        other = Answer.NO if row.move is Answer.YES else Answer.YES
    upwards = IndexPlay(row.cell, row.move, other, row.at, row.gain)
    above = row.above
    if above is None:
        above = follows_the_count(upwards, calculated().plays)
    if above is None:
        raise InputError(
            f"it is not clear on which side of {row.at} to {move_key(row.move)} with "
            f"{upwards.where}: write the index as >={row.at} or <{row.at}."
        )
    return upwards if above else IndexPlay(row.cell, other, row.move, row.at, row.gain)


def _without(move: Move, cell: ChartCell, chart: Chart) -> Move:
    """What the chart would do without this move."""
    advice = chart.cells.get(cell) or chart.cells.get(ChartCell(cell.row, cell.up))
    ranked = advice.ranked if advice else [*chart.moves_at(cell), Move.STAND, Move.HIT]
    best = next((each for each in ranked if each is not move), Move.SURRENDER)
    if best is Move.SURRENDER and not cell.is_rescue:
        if move is Move.HIT:
            raise InputError(
                f"with {cell_words(cell)}, hit may take the place of stand or of surrender: "
                "name the other move too."
            )
        # An index to stand on a stiff hand is for when it cannot be surrendered.
        if move is Move.STAND and cell.row.as_total.number < 17:
            return Move.HIT
    return best
