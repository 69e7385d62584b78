"""What an own chart costs, the changes that mend it, and the short chart."""

from random import Random

import pytest

from blackjack_tui.coach.own_charts.costs import changes_to, cost_of_chart
from blackjack_tui.coach.own_charts.short import short_chart
from blackjack_tui.counting.spellings import read_cell
from blackjack_tui.engine import Move
from blackjack_tui.odds import chart_for, edges_of_charts
from blackjack_tui.odds.chart import UPCARDS
from blackjack_tui.odds.own_chart import FIRST_PAGE, OwnChart
from tests.coach.own_charts import CAUTIOUS, VEGAS
from tests.odds.own_charts import any_chart


@pytest.fixture
def book():
    return OwnChart.from_book(chart_for(VEGAS))


def edge(chart):
    return edges_of_charts(VEGAS, [chart])[0]


def test_the_cautious_chart_against_600_million_simulated_rounds():
    cost = cost_of_chart(VEGAS, CAUTIOUS)
    assert cost.house_edge == pytest.approx(0.01102, abs=0.00008)  # Two standard errors.
    assert cost.best_edge == pytest.approx(0.00527, abs=0.00001)
    assert list(map(str, cost.wrong))[:2] == ["hard 11 against 10", "hard 16 against 10"]


def test_the_book_has_no_wrong_cell(book):
    assert (cost_of_chart(VEGAS, book).wrong, changes_to(VEGAS, book)) == ({}, [])


def test_neighbouring_cells_make_one_change_which_wins_back_their_cost(book):
    cells = [read_cell("11", up) for up in ("10", "a")]
    timid = book.changed(dict.fromkeys(cells, (Move.HIT,)))
    [change] = changes_to(VEGAS, timid)
    assert change.words == "Double 11 against a 10 or an ace."
    assert change.wins_back == pytest.approx(edge(timid) - edge(book))
    assert list(cost_of_chart(VEGAS, timid).wrong) == cells


def test_a_wrong_second_move_is_a_change_of_its_own(book):
    rash = book.changed({read_cell("a7", "4"): (Move.DOUBLE, Move.HIT)})
    [change] = changes_to(VEGAS, rash)
    assert change.words == "Stand on soft 18 against a 4, if you cannot double."


def test_the_changes_to_any_chart_lead_to_the_book_and_add_up(book):
    chart = any_chart(VEGAS, Random(2), 0.1)
    changes = changes_to(VEGAS, chart)
    gains = [change.wins_back for change in changes]
    assert gains == sorted(gains, reverse=True)
    assert changes[-1].house_edge == pytest.approx(edge(book), abs=0.00003)
    assert sum(gains) == pytest.approx(edge(chart) - changes[-1].house_edge, abs=0.00003)


def test_the_short_chart_starts_from_the_dealer_and_ends_at_the_book(book):
    short, dealer = short_chart(VEGAS), OwnChart.from_dealer(VEGAS)
    stiff = [c for c in FIRST_PAGE if c.up in UPCARDS[:5] and c.row.as_total[0] == "hard"]
    stood = {cell: (Move.STAND,) for cell in stiff if 13 <= cell.row.as_total.number <= 16}
    first = short.thumbs[0]
    assert first.words == "Stand on hard 13 to 16 against 2 to 6; otherwise hit."
    assert first.house_edge == pytest.approx(edge(dealer.changed(stood)))
    assert list(short.stops) == [5, 10, 15, len(short.thumbs)]
    assert short.thumbs[-1].house_edge == pytest.approx(edge(book))
