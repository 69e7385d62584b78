"""The printed card's notes fit its table."""

import pytest

from blackjack_tui.coach.plan_card import plan_card
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind
from blackjack_tui.settings.tables import named


@pytest.mark.parametrize(("table", "surrenders"), [("downtown", False), ("vegas", True)])
def test_the_card_explains_only_what_it_shows(table, surrenders):
    play = IndexPlay(ChartCell(ChartRow(RowKind.HARD, 16), 10), Move.STAND, Move.HIT, 0)
    page = plan_card(named(table), Plan(), Playbook(chart_for(TABLES[table]), [play]))
    assert "means stand at a count" in page
    assert ("surrender first" in page, "An index with a small" in page) == (surrenders, surrenders)
