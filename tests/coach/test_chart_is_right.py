from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.coach.grading import grade
from blackjack_tui.engine import Hand
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import LETTERS, ChartCell, row_of
from blackjack_tui.odds.situation import RANKS, full_shoe, without
from blackjack_tui.store.decisions import HandDecision
from tests.support import rule_sets, run_game


@settings(max_examples=15, deadline=None)
@given(rule_sets(), st.randoms(use_true_random=False))
def test_what_a_chart_prints_is_never_marked_wrong(rules, random):
    cells = chart_for(rules).cells
    pairs = [(rank, rank) for rank in RANKS]
    for start in [*pairs, *pairs, *(tuple(random.sample(RANKS, 2)) for _ in range(10))]:
        up, balance = random.choice(RANKS), random.choice([0, 8])
        cell = cells.get(ChartCell(row_of(start, start[0] == start[1]), up))
        hand = Hand(tuple(DECK[rank - 1] for rank in start), bet=1)
        legal = {LETTERS[move]: move for move in legal_moves(rules, hand, 2, 1, balance)}
        printed = [legal[mark] for mark in cell.code.upper() if mark in legal] if cell else []
        # A skewed shoe, so that the exact values often disagree with the chart.
        unseen = without(full_shoe(rules), (*start, up))
        unseen = tuple(random.randint((count + 1) // 2, count) for count in unseen)
        for move in printed[:1]:
            made = HandDecision(
                seat=0,
                hand=hand,
                up=DECK[up - 1],
                unseen=unseen,
                hands=1,
                balance=balance,
                move=move,
            )
            assert grade(rules, made).judgement.right


def test_two_sevens_hold_against_a_ten_where_nothing_splits():
    answers = ["5", "5", "hold", "hold"]
    text = run_game("classic", "7S KH 9H 7D QH KC", answers, "--coach", "review", players=2)
    assert "Player 1 holds on 14." in text
    assert "Coach" not in text
