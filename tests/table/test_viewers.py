from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    BuyIn,
    InputError,
    Kind,
    Move,
    Phase,
    new_game,
)
from blackjack_tui.table.updates import Ask, EventUpdate, Hint, Note, Pause, Quiz, Watch
from tests.support import any_action, rule_sets, start
from tests.table.support import SlowCalculator, answer, drain, table_of, viewer_of

SIXTEEN_THEN_TWENTY = "10S KH 9H 6D QS 9C"


def only(kind, updates):
    return [update for update in updates if isinstance(update, kind)]


def test_a_slow_viewer_is_told_the_same_story_and_delays_nobody():
    table = table_of(start("classic", "KS 2H QD 3C 5S 4S 9S"))
    player, spectator = viewer_of(table, 0), viewer_of(table, pace=3)
    told = answer(player, Bet(10_00)) + answer(player, Move.STAND)
    assert player.question.view.phase is Phase.AGAIN
    assert not spectator.view.dealer.cards

    watched = drain(spectator)
    assert only(EventUpdate, watched) == only(EventUpdate, told)
    assert not only(Ask, watched)
    assert [pause.seconds for pause in only(Pause, watched) if pause.firm] == [3, 3, 3]


def test_each_viewer_answers_only_for_its_own_seat():
    table = table_of(start("vegas", players=2))
    ann, bo = viewer_of(table, 0), viewer_of(table, 1)
    assert (type(ann.next()), type(bo.next())) == (Ask, Watch)
    with pytest.raises(InputError, match="not your turn"):
        bo.answer(Bet(10_00))
    with pytest.raises(InputError, match="your own seat"):
        ann.answer(BuyIn(10_00, 1))
    ann.answer(Bet(10_00))
    assert drain(bo)[-1].view.turn == 1


def test_a_stale_answer_is_refused():
    table = table_of(start(cards="KS 9H 2D 9C"))
    first, second = viewer_of(table, 0), viewer_of(table, 0)
    answer(first, Bet(10_00))
    drain(second)
    first.answer(Move.HIT)
    with pytest.raises(InputError, match="Too late"):
        second.answer(Move.HIT)
    assert len(table.view.hands[0][0].cards) == 3


def test_hurrying_keeps_the_dealer_s_pauses():
    viewer = viewer_of(table_of(start(cards="KS 2H QD 3C")), 0)
    answer(viewer, Bet(10_00))
    viewer.answer(Move.STAND)
    viewer.hurry()
    assert only(Pause, drain(viewer))[0] == Pause(1, firm=True)


def test_the_records_stop_at_the_last_round_shown():
    table = table_of(start(cards="KS 9H QD 9C / KS 9H QD 9C"))
    player, behind = viewer_of(table, 0), viewer_of(table)
    answer(player, Bet(10_00), Move.STAND, Answer.SAME_BETS, Move.STAND)
    shown = 0
    while update := behind.next():
        shown += isinstance(update, EventUpdate) and update.event.kind is Kind.ROUND_OVER
        records = behind.records()
        assert records.tally(0).net == records.net_over_time(0)[-1][1] == shown * 10_00
        assert len(records.plays(0, 10)) == shown
    assert shown == 2


def test_a_quick_second_answer_does_not_cancel_the_first_review():
    calculator = SlowCalculator()
    viewer = viewer_of(
        table_of(start("vegas", SIXTEEN_THEN_TWENTY, 2), calculator), 0, 1, coach="review"
    )
    assert not only(Note, answer(viewer, Bet(10_00), Bet(10_00), Move.STAND, Move.STAND))
    calculator.finish()
    (note,) = drain(viewer)
    assert "Player 1, surrender on hard 16 against 9" in note.line.text


def test_a_hint_never_comes_for_an_earlier_question():
    calculator = SlowCalculator()
    viewer = viewer_of(
        table_of(start("vegas", SIXTEEN_THEN_TWENTY, 2), calculator), 0, 1, coach="hints"
    )
    answer(viewer, Bet(10_00), Bet(10_00), Move.SURRENDER)
    calculator.finish(newest_first=True)
    assert {hint.advice.worths[0].move for hint in only(Hint, drain(viewer))} == {"stand"}


def test_the_quiz_comes_once_and_before_the_next_question():
    viewer = viewer_of(table_of(start("vegas", "KS 9H QD 9C")), 0, quiz=1)
    assert isinstance(answer(viewer, Bet(10_00), Move.STAND)[-1], Quiz)
    with pytest.raises(InputError, match="stays hidden"):
        viewer.count()
    viewer.answer_quiz(-2)
    assert [type(update) for update in drain(viewer)] == [Note, Ask]
    assert not only(Quiz, answer(viewer, BuyIn(10_00, 0)))


@given(st.sampled_from(list(TABLES.values())) | rule_sets(), st.integers(1, 3), st.integers())
@settings(max_examples=20)
def test_no_update_carries_the_hole_card_early(rules, seats, seed):
    """Swap the hole card for the shoe's last: nobody can tell until it is turned or peeked at."""
    random = Random(seed)
    table = table_of(new_game(rules, list("ABC"[:seats]), seed=seed))
    viewer = viewer_of(table, *range(seats))
    drain(viewer)
    for _ in range(25):
        if not viewer.question:
            return
        state, action = table._state, any_action(viewer.view, random)
        told = answer(viewer, action)
        for update in told:
            if getattr(update, "view", None):
                assert not hasattr(update.view, "shoe")
                assert not update.view.hole_hidden or len(update.view.dealer.cards) < 2
        if state.hole_hidden and len(state.shoe.cards) - state.shoe.dealt > 20:
            twin = viewer_of(table_of(with_another_hole_card(state)), *range(seats))
            assert until_it_shows(answer(twin, action)) == until_it_shows(told)


def with_another_hole_card(state):
    (hole, up), cards = state.dealer.cards, list(state.shoe.cards)
    cards[cards.index(hole, state.shoe.discarded)], cards[-1] = cards[-1], hole
    dealer = replace(state.dealer, cards=(state.shoe.cards[-1], up))
    shoe = replace(state.shoe, cards=tuple(cards))
    return replace(state, hands=(*state.hands[:-1], (dealer,)), shoe=shoe)


def until_it_shows(updates):
    told = []
    for update in updates:
        if isinstance(update, EventUpdate) and update.event.kind in (Kind.PEEK, Kind.REVEAL):
            break
        told.append(update.view if isinstance(update, Ask) else update)
    return told


def test_the_same_bets_leave_a_regular_to_her_habit():
    state = new_game(
        TABLES["classic"], ["Ann", "Pearl"], seed=1, stack="KS KH 9H QD QH 9C", computers=1
    )
    viewer = viewer_of(table_of(state), 0)
    answer(viewer, Bet(10_00), Move.STAND, Answer.SAME_BETS)
    assert [hands[0].bet for hands in viewer.view.hands[:2]] == [10_00, 15_00]
