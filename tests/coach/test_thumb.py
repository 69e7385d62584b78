from random import Random

import pytest

from blackjack_tui.coach.cell_hands import deal
from blackjack_tui.coach.rules_of_thumb import move_by_thumb, rule_of_thumb, thumbs_of
from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import cell_of
from blackjack_tui.odds.situation import Situation, full_shoe
from blackjack_tui.odds.typed import read_situation

VEGAS = TABLES["vegas"]
RULES = {
    **TABLES,
    "one deck": VEGAS.changed(decks=1, double_after_split=False),
    "charlie": VEGAS.changed(charlie=5),
    "early": TABLES["europe"].changed(early_surrender="any"),
}


@pytest.mark.parametrize("name", RULES)
def test_together_the_rules_of_thumb_are_the_chart(name):
    rules, random = RULES[name], Random(1)
    chart = chart_for(rules)
    thumbs = thumbs_of(chart)
    for spot in chart.cells:
        hand, _ = deal(rules, spot, random)
        dealt = Situation.of_hand(rules, hand, spot.up, full_shoe(rules), 1 + hand.split)
        for barred in ({}, {Move.DOUBLE}, {Move.SURRENDER}, {*Move} - {Move.HIT, Move.STAND}):
            here = dealt._replace(moves=tuple(m for m in dealt.moves if m not in barred))
            assert move_by_thumb(thumbs, cell_of(here), here.moves) is chart.move(here), spot


def test_an_ordinary_table_needs_some_twenty():
    assert 18 <= len(thumbs_of(chart_for(VEGAS))) <= 26


@pytest.mark.parametrize(
    ("hand", "up", "words"),
    [
        ("10 4", "5", "Stand on hard 13 to 16 against 2 to 6; otherwise hit."),
        ("10 2 4", "10", "Stand on hard 13 to 16 against 2 to 6; otherwise hit."),
        ("10 6", "10", "Surrender hard 16 against 9 to ace."),
        ("8 8", "10", "Always split aces and 8s."),
        ("K Q", "6", "Never split 5s or 10s. Stand on hard 17 or more."),
        ("5 4", "2", "Double hard 9 only against 3 to 6. Hit hard 11 or less."),
        ("A 3 4", "4", "Stand on soft 18 against 2 to 8; otherwise hit."),
    ],
)
def test_a_hand_is_told_its_rule(hand, up, words):
    assert rule_of_thumb(VEGAS, chart_for(VEGAS), read_situation(VEGAS, hand, up, "")) == words
