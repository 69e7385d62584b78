"""Any chart's house edge must be what the simulator finds by playing it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for, edges_of_charts
from blackjack_tui.odds.chart import UPCARDS, ChartCell, ChartRow, RowKind
from blackjack_tui.odds.own_chart import FIRST_PAGE, OwnChart
from tests.odds.own_charts import any_chart, simulated
from tests.support import rule_sets

VEGAS = TABLES["vegas"]


def assert_as_simulated(rules, chart):
    pytest.importorskip("numba")
    edge, error = simulated(rules, chart, 500_000)
    assert error < 0.0005
    assert edges_of_charts(rules, [chart]) == [pytest.approx(edge, abs=4.5 * error)]


@settings(max_examples=6)
@given(rule_sets(), st.sampled_from([0.2, 1]), st.integers(0, 99))
def test_a_random_chart_under_random_rules(rules, share, seed):
    assert_as_simulated(rules, any_chart(rules, Random(seed), share))


@pytest.mark.parametrize("table", ["europe", "spanish21"])
def test_a_random_chart_without_a_peek_and_with_rescues(table):
    assert_as_simulated(TABLES[table], any_chart(TABLES[table], Random(1), 0.5))


def test_free_hands_that_do_not_split_again():
    rules = TABLES["freebet"]
    pairs = [cell for cell in FIRST_PAGE if cell.is_pair]
    chart = OwnChart.from_book(chart_for(rules)).changed(
        dict.fromkeys(pairs, (Move.SPLIT,))
        | {cell._replace(free=True): (Move.STAND,) for cell in pairs}
    )
    assert_as_simulated(rules, chart)


def test_the_book_gives_up_only_what_knowing_the_very_cards_wins():
    book = chart_for(VEGAS)
    [edge] = edges_of_charts(VEGAS, [OwnChart.from_book(book)])
    assert 0 < edge - book.house_edge < 0.00004


def test_a_move_that_the_table_does_not_allow_changes_nothing():
    rules = TABLES["europe"]  # It has no surrender, and doubles on 9 to 11 only.
    book = OwnChart.from_book(chart_for(rules))
    soft = [ChartCell(ChartRow(RowKind.SOFT, 17), up) for up in UPCARDS]
    wishful = book.changed(dict.fromkeys(soft, (Move.SURRENDER, Move.DOUBLE, Move.HIT)))
    first, second = edges_of_charts(rules, [book, wishful])
    assert first == pytest.approx(second, abs=1e-12)
