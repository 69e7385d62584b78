"""Random charts, and what the simulator makes of them."""

from types import SimpleNamespace
from unittest.mock import patch

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.own_chart import FIRST_PAGE, OwnChart
from blackjack_tui.simulator import Job, figures, run_chunk

PLAIN = (Move.HIT, Move.STAND)


def any_chart(rules, random, share):
    """The book, with about this share of its cells changed to any moves, allowed or not."""

    def any_moves(cell):
        if cell.is_rescue:
            return (random.choice((Move.STAND, Move.SURRENDER)),)
        last = random.choice((*PLAIN, Move.SPLIT, Move.SPLIT) if cell.is_pair else PLAIN)
        return (*random.choice(((), (), (Move.DOUBLE,), (Move.SURRENDER,))), last)

    book = chart_for(rules)
    cells = (cell for cell in dict.fromkeys([*FIRST_PAGE, *book.cells]) if random.random() < share)
    return OwnChart.from_book(book).changed({cell: any_moves(cell) for cell in cells})


def simulated(rules, chart, rounds, seed=0):
    """The chart's house edge with a shuffle before every round, and its standard error."""
    from blackjack_tui.simulator import tables

    rules = rules.changed(penetration=0)
    played = SimpleNamespace(move=chart.move, move_by_total=chart.move, cells={})
    tables._build.cache_clear()
    try:
        with patch.object(tables, "chart_for", return_value=played):
            sample = run_chunk(Job(rules, SYSTEMS["hi-lo"], seed=seed), 0, rounds)
    finally:
        tables._build.cache_clear()
    found = figures(sample, rules, Ramp())
    return -found.edge_percent / 100, found.standard_error / found.average_bet
