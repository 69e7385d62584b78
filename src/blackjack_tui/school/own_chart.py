"""This module keeps a player's own chart for each table, and makes one from their real moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from blackjack_tui.counting.keys import move_key
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.odds.chart import OPTIONAL, ChartCell
from blackjack_tui.odds.own_chart import FIRST_PAGE, Moves, OwnChart, last_moves, own_cell_of
from blackjack_tui.odds.situation import Situation
from blackjack_tui.school.school import School
from blackjack_tui.store.decisions import latest_moves
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import list_games
from blackjack_tui.store.keys import cell_key, read_cell_key, read_move_key
from blackjack_tui.store.players import seats_of
from blackjack_tui.store.progress import rule_set
from blackjack_tui.store.stored_value import StoredValue
from blackjack_tui.text.terms import counted

_MOST_MOVES = 10_000  # Older ones say little about how somebody plays today.


class PlayedChart(NamedTuple):
    """This is a chart made from a player's real moves, and elsewhere from the book."""

    chart: OwnChart
    moves: int
    cells: int

    def __str__(self) -> str:
        return (
            f"{counted(self.moves, 'move')} of yours filled {counted(self.cells, 'cell')}, "
            "and the book filled the rest."
        )


def _note_key(rules: Rules) -> str:
    """Tables that differ only in their limits or side bets share a chart."""
    return f"chart {rule_set(rules)}"


def kept_chart(school: School, rules: Rules) -> OwnChart | None:
    cells: dict[ChartCell, Moves] = {}
    with suppress(ValueError):  # A damaged chart is as good as none.
        note = StoredValue(school.note(_note_key(rules)), "chart")
        for key in note.members():
            cell, moves = read_cell_key(key), [m.parsed(read_move_key) for m in note[key].each()]
            if not (cell and moves and moves[-1] in last_moves(cell)):
                return None
            cells[cell] = tuple(map(Move, moves))
        if all(map(cells.get, FIRST_PAGE)):
            return OwnChart(cells)
    return None


def keep_chart(school: School, rules: Rules, chart: OwnChart) -> None:
    """Raises `StoreError` if the disk refuses."""
    cells = {cell_key(cell): list(map(move_key, moves)) for cell, moves in chart.cells.items()}
    school.keep_note(_note_key(rules), cells)


def played_chart(school: School, rules: Rules) -> PlayedChart:
    """Give each cell the move that the player has most often made there, at this table."""
    seen: dict[ChartCell, list[tuple[Move, Moves]]] = {}
    for situation, move in islice(_moves_made(school, rules), _MOST_MOVES):
        # A pair that could not be split says nothing of whether its player would have.
        if not situation.is_pair or Move.SPLIT in situation.moves or rules.max_hands == 1:
            seen.setdefault(own_cell_of(situation), []).append((move, situation.moves))
    if not seen:
        raise InputError(f"{school.player()} has made no move at this table yet: play it first.")
    book = OwnChart.from_book(school.calculator.chart(rules).result())
    chart = book.changed({cell: _usual(made, book.moves_at(cell)) for cell, made in seen.items()})
    return PlayedChart(chart, sum(map(len, seen.values())), len(seen))


def _moves_made(school: School, rules: Rules) -> Iterator[tuple[Situation, Move]]:
    """The latest come first. A count or a tournament has reasons of its own to leave the chart."""
    played = {game.id: game.view.rules for game in list_games(school.database)}
    for game, seat in seats_of(school.database, school.player()):
        its = played.get(game)
        if its and rule_set(its) == rule_set(rules) and bool(its.rounds) == bool(rules.rounds):
            with suppress(StoreError):  # One damaged game does not hide the others.
                for made in latest_moves(school.database, game, its, seat, _MOST_MOVES):
                    if isinstance(made.move, Move) and made.running is None:
                        yield made.situation(its), made.move


def _usual(made: Sequence[tuple[Move, Moves]], book: Moves) -> Moves:
    """`made` has each move with those that were legal. Of two as usual, the later one counts."""
    first = []
    for option in OPTIONAL:
        offered = Counter(move for move, legal in made if option in legal)
        if offered.most_common(1)[0][0] is option if offered else option in book:
            first.append(option)
    others = Counter(move for move, _ in made if move not in OPTIONAL)
    last = others.most_common(1)[0][0] if others else book[-1]
    return (*first[:1], last)
